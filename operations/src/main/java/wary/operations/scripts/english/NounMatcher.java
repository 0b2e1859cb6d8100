package wary.operations.scripts.english;

import java.util.List;
import java.util.Optional;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Noun;
import wary.operations.scripts.english.words.NounLexicon;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.english.words.WordClasses;
import wary.operations.scripts.english.words.WordNet;

/** Finds the nouns among a description's tokens. Positions are indexes of those tokens. */
final class NounMatcher {
  private static final int MAX_NOUN_WORDS = 4;

  /** A noun of the house, and the index of the token after it. */
  record Match(Noun noun, int end) {}

  private final NounLexicon lexicon;
  private final List<Token> tokens;
  private final String description;

  NounMatcher(NounLexicon lexicon, List<Token> tokens, String description) {
    this.lexicon = lexicon;
    this.tokens = tokens;
    this.description = description;
  }

  /** An index past the end gives the last token. */
  Token token(int at) {
    return tokens.get(Math.min(at, tokens.size() - 1));
  }

  /** Returns some tokens as the author wrote them. */
  String written(int start, int end) {
    return description.substring(token(start).span().start(), token(end - 1).span().end());
  }

  /** Returns the longest noun that begins here. */
  Optional<Match> match(int start) {
    for (int end = Math.min(tokens.size(), start + MAX_NOUN_WORDS); end > start; end--) {
      Optional<Noun> noun = noun(start, end);
      if (noun.isPresent()) {
        return Optional.of(new Match(noun.get(), end));
      }
    }
    return Optional.empty();
  }

  private Optional<Noun> noun(int start, int end) {
    if (!tokens.subList(start, end).stream().allMatch(token -> token.marker() == Marker.WORD)) {
      return Optional.empty();
    }
    if (end > start + 1) {
      return lexicon.find(texts(start, end));
    }
    if (WordClasses.isFunctionWord(token(start))) {
      return Optional.empty();
    }
    return lexicon
        .find(texts(start, end))
        .filter(noun -> !(noun.isGuessed() && standsLikeAVerb(start)));
  }

  /** In "water the plant", the first word is no thing. */
  private boolean standsLikeAVerb(int at) {
    return beginsClause(at) && token(at + 1).is("LISTENER|me|the|a|an|my|it");
  }

  /** In "grab the milk, water the plant", the water is not one more thing to grab. */
  boolean isUnknownVerb(int at) {
    String word = token(at).text();
    return beginsClause(at)
        && token(at + 1).is("the|my")
        && isContentWord(at)
        && !VerbLexicon.has(word)
        && WordNet.get().verbLemmas(word).contains(word);
  }

  private boolean beginsClause(int at) {
    return at == 0 || token(at - 1).marker().joins();
  }

  boolean isContentWord(int at) {
    return WordClasses.isContentWord(token(at));
  }

  boolean isNounAmong(int at, String singulars) {
    Token token = token(at);
    return token.marker() == Marker.WORD
        && Token.of(lexicon.singular(token.text()), token.span()).is(singulars);
  }

  /** Returns whether the two words from here name a thing that only other houses have. */
  boolean isLackingPair(int at) {
    return isContentWord(at + 1)
        && lexicon.isLacking(List.of(token(at).text(), token(at + 1).text()));
  }

  /** Returns whether WordNet has the words as one noun, such as "apple juice". */
  boolean isCompound(int start, int end) {
    String phrase = String.join(" ", texts(start, end));
    return WordNet.get().isNoun(phrase) || WordNet.get().isNoun(phrase.replaceFirst("s$", ""));
  }

  private List<String> texts(int start, int end) {
    return tokens.subList(start, end).stream().map(Token::text).toList();
  }
}
