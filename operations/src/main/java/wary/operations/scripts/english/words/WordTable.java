package wary.operations.scripts.english.words;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import wary.runtime.text.BundledText;

/** Reads a bundled table whose lines are a key, a colon, and phrases between commas. */
final class WordTable {
  private static final Splitter PHRASES = Splitter.on(',').trimResults().omitEmptyStrings();

  record Row(List<String> key, List<String> phrase) {}

  private WordTable() {}

  /** Returns one row for each phrase. An indented line continues the one before it. */
  static List<Row> read(String file) {
    String text = BundledText.text(WordTable.class, file).replaceAll("\\R +", " ");
    List<Row> rows = new ArrayList<>();
    for (String line :
        text.lines().filter(each -> !each.isBlank() && !each.startsWith("#")).toList()) {
      int colon = line.indexOf(':');
      for (String phrase : PHRASES.split(line.substring(colon + 1))) {
        rows.add(new Row(words(line.substring(0, colon)), words(phrase)));
      }
    }
    return rows;
  }

  private static List<String> words(String text) {
    return Splitter.on(' ').omitEmptyStrings().splitToList(text);
  }
}
