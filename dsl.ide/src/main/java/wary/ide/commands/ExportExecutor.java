package wary.ide.commands;

import java.util.Arrays;
import java.util.List;
import wary.dsl.exporters.ExportFormat;
import wary.dsl.validation.report.Answer;
import wary.operations.Operations;
import wary.operations.Response;
import wary.operations.json.Json;
import wary.operations.options.CheckOptions;
import wary.operations.options.ExportOptions;
import wary.operations.results.ExportResult;
import wary.operations.results.ResultSet;
import wary.runtime.text.English;
import wary.runtime.text.LowerCaseEnum;

/** Exports one answer. The result holds the text, and the client chooses where it goes. */
final class ExportExecutor {
  private ExportExecutor() {}

  /** Every kind of answer can be drawn, though only a plan's picture is written by its format. */
  static List<ExportFormat> formatsFor(String kind) {
    return LowerCaseEnum.parse(Answer.Kind.values(), kind).stream()
        .flatMap(
            known ->
                Arrays.stream(ExportFormat.values())
                    .filter(format -> format == ExportFormat.SVG || format.supports(known)))
        .toList();
  }

  /** An answer with an error is exported if the format allows, but the result is not ok. */
  static CommandResult export(
      Invocation call, Operations operations, CheckOptions check, Answer answer) {
    String kind = answer.heading().kind().word();
    List<ExportFormat> formats = formatsFor(kind);
    ExportFormat format =
        formats.stream().filter(each -> each.word().equals(call.format())).findFirst().orElse(null);
    if (format == null) {
      List<String> words = formats.stream().map(ExportFormat::word).toList();
      return CommandResult.failure("A " + kind + " can be exported as " + English.either(words));
    }
    Response<ExportResult> response =
        operations.export(call.document().input(), new ExportOptions(check, format));
    ExportResult own = call.resultIn(response).orElse(null);
    if (own == null || own.details() == null) {
      String reason = own != null ? own.message() : errorOf(answer);
      return CommandResult.failure(
          call.name() + " cannot be exported as " + format.word() + ": " + reason);
    }
    String message = call.name() + " was exported as " + format.word();
    List<String> notes = own.details() instanceof ExportResult.Text file ? file.notes() : List.of();
    CommandResult result =
        new CommandResult(
            own.ok(), own.ok() ? message : message + ", with an error: " + own.message(), notes);
    result.files = List.of(file(own, response, format));
    return result;
  }

  private static String errorOf(Answer answer) {
    return answer.error() == null ? "that format has no form for it" : answer.error().message();
  }

  private static CommandResult.File file(
      ExportResult own, Response<ExportResult> response, ExportFormat format) {
    if (own.details() instanceof ExportResult.Text file) {
      return new CommandResult.File(file.fileName() + "." + format.extension(), file.text());
    }
    ResultSet data =
        new ResultSet(Json.VERSION, new ResultSet.Results(List.of(own)), response.diagnostics());
    return new CommandResult.File(own.name() + "." + format.extension(), Json.text(data) + "\n");
  }
}
