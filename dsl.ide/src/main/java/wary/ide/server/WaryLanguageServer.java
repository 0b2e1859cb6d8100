package wary.ide.server;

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
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import wary.ide.client.ClientConnection;
import wary.ide.client.ClientSupport;
import wary.ide.client.MalformedRequests;
import wary.ide.client.WaryLanguageClient;
import wary.ide.commands.CommandExecutor;
import wary.ide.commands.EditorCommand;
import wary.ide.commands.ExternalServices;
import wary.ide.documents.DaemonExecutors;
import wary.ide.documents.OpenDocuments;
import wary.ide.documents.QueryRunner;
import wary.ide.navigation.NameNavigator;
import wary.ide.preview.PreviewRequests;
import wary.ide.structure.SemanticTokenProvider;
import wary.llm.session.ModelSession;
import wary.runtime.text.Version;

/**
 * Starts, initializes and ends the language server. It replaces Xtext's own: Wary needs no index,
 * so nothing is scanned, a lone file works, and an editor sees what the command line does.
 */
public final class WaryLanguageServer implements LanguageServer {
  /** This field keeps the logger alive, since an unreferenced logger forgets its level. */
  private static final Logger PROTOCOL_LOG = Logger.getLogger(RemoteEndpoint.class.getName());

  private final ClientConnection editor = new ClientConnection();
  private final OpenDocuments documents = new OpenDocuments(editor);
  private final QueryRunner queries = new QueryRunner(documents);
  private final WaryTextDocumentService textDocuments =
      new WaryTextDocumentService(editor, documents, queries);
  private final WaryWorkspaceService workspace;
  private final CompletableFuture<Integer> ended = new CompletableFuture<>();
  private volatile boolean shutDown;

  private WaryLanguageServer(Supplier<Optional<ModelSession>> model) {
    workspace =
        new WaryWorkspaceService(
            editor,
            documents,
            new CommandExecutor(editor, documents, new ExternalServices(editor, model)));
  }

  /**
   * Serves until told to exit, the input ends or the editor's process dies.
   *
   * @param model asked for at each generation, so that a bad choice does not stop the checking
   * @return the exit status
   */
  public static int serve(
      InputStream in, OutputStream out, Supplier<Optional<ModelSession>> model) {
    // LSP4J warns of each cancellation that arrives late, and editors show that to the user.
    PROTOCOL_LOG.setLevel(Level.SEVERE);
    WaryLanguageServer server = new WaryLanguageServer(model);
    server.documents.warmUp();
    ExecutorService listener = DaemonExecutors.single("wary-listener");
    Launcher<WaryLanguageClient> launcher =
        new LSPLauncher.Builder<WaryLanguageClient>()
            .setLocalServices(
                List.of(
                    server,
                    new CustomRequests(server.queries),
                    new PreviewRequests(server.editor, server.queries)))
            .setRemoteInterface(WaryLanguageClient.class)
            .setClassLoader(WaryLanguageClient.class.getClassLoader())
            .setInput(in)
            .setOutput(out)
            .setExecutorService(listener)
            .setExceptionHandler(WaryLanguageServer::responseTo)
            .wrapMessages(new MalformedRequests()::wrap)
            .create();
    server.editor.connect(launcher.getRemoteProxy());

    var unused = launcher.startListening();
    // The listener has one thread, so this runs when the input ends.
    listener.execute(server::exit);
    return server.ended.join();
  }

  /** Replaces LSP4J's own handler, which sends the client a stack trace. */
  private static ResponseError responseTo(Throwable error) {
    Throwable cause = Throwables.getRootCause(error);
    if (cause instanceof ResponseErrorException refusal) {
      return refusal.getResponseError();
    } else if (cause instanceof NameNavigator.RenameRefusedException) {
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
        new InitializeResult(
            capabilities(editor.settings().support()), new ServerInfo("wary", Version.current())));
  }

  private static ServerCapabilities capabilities(ClientSupport client) {
    ServerCapabilities capabilities = new ServerCapabilities();
    capabilities.setTextDocumentSync(TextDocumentSyncKind.Incremental);
    capabilities.setCodeActionProvider(
        client.codeActionLiterals()
            ? Either.forRight(new CodeActionOptions(List.of(CodeActionKind.QuickFix)))
            : Either.forLeft(true));
    capabilities.setCodeLensProvider(new CodeLensOptions(false));
    capabilities.setCompletionProvider(new CompletionOptions(false, List.of("<", "[")));
    capabilities.setHoverProvider(true);
    capabilities.setInlayHintProvider(true);
    capabilities.setDocumentSymbolProvider(true);
    capabilities.setFoldingRangeProvider(true);
    capabilities.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(SemanticTokenProvider.legend(), true));
    capabilities.setDefinitionProvider(true);
    capabilities.setReferencesProvider(true);
    capabilities.setDocumentHighlightProvider(true);
    capabilities.setRenameProvider(
        client.prepareRename() ? Either.forRight(new RenameOptions(true)) : Either.forLeft(true));
    capabilities.setDocumentFormattingProvider(true);
    ExecuteCommandOptions commands =
        new ExecuteCommandOptions(
            Stream.concat(
                    Arrays.stream(EditorCommand.values()).map(EditorCommand::id),
                    Stream.of(WaryWorkspaceService.APPLY_COMMAND, QuickFixCommands.ID))
                .toList());
    commands.setWorkDoneProgress(true);
    capabilities.setExecuteCommandProvider(commands);
    return capabilities;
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
    return textDocuments;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return workspace;
  }
}
