package wary.dsl.diagnostics;

import wary.runtime.text.Span;

/** Reports a fact or rule that a misspelling may have turned off. */
public final class VacuousRule {
  public static final DiagnosticCode CODE =
      DiagnosticCode.warning(
          "vacuous-rule",
          "A tied fact, rule or effect names an object that the scenario's house lacks.");

  private VacuousRule() {}

  public static Diagnostic at(Span span, String missing) {
    return CODE.at(span, missing);
  }
}
