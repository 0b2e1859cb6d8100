package wary.ui.commands;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import wary.ui.documents.DocumentRegistry;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.ConsoleLinks;
import wary.ui.workbench.WaryConsole;

/**
 * Runs every answer of a file. It is ok only if some ran, none failed, and the rest has no error.
 */
final class RunFileJob extends CommandJob {
  private final String name;

  RunFileJob(String name, String uri) {
    super("run " + name, uri);
    this.name = name;
  }

  @Override
  void work(IProgressMonitor monitor) throws ExecutionException, InterruptedException {
    ServerProtocol.Result rest =
        execute(new ExecuteCommandParams("wary.check", List.of(uri)), monitor);
    if (!rest.ok()) {
      WaryConsole.showResult(false, rest.message(), problemLines(rest));
    }
    List<ServerProtocol.Target> answers =
        Objects.requireNonNullElse(
            DocumentRegistry.server()
                .await(server -> server.answers(new TextDocumentIdentifier(uri)), monitor),
            List.of());
    int passed = 0;
    int empty = 0;
    for (ServerProtocol.Target answer : answers) {
      ServerProtocol.Result result = execute("wary.run", answer, Map.of(), monitor);
      if (result.empty()) {
        WaryConsole.print("Skipped: " + result.message() + "\n");
        empty++;
      } else {
        new ResultReport(uri, answer, result).show();
        passed += result.ok() ? 1 : 0;
      }
    }
    int ran = answers.size() - empty;
    WaryConsole.showResult(
        rest.ok() && ran > 0 && passed == ran,
        name
            + ": "
            + (ran == 0 ? "there is nothing to run" : passed + " of " + ran + " ok")
            + (empty == 0 ? "" : ", " + empty + " skipped")
            + (rest.ok() ? "" : ", and the file has other errors"),
        List.of());
  }

  private List<String> problemLines(ServerProtocol.Result rest) {
    return Stream.ofNullable(rest.problems())
        .flatMap(List::stream)
        .map(
            each ->
                "  " + each.message() + "\n" + ConsoleLinks.toPlace(uri, each.range().getStart()))
        .toList();
  }
}
