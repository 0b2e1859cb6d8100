package wary.cli.experiments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wary.bench.ExperimentReport;
import wary.bench.ExperimentResults;
import wary.bench.ResultFolder;
import wary.bench.Trial;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.Terminal;

/** Implements {@code wary bench merge}. */
@Command(name = "merge", description = "Joins the results of shards into one report.")
public final class BenchMergeCommand extends BenchCommand {
  @Parameters(
      paramLabel = "FOLDER",
      arity = "0..*",
      description = "The shards' folders. The default is --out.")
  List<Path> folders = List.of();

  public BenchMergeCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  ExitStatus execute() throws IOException {
    List<ResultFolder> shards =
        (folders.isEmpty() ? List.of(out) : folders).stream().map(ResultFolder::new).toList();
    ExperimentResults results = new ResultFolder(out).merge(shards).withAllBut(allBut);
    if (results.missing() == 0) {
      requireGroups(results.trials().stream().map(Trial::group));
    }
    ExperimentReport report = reportOn(results);
    write(report);
    print(report);
    if (results.missing() == 0) {
      return ExitStatus.OK;
    }
    String share = results.missing() + " of " + results.manifest().trials();
    terminal.notice(share + " trials are missing; a shard has not run, or was stopped");
    return ExitStatus.NOT_OK;
  }
}
