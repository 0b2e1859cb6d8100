package wary.dsl.diagnostics;

import java.util.function.IntFunction;
import wary.dsl.text.Span;
import wary.runtime.home.simulator.Failure;
import wary.runtime.plans.machine.Piece;
import wary.runtime.plans.run.Run;

/** A script that fails where a plan runs it. The code is the one that it would have alone. */
public final class ErrandFailed {
  private ErrandFailed() {}

  /** The run ends in a halt. */
  public static Diagnostic of(Span span, Run run, IntFunction<Span> states) {
    Piece.Halt halt = run.halt().orElseThrow();
    return Counterexample.of(code(halt), span, halt.reason(), run, states);
  }

  public static Code code(Piece.Halt halt) {
    Failure failure = halt.outcome().failure();
    return failure == null ? ExpectationFailed.CODE : StepFailed.code(failure.reason());
  }
}
