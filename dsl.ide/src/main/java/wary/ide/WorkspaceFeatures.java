package wary.ide;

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

/** The requests about the workspace: commands, settings, and files that changed on disk. */
final class WorkspaceFeatures implements WorkspaceService {
  static final String APPLY = "wary.apply";

  private final Editor editor;
  private final OpenDocuments documents;
  private final AnswerCommands commands;

  /** A slow model delays neither diagnostics nor another command. */
  private final ExecutorService threads = Workers.asNeeded("wary-commands");

  private final Set<Job> jobs = ConcurrentHashMap.newKeySet();

  WorkspaceFeatures(Editor editor, OpenDocuments documents, AnswerCommands commands) {
    this.editor = editor;
    this.documents = documents;
    this.commands = commands;
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
    if (APPLY.equals(params.getCommand())) {
      return apply(arguments);
    }
    AnswerCommand command =
        Arrays.stream(AnswerCommand.values())
            .filter(known -> known.id().equals(params.getCommand()))
            .findFirst()
            .orElseThrow(() -> invalid("there is no command " + params.getCommand()));
    if (arguments.size() < 2
        || !(arguments.get(0) instanceof JsonPrimitive uri)
        || !(arguments.get(1) instanceof JsonPrimitive name)) {
      throw invalid(command.id() + " takes a document's URI and an answer's name");
    }
    JsonObject options =
        arguments.size() > 2 && arguments.get(2) instanceof JsonObject given
            ? given
            : new JsonObject();
    Snapshot document = documents.openOrStored(uri.getAsString()).orElse(null);
    if (document == null) {
      return CompletableFuture.completedFuture(
          CommandResult.failure(uri.getAsString() + " is not open, and cannot be read"));
    }
    Job job =
        new Job(editor, params.getWorkDoneToken(), command.title() + " " + name.getAsString());
    jobs.add(job);
    threads.execute(
        () ->
            work(
                new AnswerCommands.Order(
                    command, document, name.getAsString(), isSet(options, "preview"), job),
                isSet(options, "quiet")));
    return job.response;
  }

  void cancel(WorkDoneProgressCancelParams params) {
    jobs.stream()
        .filter(job -> job.token.equals(params.getToken()))
        .forEach(job -> job.response.cancel(false));
  }

  private void work(AnswerCommands.Order order, boolean quiet) {
    try {
      CommandResult result = commands.execute(order);
      if (!quiet) {
        editor.log(result.transcript());
        editor.show(result.ok() ? MessageType.Info : MessageType.Warning, result.message());
      }
      order.job().response.complete(result);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      order.job().response.completeExceptionally(e);
    } finally {
      jobs.remove(order.job());
    }
  }

  private CompletableFuture<Object> apply(List<Object> arguments) {
    if (arguments.size() != 1
        || !(arguments.get(0) instanceof JsonObject change)
        || !Stream.of("uri", "name", "before", "after")
            .allMatch(key -> change.get(key) instanceof JsonPrimitive)) {
      throw invalid(APPLY + " takes the change of a previewed result");
    }
    Rewrite rewrite = new Gson().fromJson(change, Rewrite.class);
    return CompletableFuture.supplyAsync(
        () ->
            rewrite.applyIn(editor, documents)
                ? new CommandResult(true, rewrite.name() + " was changed", List.of())
                : AnswerCommands.leftAlone(rewrite, ""),
        threads);
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    documents.changedOnDisk(
        params.getChanges().stream()
            .flatMap(change -> Snapshot.file(change.getUri()).stream())
            .toList());
  }

  /** No model is taken from here, since some clients pass a project's own settings on. */
  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    if (params.getSettings() instanceof JsonObject all
        && all.get("wary") instanceof JsonObject own
        && own.has("inlayHints")) {
      editor.wantHints(isSet(own, "inlayHints"));
    }
  }

  private static boolean isSet(JsonObject options, String name) {
    return new JsonPrimitive(true).equals(options.get(name));
  }

  static ResponseErrorException invalid(String message) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.InvalidParams, message, null));
  }
}
