package wary.dsl.diagnostics;

import org.jspecify.annotations.Nullable;
import wary.dsl.text.Span;

/** Something to tell the author about a stretch of a document. */
public record Diagnostic(Code code, Span span, String message, @Nullable QuickFix fix) {
  public boolean isError() {
    return code.severity() == Severity.ERROR;
  }

  public Diagnostic withFix(@Nullable QuickFix quickFix) {
    return new Diagnostic(code, span, message, quickFix);
  }

  public Diagnostic shifted(int by) {
    return new Diagnostic(code, span.shifted(by), message, fix);
  }
}
