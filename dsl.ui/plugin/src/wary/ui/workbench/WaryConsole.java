package wary.ui.workbench;

import java.io.IOException;
import java.util.List;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;
import org.jspecify.annotations.Nullable;

/** The console that results go to. Any thread may write to it. */
public final class WaryConsole {
  private static @Nullable MessageConsole console;

  private WaryConsole() {}

  public static void print(String text) {
    Ui.later(() -> write(text, null));
  }

  /** Prints the text and brings the console forward, without moving the focus. */
  public static void show(String text) {
    print(text);
    Ui.later(() -> console().activate());
  }

  /** Shows a result in one piece. One that is not ok says so first, in the colour of errors. */
  public static void showResult(boolean ok, String message, List<String> details) {
    Ui.later(
        () -> {
          write(
              ok ? message : "Not ok: " + message,
              ok ? null : JFaceColors.getErrorText(Display.getCurrent()));
          write(details.isEmpty() ? "" : String.join("\n", details) + "\n", null);
          console().activate();
        });
  }

  private static void write(String line, @Nullable Color colour) {
    try (MessageConsoleStream stream = console().newMessageStream()) {
      stream.setColor(colour);
      stream.println(line);
    } catch (IOException e) {
      ErrorReporter.log("Wary cannot write to its console", e);
    }
  }

  public static synchronized MessageConsole console() {
    if (console == null) {
      console = new MessageConsole("Wary", Ui.icon());
      console.addPatternMatchListener(new ConsoleLinks());
    }
    // The console is added on every use, since the user may have closed it.
    ConsolePlugin.getDefault().getConsoleManager().addConsoles(new IConsole[] {console});
    return console;
  }
}
