package wary.ui.picture;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.swt.SWT;
import org.eclipse.swt.browser.Browser;
import org.eclipse.swt.browser.ProgressListener;
import org.jspecify.annotations.Nullable;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.Ui;

/** The web page that shows pictures. It is loaded once, and loads nothing itself. */
final class PicturePage {
  /** The page reports events through its title, so that scripts need no access to Java. */
  private static final Pattern CLICK = Pattern.compile("click \\d+ (.+)");

  private static final Pattern CHOICE = Pattern.compile("choose \\d+ (\\d{1,9})");

  private record Shown(String uri, ServerProtocol.Picture picture, boolean dark) {}

  private final Browser browser;
  private boolean loaded;
  private @Nullable Shown shown;

  PicturePage(Browser browser, Consumer<String> onClick, IntConsumer onCounterexample) {
    this.browser = browser;
    browser.addListener(SWT.MenuDetect, event -> event.doit = false);
    browser.addTitleListener(
        event -> {
          Matcher click = CLICK.matcher(event.title);
          if (click.matches()) {
            Ui.later(() -> onClick.accept(click.group(1)));
          }
          Matcher choice = CHOICE.matcher(event.title);
          if (choice.matches()) {
            Ui.later(() -> onCounterexample.accept(Integer.parseInt(choice.group(1))));
          }
        });
    browser.addProgressListener(
        ProgressListener.completedAdapter(
            event -> {
              loaded = true;
              Ui.later(this::send);
            }));
    browser.setText(html());
  }

  void show(String uri, ServerProtocol.Picture picture, boolean dark) {
    Shown next = new Shown(uri, picture, dark);
    if (!next.equals(shown)) {
      shown = next;
      send();
    }
  }

  private void send() {
    if (loaded && shown != null && !browser.isDisposed()) {
      // The timer lets the call return before the picture is laid out.
      browser.execute("setTimeout(show, 0, " + new Gson().toJson(shown) + ")");
    }
  }

  private static String html() {
    try (InputStream page = PicturePage.class.getResourceAsStream("/resources/picture.html")) {
      return new String(page.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
