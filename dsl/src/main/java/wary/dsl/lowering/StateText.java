package wary.dsl.lowering;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.runtime.joint.StateStatement;
import wary.runtime.text.Span;

/**
 * Tells where a written state and its parts stand in the text.
 *
 * @param initialMark the word "initial", or null if the state lacks it
 * @param finalMark the word "final", or null if the state lacks it
 */
public record StateText(
    Span span,
    @Nullable Span initialMark,
    @Nullable Span finalMark,
    List<Statement> statements,
    List<Transition> transitions) {
  /** Holds a statement of the state's own. A "do" expands to all of its routine's. */
  public record Statement(Span span, List<StateStatement> expanded) {}

  /** Holds a transition, and the name of its target in it. */
  public record Transition(Span span, Span target) {}
}
