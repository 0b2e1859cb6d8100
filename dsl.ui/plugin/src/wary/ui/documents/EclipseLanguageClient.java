package wary.ui.documents;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.equinox.security.storage.StorageException;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;
import wary.ui.server.ServerProtocol;
import wary.ui.settings.ApiKeyStore;
import wary.ui.settings.WaryPreference;
import wary.ui.workbench.Ui;
import wary.ui.workbench.WaryConsole;

/** Handles the server's messages. Its methods run on the reader thread, so they must not block. */
public final class EclipseLanguageClient implements LanguageClient {
  private static final Map<String, IProgressMonitor> MONITORS = new ConcurrentHashMap<>();

  /** Returns a token whose progress goes to the monitor until the token is released. */
  public static String track(IProgressMonitor monitor) {
    String token = UUID.randomUUID().toString();
    MONITORS.put(token, monitor);
    return token;
  }

  public static void release(String token) {
    MONITORS.remove(token);
  }

  @Override
  public void notifyProgress(ProgressParams params) {
    IProgressMonitor monitor = MONITORS.get(String.valueOf(params.getToken().get()));
    if (monitor != null && params.getValue().getLeft() instanceof WorkDoneProgressReport report) {
      monitor.subTask(report.getMessage());
    }
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams params) {
    Ui.later(
        () ->
            DocumentRegistry.at(params.getUri())
                .filter(document -> Objects.equals(params.getVersion(), document.version()))
                .ifPresent(document -> document.setDiagnostics(params.getDiagnostics())));
  }

  @Override
  public CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams params) {
    // The second stage keeps the writing of the response off the UI thread.
    return CompletableFuture.supplyAsync(() -> EditApplier.apply(params.getEdit()), Ui::later)
        .thenApplyAsync(ApplyWorkspaceEditResponse::new);
  }

  @JsonRequest("wary/choices")
  public CompletableFuture<ServerProtocol.Choices> choices() {
    return CompletableFuture.supplyAsync(EclipseLanguageClient::readChoices);
  }

  private static ServerProtocol.Choices readChoices() {
    String model = WaryPreference.MODEL.get();
    String baseUrl = WaryPreference.BASE_URL.get();
    String simulator = WaryPreference.SIMULATOR.get();
    List<String> examples = WaryPreference.EXAMPLES.getPaths();
    if (model.isEmpty() || model.equals(WaryPreference.OFFLINE)) {
      return new ServerProtocol.Choices(
          model.isEmpty() ? null : "", null, null, simulator, null, null, examples);
    }
    try {
      return new ServerProtocol.Choices(
          model,
          baseUrl.isEmpty() ? null : baseUrl,
          ApiKeyStore.get(model, baseUrl),
          simulator,
          WaryPreference.MAX_TOKENS.getNumber(),
          WaryPreference.TIMEOUT.getNumber(),
          examples);
    } catch (StorageException e) {
      throw new ResponseErrorException(
          new ResponseError(
              ResponseErrorCode.RequestFailed,
              "the secure storage did not give the key: " + e.getMessage(),
              null));
    }
  }

  @Override
  public void showMessage(MessageParams params) {
    WaryConsole.show(params.getMessage());
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
    showMessage(params);
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void logMessage(MessageParams params) {
    WaryConsole.print(params.getMessage());
  }

  @Override
  public void telemetryEvent(Object event) {}
}
