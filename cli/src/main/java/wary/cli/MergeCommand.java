package wary.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wary.cli.bench.ResultFolder;
import wary.cli.bench.Results;
import wary.cli.bench.Summary;

/** {@code wary bench merge}. */
@Command(name = "merge", description = "Joins the results of shards into one report.")
final class MergeCommand extends BenchCommand {
  @Parameters(
      paramLabel = "FOLDER",
      arity = "0..*",
      description = "The shards' folders. The default is --out.")
  List<Path> folders = List.of();

  MergeCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  Status execute() throws IOException {
    List<ResultFolder> shards =
        (folders.isEmpty() ? List.of(out) : folders).stream().map(ResultFolder::new).toList();
    Results results = new ResultFolder(out).absorb(shards);
    report(results);
    print(Summary.of(results));
    if (results.missing() > 0) {
      terminal.notice(
          results.missing()
              + " of "
              + results.manifest().trials()
              + " trials are missing; a shard has not run, or was stopped");
    }
    return results.missing() == 0 ? Status.WELL : Status.NOT_OK;
  }
}
