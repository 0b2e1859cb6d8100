package wary.ide;

import com.google.common.base.Throwables;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import wary.ide.assist.Colours;
import wary.ide.assist.Navigation;
import wary.llm.session.Session;

/**
 * The language server's life cycle. It is not Xtext's stock server: Wary needs no index, so nothing
 * is scanned, a lone file works, and an editor sees exactly what the command line does.
 */
public final class WaryServer implements LanguageServer {
  /** Held here, since a logger that nothing refers to forgets its level. */
  private static final Logger PROTOCOL_LOG = Logger.getLogger(RemoteEndpoint.class.getName());

  private final Editor editor = new Editor();
  private final OpenDocuments documents = new OpenDocuments(editor);
  private final Queries queries = new Queries(documents);
  private final DocumentFeatures features = new DocumentFeatures(editor, documents, queries);
  private final WorkspaceFeatures workspace;
  private final CompletableFuture<Integer> ended = new CompletableFuture<>();
  private volatile boolean shutDown;

  private WaryServer(Supplier<Optional<Session>> model) {
    workspace =
        new WorkspaceFeatures(
            editor, documents, new AnswerCommands(editor, documents, new Services(editor, model)));
  }

  /**
   * Serves until told to exit, the input ends or the editor's process dies.
   *
   * @param model asked for at each generation, so that a bad choice does not stop the checking
   * @return the exit status
   */
  public static int serve(InputStream in, OutputStream out, Supplier<Optional<Session>> model) {
    // It warns of every cancellation that comes after its answer, which editors show to the user.
    PROTOCOL_LOG.setLevel(Level.SEVERE);
    WaryServer server = new WaryServer(model);
    server.documents.warmUp();
    ExecutorService listener = Workers.single("wary-listener");
    Launcher<WaryClient> launcher =
        new LSPLauncher.Builder<WaryClient>()
            .setLocalServices(List.of(server, new OwnRequests(server.editor, server.queries)))
            .setRemoteInterface(WaryClient.class)
            .setClassLoader(WaryClient.class.getClassLoader())
            .setInput(in)
            .setOutput(out)
            .setExecutorService(listener)
            .setExceptionHandler(WaryServer::responseTo)
            .create();
    server.editor.connect(launcher.getRemoteProxy());

    var unused = launcher.startListening();
    // The one thread comes to this when the input ends.
    listener.execute(server::exit);
    return server.ended.join();
  }

  /** LSP4J's own handler sends the client a stack trace. */
  private static ResponseError responseTo(Throwable error) {
    Throwable cause = Throwables.getRootCause(error);
    if (cause instanceof ResponseErrorException refusal) {
      return refusal.getResponseError();
    } else if (cause instanceof Navigation.RefusedException) {
      return new ResponseError(ResponseErrorCode.RequestFailed, cause.getMessage(), null);
    }
    return cause instanceof UnsupportedOperationException
        ? new ResponseError(
            ResponseErrorCode.MethodNotFound, "Wary does not offer this request", null)
        : new ResponseError(
            ResponseErrorCode.InternalError, "internal error (" + cause + ")", null);
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    editor.initialize(params);
    if (params.getProcessId() != null) {
      var unused =
          ProcessHandle.of(params.getProcessId())
              .map(parent -> parent.onExit().thenRun(this::exit));
    }
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo("wary")));
  }

  private static ServerCapabilities capabilities() {
    ServerCapabilities can = new ServerCapabilities();
    can.setTextDocumentSync(TextDocumentSyncKind.Incremental);
    can.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
    can.setCodeLensProvider(new CodeLensOptions(false));
    can.setCompletionProvider(new CompletionOptions(false, List.of("<", "[")));
    can.setHoverProvider(true);
    can.setInlayHintProvider(true);
    can.setDocumentSymbolProvider(true);
    can.setFoldingRangeProvider(true);
    can.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(Colours.legend(), true));
    can.setDefinitionProvider(true);
    can.setReferencesProvider(true);
    can.setDocumentHighlightProvider(true);
    can.setRenameProvider(new RenameOptions(true));
    can.setDocumentFormattingProvider(true);
    ExecuteCommandOptions commands =
        new ExecuteCommandOptions(
            Stream.concat(
                    Arrays.stream(AnswerCommand.values()).map(AnswerCommand::id),
                    Stream.of(WorkspaceFeatures.APPLY))
                .toList());
    commands.setWorkDoneProgress(true);
    can.setExecuteCommandProvider(commands);
    return can;
  }

  @Override
  public void cancelProgress(WorkDoneProgressCancelParams params) {
    workspace.cancel(params);
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    ended.complete(shutDown ? 0 : 1);
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public TextDocumentService getTextDocumentService() {
    return features;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return workspace;
  }
}
