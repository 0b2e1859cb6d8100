package wary.dsl.diagnostics;

import wary.runtime.text.Span;

/** Reports a time in units, in a scenario that does not say how long a tick is. */
public final class MissingTick {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "missing-tick",
          "A time has a unit, and the scenario has no `tick` to turn it into ticks. The fix adds one.");

  private MissingTick() {}

  public static Diagnostic at(Span span, String scenario, String clause) {
    return CODE.at(
        span,
        "a time in units needs the length of a tick; add one to "
            + scenario
            + ", such as '"
            + clause
            + "'");
  }
}
