package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.jface.operation.ModalContext;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.handlers.IHandlerService;
import wary.ui.workbench.Ui;
import wary.ui.workbench.WaryConsole;

/** Drives and inspects the workbench as a user would, from the test's own thread. */
final class WorkbenchDriver {
  private static final Duration TIMEOUT = Duration.ofSeconds(90);

  interface Action {
    void run() throws Exception;
  }

  private WorkbenchDriver() {}

  static <T> T fromUi(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    whenNotBusy(task);
    try {
      return task.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof AssertionError failed) {
        throw failed;
      }
      throw e;
    }
  }

  /**
   * Waits out a busy cursor, as a user must. A compare editor runs the event loop while it is half
   * built, and closing it then leaves the workbench unable to open any other part.
   */
  private static void whenNotBusy(Runnable work) {
    Ui.later(
        () -> {
          if (ModalContext.getModalLevel() == 0) {
            work.run();
          } else {
            Display.getCurrent().timerExec(10, () -> whenNotBusy(work));
          }
        });
  }

  static void onUi(Action action) throws Exception {
    fromUi(
        () -> {
          action.run();
          return true;
        });
  }

  /** Tries the assertions on the UI thread until they hold. */
  static void eventually(Action assertions) throws Exception {
    Instant end = Instant.now().plus(TIMEOUT);
    while (true) {
      try {
        onUi(assertions);
        return;
      } catch (AssertionError notYet) {
        if (Instant.now().isAfter(end)) {
          throw notYet;
        }
        Thread.sleep(50);
      }
    }
  }

  /** Runs a command as its key or menu item would. */
  static void command(String id) throws Exception {
    onUi(
        () ->
            Ui.page()
                .getWorkbenchWindow()
                .getService(IHandlerService.class)
                .executeCommand(id, null));
  }

  static String console() {
    return WaryConsole.console().getDocument().get();
  }

  static void awaitConsole(String... texts) throws Exception {
    eventually(() -> assertThat(console()).contains(texts));
  }

  /** Returns the controls of a type in every window and dialog. */
  static <T> List<T> controls(Class<T> type) {
    return Arrays.stream(Display.getCurrent().getShells())
        .flatMap(shell -> controls(shell, type).stream())
        .toList();
  }

  static <T> List<T> controls(Control root, Class<T> type) {
    Stream<T> below =
        root instanceof Composite parent
            ? Arrays.stream(parent.getChildren()).flatMap(child -> controls(child, type).stream())
            : Stream.empty();
    return Stream.concat(Stream.of(root).filter(type::isInstance).map(type::cast), below).toList();
  }

  static void press(String label) throws Exception {
    eventually(() -> assertThat(buttons(label)).as(label).hasSize(1));
    onUi(() -> buttons(label).get(0).notifyListeners(SWT.Selection, new Event()));
  }

  static List<Button> buttons(String label) {
    return controls(Button.class).stream()
        .filter(button -> button.isEnabled() && button.getText().replace("&", "").equals(label))
        .toList();
  }

  /** Types into the field that follows the label. */
  static void fill(String label, String value) throws Exception {
    eventually(() -> assertThat(fields(label)).as(label).hasSize(1));
    onUi(() -> fields(label).get(0).setText(value));
  }

  private static List<Text> fields(String label) {
    return controls(Text.class).stream()
        .filter(
            field -> {
              List<Control> row = List.of(field.getParent().getChildren());
              int index = row.indexOf(field);
              return index > 0
                  && row.get(index - 1) instanceof Label before
                  && before.getText().replace("&", "").startsWith(label);
            })
        .toList();
  }

  /** Waits for a message, and closes its dialog. */
  static void dismiss(String words) throws Exception {
    eventually(
        () -> assertThat(controls(Label.class)).anyMatch(label -> label.getText().contains(words)));
    press("OK");
  }
}
