package wary.dsl.diagnostics;

import wary.dsl.edits.TextEdit;
import wary.runtime.text.Span;

/** Reports a transition that no run takes. */
public final class DeadTransition {
  public static final DiagnosticCode CODE =
      DiagnosticCode.warning(
          "dead-transition",
          "Some run reaches the state, and none takes this transition. Not given when the search was incomplete. The fix removes it.");

  private DeadTransition() {}

  public static Diagnostic at(
      Span span, boolean first, boolean guarded, boolean isTimeout, TextEdit removal) {
    String why = "an earlier one is always taken";
    if (guarded) {
      why = "its guard never holds here" + (first ? "" : ", unless an earlier one is taken");
    } else if (isTimeout) {
      why = "the plan always takes another before this one is due";
    }
    return CODE.at(span, "no run takes this transition: " + why)
        .withStructureFix("remove the transition", removal);
  }
}
