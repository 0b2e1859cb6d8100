package wary.operations.scripts.english.words;

import java.util.ArrayList;
import java.util.List;
import wary.runtime.text.Span;

/** Replaces a person who does something, such as "Nadia" or "the operator", by a marker. */
public final class ActorFinder {
  private static final int MAX_WORDS = 3;
  private static final String AUXILIARIES =
      "will|shall|would|should|must|has|had|is|was|then|also|first|finally";

  private static final String CLAUSE_OPENERS =
      "STOP|COMMA|COLON|and|then|that|when|after|before|once|so|but|as|because|while";
  private static final String DETERMINERS = "the|a|an|my|our|his|her|their";

  private final WordNet wordNet = WordNet.get();
  private final NounLexicon nouns;
  private final String description;

  public ActorFinder(NounLexicon nouns, String description) {
    this.nouns = nouns;
    this.description = description;
  }

  public List<Token> replace(List<Token> tokens) {
    List<Token> replaced = new ArrayList<>();
    int at = 0;
    while (at < tokens.size()) {
      boolean beginsClause = at == 0 || tokens.get(at - 1).is(CLAUSE_OPENERS);
      int end = beginsClause ? endOfActor(tokens, at) : at;
      if (end > at) {
        replaced.add(
            Token.of(
                "he", new Span(tokens.get(at).span().start(), tokens.get(end - 1).span().end())));
      } else {
        replaced.add(tokens.get(at));
      }
      at = Math.max(end, at + 1);
    }
    return replaced;
  }

  /** Returns the index after the person's words, or the start if they name no person. */
  private int endOfActor(List<Token> tokens, int start) {
    Token first = tokens.get(start);
    boolean determined = first.is(DETERMINERS + "|mr|mrs|ms|dr");
    int limit = Math.min(start + (determined ? MAX_WORDS : 1), tokens.size() - 1);
    for (int last = determined ? start + 1 : start; last < limit; last++) {
      Token word = tokens.get(last);
      boolean isVerb = !determined && VerbLexicon.has(word.lemma());
      if (isVerb || !canNameAPerson(word)) {
        break;
      }
      if (isPerson(word, first) && isFiniteVerb(tokens.get(last + 1))) {
        return last + 1;
      }
    }
    return start;
  }

  private boolean canNameAPerson(Token word) {
    return word.marker() == Marker.WORD
        && !WordClasses.isFunctionWord(word)
        && nouns.find(List.of(word.text())).isEmpty();
  }

  private boolean isPerson(Token word, Token first) {
    if (first.is(DETERMINERS)) {
      return wordNet.isPerson(word.text());
    }
    boolean isCapitalised = Character.isUpperCase(description.charAt(word.span().start()));
    // Without a title, a thing's name counts only if it is a plant's, such as "Rose".
    boolean canBeAName =
        !first.equals(word)
            || !wordNet.isConcrete(word.text(), 1)
            || wordNet.isInField(word.text(), "noun.plant");
    return isCapitalised && canBeAName && !isOrdinary(word);
  }

  private boolean isOrdinary(Token word) {
    return word.is("one")
        || SpellingCorrector.isGrammar(word.text())
        || wordNet.isAdverb(word.text())
        || wordNet.isAdjective(word.text())
        || wordNet.isMostlyVerb(word.text());
  }

  private boolean isFiniteVerb(Token token) {
    boolean inflected =
        token.form() == Token.Form.THIRD_PERSON
            || token.form() == Token.Form.PAST
            || token.is("put|set|shut|read|cut");
    return token.is(AUXILIARIES)
        || (inflected
            && nouns.find(List.of(token.text())).isEmpty()
            && (VerbLexicon.has(token.lemma()) || wordNet.isMostlyVerb(token.text())));
  }
}
