package wary.dsl.diagnostics;

import wary.runtime.text.Span;

/** Reports a clause that a block can have only once. */
public final class DuplicateClause {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "duplicate-clause",
          "A clause such as `description` or `start in` stands twice in one block.");

  private DuplicateClause() {}

  public static Diagnostic motion(Span span, String obstacle) {
    return CODE.at(span, obstacle + " has its motion already; give it one 'velocity' or one 'via'");
  }

  public static Diagnostic at(Span span, String keyword, int firstLine) {
    return CODE.at(span, "'" + keyword + "' is already given on line " + firstLine);
  }
}
