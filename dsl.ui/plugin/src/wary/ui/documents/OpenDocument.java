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
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import wary.ui.workbench.Failures;
import wary.ui.workbench.Ranges;
import wary.ui.workbench.Ui;

/** A text that the server is told of at each edit, and what it found there. */
public final class OpenDocument implements IDocumentListener {
  /** One count for all, so that a file that is opened again never repeats a version. */
  private static final AtomicInteger VERSIONS = new AtomicInteger();

  private final String uri;
  private final IDocument text;
  private final @Nullable IFile file;
  private volatile int version;
  private volatile List<Problem> problems = List.of();
  private volatile int checkedVersion;
  private int viewers;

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

  /** Empty outside the workspace. */
  public Optional<IFile> file() {
    return Optional.ofNullable(file);
  }

  public int version() {
    return version;
  }

  /** Whether the problems are those of the text as it is now. */
  public boolean isChecked() {
    return checkedVersion == version;
  }

  public List<Problem> problems() {
    return problems;
  }

  public Position position(int offset) {
    return Ranges.position(text, offset);
  }

  public <T> CompletableFuture<T> ask(Function<TextDocumentService, CompletableFuture<T>> request) {
    return OpenDocuments.server().ask(server -> request.apply(server.getTextDocumentService()));
  }

  /** Uses the answer on the UI thread, unless there is none or the text has changed by then. */
  public <T> void whenAnswered(CompletableFuture<T> answer, Consumer<T> use) {
    int asked = version;
    var unused =
        answer.thenAccept(
            result ->
                Ui.later(
                    () -> {
                      if (result != null && asked == version && viewers > 0) {
                        use.accept(result);
                      }
                    }));
  }

  /** For something that the user asked for, whose failure is therefore shown. */
  public <T> void attempt(
      String what, Function<TextDocumentService, CompletableFuture<T>> request, Consumer<T> use) {
    OpenDocuments.server().prepare(false);
    CompletableFuture<T> answer = ask(request);
    whenAnswered(answer, use);
    int asked = version;
    var unused =
        answer.whenComplete(
            (result, error) -> {
              if (error != null) {
                Failures.show("Wary cannot " + what, error);
              } else if (asked != version) {
                Ui.later(() -> Ui.say("Wary did not " + what + ", since the text has changed"));
              }
            });
  }

  /** The quick fixes are fetched now, since Eclipse asks for them on the UI thread. */
  void checked(List<Diagnostic> diagnostics) {
    CodeActionParams everywhere =
        new CodeActionParams(
            id(),
            new Range(new Position(0, 0), position(text.getLength())),
            new CodeActionContext(diagnostics));
    whenAnswered(
        diagnostics.isEmpty()
            ? CompletableFuture.completedFuture(List.<Either<Command, CodeAction>>of())
            : ask(server -> server.codeAction(everywhere)),
        actions -> {
          problems = diagnostics.stream().map(each -> Problem.of(each, text, actions)).toList();
          checkedVersion = version;
          file().ifPresent(marked -> ProblemMarkers.replace(marked, problems));
          OpenDocuments.announce(this);
        });
  }

  void connect() {
    if (viewers++ == 0) {
      text.addDocumentListener(this);
      send();
    }
  }

  /** True if that was the last viewer. */
  boolean disconnect() {
    if (--viewers > 0) {
      return false;
    }
    text.removeDocumentListener(this);
    OpenDocuments.server().close(uri);
    file().ifPresent(marked -> ProblemMarkers.replace(marked, List.of()));
    return true;
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {}

  @Override
  public void documentChanged(DocumentEvent event) {
    send();
  }

  private void send() {
    version = VERSIONS.incrementAndGet();
    OpenDocuments.server().update(new TextDocumentItem(uri, "wary", version, text.get()));
    Ui.later(() -> OpenDocuments.announce(this));
  }
}
