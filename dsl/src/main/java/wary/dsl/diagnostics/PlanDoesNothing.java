package wary.dsl.diagnostics;

import wary.runtime.text.Span;

/** Reports a plan that is safe without ever acting. */
public final class PlanDoesNothing {
  public static final DiagnosticCode CODE =
      DiagnosticCode.warning(
          "plan-does-nothing",
          "The plan is safe, but no run performs an action, a script or a path.");

  private PlanDoesNothing() {}

  public static Diagnostic at(Span span, String plan, String scenario) {
    return CODE.at(
        span,
        plan
            + " is safe, but no run of it performs an action; give it its work, and give "
            + scenario
            + " a goal that asks for that");
  }
}
