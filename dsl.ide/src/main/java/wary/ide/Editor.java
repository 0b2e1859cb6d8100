package wary.ide;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import wary.dsl.text.SourceText;

/** The client: what it said of itself, and the ways to tell it things. */
final class Editor {
  private volatile @Nullable LanguageClient client;
  private volatile @Nullable List<Path> confinedTo;
  private volatile boolean takesVersionedEdits;

  void connect(LanguageClient connected) {
    client = connected;
  }

  LanguageClient client() {
    return Objects.requireNonNull(client);
  }

  void initialize(InitializeParams params) {
    takesVersionedEdits =
        Optional.ofNullable(params.getCapabilities())
            .map(ClientCapabilities::getWorkspace)
            .map(WorkspaceClientCapabilities::getWorkspaceEdit)
            .map(WorkspaceEditCapabilities::getDocumentChanges)
            .orElse(false);
    if (params.getInitializationOptions() instanceof JsonObject options
        && new JsonPrimitive(false).equals(options.get("trusted"))) {
      confinedTo = roots(params).flatMap(uri -> Snapshot.file(uri).stream()).toList();
    }
  }

  @SuppressWarnings("deprecation") // older clients send only the root
  private static Stream<String> roots(InitializeParams params) {
    return params.getWorkspaceFolders() == null
        ? Stream.ofNullable(params.getRootUri())
        : params.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri);
  }

  /** Null when the workspace is trusted. */
  @Nullable List<Path> confinedTo() {
    return confinedTo;
  }

  void show(MessageType type, String message) {
    client().showMessage(new MessageParams(type, message));
  }

  void log(String message) {
    client().logMessage(new MessageParams(MessageType.Log, message));
  }

  /** Carries the version where the client can check it, so that it refuses a stale edit. */
  WorkspaceEdit edit(Snapshot document, List<wary.dsl.text.TextEdit> edits) {
    List<org.eclipse.lsp4j.TextEdit> converted =
        wary.dsl.text.TextEdit.sorted(edits).stream()
            .map(
                edit ->
                    new org.eclipse.lsp4j.TextEdit(
                        Positions.range(document.input().source(), edit.span()),
                        edit.replacement()))
            .toList();
    if (!takesVersionedEdits) {
      return new WorkspaceEdit(Map.of(document.uri(), converted));
    }
    TextDocumentEdit versioned =
        new TextDocumentEdit(
            new VersionedTextDocumentIdentifier(document.uri(), document.version()),
            converted.stream()
                .map(Either::<org.eclipse.lsp4j.TextEdit, SnippetTextEdit>forLeft)
                .toList());
    return new WorkspaceEdit(
        List.of(Either.<TextDocumentEdit, ResourceOperation>forLeft(versioned)));
  }

  void publish(Snapshot document, List<wary.dsl.diagnostics.Diagnostic> diagnostics) {
    client()
        .publishDiagnostics(
            new PublishDiagnosticsParams(
                document.uri(),
                diagnostics.stream().map(diagnostic -> convert(document, diagnostic)).toList(),
                document.version()));
  }

  static org.eclipse.lsp4j.Diagnostic convert(
      Snapshot document, wary.dsl.diagnostics.Diagnostic diagnostic) {
    DiagnosticSeverity severity =
        switch (diagnostic.code().severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case INFO -> DiagnosticSeverity.Information;
          case HINT -> DiagnosticSeverity.Hint;
        };
    SourceText text = document.input().source();
    org.eclipse.lsp4j.Diagnostic converted =
        new org.eclipse.lsp4j.Diagnostic(
            Positions.range(text, diagnostic.span()),
            diagnostic.message(),
            severity,
            "wary",
            diagnostic.code().name());
    if (!diagnostic.story().isEmpty()) {
      converted.setRelatedInformation(
          diagnostic.story().stream()
              .map(
                  line ->
                      new DiagnosticRelatedInformation(
                          new Location(document.uri(), Positions.range(text, line.span())),
                          line.text()))
              .toList());
    }
    return converted;
  }
}
