package wary.operations.scripts.english;

import static wary.operations.scripts.english.words.WordClasses.GENERAL_NOUNS;
import static wary.operations.scripts.english.words.WordClasses.TIMES_OF_DAY;
import static wary.operations.scripts.english.words.WordClasses.UNITS;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Noun;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.english.words.WordClasses;
import wary.operations.scripts.english.words.WordNet;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;

/** Reads one noun phrase: its determiners, its modifiers, and the noun or pronoun at its head. */
final class NounPhraseReader {
  private final WordNet wordNet = WordNet.get();
  private final NounMatcher nouns;
  private final PhraseDraft draft;
  private final ModifierReader modifiers;

  private NounPhraseReader(NounMatcher nouns, HouseState house, int start) {
    this.nouns = nouns;
    draft = new PhraseDraft(nouns, start);
    modifiers = new ModifierReader(nouns, house, draft);
  }

  static Optional<ParsedPhrase> read(NounMatcher nouns, HouseState house, int start) {
    return nouns.isUnknownVerb(start)
        ? Optional.empty()
        : new NounPhraseReader(nouns, house, start).readPhrase();
  }

  private Optional<ParsedPhrase> readPhrase() {
    new DeterminerReader(nouns, draft).readAll();
    int afterDeterminers = draft.at;
    Kind pronoun = pronounKind(draft.token(0));
    if (pronoun != null && canFollowTheDeterminers(pronoun)) {
      return Optional.of(readPronoun(pronoun));
    }
    Optional<ParsedPhrase> phrase = readHead();
    if (phrase.isPresent() || afterDeterminers == draft.start) {
      return phrase;
    }
    draft.at = afterDeterminers;
    return withoutHead();
  }

  private static @Nullable Kind pronounKind(Token token) {
    return switch (token.text()) {
      case "it", "him" -> Kind.IT;
      case "them", "they" -> Kind.THEM;
      case "there" -> Kind.THERE;
      case "former" -> Kind.FORMER;
      case "latter" -> Kind.LATTER;
      case "following" -> Kind.FOLLOWING;
      case "ones" -> Kind.ONE;
      default -> null;
    };
  }

  /** "Some of it" is one phrase, and "that it" is not. */
  private boolean canFollowTheDeterminers(Kind pronoun) {
    if (!draft.hasWords()) {
      return true;
    }
    return pronoun == Kind.IT ? draft.token(-1).is("of") : pronoun != Kind.THERE;
  }

  private ParsedPhrase readPronoun(Kind kind) {
    draft.at++;
    if (kind == Kind.IT && draft.token(0).is("all")) {
      draft.at++;
      return draft.finish(Kind.THEM);
    }
    if (kind == Kind.THEM && draft.token(0).is("all|both")) {
      draft.add(Trait.ALL);
      draft.at++;
    } else if (kind == Kind.FOLLOWING && namesNoClass(draft.at)) {
      draft.at++;
    } else if (kind == Kind.ONE && draft.quantity.count() == 0) {
      draft.add(Trait.ALL);
    }
    return draft.finish(kind);
  }

  /** Detects the last word of "the following items" or "the following fruit". */
  private boolean namesNoClass(int at) {
    return nouns.isContentWord(at)
        && nouns.match(at).map(match -> match.noun().isCategory()).orElse(true);
  }

  /** Reads adjectives and nouns up to the noun that the phrase is about. */
  private Optional<ParsedPhrase> readHead() {
    int firstWord = draft.at;
    while (true) {
      if (nouns.isNounAmong(draft.at, GENERAL_NOUNS)) {
        return Optional.of(readGeneralNoun());
      }
      if (draft.at > firstWord && draft.token(0).is("1|ones")) {
        return Optional.of(readOne());
      }
      NounMatcher.Match match = nouns.match(draft.at).orElse(null);
      boolean canBeginPair =
          match == null || (match.end() == draft.at + 1 && !match.noun().isRoom());
      if (canBeginPair && nouns.isLackingPair(draft.at)) {
        draft.at += 2;
        return Optional.of(draft.finish(Kind.MISSING));
      }
      if (match != null && !modifiers.readNoun(match)) {
        return Optional.of(readKnownNoun(match));
      }
      if (match == null && !modifiers.readWord()) {
        return readUnknownNoun(firstWord > draft.start);
      }
    }
  }

  /** In "the kitchen one", "one" stands for the noun. */
  private ParsedPhrase readOne() {
    draft.quantity =
        draft.token(0).is("1") ? draft.quantity.withCount(1) : draft.quantity.with(Trait.ALL);
    draft.at++;
    return draft.finish(Kind.ONE);
  }

  private ParsedPhrase readGeneralNoun() {
    Token word = draft.token(0);
    draft.at++;
    boolean isPlural = word.text().endsWith("s") || word.is("stuff");
    boolean isUnlimited = draft.quantity.count() == 0 && !draft.quantity.is(Trait.SOME);
    if (word.is("everything|whatever|anything") || (isPlural && isUnlimited)) {
      draft.add(Trait.ALL);
    }
    if (draft.token(0).is("else")) {
      draft.add(Trait.OTHER);
      draft.at++;
    }
    if (draft.firstToken().is("this|that|the") && !isPlural) {
      return draft.finish(Kind.IT);
    }
    return draft.finish(draft.firstToken().is("these|those|this|both") ? Kind.THEM : Kind.ANYTHING);
  }

