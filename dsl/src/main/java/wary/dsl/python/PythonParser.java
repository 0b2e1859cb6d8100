package wary.dsl.python;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import wary.dsl.diagnostics.LimitExceeded;

/**
 * Reads Python's statements and blocks as models write them: among prose, and with slips that would
 * make a real parser give up on the whole text.
 */
final class PythonParser {
  private static final Pattern FENCE = Pattern.compile("\\h*```.*");
  private static final Pattern DEFINITION = Pattern.compile("\\h*(?:async\\h+)?(?:def|class)\\h");
  private static final Pattern COMPOUND =
      Pattern.compile(
          "(?:async\\s+)?(?:def|class|if|elif|else|while|for|try|except|finally|with|match|case)\\b[^=]");
  private static final Pattern SEMICOLON = Pattern.compile(";");
  private static final int TAB = 4;

  private record Open(int indent, List<Statement> body) {}

  private final List<Statement> top = new ArrayList<>();
  private final Deque<Open> open = new ArrayDeque<>(List.of(new Open(-1, top)));
  private final StringBuilder pending = new StringBuilder();
  private String quote = "";
  private int depth;
  private int indent;
  private int first;

  private PythonParser() {}

  static List<Statement> parse(String text) throws NotImportableException {
    List<String> lines =
        text.replace('\u201C', '"').replace('\u201D', '"').replace('\u00A0', ' ').lines().toList();
    boolean inCode =
        lines.stream()
                .takeWhile(line -> !FENCE.matcher(line).matches())
                .anyMatch(line -> DEFINITION.matcher(line).lookingAt())
            || lines.stream().noneMatch(line -> FENCE.matcher(line).matches());
    PythonParser parser = new PythonParser();
    for (int index = 0; index < lines.size(); index++) {
      if (FENCE.matcher(lines.get(index)).matches()) {
        parser.finish();
        inCode = !inCode || lines.get(index).strip().length() > "```".length();
      } else if (inCode) {
        parser.read(lines.get(index), index + 1);
      }
    }
    parser.finish();
    return parser.top;
  }

  private void read(String line, int number) throws NotImportableException {
    // A bracket that was left open must not swallow the rest.
    if (quote.isEmpty() && DEFINITION.matcher(line).lookingAt()) {
      finish();
    }
    if (pending.isEmpty()) {
      indent =
          line.substring(0, line.length() - line.stripLeading().length())
              .replace("\t", " ".repeat(TAB))
              .length();
      first = number;
    }
    scan(line);
    quote = quote.length() == 1 ? "" : quote;
    if (line.endsWith("\\") && !pending.isEmpty() && pending.charAt(pending.length() - 1) == '\\') {
      pending.setLength(pending.length() - 1);
    } else if (depth <= 0 && quote.isEmpty()) {
      finish();
    } else {
      pending.append(' ');
    }
  }

  /** Leaves out the comment, and the text of a triple-quoted string. */
  private void scan(String line) {
    int at = 0;
    while (at < line.length() && !(quote.isEmpty() && line.charAt(at) == '#')) {
      char letter = line.charAt(at);
      int length = !quote.isEmpty() && letter == '\\' ? 2 : 1;
      if (quote.isEmpty() && (letter == '"' || letter == '\'')) {
        quote =
            String.valueOf(letter)
                .repeat(line.startsWith(String.valueOf(letter).repeat(3), at) ? 3 : 1);
        length = quote.length();
        pending.append(letter);
      } else if (!quote.isEmpty() && line.startsWith(quote, at)) {
        length = quote.length();
        quote = "";
        pending.append(letter);
      } else if (quote.length() < 3) {
        depth +=
            !quote.isEmpty()
                ? 0
                : "([{".indexOf(letter) >= 0 ? 1 : ")]}".indexOf(letter) >= 0 ? -1 : 0;
        pending.append(line, at, Math.min(line.length(), at + length));
      }
      at += length;
    }
  }

  private void finish() throws NotImportableException {
    String text = pending.toString().strip().replaceFirst("^self\\s*\\.\\s*", "self.");
    pending.setLength(0);
    depth = 0;
    quote = "";
    if (text.isEmpty()) {
      return;
    }
    while (open.element().indent >= indent) {
      open.pop();
    }
    int colon = COMPOUND.matcher(text + " ").lookingAt() ? Code.outermost(text).indexOf(':') : -1;
    if (colon < 0 && !DEFINITION.matcher(text).lookingAt()) {
      open.element().body.addAll(simple(text));
      return;
    }
    List<Statement> body =
        new ArrayList<>(colon < 0 ? List.of() : simple(text.substring(colon + 1)));
    open.element()
        .body
        .add(
            new Statement(
                text.substring(0, colon < 0 ? text.length() : colon)
                    .strip()
                    .replaceFirst("^async\\s+", ""),
                first,
                body));
    open.push(new Open(indent, body));
    if (open.size() > LimitExceeded.MOST_NESTING) {
      throw new NotImportableException(
          "line " + first + " is nested more than " + LimitExceeded.MOST_NESTING + " deep");
    }
  }

  private List<Statement> simple(String text) {
    return Code.split(text, SEMICOLON).stream()
        .filter(
            part ->
                !part.isEmpty() && !part.matches("pass|\\.\\.\\.") && Code.string(part).isEmpty())
        .map(part -> new Statement(part, first, List.of()))
        .toList();
  }
}
