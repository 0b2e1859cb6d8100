package wary.operations.scripts.english;

import java.util.ArrayList;
import java.util.List;
import wary.runtime.text.Span;

/** Replaces a person who does something, such as "Nadia" or "the operator", by a marker. */
final class ActorFinder {
  private static final int MAX_WORDS = 3;
  private static final String AUXILIARIES =
      "will|shall|would|should|must|has|had|is|was|then|also|first|finally";

  private final WordNet wordNet = WordNet.get();
  private final NounLexicon nouns;
  private final String description;

  ActorFinder(NounLexicon nouns, String description) {
    this.nouns = nouns;
    this.description = description;
  }

  List<Token> replace(List<Token> tokens) {
    List<Token> replaced = new ArrayList<>();
    int at = 0;
    while (at < tokens.size()) {
      boolean beginsClause =
          at == 0
              || tokens
                  .get(at - 1)
                  .is(
                      "STOP|COMMA|COLON|and|then|that|when|after|before|once|so|but|as|because|while");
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

  private int endOfActor(List<Token> tokens, int start) {
    boolean determined = tokens.get(start).is("the|a|an|my|our|his|her|their|mr|mrs|ms|dr");
    for (int last = start + (determined ? 1 : 0);
        last < (determined ? start + MAX_WORDS : start + 1) && last + 1 < tokens.size();
        last++) {
      Token word = tokens.get(last);
      if (word.marker() != Marker.WORD
          || SegmentReader.isGrammar(word)
          || (VerbLexicon.has(word.lemma()) && !determined)
          || nouns.find(List.of(word.text())).isPresent()) {
        break;
      }
      if (isPerson(word, tokens.get(start)) && isFiniteVerb(tokens.get(last + 1))) {
        return last + 1;
      }
    }
    return start;
  }

  private boolean isPerson(Token word, Token first) {
    boolean capital = Character.isUpperCase(description.charAt(word.span().start()));
    if (first.is("the|a|an|my|our|his|her|their")) {
      return wordNet.isInField(word.text(), "noun.person");
    }
    boolean ordinary =
        SpellingCorrector.isGrammar(word.text())
            || wordNet.isAdverb(word.text())
            || wordNet.isAdjective(word.text())
            || wordNet.isMostlyVerb(word.text());
    return capital
        && !ordinary
        && !word.is("one")
        && (!first.equals(word)
            || !wordNet.isConcrete(word.text(), 1)
            || wordNet.isInField(word.text(), "noun.plant"));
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
