package wary.dsl.diagnostics;

import wary.dsl.text.Span;

/** A clause that a block can have only once. */
public final class DuplicateClause {
  public static final Code CODE =
      new Code(
          "duplicate-clause",
          Severity.ERROR,
          "A clause such as `description` or `start in` stands twice in one block.");

  private DuplicateClause() {}

  public static Diagnostic at(Span span, String keyword, int firstLine) {
    return CODE.at(span, "'" + keyword + "' is already given on line " + firstLine);
  }
}
