package wary.operations.scripts.english;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wary.runtime.text.Spelling;
import java.util.stream.Stream;
import com.google.common.collect.Streams;

/** Corrects a word that is not English, if a word that requests use is one slip away. */
final class SpellingCorrector {
  private static final int MIN_LENGTH = 3;
  private static final int MIN_LENGTH_FOR_TWO_SLIPS = 8;
  private static final List<String> GRAMMAR =
      Streams.concat(SegmentReader.words(), NounPhraseReader.words(), VerbLexicon.words(), PhraseRewriter.words())
          .distinct()
          .toList();
  private static final Set<String> GRAMMAR_SET = Set.copyOf(GRAMMAR);

  private final NounLexicon nouns;
  private final String description;
  private final Consumer<String> notes;

  SpellingCorrector(NounLexicon nouns, String description, Consumer<String> notes) {
    this.nouns = nouns;
    this.description = description;
    this.notes = notes;
  }

  List<Token> correct(List<Token> tokens) {
    List<Token> corrected = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      Optional<String> meant = isSuspect(token) && !isName(tokens, at) ? nearest(token.text()) : Optional.empty();
      meant.ifPresent(word -> notes.accept("took \"" + token.text() + "\" to be \"" + word + "\""));
      corrected.add(meant.map(word -> Token.of(word, token.span())).orElse(token));
    }
    return corrected;
  }

  private boolean isSuspect(Token token) {
    String word = token.text();
    return token.marker() == Marker.WORD
        && word.length() >= MIN_LENGTH
        && !GRAMMAR_SET.contains(word)
        && !WordNet.get().isWord(word)
        && nouns.find(List.of(word)).isEmpty();
  }

  /** A word with a capital is a person's name if a verb such as "walks" follows it. */
  private boolean isName(List<Token> tokens, int at) {
    return Character.isUpperCase(description.charAt(tokens.get(at).span().start()))
        && (at == 0 || tokens.get(at - 1).is("STOP|COMMA"))
        && at + 1 < tokens.size()
        && tokens.get(at + 1).form() == Token.Form.THIRD_PERSON
        && VerbLexicon.has(tokens.get(at + 1).lemma());
  }

  /** A slip seldom changes the first letter, and in a short word it only swaps or drops one. */
  private Optional<String> nearest(String word) {
    List<String> known =
        Stream.concat(nouns.words().flatMap(noun -> Stream.of(noun, noun + "s", noun + "es")), GRAMMAR.stream())
            .filter(each -> each.charAt(0) == word.charAt(0))
            .filter(each -> word.length() > MIN_LENGTH + 1 || each.length() > word.length() || isAnagram(each, word) || each.length() > MIN_LENGTH)
            .toList();
    for (int slips = 1; slips <= (word.length() < MIN_LENGTH_FOR_TWO_SLIPS ? 1 : 2); slips++) {
      Optional<String> best =
          Spelling.withinEdits(word, known, slips)
              .min(
                  Comparator.comparing((String each) -> !isAnagram(each, word))
                      .thenComparing(each -> each.length() <= word.length())
                      .thenComparing(known::indexOf));
      if (best.isPresent()) {
        return best;
      }
    }
    return Optional.empty();
  }

  private static boolean isAnagram(String one, String other) {
    return Arrays.equals(one.chars().sorted().toArray(), other.chars().sorted().toArray());
  }
}
