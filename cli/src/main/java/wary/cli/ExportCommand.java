package wary.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wary.dsl.check.Answer;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.diagnostics.Severity;
import wary.dsl.export.ExportFormat;
import wary.dsl.export.NotExportableException;
import wary.dsl.files.UnreadableException;
import wary.runtime.words.English;

/** {@code wary export}. */
@Command(name = "export", description = "Writes plans and paths as pictures, programs or data.")
final class ExportCommand extends DocumentCommand {
  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      description = "json, svg, mermaid, scxml, python or promela.")
  ExportFormat to = ExportFormat.JSON;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Writes NAME.EXTENSION there for each, in place of printing one. Not for json.")
  @Nullable Path out;

  private final Map<String, String> written = new LinkedHashMap<>();
  private int found;

  ExportCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  Output output() {
    UsageException.unless(
        out == null || to != ExportFormat.JSON,
        "--to json prints one object for all, so it takes no --out");
    options.format.requireFitForResults();
    // Standard output is the export's own.
    return to == ExportFormat.JSON || options.format == DocumentOptions.Format.JSON
        ? new JsonOutput(terminal, true)
        : new TextOutput(
            new Terminal(
                terminal.in(), terminal.err(), terminal.err(), terminal.environment(), false),
            true);
  }

  @Override
  boolean handle(Inputs.Loaded document, Checker checker, Report report, Output output) {
    boolean well = !report.has(Severity.ERROR);
    for (Answer answer : report.answers()) {
      if (to.suits(answer.heading().kind())
          && (to == ExportFormat.JSON || !answer.heading().hole())) {
        found++;
        try {
          String text = to == ExportFormat.JSON ? null : to.write(answer);
          output.exported(report.input(), answer, text);
          keep(answer.name(), text);
        } catch (NotExportableException e) {
          terminal.notice(
              "cannot export " + answer.name() + " as " + to.word() + ": " + e.getMessage());
          well = false;
        }
      }
    }
    output.diagnostics(report);
    return well;
  }

  private void keep(String name, @Nullable String text) {
    // Some file systems ignore case.
    String free =
        Stream.iterate(name, taken -> taken + "_")
            .filter(each -> written.keySet().stream().noneMatch(each::equalsIgnoreCase))
            .findFirst()
            .orElseThrow();
    if (text != null) {
      written.put(free, text);
    }
  }

  @Override
  void conclude() {
    Path folder = out;
    if (folder != null) {
      written.forEach((name, text) -> save(folder, name + "." + to.extension(), text));
    } else if (written.size() > 1 && options.format == DocumentOptions.Format.TEXT) {
      fail(
          "there are several to export ("
              + English.all(List.copyOf(written.keySet()))
              + "); pick one with --only NAME, or write all with --out FOLDER");
    } else if (options.format == DocumentOptions.Format.TEXT) {
      written.values().forEach(terminal.out()::print);
    }
  }

  @Override
  Optional<String> missing() {
    return found == 0
        ? Optional.of("found nothing that can be exported as " + to.word())
        : Optional.empty();
  }

  private void save(Path folder, String name, String text) {
    try {
      Files.createDirectories(folder);
      terminal.notice("wrote " + Files.writeString(folder.resolve(name), text));
    } catch (IOException e) {
      fail("cannot write " + folder.resolve(name) + ": " + UnreadableException.describe(e));
    }
  }
}
