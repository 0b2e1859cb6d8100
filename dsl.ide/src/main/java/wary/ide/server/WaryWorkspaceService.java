package wary.ide.server;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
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
import org.jspecify.annotations.Nullable;
import wary.ide.client.ClientConnection;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.FileUris;
import wary.ide.commands.AnswerRewrite;
import wary.ide.commands.CommandExecutor;
import wary.ide.commands.CommandJob;
import wary.ide.commands.CommandResult;
import wary.ide.commands.EditorCommand;
import wary.ide.commands.FileCheck;
import wary.ide.commands.Invocation;
import wary.ide.commands.RunningCommands;
import wary.ide.documents.DaemonExecutors;
import wary.ide.documents.OpenDocuments;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.work.Cancellation;

/** Handles commands, changed settings, and files that changed on disk. */
final class WaryWorkspaceService implements WorkspaceService {
  static final String APPLY_COMMAND = "wary.apply";
  static final String CHECK_COMMAND = "wary.check";

  private final ClientConnection editor;
  private final OpenDocuments documents;
  private final CommandExecutor commands;

  /** Each command gets a thread, so that a slow model delays nothing else. */
  private final ExecutorService threads = DaemonExecutors.cached("wary-commands");

  private final RunningCommands running = new RunningCommands();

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
    } else if (CHECK_COMMAND.equals(params.getCommand())) {
      return check(arguments);
    }
    if (QuickFixCommands.ID.equals(params.getCommand())) {
      return new QuickFixCommands(editor, documents).apply(arguments);
    }
    EditorCommand command = EditorCommand.withId(params.getCommand());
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
      return CompletableFuture.completedFuture(unreadable(uri.getAsString()));
    }
    CommandJob job =
        new CommandJob(
            editor, params.getWorkDoneToken(), command.title() + " " + name.getAsString());
    Invocation call =
        new Invocation(
            command,
            document,
            name.getAsString(),
            text(options, "kind"),
            text(options, "format"),
            isSet(options, "preview"),
            job);
    Optional<CommandResult> busy = running.add(call).map(CommandResult::failure);
    threads.execute(
        () ->
            respond(
                job, () -> busy.orElseGet(() -> commands.execute(call)), isSet(options, "quiet")));
    return job.response;
  }

  void cancel(WorkDoneProgressCancelParams params) {
    running.cancel(params.getToken());
  }

  private void respond(CommandJob job, Supplier<CommandResult> work, boolean quiet) {
    try {
      CommandResult result = work.get();
      if (!quiet) {
        editor.log(result.transcript());
        editor.show(result.ok ? MessageType.Info : MessageType.Warning, result.message);
      }
      job.response.complete(result);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      job.response.completeExceptionally(e);
    }
  }

  private CompletableFuture<Object> check(List<Object> arguments) {
    if (arguments.isEmpty() || !(arguments.get(0) instanceof JsonPrimitive uri)) {
      throw invalidParams(CHECK_COMMAND + " takes a document's URI");
    }
    return CompletableFuture.supplyAsync(
        () ->
            documents
                .openOrStored(uri.getAsString())
                .map(document -> FileCheck.of(document, documents.operations(Cancellation.NEVER)))
                .orElseGet(() -> unreadable(uri.getAsString())),
        threads);
  }

  private static CommandResult unreadable(String uri) {
    String cause = "";
    try {
      Path file = FileUris.path(uri).orElse(null);
      if (file != null) {
        var unused = TextFile.read(file);
      }
    } catch (UnreadableException e) {
      cause = ": " + e.getMessage();
    }
    return CommandResult.failure(uri + " is not open, and cannot be read" + cause);
  }

  private CompletableFuture<Object> apply(List<Object> arguments) {
    if (arguments.size() != 1
        || !(arguments.get(0) instanceof JsonObject change)
        || !Stream.of("uri", "name", "before", "after")
            .allMatch(key -> change.get(key) instanceof JsonPrimitive)) {
      throw invalidParams(APPLY_COMMAND + " takes the change of a previewed result");
    }
    AnswerRewrite rewrite = new Gson().fromJson(change, AnswerRewrite.class);
    return CompletableFuture.supplyAsync(() -> rewrite.applyIn(editor, documents), threads);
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

  private static @Nullable String text(JsonObject options, String name) {
    return options.get(name) instanceof JsonPrimitive value ? value.getAsString() : null;
  }

  private static boolean isSet(JsonObject options, String name) {
    return new JsonPrimitive(true).equals(options.get(name));
  }

  static ResponseErrorException invalidParams(String message) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.InvalidParams, message, null));
  }
}
