package wary.ui.commands;

import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;
import org.eclipse.compare.CompareUI;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.ui.progress.IProgressConstants;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.EclipseLanguageClient;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ui;
import wary.ui.workbench.WaryConsole;

/** Runs a server command on some of a file's answers, and prints the results in the console. */
public final class AnswerJob extends Job {
  static final String DRAFT = "wary.draft";

  private final String command;
  private final String uri;
  private final UnaryOperator<List<ServerProtocol.Answer>> selector;

  private AnswerJob(
      String title,
      String command,
      String uri,
      UnaryOperator<List<ServerProtocol.Answer>> selector) {
    super("Wary: " + title);
    this.command = command;
    this.uri = uri;
    this.selector = selector;
    setProperty(IProgressConstants.ICON_PROPERTY, Ui.icon());
  }

  static void start(
      String title,
      String command,
      String uri,
      UnaryOperator<List<ServerProtocol.Answer>> selector) {
    DocumentRegistry.server().prepare(false);
    new AnswerJob(title, command, uri, selector).schedule();
  }

  @Override
  public boolean belongsTo(Object family) {
    return AnswerJob.class.equals(family);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
    String token = EclipseLanguageClient.track(monitor);
    try {
      List<ServerProtocol.Answer> all = DocumentRegistry.server().await(this::candidates, monitor);
      List<ServerProtocol.Answer> chosen = all == null ? List.of() : selector.apply(all);
      if (chosen.isEmpty()) {
        String reason =
            all == null
                ? "the file cannot be read"
                : command.equals(DRAFT)
                    ? "there is no scenario here that has a photo or a description, and no rule or error"
                    : "there is no script, path or plan here that parses";
        WaryConsole.show(
            getName() + ": " + reason + "\n" + WaryConsole.link(uri, new Position(0, 0)) + "\n");
      }
      int passed = 0;
      for (ServerProtocol.Answer answer : chosen) {
        ExecuteCommandParams params =
            new ExecuteCommandParams(
                command, List.of(uri, answer.name(), Map.of("preview", true, "quiet", true)));
        params.setWorkDoneToken(token);
        ServerProtocol.Result result = execute(params, monitor);
        report(answer, result);
        passed += result.ok() ? 1 : 0;
      }
      if (chosen.size() > 1) {
        WaryConsole.print(getName() + ": " + passed + " of " + chosen.size() + " ok\n");
      }
      return Status.OK_STATUS;
    } catch (OperationCanceledException | InterruptedException e) {
      WaryConsole.print(getName() + " was cancelled\n");
      return Status.CANCEL_STATUS;
    } catch (ExecutionException e) {
      WaryConsole.show(getName() + " failed: " + ErrorReporter.cause(e) + "\n");
      return Status.OK_STATUS;
    } finally {
      EclipseLanguageClient.release(token);
    }
  }

  /** Scenarios are no answers. The server marks each that can be drafted with a code lens. */
  private CompletableFuture<List<ServerProtocol.Answer>> candidates(ServerProtocol server) {
    TextDocumentIdentifier document = new TextDocumentIdentifier(uri);
    if (!command.equals(DRAFT)) {
      return server.answers(document);
    }
    return server
        .getTextDocumentService()
        .codeLens(new CodeLensParams(document))
        .thenApply(lenses -> lenses == null ? List.of() : scenarios(lenses));
  }

  private static List<ServerProtocol.Answer> scenarios(List<? extends CodeLens> lenses) {
    return lenses.stream()
        .filter(lens -> lens.getCommand().getCommand().equals(DRAFT))
        .map(
            lens ->
                new ServerProtocol.Answer(nameIn(lens.getCommand()), "scenario", lens.getRange()))
        .toList();
  }

  /** Returns the name of the declaration that a code lens's command is for. */
  static String nameIn(Command command) {
    return ((JsonPrimitive) command.getArguments().get(1)).getAsString();
  }

  private static ServerProtocol.Result execute(
      ExecuteCommandParams params, IProgressMonitor monitor)
      throws ExecutionException, InterruptedException {
    return ServerProtocol.Result.of(
        Objects.requireNonNull(
            DocumentRegistry.server()
                .await(server -> server.getWorkspaceService().executeCommand(params), monitor)));
  }

  private void report(ServerProtocol.Answer answer, ServerProtocol.Result result) {
    List<String> lines = new ArrayList<>();
    lines.add(result.message());
    lines.add(
        WaryConsole.link(
            uri, Objects.requireNonNullElse(result.range(), answer.range()).getStart()));
    lines.addAll(result.details());
    if (!result.ok()) {
      for (ServerProtocol.Round round : result.rounds()) {
        lines.add("  The model replied:\n" + round.replied().indent(4).stripTrailing());
      }
    }
    WaryConsole.show(String.join("\n", lines) + "\n");
    ServerProtocol.Change change = result.change() == null ? result.bestTry() : result.change();
    if (change != null) {
      Ui.later(
          () ->
              CompareUI.openCompareEditorOnPage(
                  new ProposalCompareInput(result, change), Ui.page()));
    }
  }
}
