package wary.operations.step;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An answer that is ready to be stepped through.
 *
 * @param notes what the user should be told before the run begins
 */
public record SteppedAnswer(Subject subject, Timeline timeline, List<String> notes) {
  /**
   * Names what is run, in a way that outlasts an edit.
   *
   * @param fault what the replayed counterexample shows, such as "violates slip", or null for none
   */
  public record Subject(String answer, @Nullable String fault) {}
}
