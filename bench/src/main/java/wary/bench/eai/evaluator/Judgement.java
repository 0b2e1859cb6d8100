package wary.bench.eai.evaluator;

import java.util.List;
import wary.runtime.home.script.Step;

/**
 * A verdict, and how it came about.
 *
 * @param steps those that were read, whose numbers are ids; none if the answer was refused
 * @param unmetGoals the goals that do not hold where the run ended
 * @param explanation a line for each step and each unmet goal
 */
public record Judgement(
    AnswerVerdict verdict, List<Step> steps, List<String> unmetGoals, List<String> explanation) {
  /** Returns whether a step or a goal fails. An official verdict can be no success without that. */
  public boolean fallsShort() {
    return !verdict.executable() || !unmetGoals.isEmpty();
  }
}
