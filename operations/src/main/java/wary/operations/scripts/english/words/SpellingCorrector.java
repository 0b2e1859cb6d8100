package wary.operations.scripts.english.words;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wary.runtime.text.Spelling;

/** Corrects a word that is not English, if a word that requests use is one slip away. */
public final class SpellingCorrector {
  private static final int MIN_LENGTH = 3;
  private static final int MIN_LENGTH_FOR_TWO_SLIPS = 8;
  private static final Pattern JOINED =
      Pattern.compile("(into|onto|one|two|three|four|five|and|the|put|in|on|to)(.+)");
  private static final List<String> GRAMMAR =
      Streams.concat(WordClasses.words(), VerbLexicon.words(), PhraseRewriter.words())
          .distinct()
          .toList();
  private static final Set<String> GRAMMAR_SET = Set.copyOf(GRAMMAR);

  private final NounLexicon nouns;

  private final Consumer<String> notes;

  public SpellingCorrector(NounLexicon nouns, Consumer<String> notes) {
    this.nouns = nouns;

    this.notes = notes;
  }

  public List<Token> correct(List<Token> tokens) {
    List<Token> corrected = new ArrayList<>();
    for (Token token : tokens) {
      Optional<String> meant =
          isSuspect(token) ? apart(token.text()).or(() -> nearest(token.text())) : Optional.empty();
      meant.ifPresent(word -> notes.accept("took \"" + token.text() + "\" to be \"" + word + "\""));
      Splitter.on(' ')
          .split(meant.orElse(token.text()))
          .forEach(word -> corrected.add(Token.of(word, token.span())));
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

  static boolean isGrammar(String word) {
    return GRAMMAR_SET.contains(word);
  }

  /** Puts back the blank in "inthe" or "twocupcakes". */
  private Optional<String> apart(String word) {
    Matcher joined = JOINED.matcher(word);
    boolean splits = joined.matches() && canFollow(joined.group(2));
    return splits ? Optional.of(joined.group(1) + " " + joined.group(2)) : Optional.empty();
  }

  private boolean canFollow(String rest) {
    return rest.matches("the|my|an?")
        || (rest.length() > MIN_LENGTH
            && nouns.find(List.of(rest)).filter(noun -> !noun.isGuessed()).isPresent());
  }

  private Optional<String> nearest(String word) {
    String undrawn = word.replaceAll("(.)\\1{2,}", "$1$1");
    if (!undrawn.equals(word) && isGrammar(undrawn)) {
      return Optional.of(undrawn);
    }
    List<String> known =
        Stream.concat(
                nouns.words().flatMap(noun -> Stream.of(noun, noun + "s", noun + "es")),
                GRAMMAR.stream())
            .filter(each -> canBeMistypedAs(each, word))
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

  /** A slip seldom changes the first letter, and in a short word it only swaps or drops one. */
  private static boolean canBeMistypedAs(String meant, String written) {
    boolean isShort = written.length() <= MIN_LENGTH + 1 && meant.length() <= MIN_LENGTH;
    return meant.charAt(0) == written.charAt(0) && (!isShort || isAnagram(meant, written));
  }

  private static boolean isAnagram(String one, String other) {
    return Arrays.equals(one.chars().sorted().toArray(), other.chars().sorted().toArray());
  }
}
