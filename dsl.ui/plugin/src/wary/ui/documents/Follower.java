package wary.ui.documents;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/**
 * Keeps something in step with a document: asks the server again once edits have paused, and drops
 * the answers to earlier questions. For the UI thread.
 */
public final class Follower<T> {
  private static final int PAUSE_MILLISECONDS = 80;

  private final Supplier<Optional<OpenDocument>> subject;
  private final Function<OpenDocument, CompletableFuture<T>> question;
  private final BiConsumer<OpenDocument, T> use;
  private final Consumer<OpenDocument> listener = this::changed;
  private final Runnable timer = this::ask;
  private @Nullable CompletableFuture<T> latest;
  private int turns;

  public Follower(
      Supplier<Optional<OpenDocument>> subject,
      Function<OpenDocument, CompletableFuture<T>> question,
      BiConsumer<OpenDocument, T> use) {
    this.subject = subject;
    this.question = question;
    this.use = use;
  }

  public void start() {
    OpenDocuments.listen(listener);
    refresh();
  }

  public void refresh() {
    Display.getCurrent().timerExec(PAUSE_MILLISECONDS, timer);
  }

  public void stop() {
    OpenDocuments.stopListening(listener);
    Display.getCurrent().timerExec(-1, timer);
    forget();
  }

  private void changed(OpenDocument document) {
    if (subject.get().filter(document::equals).isPresent()) {
      refresh();
    }
  }

  private void ask() {
    forget();
    subject
        .get()
        .ifPresent(
            document -> {
              CompletableFuture<T> asked = question.apply(document);
              latest = asked;
              int turn = turns;
              document.whenAnswered(
                  asked,
                  answer -> {
                    if (turn == turns) {
                      use.accept(document, answer);
                    }
                  });
            });
  }

  private void forget() {
    turns++;
    if (latest != null) {
      latest.cancel(false);
      latest = null;
    }
  }
}
