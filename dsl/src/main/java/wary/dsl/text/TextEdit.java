package wary.dsl.text;

import java.util.Comparator;
import java.util.List;

/** Puts a text in place of a span. */
public record TextEdit(Span span, String replacement) {
  /** The edits must not overlap. Insertions at one place keep their order. */
  public static String apply(String text, List<TextEdit> edits) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (TextEdit edit : sorted(edits)) {
      result.append(text, done, edit.span.start()).append(edit.replacement);
      done = edit.span.end();
    }
    return result.append(text, done, text.length()).toString();
  }

  public static List<TextEdit> sorted(List<TextEdit> edits) {
    return edits.stream()
        .sorted(
            Comparator.<TextEdit>comparingInt(edit -> edit.span.start())
                .thenComparingInt(edit -> edit.span.end()))
        .toList();
  }
}
