package wary.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.diagnostics.Severity;
import wary.dsl.document.Input;
import wary.dsl.files.TextFile;
import wary.dsl.files.UnreadableException;
import wary.dsl.report.Told;
import wary.dsl.text.SourceText;
import wary.runtime.work.Cancellation;

/**
 * Checks and runs a document from Java, with no network. This package is public and stays
 * compatible; every other is internal. All here is immutable and safe to share between threads.
 */
public final class Wary {
  /**
   * A diagnostic. Lines and columns count from 1.
   *
   * @param severity error, warning, info or hint
   */
  public record Finding(int line, int column, String severity, String code, String message) {}

  /**
   * What came of one script, path or plan.
   *
   * @param kind script, path or plan
   * @param story a line for each step, waypoint or tick
   */
  public record Result(String name, String kind, boolean ok, String message, List<String> story) {}

  private final Report report;

  private Wary(Input input) {
    report = new Checker().check(input);
  }

  /** Checks a {@code .wary} file, with what it imports. */
  public static Wary check(Path file) throws IOException {
    try {
      return new Wary(Input.ofFile(file.toString(), file, TextFile.read(file).text()));
    } catch (UnreadableException e) {
      throw new IOException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  /** Checks a text, which can name no file. */
  public static Wary check(String text) {
    return new Wary(Input.ofText("text", text));
  }

  /** Whether there is no error. */
  public boolean ok() {
    return !report.has(Severity.ERROR);
  }

  /** In the order of the text. */
  public List<Finding> findings() {
    SourceText text = report.input().source();
    return report.diagnostics().stream()
        .map(
            found ->
                new Finding(
                    text.line(found.span().start()) + 1,
                    text.column(found.span().start()) + 1,
                    found.code().severity().word(),
                    found.code().name(),
                    found.message()))
        .toList();
  }

  /** Runs each answer but the holes once, as {@code wary run} does. */
  public List<Result> run() {
    return report.answers().stream()
        .filter(answer -> !answer.heading().hole())
        .map(
            answer -> {
              Told told = Told.of(answer, Cancellation.NEVER);
              return new Result(
                  answer.name(),
                  answer.heading().kind().word(),
                  told.ok(),
                  told.verdict(),
                  List.copyOf(told.lines()));
            })
        .toList();
  }
}
