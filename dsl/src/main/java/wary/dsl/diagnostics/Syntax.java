package wary.dsl.diagnostics;

import wary.dsl.text.Span;

/** Text that does not follow the grammar. */
public final class Syntax {
  public static final Code CODE =
      new Code(
          "syntax",
          Severity.ERROR,
          "The text does not follow the grammar. A declaration gets at most one, and is not checked further.");

  private Syntax() {}

  public static Diagnostic at(Span span, String message) {
    return CODE.at(span, message);
  }
}
