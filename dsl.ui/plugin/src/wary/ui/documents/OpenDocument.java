package wary.ui.documents;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ranges;
import wary.ui.workbench.Ui;

/** A document that is sent to the server at each edit, with the problems found in it. */
public final class OpenDocument implements IDocumentListener {
  /** All documents share this counter, so that a reopened file never repeats a version. */
  private static final AtomicInteger VERSIONS = new AtomicInteger();

  private final String uri;
  private final IDocument text;
  private final @Nullable IFile file;
  private volatile int version;
  private volatile List<DocumentProblem> problems = List.of();
  private volatile int checkedVersion;
  private int viewers;
  private int reports;

  OpenDocument(String uri, IDocument text, @Nullable IFile file) {
    this.uri = uri;
    this.text = text;
    this.file = file;
  }

  public String uri() {
    return uri;
  }

  public TextDocumentIdentifier id() {
    return new TextDocumentIdentifier(uri);
  }

  public IDocument text() {
    return text;
  }

  /** Returns nothing for a file outside the workspace. */
  public Optional<IFile> file() {
    return Optional.ofNullable(file);
  }

  public int version() {
    return version;
  }

  /** Returns whether the problems belong to the current text. */
  public boolean isChecked() {
    return checkedVersion == version;
  }

  public List<DocumentProblem> problems() {
    return problems;
  }

  public Position position(int offset) {
    return Ranges.position(text, offset);
  }

  public <T> CompletableFuture<T> request(
      Function<TextDocumentService, CompletableFuture<T>> request) {
    return DocumentRegistry.server()
        .request(server -> request.apply(server.getTextDocumentService()));
  }

  /** Passes the response on in the UI thread, unless it is null or the text has changed. */
  public <T> void whenAnswered(CompletableFuture<T> answer, Consumer<T> consumer) {
    int sentVersion = version;
    var unused =
        answer.thenAccept(
            result ->
                Ui.later(
                    () -> {
                      if (result != null && sentVersion == version && viewers > 0) {
                        consumer.accept(result);
                      }
                    }));
  }

  /** Sends a request that the user asked for, and shows its failure. */
  public <T> void requestForUser(
      String what, Function<ServerProtocol, CompletableFuture<T>> request, Consumer<T> consumer) {
    DocumentRegistry.server().prepare(false);
    CompletableFuture<T> answer = DocumentRegistry.server().request(request);
    whenAnswered(answer, consumer);
    int sentVersion = version;
    var unused =
        answer.whenComplete(
            (result, error) -> {
              if (error != null) {
                ErrorReporter.show("Wary cannot " + what, error);
              } else if (sentVersion != version) {
                Ui.later(
                    () -> Ui.showStatus("Wary did not " + what + ", since the text has changed"));
              }
            });
  }

  /** Stores the problems with their quick fixes, which Eclipse later wants without a wait. */
  void setDiagnostics(List<Diagnostic> diagnostics) {
    CodeActionParams everywhere =
        new CodeActionParams(id(), Ranges.whole(text), new CodeActionContext(diagnostics));
    // One version is checked again when an import changes, and the responses can change places.
    int report = ++reports;
    whenAnswered(
        diagnostics.isEmpty()
            ? CompletableFuture.completedFuture(List.<Either<Command, CodeAction>>of())
            : request(server -> server.codeAction(everywhere)),
        actions -> {
          if (report == reports) {
            checkedVersion = version;
            setProblems(
                DocumentProblem.listOf(
                    diagnostics,
                    text,
                    actions.stream().filter(Either::isRight).map(Either::getRight).toList()));
          }
        });
  }

  /** Replaces the problems of an older text, once it is known that this one will get none. */
  public void markIfNotChecked(String reason) {
    Ui.later(
        () -> {
          if (viewers > 0
              && !isChecked()
              && problems.stream().noneMatch(DocumentProblem::isNotChecked)) {
            setProblems(List.of(DocumentProblem.notChecked(DiagnosticSeverity.Error, reason)));
          }
        });
  }

  private void setProblems(List<DocumentProblem> found) {
    problems = found;
    file().ifPresent(marked -> ProblemMarkers.replace(marked, found));
    DocumentRegistry.notifyListeners(this);
  }

  void connect() {
    if (viewers++ == 0) {
      text.addDocumentListener(this);
      send();
    }
  }

  /** Returns true if the last viewer has now disconnected. */
  boolean disconnect() {
    if (--viewers > 0) {
      return false;
    }
    text.removeDocumentListener(this);
    DocumentRegistry.server().close(uri);
    return true;
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {}

  @Override
  public void documentChanged(DocumentEvent event) {
    send();
  }

  private void send() {
    int next = VERSIONS.incrementAndGet();
    // The text goes first, so that a thread which sees this version also gets this text checked.
    DocumentRegistry.server().update(new TextDocumentItem(uri, "wary", next, text.get()));
    version = next;
    Ui.later(() -> DocumentRegistry.notifyListeners(this));
  }
}
