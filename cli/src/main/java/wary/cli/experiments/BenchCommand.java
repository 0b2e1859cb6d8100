package wary.cli.experiments;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wary.bench.ExperimentReport;
import wary.bench.ExperimentResults;
import wary.bench.ResultFolder;
import wary.bench.eai.EaiExperiment;
import wary.bench.eai.EaiReport;
import wary.cli.options.DocumentOptions;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.operations.json.Json;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.English;

/** The base of the {@code wary bench} commands that write a results folder. */
public abstract class BenchCommand implements Callable<Integer> {
  /** The command {@code wary bench} itself, which only groups its subcommands. */
  @Command(
      name = "bench",
      description = "Runs an experiment and writes a report.",
      synopsisSubcommandLabel = "COMMAND")
  public static final class Group {}

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description =
          "Where the results go, and where a run resumes from. The default is ${DEFAULT-VALUE}.")
  Path out = Path.of("wary-results");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "Of the summary: text (the default) or json.")
  DocumentOptions.Format format = DocumentOptions.Format.TEXT;

  @Option(
      names = "--all-but",
      paramLabel = "GROUP",
      split = ",",
      description =
          "Adds a row over all cases but those of these groups, such as kinds of request.")
  List<String> allBut = List.of();

  final Terminal terminal;

  BenchCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  abstract ExitStatus execute() throws IOException;

  @Override
  public final Integer call() {
    format.requireFitForResults();
    try {
      return execute().code();
    } catch (ResultFolder.OccupiedException e) {
      throw new UsageException(e.getMessage() + "; choose another --out");
    } catch (IOException e) {
      String file = e instanceof FileSystemException system ? system.getFile() + ": " : "";
      throw new UsageException(file + UnreadableException.describe(e));
    }
  }

  /** Refuses a misspelt group, since its cases would count in a row that says they do not. */
  final void requireGroups(Stream<String> groups) {
    List<String> known = groups.filter(group -> !group.isEmpty()).distinct().toList();
    String hint = known.isEmpty() ? "the cases have none" : "there are " + English.all(known);
    for (String group : allBut) {
      UsageException.require(
          known.contains(group), "--all-but names " + group + ", which is not a group; " + hint);
    }
  }

  static ExperimentReport reportOn(ExperimentResults results) {
    return results.manifest().design().name().equals(EaiExperiment.NAME)
        ? new EaiReport(results)
        : ExperimentReport.standard(results);
  }

  final void print(ExperimentReport report) {
    if (format == DocumentOptions.Format.TEXT) {
      report.lines().forEach(line -> terminal.out().println(Terminal.printable(line)));
      return;
    }
    terminal.printJson(Json.versioned(report.fields()));
  }

  final void write(ExperimentReport report) throws IOException {
    List<Path> files = new ResultFolder(out).write(report);
    terminal.notice("wrote " + English.all(files.stream().map(Path::toString).toList()));
  }
}
