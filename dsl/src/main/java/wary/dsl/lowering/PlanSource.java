package wary.dsl.lowering;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.runtime.joint.repair.EditablePlan;
import wary.runtime.text.Span;

/**
 * Holds a plan for a search to edit, and tells where its parts stand in the text.
 *
 * @param blocks the text of each of the plan's blocks, in the same order
 * @param statements the span of each statement, by its origin
 * @param transitions the text of each transition, by its origin
 */
public record PlanSource(
    EditablePlan plan,
    List<BlockText> blocks,
    List<Span> statements,
    List<TransitionText> transitions) {
  /** Holds a state or routine, and its words "initial" and "final" if it has them. */
  public record BlockText(Span span, @Nullable Span initialMark, @Nullable Span finalMark) {}

  /** Holds a transition, and the name of its target in it. */
  public record TransitionText(Span span, Span target) {}
}
