package wary.dsl.diagnostics;

import wary.dsl.text.Span;
import wary.runtime.home.actions.Reason;
import wary.runtime.home.explain.Explanation;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.Failure;
import wary.runtime.home.world.HouseState;

/**
 * The first step of a script that cannot run. There is one code for each of the simulator's
 * reasons.
 */
public final class StepFailed {
  private StepFailed() {}

  public static Code code(Reason reason) {
    return new Code(reason.code(), Severity.ERROR, reason.meaning());
  }

  public static Diagnostic at(Span span, Script script, Failure failure, HouseState before) {
    return code(failure.reason()).at(span, Explanation.of(script, failure, before));
  }

  public static Diagnostic secondCharacter(Span span) {
    return code(Reason.ACTION_NOT_IN_TARGET)
        .at(
            span,
            "target symbolic has one character, <char0>; a second needs target unity or aist");
  }

  public static Diagnostic missing(Span span, String message) {
    return code(Reason.OBJECT_NOT_FOUND).at(span, message);
  }
}
