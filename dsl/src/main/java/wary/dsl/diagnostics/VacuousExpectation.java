package wary.dsl.diagnostics;

import wary.runtime.text.Span;

/** Reports an {@code expect} that may pass only because of a misspelling. */
public final class VacuousExpectation {
  public static final DiagnosticCode CODE =
      DiagnosticCode.warning(
          "vacuous-expectation", "An `expect` holds, but names an object that the house lacks.");

  private VacuousExpectation() {}

  public static Diagnostic at(Span span, String missing) {
    return CODE.at(span, "this holds, but " + missing);
  }
}
