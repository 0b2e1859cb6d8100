package wary.ide.assist;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a user's text from being read as markup. */
final class Markdown {
  private Markdown() {}

  static String text(String plain) {
    return plain.replaceAll("[\\\\`*_\\[\\]<>#!|~&]", "\\\\$0");
  }

  static String code(String source) {
    return "```wary\n" + source.replace("```", "'''") + "\n```";
  }

  static String list(Stream<String> items) {
    return items.map(item -> "- " + text(item)).collect(Collectors.joining("\n"));
  }
}
