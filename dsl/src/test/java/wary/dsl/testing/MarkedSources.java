package wary.dsl.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.Report;
import wary.runtime.text.SourceText;

/** Checks small sources. A line {@code // ^^^ code: words} marks a diagnostic on the line above. */
public final class MarkedSources {
  private static final Pattern MARK = Pattern.compile("(?m)^(// *)(\\^+) ([a-z-]+)(?:: (.*))?$");

  private MarkedSources() {}

  public static Report check(String text) {
    return new Checker().check(SourceDocument.ofText("test.wary", text));
  }

  /** A script in the Apartment, whose lines are parted by semicolons. */
  public static String script(String body) {
    return "script S in Apartment {\n  " + body.replaceAll("; *", "\n  ") + "\n}\n";
  }

  public static List<String> codes(Report report) {
    return report.diagnostics().stream().map(diagnostic -> diagnostic.code().name()).toList();
  }

  /** The source has the marked diagnostics, and no others. */
  public static void assertMarked(String text) {
    SourceText source = new SourceText(text);
    List<Diagnostic> found = check(text).diagnostics();
    List<MatchResult> marks = MARK.matcher(text).results().toList();
    assertThat(
            found.stream()
                .map(
                    d ->
                        d.code().name()
                            + " "
                            + source.line(d.span().start())
                            + " "
                            + d.span().textIn(text)))
        .containsExactlyElementsOf(
            marks.stream()
                .map(
                    mark -> {
                      int line = source.line(mark.start()) - 1;
                      while (MARK.matcher(source.lineSpan(line).textIn(text)).matches()) {
                        line--;
                      }
                      int start = source.offset(line, mark.group(1).length());
                      return mark.group(3)
                          + " "
                          + line
                          + " "
                          + text.substring(start, start + mark.group(2).length());
                    })
                .toList());
    for (int index = 0; index < marks.size(); index++) {
      assertThat(found.get(index).message())
          .contains(Objects.requireNonNullElse(marks.get(index).group(4), ""));
    }
  }

  /** The findings of the first answer, which is a plan. */
  public static CheckedPlan plan(String text) {
    return (CheckedPlan) check(text).answers().get(0);
  }

  public static List<String> violated(CheckedPlan plan) {
    return plan.violations().stream().map(violation -> violation.rule().name()).toList();
  }

  /** Returns the text after the first quick fix of its first diagnostic. */
  public static String withFirstFix(String text) {
    return TextEdit.apply(text, check(text).diagnostics().get(0).fixes().get(0).edits());
  }
}
