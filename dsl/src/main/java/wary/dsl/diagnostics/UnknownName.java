package wary.dsl.diagnostics;

import java.util.Collection;
import java.util.List;
import wary.dsl.text.Span;
import wary.dsl.text.TextEdit;
import wary.runtime.home.actions.Reason;
import wary.runtime.words.English;
import wary.runtime.words.Spelling;

/** A name or word that means nothing where it stands. */
public final class UnknownName {
  public static final Code CODE =
      new Code(
          "unknown-name",
          Severity.ERROR,
          "Nothing of that name is in this file, its imports or the built-ins, or a word is not one of those allowed. The fix puts in the nearest.");

  private static final int MOST_LISTED = 10;

  private UnknownName() {}

  public static Diagnostic at(Span span, String kind, String name, Collection<String> known) {
    return at(CODE, span, kind, name, known);
  }

  /** The name is declared in another file, where its declaration does not parse. */
  public static Diagnostic broken(Span span, String kind, String name, String file, int line) {
    return CODE.at(
        span,
        "the "
            + kind
            + " '"
            + name
            + "' cannot be used: "
            + file
            + " has a syntax error on line "
            + line);
  }

  /** A plan's verb has the code that a script's has. */
  public static Diagnostic verb(Span span, String name, Collection<String> known) {
    return at(StepFailed.code(Reason.UNKNOWN_ACTION), span, "action", name, known);
  }

  private static Diagnostic at(
      Code code, Span span, String kind, String name, Collection<String> known) {
    String message = "there is no " + kind + " named '" + name + "'";
    List<String> nearest = Spelling.nearest(name, known);
    if (nearest.isEmpty()) {
      boolean few = !known.isEmpty() && known.size() <= MOST_LISTED;
      return code.at(
          span, message + (few ? "; expected " + English.either(List.copyOf(known)) : ""));
    }
    return code.at(span, message + Spelling.didYouMean(name, nearest, "%s"))
        .withFix(
            new QuickFix("write " + nearest.get(0), List.of(new TextEdit(span, nearest.get(0)))));
  }
}
