package wary.cli.terminal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Pattern;
import wary.operations.json.Json;

/** A command's streams and environment, which tests replace. */
public record Terminal(
    InputStream in,
    PrintStream out,
    PrintStream err,
    Map<String, String> environment,
    boolean colour) {
  /** Tabs and line ends are harmless, but a carriage return alone can hide a line. */
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\r\\n]]|\\r(?!\\n)");

  private static final Pattern CONTROL_IN_JSON = Pattern.compile("[\\x7F-\\x9F]");

  private static final CharMatcher BELOW_DELETE = CharMatcher.inRange('\0', '~');

  /** The colours that output uses. */
  public enum Paint {
    RED("1;31"),
    YELLOW("1;33"),
    GREEN("32"),
    BLUE("34"),
    BOLD("1");

    private final String code;

    Paint(String code) {
      this.code = code;
    }
  }

  /**
   * Output is UTF-8 in any locale. Java cannot tell whether it goes to a terminal; the launcher
   * can.
   */
  public static Terminal ofProcess() {
    Map<String, String> environment = System.getenv();
    boolean colour =
        Boolean.getBoolean("wary.terminal")
            && !environment.containsKey("NO_COLOR")
            && !"dumb".equals(environment.get("TERM"));
    return new Terminal(
        System.in,
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
            false,
            StandardCharsets.UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
        environment,
        colour);
  }

  public String paint(Paint paint, String text) {
    return colour ? "\u001B[" + paint.code + "m" + text + "\u001B[0m" : text;
  }

  /** Replaces control characters, since a document or a model must not steer the terminal. */
  public static String printable(String text) {
    return CONTROL.matcher(text).replaceAll("?");
  }

  /** Prints text from a file, and says so if that took replacing a control character. */
  public void printSafely(String text) {
    String lines = text.replaceAll("\\r(?!\\n)", "\n");
    out.print(printable(lines));
    if (CONTROL.matcher(lines).find()) {
      noticeControlCharacters();
    }
  }

  public void noticeControlCharacters() {
    notice("control characters were printed as '?'; a file that Wary writes itself keeps them");
  }

  /** Prints JSON, and escapes the control characters above ASCII, which Gson leaves as they are. */
  public void printJson(Object value) {
    String json = Json.text(value);
    // A large report is mostly ASCII, and a pattern would take longer than writing it.
    if (!BELOW_DELETE.matchesAllOf(json)) {
      json =
          CONTROL_IN_JSON
              .matcher(json)
              .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }
    out.writeBytes(json.getBytes(StandardCharsets.UTF_8));
    out.println();
  }

  public void notice(String message) {
    out.flush();
    err.println("wary: " + printable(message));
  }

  public void crash(Throwable error) {
    notice(
        Throwables.getRootCause(error) instanceof OutOfMemoryError
            ? "out of memory; give Java more with WARY_JAVA_OPTS=-Xmx4g"
            : "internal error (" + Throwables.getRootCause(error) + "); --debug shows where");
  }
}
