package wary.ide.client;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;

/** The folders, options and capabilities that the client sent with its initialize request. */
public record ClientSettings(
    List<Path> roots,
    boolean trusted,
    boolean choosesModel,
    boolean hasDebugger,
    boolean supportsVersionedEdits,
    boolean supportsSnippets,
    boolean supportsProgress,
    boolean supportsHintRefresh,
    ClientSupport support) {
  static ClientSettings of(InitializeParams params) {
    Optional<ClientCapabilities> capabilities = Optional.ofNullable(params.getCapabilities());
    JsonObject options =
        params.getInitializationOptions() instanceof JsonObject given ? given : new JsonObject();
    return new ClientSettings(
        roots(params).flatMap(uri -> FileUris.path(uri).stream()).toList(),
        !new JsonPrimitive(false).equals(options.get("trusted")),
        new JsonPrimitive(true).equals(options.get("choices")),
        new JsonPrimitive(true).equals(options.get("debugs")),
        capabilities
            .map(ClientCapabilities::getWorkspace)
            .map(WorkspaceClientCapabilities::getWorkspaceEdit)
            .map(WorkspaceEditCapabilities::getDocumentChanges)
            .orElse(false),
        capabilities
            .map(ClientCapabilities::getTextDocument)
            .map(TextDocumentClientCapabilities::getCompletion)
            .map(CompletionCapabilities::getCompletionItem)
            .map(CompletionItemCapabilities::getSnippetSupport)
            .orElse(false),
        capabilities
            .map(ClientCapabilities::getWindow)
            .map(WindowClientCapabilities::getWorkDoneProgress)
            .orElse(false),
        capabilities
            .map(ClientCapabilities::getWorkspace)
            .map(WorkspaceClientCapabilities::getInlayHint)
            .map(InlayHintWorkspaceCapabilities::getRefreshSupport)
            .orElse(false),
        new ClientSupport(
            capabilities
                .map(ClientCapabilities::getTextDocument)
                .orElseGet(TextDocumentClientCapabilities::new)));
  }

  @SuppressWarnings("deprecation") // Older clients send only the root.
  private static Stream<String> roots(InitializeParams params) {
    return params.getWorkspaceFolders() == null
        ? Stream.ofNullable(params.getRootUri())
        : params.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri);
  }
}
