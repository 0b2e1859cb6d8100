package wary.dsl.diagnostics;

import java.util.function.IntFunction;
import wary.runtime.home.actions.FailureReason;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.run.Run;
import wary.runtime.text.Span;

/** Reports a "run" or "follow" that fails in a plan. A script has the code that it has alone. */
public final class StatementFailed {
  public static final DiagnosticCode PATH_STARTS_ELSEWHERE =
      DiagnosticCode.error(
          "path-starts-elsewhere",
          "On some run, a plan follows a path that does not begin in the character's room.");

  private StatementFailed() {}

  /** Builds the error for a run that ends in a failure. */
  public static Diagnostic of(Span span, Run run, IntFunction<Span> states) {
    StateSlice.Failure failure = run.failure().orElseThrow();
    return CounterexampleMessage.of(code(failure), span, failure.reason(), run, states);
  }

  public static DiagnosticCode code(StateSlice.Failure failure) {
    if (failure instanceof StateSlice.PathFailure path) {
      return switch (path.cause()) {
        case OTHER_ROOM -> PATH_STARTS_ELSEWHERE;
        case POSTURE -> StepFailed.code(FailureReason.POSTURE);
        case NOT_IN_THE_HOUSE -> UnusablePart.CODE;
      };
    }
    StepFailure step = ((StateSlice.ScriptFailure) failure).outcome().failure();
    return step == null ? ExpectationFailed.CODE : StepFailed.code(step.reason());
  }
}
