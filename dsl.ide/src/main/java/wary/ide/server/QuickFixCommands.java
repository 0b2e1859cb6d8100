package wary.ide.server;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import wary.ide.client.ClientConnection;
import wary.ide.client.DocumentSnapshot;
import wary.ide.documents.OpenDocuments;

/** Offers quick fixes as commands, to a client that takes no code action literals. */
record QuickFixCommands(ClientConnection editor, OpenDocuments documents) {
  static final String ID = "wary.quickFix";

  List<Either<Command, CodeAction>> fit(
      List<Either<Command, CodeAction>> actions, DocumentSnapshot document) {
    if (editor.settings().support().codeActionLiterals()) {
      return actions;
    }
    return actions.stream()
        .map(action -> action.map(command -> command, literal -> asCommand(literal, document)))
        .map(Either::<Command, CodeAction>forLeft)
        .toList();
  }

  private static Command asCommand(CodeAction action, DocumentSnapshot document) {
    if (action.getEdit() == null) {
      return action.getCommand();
    }
    List<Object> arguments =
        List.of(document.uri(), String.valueOf(document.version()), action.getEdit());
    return new Command(action.getTitle(), ID, arguments);
  }

  /** Applies a fix, unless the text has changed since it was offered. Returns whether it did. */
  CompletableFuture<Object> apply(List<Object> arguments) {
    if (arguments.size() != 3
        || !(arguments.get(0) instanceof JsonPrimitive uri)
        || !(arguments.get(1) instanceof JsonPrimitive version)
        || !(arguments.get(2) instanceof JsonObject json)) {
      throw WaryWorkspaceService.invalidParams(ID + " takes the arguments of a code action");
    }
    if (documents
        .current(uri.getAsString())
        .filter(document -> String.valueOf(document.version()).equals(version.getAsString()))
        .isEmpty()) {
      editor.show(MessageType.Warning, "The text has changed, so this fix was not applied.");
      return CompletableFuture.completedFuture(false);
    }
    WorkspaceEdit edit =
        new MessageJsonHandler(Map.of()).getGson().fromJson(json, WorkspaceEdit.class);
    return editor
        .client()
        .applyEdit(new ApplyWorkspaceEditParams(edit, "Wary"))
        .thenApply(response -> response.isApplied());
  }
}
