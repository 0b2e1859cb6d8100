package wary.ide.assist;

import java.util.List;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.diagnostics.Syntax;
import wary.dsl.text.SourceText;
import wary.dsl.text.TextEdit;

/**
 * A document and its report, without the lines that are half typed, so that those around them keep
 * their hovers and hints.
 */
public record Legible(Parsed document, Report report) {
  public static Legible of(Report report, Checker checker) {
    SourceText source = report.input().source();
    List<TextEdit> blanks =
        report.diagnostics().stream()
            .filter(found -> found.code().equals(Syntax.CODE))
            .map(found -> source.lineSpan(source.line(found.span().start())))
            .distinct()
            .filter(line -> !line.of(source.text()).matches("(?s).*[{}].*"))
            .map(line -> new TextEdit(line, " ".repeat(line.end() - line.start())))
            .toList();
    Report mended =
        blanks.isEmpty()
            ? report
            : checker.check(report.input().withText(TextEdit.apply(source.text(), blanks)));
    return new Legible(Parsed.of(mended.input(), checker.files()), mended);
  }
}
