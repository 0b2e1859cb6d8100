package wary.dsl.diagnostics;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.edits.TextEdit;
import wary.runtime.home.actions.FailureReason;
import wary.runtime.text.English;
import wary.runtime.text.Span;
import wary.runtime.text.Spelling;

/** Reports a name or word that means nothing where it stands. */
public final class UnknownName {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "unknown-name",
          "Nothing of that name is in this file, its imports or the built-ins, or a word is not one of those allowed. The fixes put in the nearest, or declare it.");

  private static final int MAX_LISTED = 10;

  private UnknownName() {}

  public static Diagnostic at(Span span, String kind, String name, Collection<String> known) {
    return at(CODE, span, kind + " named '" + name + "'", known, Spelling.nearest(name, known));
  }

  /** Reports a name whose declaration, in another file, does not parse. */
  public static Diagnostic inUnparsedDeclaration(
      Span span, String kind, String name, String file, int line) {
    return unusable(span, kind, name, file + " has a syntax error on line " + line);
  }

  /** Reports a name whose declaration, in another file, has an error. */
  public static Diagnostic inInvalidDeclaration(
      Span span, String kind, String name, String file, int line, String error) {
    return unusable(span, kind, name, "on line " + line + " of " + file + ", " + error);
  }

  private static Diagnostic unusable(Span span, String kind, String name, String cause) {
    return CODE.at(span, "the " + kind + " '" + name + "' cannot be used: " + cause);
  }

  /** Reports an unknown unit of time. The unit that it spells out is given if there is one. */
  public static Diagnostic unit(
      Span span, String word, List<String> known, @Nullable String meant) {
    return at(CODE, span, "unit named '" + word + "'", known, Stream.ofNullable(meant).toList());
  }

  /** Reports a plan's unknown verb, with the same code as a script's unknown action. */
  public static Diagnostic verb(Span span, String name, Collection<String> known) {

    List<String> nearest =
        Stream.concat(
                Spelling.withinEdits(gerund(name), known, 0),
                Spelling.nearest(name, known).stream())
            .distinct()
            .toList();
    DiagnosticCode code = StepFailed.code(FailureReason.UNKNOWN_ACTION);
    return at(code, span, "action named '" + name + "'", known, nearest);
  }

  /** Returns the -ing form of a verb, since people often write the bare one. */
  public static String gerund(String verb) {
    return verb.replaceFirst("(?i)e?(_.*)?$", "") + "ing";
  }

  private static Diagnostic at(
      DiagnosticCode code, Span span, String what, Collection<String> known, List<String> nearest) {
    String message = "there is no " + what;

    if (nearest.isEmpty()) {
      boolean few = !known.isEmpty() && known.size() <= MAX_LISTED;
      return code.at(
          span, message + (few ? "; expected " + English.either(List.copyOf(known)) : ""));
    }
    String likeliest = nearest.get(0);
    return code.at(span, message + "; did you mean " + English.either(nearest) + "?")
        .withFix(
            new QuickFix(
                QuickFix.Kind.RESPELL, "write " + likeliest, new TextEdit(span, likeliest)));
  }
}
