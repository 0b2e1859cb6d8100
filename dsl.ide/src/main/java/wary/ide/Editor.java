package wary.ide;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;
import wary.dsl.text.TextEdit;

/** The client: what it said of itself, and the ways to tell it things. */
final class Editor {
  private volatile @Nullable WaryClient client;
  private volatile ClientSettings settings = ClientSettings.of(new InitializeParams());
  private volatile boolean wantsHints = true;

  void connect(WaryClient connected) {
    client = connected;
  }

  WaryClient client() {
    return Objects.requireNonNull(client);
  }

  void initialize(InitializeParams params) {
    settings = ClientSettings.of(params);
  }

  ClientSettings settings() {
    return settings;
  }

  boolean wantsHints() {
    return wantsHints;
  }

  void wantHints(boolean wanted) {
    wantsHints = wanted;
    refreshHints();
  }

  /** For a change that the client does not know to affect a document. */
  void refreshHints() {
    if (settings.refreshesHints()) {
      var unused = client().refreshInlayHints();
    }
  }

  void show(MessageType type, String message) {
    client().showMessage(new MessageParams(type, message));
  }

  void log(String message) {
    client().logMessage(new MessageParams(MessageType.Log, message));
  }

  /** Carries the versions where the client can check them, so that it refuses a stale edit. */
  WorkspaceEdit edit(Map<Snapshot, List<TextEdit>> edits) {
    if (!settings.takesVersionedEdits()) {
      return new WorkspaceEdit(
          edits.entrySet().stream()
              .collect(
                  Collectors.toMap(
                      each -> each.getKey().uri(),
                      each -> convert(each.getKey(), each.getValue()))));
    }
    return new WorkspaceEdit(
        edits.entrySet().stream()
            .map(
                each ->
                    Either.<TextDocumentEdit, ResourceOperation>forLeft(
                        new TextDocumentEdit(
                            new VersionedTextDocumentIdentifier(
                                each.getKey().uri(), each.getKey().version()),
                            convert(each.getKey(), each.getValue()).stream()
                                .map(Either::<org.eclipse.lsp4j.TextEdit, SnippetTextEdit>forLeft)
                                .toList())))
            .toList());
  }

  /** As one step that can be undone. False if the client refused. */
  boolean apply(Snapshot document, List<TextEdit> edits) {
    return client()
        .applyEdit(new ApplyWorkspaceEditParams(edit(Map.of(document, edits)), "Wary"))
        .join()
        .isApplied();
  }

  static List<org.eclipse.lsp4j.TextEdit> convert(Snapshot document, List<TextEdit> edits) {
    return TextEdit.sorted(edits).stream()
        .map(
            edit -> new org.eclipse.lsp4j.TextEdit(document.range(edit.span()), edit.replacement()))
        .toList();
  }

  void publish(Snapshot document, List<wary.dsl.diagnostics.Diagnostic> diagnostics) {
    client()
        .publishDiagnostics(
            new PublishDiagnosticsParams(
                document.uri(),
                diagnostics.stream().map(diagnostic -> Markers.of(document, diagnostic)).toList(),
                document.version()));
  }
}
