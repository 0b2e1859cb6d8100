package wary.operations.scripts.english.words;

import com.google.common.base.Splitter;
import java.util.stream.Stream;
import wary.runtime.text.LowerCaseEnum;

/** Lists the closed classes of words, in the form that {@link Token#is} takes. */
public final class WordClasses {
  public static final String PARTICLES =
      "on|off|in|out|up|down|back|away|over|around|through|alone|inside";

  /** These verbs only lead up to another, as in "go get it" or "have it washed". */
  public static final String LIGHT_VERBS =
      "go|come|get|keep|leave|stay|make|start|begin|try|help|let|give|take|run|see";

  public static final String DEFINITE_DETERMINERS =
      "the|my|your|our|his|her|their|its|this|that|these|those|said";

  public static final String PRONOUNS = "following|former|him|it|latter|ones|them|there|they";

  /** These nouns only measure another, as in "a bottle of wine". */
  public static final String UNITS =
      "piece|bottle|carton|can|jar|bag|packet|pack|box|slice|loaf|bunch|bar|tube|roll|serving"
          + "|portion|unit|set|pair|number|no|copy|glass|cup|bowl|plate|jug|item|pc|bit|stack|pile"
          + "|deck|sheet|each|lot";

  /** These never name a thing, although WordNet takes "breakfast" for food. */
  public static final String TIMES_OF_DAY = "breakfast|brunch|lunch|dinner|supper|meal|pm";

  /** These nouns stand for a thing of any class. */
  public static final String GENERAL_NOUNS =
      "thing|item|object|stuff|content|everything|anything|something|whatever|belonging";

  private static final String QUANTIFIERS = "a|an|all|every|both|any|some|another";
  private static final String OTHER_FUNCTION_WORDS =
      "'s|me|which|who|where|here|else|like|by|than|under|behind|about|not";

  private WordClasses() {}

  /** Returns whether it is a preposition, a particle or a small word such as "which". */
  public static boolean isFunctionWord(Token token) {
    return token.is(PARTICLES)
        || token.is(OTHER_FUNCTION_WORDS)
        || Preposition.of(token).isPresent();
  }

  /** Returns whether it can be a noun or an adjective. */
  public static boolean isContentWord(Token token) {
    return token.marker() == Marker.WORD
        && !isFunctionWord(token)
        && !token.is(PRONOUNS)
        && !token.is(DEFINITE_DETERMINERS + "|" + QUANTIFIERS + "|each");
  }

  /** Returns the words that a slip can be corrected to. Of two as near, the earlier one wins. */
  static Stream<String> words() {
    return Stream.concat(
        LowerCaseEnum.words(Preposition.values()).stream(),
        Stream.of(
                PARTICLES,
                OTHER_FUNCTION_WORDS,
                DEFINITE_DETERMINERS,
                QUANTIFIERS,
                "other|others|more|hers|theirs|yours|whose",
                GENERAL_NOUNS,
                UNITS,
                PRONOUNS)
            .flatMap(Splitter.on('|')::splitToStream));
  }
}