  private ParsedPhrase readKnownNoun(NounMatcher.Match match) {
    if (beginsAnotherNoun(match)) {
      draft.at = match.end() + 1;
      return draft.finish(Kind.MISSING);
    }
    draft.at = match.end();
    if (isAtPartOf(match.noun()) || isAtWrapping()) {
      draft.at++;
    }
    // Some write a plural with an apostrophe, as in "two apple's".
    if (draft.token(0).is("'s")
        && (draft.quantity.count() > 1 || draft.token(1).is("COMMA|STOP|AND"))) {
      draft.at++;
    }
    readCountAfterNoun();
    return draft.finish(Kind.NAMED, match.noun());
  }

  /** A bed sheet is no bed. */
  private boolean beginsAnotherNoun(NounMatcher.Match match) {
    int next = match.end();
    return nouns.isContentWord(next)
        && nouns.isCompound(draft.at, next + 1)
        && !nouns.isNounAmong(next, UNITS)
        && !VerbLexicon.has(nouns.token(next).lemma());
  }

  /** "The fridge door" is the fridge. */
  private boolean isAtPartOf(Noun noun) {
    return draft.token(0).is("door|doors|lid|drawer|drawers|shelf")
        && noun.things().anyMatch(thing -> thing.has(Property.CAN_OPEN));
  }

  /** "The milk carton" is the milk. */
  private boolean isAtWrapping() {
    return nouns.isNounAmong(draft.at, UNITS)
        && !draft.token(0).is("each|set|no|can")
        && !draft.token(1).is("of")
        && nouns.match(draft.at).isEmpty();
  }

  /** Reads the number in "books (3)" or "folder x2". */
  private void readCountAfterNoun() {
    boolean isBracketed =
        draft.token(0).is("COMMA") && nouns.written(draft.at, draft.at + 1).startsWith("(");
    int at = isBracketed ? draft.at + 1 : draft.at;
    Token number = nouns.token(at);
    int count = draft.quantity.count();
    boolean agrees = count == 0 || number.is(String.valueOf(count));
    if (number.marker() == Marker.NUMBER && agrees && cannotBeCounted(at + 1)) {
      draft.quantity = draft.quantity.withCount(number.number());
      draft.at = at + (isBracketed && nouns.token(at + 1).is("COMMA") ? 2 : 1);
    }
  }

  private boolean cannotBeCounted(int at) {
    Token token = nouns.token(at);
    return token.is("COMMA|STOP|AND")
        || (VerbLexicon.has(token.lemma()) && nouns.match(at).isEmpty())
        || (WordClasses.isFunctionWord(token) && !token.is("of"));
  }

  private Optional<ParsedPhrase> readUnknownNoun(boolean hasDeterminer) {
    Token word = draft.token(0);
    Token first = draft.firstToken();
    boolean isVerb =
        VerbLexicon.has(word.lemma()) && first.is("this|that|these|those|1|both|all|each");
    if (isVerb || !WordClasses.isContentWord(word)) {
      return Optional.empty();
    }
    boolean isConcrete = !word.is(TIMES_OF_DAY) && couldBeAThing(word.text(), hasDeterminer);
    boolean isNoun =
        hasDeterminer && (wordNet.isNoun(word.text()) || first.is("the|a|an|my|your|our"));
    if (!isConcrete && !isNoun) {
      return Optional.empty();
    }
    draft.at++;
    return Optional.of(draft.finish(isConcrete ? Kind.MISSING : Kind.ABSTRACT));
  }

  private boolean couldBeAThing(String word, boolean hasDeterminer) {
    if (hasDeterminer) {
      return !wordNet.isWord(word) || (wordNet.isConcrete(word, 2) && !wordNet.isPerson(word));
    }
    return word.length() > 2 && wordNet.isConcrete(word, 1) && wordNet.isMostlyNoun(word);
  }

  /** Finishes a phrase of determiners that stand alone, such as "that", "both" and "two more". */
  private Optional<ParsedPhrase> withoutHead() {
    Token first = draft.firstToken();
    Token last = draft.token(-1);
    Quantity quantity = draft.quantity;
    if (last.is("this|that|her")) {
      return Optional.of(draft.finish(Kind.IT));
    }
    if (first.is("this|that") && last.is("1")) {
      draft.quantity = Quantity.UNSAID;
      return Optional.of(draft.finish(Kind.IT));
    }
    boolean isPlural =
        last.is("these|those|both|any")
            || (last.is("all|each") && quantity.count() == 0)
            || (first.is("all|both") && quantity.count() > 1);
    if (isPlural || last.is("some")) {
      return Optional.of(draft.finish(isPlural ? Kind.THEM : Kind.IT));
    }
    boolean counts = quantity.count() > 0 || quantity.is(Trait.MORE) || quantity.is(Trait.OTHER);
    return counts ? Optional.of(draft.finish(Kind.ONE)) : Optional.empty();
  }
}
