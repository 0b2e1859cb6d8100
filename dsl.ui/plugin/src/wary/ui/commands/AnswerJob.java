package wary.ui.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.eclipse.compare.CompareUI;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.ui.progress.IProgressConstants;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.Client;
import wary.ui.documents.OpenDocuments;
import wary.ui.server.Protocol;
import wary.ui.workbench.Failures;
import wary.ui.workbench.Ui;
import wary.ui.workbench.WaryConsole;

/** Carries a command out on some of a file's answers, and tells the results in the console. */
public final class AnswerJob extends Job {
  private static final int POLL_MILLISECONDS = 100;

  private final String command;
  private final String uri;
  private final UnaryOperator<List<Protocol.Answer>> choice;

  private AnswerJob(
      String title, String command, String uri, UnaryOperator<List<Protocol.Answer>> choice) {
    super("Wary: " + title);
    this.command = command;
    this.uri = uri;
    this.choice = choice;
    setProperty(IProgressConstants.ICON_PROPERTY, Ui.icon());
  }

  static void start(
      String title, String command, String uri, UnaryOperator<List<Protocol.Answer>> choice) {
    OpenDocuments.server().prepare(false);
    new AnswerJob(title, command, uri, choice).schedule();
  }

  @Override
  public boolean belongsTo(Object family) {
    return AnswerJob.class.equals(family);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
    String token = Client.track(monitor);
    try {
      List<Protocol.Answer> all =
          await(server -> server.answers(new TextDocumentIdentifier(uri)), monitor);
      List<Protocol.Answer> chosen = all == null ? List.of() : choice.apply(all);
      if (chosen.isEmpty()) {
        WaryConsole.show(
            getName()
                + (all == null
                    ? ": the file cannot be read\n"
                    : ": there is no script, path or plan here that parses\n")
                + WaryConsole.link(uri, new Position(0, 0))
                + "\n");
      }
      int passed = 0;
      for (Protocol.Answer answer : chosen) {
        ExecuteCommandParams params =
            new ExecuteCommandParams(
                command, List.of(uri, answer.name(), Map.of("preview", true, "quiet", true)));
        params.setWorkDoneToken(token);
        Protocol.Result result = execute(params, monitor);
        tell(answer, result);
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
      WaryConsole.show(getName() + " failed: " + Failures.cause(e) + "\n");
      return Status.OK_STATUS;
    } finally {
      Client.release(token);
    }
  }

  private static Protocol.Result execute(ExecuteCommandParams params, IProgressMonitor monitor)
      throws ExecutionException, InterruptedException {
    return Protocol.Result.of(
        Objects.requireNonNull(
            await(server -> server.getWorkspaceService().executeCommand(params), monitor)));
  }

  private static <T> @Nullable T await(
      Function<Protocol, CompletableFuture<T>> request, IProgressMonitor monitor)
      throws ExecutionException, InterruptedException {
    CompletableFuture<T> answer = OpenDocuments.server().ask(request);
    try {
      while (!monitor.isCanceled()) {
        try {
          return answer.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          // Time for another look at the stop button.
        }
      }
      throw new OperationCanceledException();
    } finally {
      answer.cancel(false);
    }
  }

  private void tell(Protocol.Answer answer, Protocol.Result result) {
    List<String> lines = new ArrayList<>();
    lines.add(result.message());
    lines.add(
        WaryConsole.link(
            uri, Objects.requireNonNullElse(result.range(), answer.range()).getStart()));
    lines.addAll(result.details());
    if (!result.ok()) {
      for (Protocol.Round round : result.rounds()) {
        lines.add("  The model replied:\n" + round.replied().indent(4).stripTrailing());
      }
    }
    WaryConsole.show(String.join("\n", lines) + "\n");
    Protocol.Change change = result.change();
    if (change != null) {
      Ui.later(
          () ->
              CompareUI.openCompareEditorOnPage(new Proposal(result.message(), change), Ui.page()));
    }
  }
}
