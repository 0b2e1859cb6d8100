package wary.ui.server;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.TextDocumentService;
import wary.ui.workbench.WaryConsole;

/** One process of the server, and the texts that it has been told. For one thread at a time. */
final class Connection {
  private static final int PATIENCE_SECONDS = 120;

  final Process process;
  final Protocol remote;
  final List<String> roots = Introduction.roots();

  private final Map<String, Integer> toldVersions = new HashMap<>();
  private final Set<Runnable> unanswered = ConcurrentHashMap.newKeySet();
  private final CompletableFuture<Process> exit;

  Connection(Process process, LanguageClient client) {
    this.process = process;
    ExecutorService readers = Executors.newCachedThreadPool(Server.daemons("Wary reader"));
    Launcher<Protocol> launcher =
        new Launcher.Builder<Protocol>()
            .setLocalService(client)
            .setRemoteInterface(Protocol.class)
            .setClassLoader(Protocol.class.getClassLoader())
            .setInput(process.getInputStream())
            .setOutput(process.getOutputStream())
            .setExecutorService(readers)
            .create();
    remote = launcher.getRemoteProxy();
    var unused = launcher.startListening();
    readers.execute(this::relayErrors);
    readers.shutdown();
    exit = process.onExit().whenComplete((ended, none) -> unanswered.forEach(Runnable::run));
  }

  /** Waits for the server's answer, and gives the names of its kinds of token. */
  List<String> greet() throws IOException {
    try {
      InitializeResult result =
          watched(remote.initialize(Introduction.of(roots)))
              .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
      remote.initialized(new InitializedParams());
      return result.getCapabilities().getSemanticTokensProvider().getLegend().getTokenTypes();
    } catch (ExecutionException | TimeoutException | InterruptedException e) {
      process.destroyForcibly();
      throw new IOException("it gave no answer, and it needs Java 17 or later", e);
    }
  }

  /** LSP4J would leave a request open for ever when the process dies. */
  <T> CompletableFuture<T> watched(CompletableFuture<T> request) {
    Runnable fail =
        () -> request.completeExceptionally(new IOException("the language server stopped"));
    unanswered.add(fail);
    var unused = request.whenComplete((result, error) -> unanswered.remove(fail));
    if (!process.isAlive()) {
      fail.run();
    }
    return request;
  }

  void onExit(Runnable listener) {
    var unused = exit.thenRun(listener);
  }

  /** Sends only the newest version of each, so that fast typing builds no queue. */
  void tell(Map<String, TextDocumentItem> open) {
    TextDocumentService documents = remote.getTextDocumentService();
    for (String uri : List.copyOf(toldVersions.keySet())) {
      if (!open.containsKey(uri)) {
        toldVersions.remove(uri);
        documents.didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri)));
      }
    }
    for (TextDocumentItem item : open.values()) {
      Integer told = toldVersions.put(item.getUri(), item.getVersion());
      if (told == null) {
        documents.didOpen(new DidOpenTextDocumentParams(item));
      } else if (told != item.getVersion()) {
        documents.didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(item.getUri(), item.getVersion()),
                List.of(new TextDocumentContentChangeEvent(item.getText()))));
      }
    }
  }

  private void relayErrors() {
    try (BufferedReader errors = process.errorReader()) {
      errors.lines().forEach(WaryConsole::print);
    } catch (IOException | UncheckedIOException e) {
      // The process has ended, which is reported in its own right.
    }
  }
}
