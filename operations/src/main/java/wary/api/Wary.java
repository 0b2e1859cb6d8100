package wary.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.dsl.exporters.ExportFormat;
import wary.llm.model.ModelException;
import wary.llm.session.ModelChoice;
import wary.llm.session.ModelSession;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.Response;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.options.ExportOptions;
import wary.operations.options.RunOptions;
import wary.operations.results.EditResult;
import wary.operations.results.ExportResult;
import wary.operations.results.Result.Summary;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;

/**
 * Checks, runs, verifies, repairs, generates and exports a document from Java. Nothing uses the
 * network unless a {@link Model} is named. Everything here is immutable, and safe to share between
 * threads.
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
   * @param story a line for each step, waypoint, tick or change
   */
  public record Result(String name, String kind, boolean ok, String message, List<String> story) {}

  /**
   * What {@link #fix} or {@link #generate} made of a document. No file is written.
   *
   * @param text the whole document, with the results that are ok
   */
  public record Edit(boolean ok, String text, List<Result> results) {}

  /**
   * A language model. Its key is read from the provider's variable in the environment.
   *
   * @param name such as {@code ollama:llama3}
   * @param baseUrl null for the provider's own server
   */
  public record Model(String name, @Nullable String baseUrl) {}

  /**
   * One answer in another format.
   *
   * @param ok false if the answer has an error. An unsafe plan still has its text
   * @param text null if the answer cannot be exported, and the message then says why
   * @param notes what the user of an exported program has to know
   */
  public record Export(
      String name, boolean ok, String message, @Nullable String text, List<String> notes) {}

  private record Choice(String model, @Nullable String baseUrl) implements ModelChoice {}

  private final Operations operations;
  private final Response<?> checked;

  private Wary(SourceDocument document, BooleanSupplier cancelled) {
    operations = new Operations(FrontEnd.SILENT).with(FileAccess.DISK, cancelled::getAsBoolean);
    checked = operations.check(document, CheckOptions.DEFAULT);
  }

  /** Checks a {@code .wary} file, with what it imports. */
  public static Wary check(Path file) throws IOException {
    return check(file, () -> false);
  }

  /**
   * Checks a {@code .wary} file. Once {@code cancelled} gives true, this call and each later one on
   * the document throws a {@link CancellationException}.
   */
  public static Wary check(Path file, BooleanSupplier cancelled) throws IOException {
    try {
      return new Wary(
          SourceDocument.ofFile(file.toString(), file, TextFile.read(file).text()), cancelled);
    } catch (UnreadableException e) {
      throw new IOException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  /** Checks a text, which can name no file. */
  public static Wary check(String text) {
    return check(text, () -> false);
  }

  /** Checks a text, and can be cancelled as {@link #check(Path, BooleanSupplier)} can. */
  public static Wary check(String text, BooleanSupplier cancelled) {
    return new Wary(SourceDocument.ofText("text", text), cancelled);
  }

  /** Returns whether the document has no error. */
  public boolean ok() {
    return checked.ok();
  }

  /** Returns the diagnostics in the order of the text. */
  public List<Finding> findings() {
    return checked.diagnostics().stream()
        .map(
            each ->
                new Finding(
                    each.line(), each.column(), each.severity(), each.code(), each.message()))
        .toList();
  }

  /** Runs every script, path and plan that has a body, and returns one result for each. */
  public List<Result> run() {
    return operations
        .run(checked.original(), RunOptions.of(CheckOptions.DEFAULT))
        .results()
        .stream()
        .map(each -> result(each.summary(), each.story()))
        .toList();
  }

  /** Explores every run of each plan. A result is ok only if its plan is safe. */
  public List<Result> verify() {
    return operations.verify(checked.original(), CheckOptions.DEFAULT).results().stream()
        .map(each -> result(each.summary(), each.story()))
        .toList();
  }

  /**
   * Writes each answer that fits a format of {@code wary export}, such as {@code behaviortree}.
   *
   * @throws IllegalArgumentException if the format is unknown, or is {@code json}
   */
  public List<Export> export(String format) {
    ExportFormat known =
        ExportFormat.ofText(format)
            .orElseThrow(
                () -> new IllegalArgumentException("there is no text format named " + format));
    return operations
        .export(checked.original(), new ExportOptions(CheckOptions.DEFAULT, known))
        .results()
        .stream()
        .map(
            each ->
                each.details() instanceof ExportResult.Text file
                    ? new Export(each.name(), each.ok(), each.message(), file.text(), file.notes())
                    : new Export(each.name(), false, each.message(), null, List.of()))
        .toList();
  }

  /** Repairs each answer that has an error, without a model. */
  public Edit fix() {
    return edit(operations::fix, null);
  }

  /** Repairs each answer that has an error, with a model's help. */
  public Edit fix(Model model) {
    return edit(operations::fix, model);
  }

  /** Fills each empty script, path and plan, without a model. */
  public Edit generate() {
    return edit(operations::generate, null);
  }

  /** Has a model fill each empty script, path and plan. */
  public Edit generate(Model model) {
    return edit(operations::generate, model);
  }

  SourceDocument source() {
    return checked.original();
  }

  private Edit edit(
      BiFunction<SourceDocument, EditOptions, Response<EditResult>> operation,
      @Nullable Model model) {
    try (ModelSession session = model == null ? null : open(model)) {
      Response<EditResult> response =
          operation.apply(checked.original(), EditOptions.of(CheckOptions.DEFAULT, session));
      List<Result> results =
          response.results().stream().map(each -> result(each.summary(), each.story())).toList();
      return new Edit(response.ok() && response.unread().isEmpty(), response.text(), results);
    }
  }

  private static ModelSession open(Model model) {
    try {
      return ModelSession.open(new Choice(model.name(), model.baseUrl()), System.getenv())
          .orElseThrow(() -> new IllegalArgumentException("the model has no name"));
    } catch (ModelException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private static Result result(Summary summary, List<String> story) {
    return new Result(
        summary.name(), summary.kind(), summary.ok(), summary.message(), List.copyOf(story));
  }
}
