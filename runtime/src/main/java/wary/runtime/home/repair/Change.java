package wary.runtime.home.repair;

import wary.runtime.home.script.Step;
import wary.runtime.words.Worded;

/**
 * One edit to a script's steps, and why it was made.
 *
 * @param index the original step that is dropped or replaced, or that the new one goes before
 * @param step the new step, or the one that is dropped
 */
public record Change(Kind kind, int index, Step step, String reason) {
  /** What happens at the index. */
  public enum Kind implements Worded {
    INSERT,
    REPLACE,
    DROP
  }
}
