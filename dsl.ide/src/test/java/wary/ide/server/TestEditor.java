package wary.ide.server;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageServer;
import wary.dsl.edits.TextEdit;
import wary.ide.client.Positions;
import wary.ide.client.WaryLanguageClient;
import wary.ide.documents.DaemonExecutors;
import wary.llm.session.ModelSession;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** An editor with no workspace, which speaks the protocol to a server over pipes. */
final class TestEditor implements WaryLanguageClient, AutoCloseable {
  final LanguageServer server;
  final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
  final List<WorkspaceEdit> appliedEdits = new CopyOnWriteArrayList<>();

  private final Pipe toServer = Pipe.open();
  private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
  private final Map<String, String> texts = new ConcurrentHashMap<>();
  private int version;
  final BlockingQueue<String> progress = new LinkedBlockingQueue<>();
  final CompletableFuture<Chat> asked = new CompletableFuture<>();
  final CompletableFuture<String> reply = new CompletableFuture<>();
  volatile Choices choices = Choices.NONE;

  TestEditor(Supplier<Optional<ModelSession>> model, InitializeParams params) throws IOException {
    Pipe toClient = Pipe.open();
    DaemonExecutors.single("server")
        .execute(
            () ->
                exitStatus.complete(
                    WaryLanguageServer.serve(
                        Channels.newInputStream(toServer.source()),
                        Channels.newOutputStream(toClient.sink()),
                        model)));
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this,
            Channels.newInputStream(toClient.source()),
            Channels.newOutputStream(toServer.sink()),
            DaemonExecutors.single("client"),
            null);
    var unused = launcher.startListening();
    server = launcher.getRemoteProxy();
    server.initialize(withUsualCapabilities(params)).join();
  }

  /** Unless a test says what the editor reads, it reads what today's editors do. */
  private static InitializeParams withUsualCapabilities(InitializeParams params) {
    if (params.getCapabilities() == null) {
      params.setCapabilities(new ClientCapabilities());
    }
    if (params.getCapabilities().getTextDocument() == null) {
      String usual =
          """
          {hover: {contentFormat: [markdown]},
           completion: {completionItem: {documentationFormat: [markdown]}, completionItemKind: {valueSet: []}},
           documentSymbol: {hierarchicalDocumentSymbolSupport: true, symbolKind: {valueSet: []}},
           codeAction: {codeActionLiteralSupport: {codeActionKind: {valueSet: [quickfix]}}}}
          """;
      params
          .getCapabilities()
          .setTextDocument(new Gson().fromJson(usual, TextDocumentClientCapabilities.class));
    }
    return params;
  }

  void open(String uri, String text) {
    texts.put(uri, text);
    server
        .getTextDocumentService()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "wary", ++version, text)));
  }

  void type(String uri, String old, String typed) {
    String text = texts.get(uri);
    Span span = new Span(text.indexOf(old), text.indexOf(old) + old.length());
    texts.put(uri, TextEdit.apply(text, List.of(new TextEdit(span, typed))));
    server
        .getTextDocumentService()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri, ++version),
                List.of(
                    new TextDocumentContentChangeEvent(
                        Positions.range(new SourceText(text), span), typed))));
  }

  /** Waits until the document has exactly these codes. */
  List<Diagnostic> await(String uri, String... codes) throws InterruptedException {
    while (true) {
      PublishDiagnosticsParams next = published.take();
      if (next.getUri().equals(uri)
          && next.getDiagnostics().stream()
              .map(d -> d.getCode().getLeft())
              .toList()
              .equals(List.of(codes))) {
        return next.getDiagnostics();
      }
    }
  }

  CompletableFuture<Object> execute(String command, String uri, String name) {
    return server
        .getWorkspaceService()
        .executeCommand(new ExecuteCommandParams(command, List.of(uri, name)));
  }

  /** Returns the document's text with an edit applied. */
  String edited(String uri, WorkspaceEdit edit) {
    SourceText text = new SourceText(texts.get(uri));
    var edits =
        edit.getDocumentChanges() == null
            ? edit.getChanges().get(uri)
            : edit.getDocumentChanges().get(0).getLeft().getEdits().stream()
                .map(Either::getLeft)
                .toList();
    return TextEdit.apply(
        text.text(),
        edits.stream()
            .map(each -> new TextEdit(Positions.span(text, each.getRange()), each.getNewText()))
            .toList());
  }

  @Override
  public CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams params) {
    appliedEdits.add(params.getEdit());
    return CompletableFuture.completedFuture(new ApplyWorkspaceEditResponse(true));
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams params) {
    published.add(params);
  }

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public void showMessage(MessageParams message) {}

  @Override
  public void logMessage(MessageParams message) {}

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void close() throws IOException {
    toServer.sink().close();
  }

  @Override
  public CompletableFuture<Choices> choices() {
    return CompletableFuture.completedFuture(choices);
  }

  @Override
  public CompletableFuture<String> chat(Chat chat) {
    asked.complete(chat);
    return reply;
  }

  @Override
  public void notifyProgress(ProgressParams params) {
    progress.add(params.getValue().getLeft().getKind().name());
  }
}
