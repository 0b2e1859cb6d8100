package wary.cli.commands;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import wary.cli.options.DocumentOptions;
import wary.cli.output.JsonOutput;
import wary.cli.output.Output;
import wary.cli.output.OutputFiles;
import wary.cli.output.TextOutput;
import wary.cli.terminal.InputFiles;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.dsl.diagnostics.Severity;
import wary.dsl.document.SourceDocument;
import wary.dsl.exporters.ExportFormat;
import wary.operations.Response;
import wary.operations.options.CheckOptions;
import wary.operations.options.ExportOptions;
import wary.operations.results.ExportResult;
import wary.runtime.text.English;
import wary.runtime.text.LowerCaseEnum;

@Command(
    name = "export",
    description = "Writes scripts, paths and plans as pictures, programs or data.")
public final class ExportCommand extends DocumentCommand<ExportResult> {
  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      converter = FormatConverter.class,
      description =
          "json, svg, mermaid, scxml, promela, virtualhome or, for a robot, python, behaviortree or ros-path.")
  ExportFormat to = ExportFormat.JSON;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Writes NAME.EXTENSION there for each, in place of printing one. Not for json.")
  @Nullable Path out;

  private final Map<String, String> written = new LinkedHashMap<>();

  /** These are printed as Python only if no file has a plan, so that a project's plan still is. */
  private final Map<String, String> scripts = new LinkedHashMap<>();

  /** Reads a format by its word, since no constant can be named ros-path. */
  static final class FormatConverter implements ITypeConverter<ExportFormat> {
    @Override
    public ExportFormat convert(String word) {
      return LowerCaseEnum.parse(ExportFormat.values(), word)
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "expected one of "
                          + LowerCaseEnum.words(ExportFormat.values())
                          + " but was '"
                          + word
                          + "'"));
    }
  }

  public ExportCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  Output output() {
    UsageException.require(
        out == null || to != ExportFormat.JSON,
        "--to json prints one object for all, so it takes no --out");
    options.format.requireFitForResults();
    // Standard output is the export's own.
    return to == ExportFormat.JSON || options.format == DocumentOptions.Format.JSON
        ? new JsonOutput(terminal, true)
        : new TextOutput(
            new Terminal(
                terminal.in(), terminal.err(), terminal.err(), terminal.environment(), false),
            false);
  }

  @Override
  Response<ExportResult> perform(SourceDocument document, CheckOptions check) {
    Response<ExportResult> response = operations.export(document, new ExportOptions(check, to));
    Set<ExportResult.Text> files = new LinkedHashSet<>();
    for (ExportResult result : response.results()) {
      if (result.details() instanceof ExportResult.Text file) {
        files.add(file);
        file.notes().forEach(note -> terminal.notice(result.name() + ": " + note));
      } else if (result.details() == null && to != ExportFormat.JSON) {
        terminal.notice(
            "cannot export " + result.name() + " as " + to.word() + ": " + result.message());
      }
    }
    boolean areScripts =
        response.results().stream().allMatch(each -> each.summary().kind().equals("script"));
    Map<String, String> into =
        to == ExportFormat.PYTHON && areScripts && out == null ? scripts : written;
    files.forEach(file -> OutputFiles.add(into, file.fileName(), file.text()));
    return response;
  }

  /**
   * A warning, such as that a search was incomplete, does not keep an answer from being exported.
   */
  @Override
  boolean finish(InputFiles.Loaded document, Response<ExportResult> response) {
    return !response.report().has(Severity.ERROR)
        && response.results().stream().allMatch(result -> result.details() != null);
  }

  @Override
  void conclude() {
    if (written.isEmpty()) {
      written.putAll(scripts);
    }
    Path folder = out;
    if (folder != null) {
      OutputFiles.save(written, folder, to, terminal).forEach(this::fail);
    } else if (written.size() > 1 && options.format == DocumentOptions.Format.TEXT) {
      fail(
          "there are several to export ("
              + English.all(List.copyOf(written.keySet()))
              + "); pick one with --only NAME, or write all with --out FOLDER");
    } else if (options.format == DocumentOptions.Format.TEXT) {
      written.values().forEach(terminal::printSafely);
    }
  }

  @Override
  String nothingFound() {
    return "found nothing that can be exported as " + to.word();
  }
}
