package wary.operations.scripts.english.words;

import com.google.common.base.Enums;
import java.util.List;
import wary.runtime.text.Span;

/**
 * A word, a number or a marker.
 *
 * @param lemma the word's base form if it can be a verb, and else the word
 * @param span where it stands in the description
 */
public record Token(Marker marker, String text, String lemma, Form form, Span span) {
  /** The form that the word has if it is a verb. */
  public enum Form {
    BASE,
    THIRD_PERSON,
    PROGRESSIVE,
    PAST
  }

  /** Makes a marker from a name in capitals, and else a number or a word. */
  public static Token of(String text, Span span) {
    Marker marker = Enums.getIfPresent(Marker.class, text).orNull();
    if (marker != null || text.matches("\\d{1,6}")) {
      return new Token(marker == null ? Marker.NUMBER : marker, text, text, Form.BASE, span);
    }
    List<String> lemmas = WordNet.get().verbLemmas(text);
    String lemma =
        lemmas.stream()
            .filter(VerbLexicon::has)
            .findFirst()
            .orElse(lemmas.isEmpty() ? text : lemmas.get(0));
    return new Token(Marker.WORD, text, lemma, form(text, lemma), span);
  }

  private static Form form(String word, String lemma) {
    if (word.equals(lemma)) {
      return Form.BASE;
    }
    if (word.endsWith("ing")) {
      return Form.PROGRESSIVE;
    }
    return word.endsWith("s") ? Form.THIRD_PERSON : Form.PAST;
  }

  public boolean isPresentTense() {
    return form == Form.BASE || form == Form.THIRD_PERSON;
  }

  public Token inForm(Form other) {
    return new Token(marker, text, lemma, other, span);
  }

  /** Returns whether this is one of the words, which bars separate. */
  public boolean is(String words) {
    return isAmong(text, words);
  }

  public boolean isFormOf(String verbs) {
    return marker == Marker.WORD && isAmong(lemma, verbs);
  }

  private static boolean isAmong(String word, String words) {
    return ("|" + words + "|").contains("|" + word + "|");
  }

  public int number() {
    return Integer.parseInt(text);
  }
}
