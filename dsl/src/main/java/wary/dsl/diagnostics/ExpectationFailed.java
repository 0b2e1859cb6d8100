package wary.dsl.diagnostics;

import wary.runtime.home.script.HouseCondition;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Reports an {@code expect} that is false after the last step. */
public final class ExpectationFailed {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error("expectation-failed", "Every step runs, but an `expect` is then false.");

  private static final int MAX_QUOTE_LENGTH = 80;

  private ExpectationFailed() {}

  public static Diagnostic at(
      Span span, SourceText text, HouseCondition condition, String evidence) {
    String written =
        span.textIn(text.text()).substring("expect".length()).strip().replaceAll("\\s+", " ");
    String quote = written.length() > MAX_QUOTE_LENGTH ? "this" : "'" + written + "'";
    boolean aboutSteps = condition.tests().anyMatch(HouseCondition.Did.class::isInstance);
    return CODE.at(
        span,
        "expected " + quote + (aboutSteps ? ", but " : ", but after the last step ") + evidence);
  }
}
