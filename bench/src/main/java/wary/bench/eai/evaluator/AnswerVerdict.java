package wary.bench.eai.evaluator;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one set of rules makes of an answer.
 *
 * @param failingStep the step that ended the run, counted from 1
 * @param message why the answer is no success, or null if it is one and runs
 * @param additionalSteps the steps that failed harmlessly and were skipped
 * @param crash what the official evaluator crashes on, in which case this verdict is Wary's
 */
public record AnswerVerdict(
    boolean executable,
    boolean success,
    @Nullable ErrorClass error,
    @Nullable Integer failingStep,
    @Nullable String message,
    List<Integer> additionalSteps,
    GoalCounts goalsMet,
    GoalCounts goals,
    @Nullable String crash) {
  /** Returns the verdict in a few words, such as "missing step". */
  public String outcome() {
    if (error == null) {
      return success ? "success" : "runs, but no success";
    }
    return success ? "success in spite of " + error.phrase() : error.phrase();
  }
}
