package wary.dsl.edits;

import java.util.List;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.text.Span;

/**
 * Holds a script, and where its parts stand in a text, whichever format that has.
 *
 * @param locations one for each step
 * @param expectations one for each of the task's expectations
 * @param insertionPoint where steps go when there are none
 * @param lists each place where a text has the steps as a list, with an item for each step; empty
 *     if the steps stand once, on bare lines
 */
public record ScriptSource(
    Script script,
    List<StepLocation> locations,
    List<Span> expectations,
    List<Span> givens,
    InsertionPoint insertionPoint,
    List<List<StepListItem>> lists) {

  public Span spanOfStep(int index) {
    return locations.get(index).span();
  }

  /**
   * Tells where one step is written.
   *
   * @param line the step with its counter or list number, and any step taken at the same time
   * @param actor such as {@code <char0>}, or empty
   * @param simultaneous whether it follows a bar
   */
  public record StepLocation(Span span, Span line, String actor, boolean simultaneous) {
    /** Writes a step with this one's actor, since Unity skips a line that has none. */
    String withActor(Step step) {
      return (actor.isEmpty() ? "" : actor + " ") + step;
    }

    public boolean isSecondCharacter() {
      return simultaneous || !(actor.isEmpty() || actor.equalsIgnoreCase("<char0>"));
    }
  }

  /**
   * Tells how to add the first steps: the span becomes opening, separated steps, closing.
   *
   * @param clauseMark what goes before a clause such as an expect, in a format that has none
   * @param commentMark what begins a comment
   */
  public record InsertionPoint(
      Span span,
      String opening,
      String separator,
      String closing,
      String clauseMark,
      String commentMark) {
    /** Creates an insertion point in a Wary declaration. */
    public InsertionPoint(Span span, String opening, String separator, String closing) {
      this(span, opening, separator, closing, "", "// ");
    }
  }
}
