package wary.ui.workbench;

import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.MessageDialog;

/** Tells of what went wrong, by its cause. */
public final class Failures {
  private Failures() {}

  /** Without the wrappers that futures put around it. */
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

  /** In a dialog that does not hold up the caller. From any thread. */
  public static void show(String message) {
    Ui.later(
        () -> MessageDialog.openError(Ui.page().getWorkbenchWindow().getShell(), "Wary", message));
  }

  public static void log(String what, Throwable error) {
    Platform.getLog(Failures.class).error(what + ": " + cause(error), error);
  }
}
