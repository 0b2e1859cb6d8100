package wary.dsl.diagnostics;

import wary.dsl.files.TextFile;
import wary.dsl.text.Span;

/** Input past one of the language's limits. */
public final class LimitExceeded {
  public static final int MOST_NESTING = 100;
  public static final int MOST_DIGITS = 18;
  public static final int MOST_POINTS = 10_000;
  public static final int MOST_ACTIONS = 10_000;
  public static final int MOST_ACTIONS_IN_A_PLAN = 2_000_000;
  public static final Code CODE =
      new Code(
          "limit-exceeded",
          Severity.ERROR,
          "A file is over 16 MB, nesting is over 100 deep, a number has over 18 digits, a declaration has over 10,000 points, or, with routines expanded, a state has over 10,000 actions or a plan over 2 million.");

  private LimitExceeded() {}

  public static Diagnostic fileSize() {
    return CODE.at(Span.at(0), "this file is not checked: " + TextFile.TOO_LARGE);
  }

  public static Diagnostic nesting(Span span) {
    return CODE.at(span, "this is nested more than " + MOST_NESTING + " deep");
  }

  public static Diagnostic digits(Span span) {
    return CODE.at(span, "this number has more than " + MOST_DIGITS + " digits");
  }

  public static Diagnostic points(Span span) {
    return CODE.at(
        span, "this declaration has more than " + MOST_POINTS + " vertices or waypoints");
  }

  public static Diagnostic actions(Span span) {
    return CODE.at(
        span, "this state has more than " + MOST_ACTIONS + " actions, with its routines expanded");
  }

  public static Diagnostic actionsInAll(Span span) {
    return CODE.at(
        span,
        "this plan has more than "
            + MOST_ACTIONS_IN_A_PLAN
            + " actions, with its routines expanded");
  }
}
