package wary.ide;

import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The requests about the workspace: commands, and files that changed on disk. */
final class WorkspaceFeatures implements WorkspaceService {
  private final Editor editor;
  private final OpenDocuments documents;
  private final AnswerCommands commands;

  // Neither delays diagnostics, and a slow model does not delay Run.
  private final ExecutorService quick = Workers.single("wary-commands");
  private final ExecutorService slow = Workers.single("wary-generator");

  WorkspaceFeatures(Editor editor, OpenDocuments documents, AnswerCommands commands) {
    this.editor = editor;
    this.documents = documents;
    this.commands = commands;
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    AnswerCommand command =
        Arrays.stream(AnswerCommand.values())
            .filter(known -> known.id().equals(params.getCommand()))
            .findFirst()
            .orElseThrow(() -> invalid("there is no command " + params.getCommand()));
    List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
    if (arguments.size() != 2
        || !(arguments.get(0) instanceof JsonPrimitive uri)
        || !(arguments.get(1) instanceof JsonPrimitive name)) {
      throw invalid(command.id() + " takes a document's URI and an answer's name");
    }
    CompletableFuture<Object> response = new CompletableFuture<>();
    (commands.mayCallModel(command, uri.getAsString(), name.getAsString()) ? slow : quick)
        .execute(
            () -> {
              try {
                CommandResult result =
                    commands.execute(
                        command, uri.getAsString(), name.getAsString(), response::isCancelled);
                editor.log(result.transcript());
                editor.show(result.ok() ? MessageType.Info : MessageType.Warning, result.message());
                response.complete(result);
              } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                response.completeExceptionally(e);
              }
            });
    return response;
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    documents.changedOnDisk(
        params.getChanges().stream()
            .flatMap(change -> Snapshot.file(change.getUri()).stream())
            .toList());
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  private static ResponseErrorException invalid(String message) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.InvalidParams, message, null));
  }
}
