package wary.dsl.diagnostics;

import wary.dsl.text.Span;

/** An {@code expect} that is false after the last step. */
public final class ExpectationFailed {
  public static final Code CODE =
      new Code(
          "expectation-failed", Severity.ERROR, "Every step runs, but an `expect` is then false.");

  private ExpectationFailed() {}

  public static Diagnostic at(Span span, String evidence) {
    return CODE.at(span, "this does not hold after the last step: " + evidence);
  }
}
