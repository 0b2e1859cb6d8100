package wary.dsl.diagnostics;

import wary.dsl.text.Span;

/** A part of the language that parses and links, and has no meaning yet. */
public final class NotSupported {
  public static final Code CODE =
      new Code(
          "not-supported",
          Severity.WARNING,
          "Only the syntax and names of this were checked: problems and scenarios that use a house, plans that run scripts or follow paths, scripts for a scenario, second characters, and givens under `--simulator`.");

  private NotSupported() {}

  public static Diagnostic at(Span span, String plural) {
    return CODE.at(
        span,
        plural + " are not supported yet, so only the syntax and names of this one are checked");
  }

  public static Diagnostic because(Span span, String reason) {
    return CODE.at(span, reason);
  }
}
