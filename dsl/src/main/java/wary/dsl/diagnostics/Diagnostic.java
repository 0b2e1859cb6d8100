package wary.dsl.diagnostics;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.text.Span;
import wary.dsl.text.TextEdit;

/**
 * Something to tell the author about a stretch of a document.
 *
 * @param fixes the likeliest first
 * @param story the lines of a run that shows it
 */
public record Diagnostic(
    Code code, Span span, String message, List<QuickFix> fixes, List<Related> story) {
  /** A line of a story, and the place that it is about. */
  public record Related(Span span, String text) {}

  public boolean isError() {
    return code.severity() == Severity.ERROR;
  }

  public @Nullable QuickFix fix() {
    return fixes.isEmpty() ? null : fixes.get(0);
  }

  /** After those that it has. */
  public Diagnostic withFix(@Nullable QuickFix quickFix) {
    return new Diagnostic(
        code,
        span,
        message,
        Stream.concat(fixes.stream(), Stream.ofNullable(quickFix)).toList(),
        story);
  }

  Diagnostic withFix(String summary, TextEdit edit) {
    return withFix(new QuickFix(summary, List.of(edit)));
  }

  Diagnostic telling(List<Related> lines) {
    return new Diagnostic(code, span, message, fixes, lines);
  }

  public Diagnostic shifted(int by) {
    return new Diagnostic(
        code,
        span.shifted(by),
        message,
        fixes.stream()
            .map(
                fix ->
                    new QuickFix(
                        fix.summary(),
                        fix.edits().stream()
                            .map(edit -> new TextEdit(edit.span().shifted(by), edit.replacement()))
                            .toList()))
            .toList(),
        story.stream().map(line -> new Related(line.span.shifted(by), line.text)).toList());
  }
}
