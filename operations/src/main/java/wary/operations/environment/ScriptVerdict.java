package wary.operations.environment;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether one script of a batch runs, meets the goals and keeps the rules.
 *
 * @param reason a code for why the script is not ok, or null if it is ok
 * @param failedStep the first step that failed, counted from 1
 */
public record ScriptVerdict(
    boolean ok,
    @Nullable String reason,
    String message,
    @Nullable Integer failedStep,
    List<Fault> errors) {
  /**
   * One reason why the script is not ok.
   *
   * @param step counted from 1, or null for a fault of the whole script, such as a goal not met
   */
  public record Fault(@Nullable Integer step, String code, String message) {}
}
