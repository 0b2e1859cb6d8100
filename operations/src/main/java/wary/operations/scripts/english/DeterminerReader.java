package wary.operations.scripts.english;

import static wary.operations.scripts.english.words.WordClasses.DEFINITE_DETERMINERS;
import static wary.operations.scripts.english.words.WordClasses.UNITS;

import java.util.List;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;

/** Reads the articles, numbers and units at the start of a noun phrase into its quantity. */
final class DeterminerReader {
  /** A pair of these is one thing. */
  private static final String PAIRED_NOUNS =
      "slippers|pants|trousers|jeans|glasses|shoes|socks|scissors|spectacles";

  private final NounMatcher nouns;
  private final PhraseDraft draft;

  DeterminerReader(NounMatcher nouns, PhraseDraft draft) {
    this.nouns = nouns;
    this.draft = draft;
  }

  void readAll() {
    while (readOne()) {
      draft.at++;
    }
  }

  private boolean readOne() {
    Token token = draft.token(0);
    if (token.marker() == Marker.NUMBER) {
      return readNumber(token.number());
    }
    if (draft.hasWords() && token.is("that") && draft.token(1).is("BE|'s|WANT")) {
      // This "that" begins a relative clause.
      return false;
    }
    List<Trait> traits = traits(token);
    traits.forEach(draft::add);
    return !traits.isEmpty()
        || token.is(DEFINITE_DETERMINERS)
        || (draft.hasWords() && token.is("of"))
        || readUnit();
  }

  private boolean readNumber(int number) {
    if (number == 0 || draft.token(1).marker() == Marker.TIMES) {
      return false;
    }
    draft.quantity = draft.quantity.withCount(number);
    return true;
  }

  private List<Trait> traits(Token token) {
    boolean isCounted = draft.quantity.count() > 0;
    if (token.is(DEFINITE_DETERMINERS)) {
      // "Two of the plates" are any two.
      return isCounted ? List.of() : List.of(Trait.DEFINITE);
    }
    return switch (token.text()) {
      case "a", "an", "any", "either" -> List.of(Trait.INDEFINITE);
      case "each" -> List.of(isCounted ? Trait.EACH : Trait.ALL);
      case "all", "every" -> List.of(Trait.ALL);
      case "both" -> List.of(Trait.ALL, Trait.DEFINITE);
      case "some" -> List.of(Trait.SOME);
      case "exactly" -> List.of(Trait.EXACTLY);
      case "another", "more", "extra", "additional" -> List.of(Trait.MORE, Trait.INDEFINITE);
      case "other" -> List.of(Trait.OTHER);
      case "others" -> List.of(Trait.ALL, Trait.OTHER);
      default -> List.of();
    };
  }

  /** In "two bottles of wine" the wine is meant, but a "glass of water" is a noun of its own. */
  private boolean readUnit() {
    int at = draft.at;
    boolean ofFollows = draft.token(1).is("of");
    if (draft.token(0).is("pair") && ofFollows && !draft.token(2).is(PAIRED_NOUNS)) {
      draft.quantity = draft.quantity.withCount(2);
    }
    if (nouns.match(at).filter(match -> match.end() > at + 1).isPresent()) {
      return false;
    }
    return isUnitWithoutOf(at)
        || (ofFollows && nouns.isNounAmong(at, UNITS) && !draft.token(2).is("the|my"));
  }

  /** Detects "one bottle wine". */
  private boolean isUnitWithoutOf(int at) {
    return draft.hasWords()
        && nouns.isNounAmong(at, "piece|bottle|carton|jar|slice|unit|packet")
        && nouns.match(at + 1).filter(match -> !match.noun().isFurniture()).isPresent();
  }
}
