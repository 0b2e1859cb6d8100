package wary.ide.client;

import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the marks out of the Markdown that the server itself writes. */
final class PlainText {
  /** Matches a block of code, an escaped character, code within a line, or the mark for bold. */
  private static final Pattern MARK =
      Pattern.compile("(?s)```\\w*\n(.*?)\n```|\\\\(\\p{Punct})|`([^`]*)`|\\*\\*");

  private PlainText() {}

  static String of(String markdown) {
    return MARK.matcher(markdown).replaceAll(mark -> Matcher.quoteReplacement(content(mark)));
  }

  private static String content(MatchResult mark) {
    return Objects.toString(mark.group(1), "")
        + Objects.toString(mark.group(2), "")
        + Objects.toString(mark.group(3), "");
  }
}
