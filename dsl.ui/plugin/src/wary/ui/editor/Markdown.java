package wary.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the little Markdown that the server writes into the little HTML that a hover shows. */
final class Markdown {
  private static final Pattern INLINE = Pattern.compile("\\\\(\\p{Punct})|\\*\\*|[<>&]");

  private Markdown() {}

  static String html(String markdown) {
    List<String> lines = new ArrayList<>();
    boolean code = false;
    for (String line : markdown.replace(":\n\n- ", ":\n- ").lines().toList()) {
      if (line.startsWith("```")) {
        code = !code;
      } else {
        lines.add(code ? "<b>" + escaped(line) + "</b>" : inline(line.replaceFirst("^- ", "• ")));
      }
    }
    return String.join("<br>", lines);
  }

  static String escaped(String plain) {
    return plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  private static String inline(String line) {
    StringBuilder html = new StringBuilder();
    boolean bold = false;
    Matcher mark = INLINE.matcher(line);
    while (mark.find()) {
      mark.appendReplacement(html, "");
      if (mark.group().equals("**")) {
        bold = !bold;
        html.append(bold ? "<b>" : "</b>");
      } else {
        html.append(escaped(Objects.requireNonNullElse(mark.group(1), mark.group())));
      }
    }
    return mark.appendTail(html).toString();
  }
}
