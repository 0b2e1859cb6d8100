package wary.operations.scripts.english.words;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wary.runtime.text.Span;

/** Cuts a description into words and marks, and spells out contractions. */
public final class Tokenizer {
  /** A group repeats possessively, since a greedy one takes a stack frame for each repetition. */
  private static final Pattern PIECE =
      Pattern.compile(
          "(?<item>(?<!\\S)(?:step\\h*(?=\\d))?\\(?(?<label>\\d{1,2}|[a-h])(?:[.):]|(?<=step\\h?\\d)\\h*-?)(?!\\d))"
              + "|(?<arrow>[-=]+>|\u2192)"
              + "|(?<number>(?:x\\h?)?\\d+(?:(?:\\h?x|st|nd|rd|th)\\b)?(?![\\d.:]\\d))"
              + "|(?<word>\\p{L}{2,}(?=\\d)|[\\p{L}\\d]+(?:['\u2019.:](?<=['\u2019]|\\d.)[\\p{L}\\d]+)*+)"
              + "|(?<mark>[.;!?\u2026\\n\\r,:&+/()\u2013\u2014]|(?<!\\S)-+|-+(?!\\S))",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern CONTRACTION = Pattern.compile("(.+?)(n't|'ll|'re|'ve|'d|'m|'s)");
  private static final Map<String, String> CONTRACTED =
      Map.of(
          "n't", "not", "'ll", "will", "'re", "are", "'ve", "have", "'d", "would", "'m", "am", "'s",
          "'s");
  private static final Map<String, String> SHORTENED =
      Map.of("ca", "can", "wo", "will", "sha", "shall", "ai", "is");

  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private int lastItem;

  private Tokenizer(String text) {
    this.text = text;
  }

  public static List<Token> tokens(String text) {
    Tokenizer tokenizer = new Tokenizer(text);
    Matcher piece = PIECE.matcher(text);
    while (piece.find()) {
      tokenizer.add(piece, new Span(piece.start(), piece.end()));
    }
    return tokenizer.tokens;
  }

  private void add(Matcher piece, Span span) {
    String written = piece.group().toLowerCase(Locale.ROOT).replace('\u2019', '\'');
    if (piece.group("item") != null
        && written.startsWith("step")
        && text.startsWith("is ", span.end() + (written.endsWith(" ") ? 0 : 1))) {
      add(span, "step", piece.group("label"));
    } else if (piece.group("item") != null) {
      addItem(piece.group("label").toLowerCase(Locale.ROOT), written, span);
    } else if (piece.group("arrow") != null) {
      add(span, "to");
    } else if (piece.group("number") != null) {
      add(span, written.replace("x", "").strip());
    } else if (piece.group("word") != null) {
      addWord(written, span);
    } else {
      addMark(written.charAt(0), span);
    }
  }

  /**
   * A number with a full stop or a bracket labels an item if it begins one, or continues a list.
   */
  private void addItem(String label, String written, Span span) {
    boolean isLetter = Character.isLetter(label.charAt(0));
    int position = isLetter ? label.charAt(0) - 'a' + 1 : Integer.parseInt(label);
    boolean begins =
        (tokens.isEmpty() || follows("STOP|COLON"))
            && (written.startsWith("(") || !isInBrackets(span));
    boolean unopened = written.endsWith(")") && !written.startsWith("(") && !isInBrackets(span);
    boolean continuesList = lastItem > 0 && position == lastItem + 1;
    if (begins || unopened || continuesList || written.startsWith("step")) {
      lastItem = position;
      add(span, "STOP", "POSITION", String.valueOf(position));
      return;
    }
    add(span, label);
    if (!written.endsWith(")")) {
      addMark(written.charAt(written.length() - 1), span);
    }
  }

  private boolean isInBrackets(Span span) {
    return text.lastIndexOf('(', span.start()) > text.lastIndexOf(')', span.start());
  }

  private void addWord(String word, Span span) {
    Matcher contraction = CONTRACTION.matcher(word);
    if (contraction.matches()) {
      String stem = contraction.group(1);
      boolean negative = contraction.group(2).equals("n't");
      add(
          span,
          negative ? SHORTENED.getOrDefault(stem, stem) : stem,
          requireNonNull(CONTRACTED.get(contraction.group(2))));
    } else if (!isDoubled(word)) {
      add(span, word);
    }
  }

  /** Detects the slip in "the the fridge". */
  private boolean isDoubled(String word) {
    return word.matches("in|to|the|a|and") && follows(word);
  }

  private boolean follows(String words) {
    return !tokens.isEmpty() && tokens.get(tokens.size() - 1).is(words);
  }

  private void addMark(char mark, Span span) {
    boolean beginsLine = tokens.isEmpty() || follows("STOP");
    switch (mark) {
      case ',', '(', ')', '/' -> add(span, "COMMA");
      case '&', '+' -> add(span, "and");
      case ':' -> add(span, "COLON");
      case '-', '\u2013', '\u2014' -> add(span, beginsLine ? "STOP" : "COLON");
      default -> add(span, "STOP");
    }
  }

  private void add(Span span, String... words) {
    Stream.of(words).forEach(word -> tokens.add(Token.of(word, span)));
  }
}
