package wary.ui.workbench;

import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.MessageDialog;

/** Shows and logs errors. */
public final class ErrorReporter {
  private ErrorReporter() {}

  /** Returns the error's message, skipping the wrappers that futures put around it. */
  public static String cause(Throwable error) {
    Throwable inner = error.getCause();
    if (inner != null
        && (error instanceof CompletionException || error instanceof ExecutionException)) {
      return cause(inner);
    }
    return Objects.requireNonNullElse(error.getMessage(), error.toString());
  }

  public static void show(String what, Throwable error) {
    show(what + ": " + cause(error));
  }

  /** Shows an error dialog without blocking the caller. Any thread may call this. */
  public static void show(String message) {
    Ui.later(() -> MessageDialog.openError(Ui.shell(), "Wary", message));
  }

  public static void log(String what, Throwable error) {
    Platform.getLog(ErrorReporter.class).error(what + ": " + cause(error), error);
  }
}
