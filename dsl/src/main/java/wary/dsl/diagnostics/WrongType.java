package wary.dsl.diagnostics;

import wary.runtime.text.Span;

/** Reports a number that is used as true or false, or the other way round. */
public final class WrongType {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "wrong-type",
          "A number is tested or set as if it were true or false, or a fact that is true or false as if it were a number.");

  private WrongType() {}

  public static Diagnostic testedAsTruth(Span span, String name) {
    return CODE.at(span, "'" + name + "' is a number, so compare it, as in " + name + " > 0");
  }

  public static Diagnostic setAsTruth(Span span, String name) {
    return CODE.at(
        span,
        "'"
            + name
            + "' is a number, so write "
            + name
            + " = 0, "
            + name
            + " += 1 or "
            + name
            + " -= 1");
  }

  public static Diagnostic usedAsNumber(Span span, String name) {
    return CODE.at(
        span, "'" + name + "' is true or false, and no number; write " + name + " or not " + name);
  }
}
