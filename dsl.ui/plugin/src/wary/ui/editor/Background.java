package wary.ui.editor;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.swt.widgets.Display;

/** For the threads on which the Generic Editor computes hovers and completions. */
final class Background {
  private static final int PATIENCE_SECONDS = 30;

  private Background() {}

  /** Empty if no answer comes. The UI thread does not wait for one at all. */
  static <T> Optional<T> await(CompletableFuture<T> answer) {
    try {
      return Optional.ofNullable(
          answer.get(Display.getCurrent() == null ? PATIENCE_SECONDS : 0, TimeUnit.SECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    } catch (ExecutionException | TimeoutException e) {
      return Optional.empty();
    } finally {
      answer.cancel(false);
    }
  }
}
