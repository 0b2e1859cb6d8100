package wary.ui.commands;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.ui.progress.IProgressConstants;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.EclipseLanguageClient;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ui;
import wary.ui.workbench.WaryConsole;

/** The base of jobs that run the server's commands on one file. It is also their job family. */
public abstract class CommandJob extends Job {
  final String uri;

  CommandJob(String title, String uri) {
    super("Wary: " + title);
    this.uri = uri;
    setProperty(IProgressConstants.ICON_PROPERTY, Ui.icon());
  }

  abstract void work(IProgressMonitor monitor) throws ExecutionException, InterruptedException;

  final void start() {
    DocumentRegistry.server().prepare(false);
    schedule();
  }

  @Override
  public boolean belongsTo(Object family) {
    return CommandJob.class.equals(family);
  }

  @Override
  protected final IStatus run(IProgressMonitor monitor) {
    monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
    try {
      work(monitor);
    } catch (OperationCanceledException | InterruptedException e) {
      WaryConsole.print(getName() + " was cancelled\n");
      return Status.CANCEL_STATUS;
    } catch (ExecutionException e) {
      WaryConsole.showResult(false, getName() + " failed: " + ErrorReporter.cause(e), List.of());
    }
    return Status.OK_STATUS;
  }

  /** Runs a command on one declaration. The server then neither edits nor shows anything. */
  final ServerProtocol.Result execute(
      String command,
      ServerProtocol.Target target,
      Map<String, String> extraOptions,
      IProgressMonitor monitor)
      throws ExecutionException, InterruptedException {
    Map<String, Object> options = new HashMap<>(extraOptions);
    options.putAll(Map.of("preview", true, "quiet", true));
    if (target.kind() != null) {
      options.put("kind", target.kind());
    }
    return execute(
        new ExecuteCommandParams(command, List.of(uri, target.name(), options)), monitor);
  }

  static ServerProtocol.Result execute(ExecuteCommandParams params, IProgressMonitor monitor)
      throws ExecutionException, InterruptedException {
    String token = EclipseLanguageClient.track(monitor);
    params.setWorkDoneToken(token);
    try {
      return ServerProtocol.Result.of(
          Objects.requireNonNull(
              DocumentRegistry.server()
                  .await(server -> server.getWorkspaceService().executeCommand(params), monitor)));
    } finally {
      EclipseLanguageClient.release(token);
    }
  }
}
