package wary.ide.server;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.WorkspaceService;
import wary.ide.client.ClientConnection;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.FileUris;
import wary.ide.commands.AnswerRewrite;
import wary.ide.commands.CommandExecutor;
import wary.ide.commands.CommandExecutor.Invocation;
import wary.ide.commands.CommandJob;
import wary.ide.commands.CommandResult;
import wary.ide.commands.EditorCommand;
import wary.ide.documents.DaemonExecutors;
import wary.ide.documents.OpenDocuments;

/** Handles commands, changed settings, and files that changed on disk. */
final class WaryWorkspaceService implements WorkspaceService {
  static final String APPLY_COMMAND = "wary.apply";

  private final ClientConnection editor;
  private final OpenDocuments documents;
  private final CommandExecutor commands;

  /** Each command gets a thread, so that a slow model delays nothing else. */
  private final ExecutorService threads = DaemonExecutors.cached("wary-commands");

  private final Set<CommandJob> jobs = ConcurrentHashMap.newKeySet();

  WaryWorkspaceService(ClientConnection editor, OpenDocuments documents, CommandExecutor commands) {
    this.editor = editor;
    this.documents = documents;
    this.commands = commands;
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
    if (APPLY_COMMAND.equals(params.getCommand())) {
      return apply(arguments);
    }
    if (QuickFixCommands.ID.equals(params.getCommand())) {
      return new QuickFixCommands(editor, documents).apply(arguments);
    }
    EditorCommand command =
        Arrays.stream(EditorCommand.values())
            .filter(known -> known.id().equals(params.getCommand()))
            .findFirst()
            .orElseThrow(() -> invalidParams("there is no command " + params.getCommand()));
    if (arguments.size() < 2
        || !(arguments.get(0) instanceof JsonPrimitive uri)
        || !(arguments.get(1) instanceof JsonPrimitive name)) {
      throw invalidParams(command.id() + " takes a document's URI and an answer's name");
    }
    JsonObject options =
        arguments.size() > 2 && arguments.get(2) instanceof JsonObject given
            ? given
            : new JsonObject();
    DocumentSnapshot document = documents.openOrStored(uri.getAsString()).orElse(null);
    if (document == null) {
      return CompletableFuture.completedFuture(
          CommandResult.failure(uri.getAsString() + " is not open, and cannot be read"));
    }
    CommandJob job =
        new CommandJob(
            editor, params.getWorkDoneToken(), command.title() + " " + name.getAsString());
    jobs.add(job);
    Invocation call =
        new Invocation(command, document, name.getAsString(), isSet(options, "preview"), job);
    threads.execute(() -> execute(call, isSet(options, "quiet")));
    return job.response;
  }

  void cancel(WorkDoneProgressCancelParams params) {
    jobs.stream()
        .filter(job -> job.token.equals(params.getToken()))
        .forEach(job -> job.response.cancel(false));
  }

  private void execute(Invocation call, boolean quiet) {
    try {
      CommandResult result = commands.execute(call);
      if (!quiet) {
        editor.log(result.transcript());
        editor.show(result.ok() ? MessageType.Info : MessageType.Warning, result.message());
      }
      call.job().response.complete(result);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      call.job().response.completeExceptionally(e);
    } finally {
      jobs.remove(call.job());
    }
  }

  private CompletableFuture<Object> apply(List<Object> arguments) {
    if (arguments.size() != 1
        || !(arguments.get(0) instanceof JsonObject change)
        || !Stream.of("uri", "name", "before", "after")
            .allMatch(key -> change.get(key) instanceof JsonPrimitive)) {
      throw invalidParams(APPLY_COMMAND + " takes the change of a previewed result");
    }
    AnswerRewrite rewrite = new Gson().fromJson(change, AnswerRewrite.class);
    return CompletableFuture.supplyAsync(
        () ->
            rewrite.applyIn(editor, documents)
                ? new CommandResult(true, rewrite.name() + " was changed", List.of())
                : CommandExecutor.leftAlone(rewrite, ""),
        threads);
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    documents.changedOnDisk(
        params.getChanges().stream()
            .flatMap(change -> FileUris.path(change.getUri()).stream())
            .toList());
  }

  /** This ignores any model, since some clients pass on a project's own settings. */
  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    if (params.getSettings() instanceof JsonObject all
        && all.get("wary") instanceof JsonObject settings
        && settings.has("inlayHints")) {
      editor.setWantsHints(isSet(settings, "inlayHints"));
    }
  }

  private static boolean isSet(JsonObject options, String name) {
    return new JsonPrimitive(true).equals(options.get(name));
  }

  static ResponseErrorException invalidParams(String message) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.InvalidParams, message, null));
  }
}
