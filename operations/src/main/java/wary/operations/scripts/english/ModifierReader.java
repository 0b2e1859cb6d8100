package wary.operations.scripts.english;

import static wary.operations.scripts.english.words.WordClasses.DEFINITE_DETERMINERS;

import java.util.Map;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Noun;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.english.words.WordClasses;
import wary.operations.scripts.english.words.WordNet;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;

/** Reads the adjectives and nouns that stand before the head of a noun phrase. */
final class ModifierReader {
  /** These single out one thing among its like in a way that a house's graph does not record. */
  private static final String DISTINCTIONS =
      "red|blue|green|yellow|white|black|brown|grey|gray|pink|purple|big|bigger|biggest|large"
          + "|larger|largest|small|smaller|smallest|left|right|top|bottom|upper|lower|middle|front"
          + "|back|upstairs|downstairs|guest|furthest|farthest";

  private static final String PLACES_ELSEWHERE =
      "garage|garden|attic|basement|cellar|porch|patio|balcony|hall|hallway|nursery|shed|yard|car";

  private static final Map<String, ObjectState> STATES =
      Map.ofEntries(
          Map.entry("dirty", ObjectState.DIRTY),
          Map.entry("clean", ObjectState.CLEAN),
          Map.entry("open", ObjectState.OPEN),
          Map.entry("closed", ObjectState.CLOSED),
          Map.entry("lit", ObjectState.ON),
          Map.entry("running", ObjectState.ON),
          Map.entry("burning", ObjectState.ON),
          Map.entry("unplugged", ObjectState.PLUGGED_OUT));

  private final WordNet wordNet = WordNet.get();
  private final NounMatcher nouns;
  private final HouseState house;
  private final PhraseDraft draft;

  ModifierReader(NounMatcher nouns, HouseState house, PhraseDraft draft) {
    this.nouns = nouns;
    this.house = house;
    this.draft = draft;
  }

  /** Reads a noun that only says which thing is meant, as "bedroom" does in "the bedroom light". */
  boolean readNoun(NounMatcher.Match match) {
    Noun first = match.noun();
    int next = nouns.token(match.end()).is("'s") ? match.end() + 1 : match.end();
    if (first.isRoom() && listsAnotherRoom(next)) {
      next++;
    } else if (!isPlaceOfOne(first, next)) {
      NounMatcher.Match second = nouns.match(next).orElse(null);
      if (second == null || (first.plural() && next == match.end())) {
        return false;
      }
      if (nouns.isCompound(draft.at, second.end())) {
        // Apple juice is juice, and no apple.
        draft.at = next;
        return true;
      }
      if (isVerbWithObject(next) || !canLocate(first, second.noun())) {
        return false;
      }
    }
    draft.places.add(
        new Place(Preposition.IN, NounPhrase.named(nouns.written(draft.at, match.end()), first)));
    draft.at = next;
    return true;
  }

  /** Detects the "and" of "the kitchen and bedroom lights". */
  private boolean listsAnotherRoom(int joint) {
    int at = joint;
    while (nouns.token(at).is("AND|OR|COMMA")) {
      NounMatcher.Match room = nouns.match(at + 1).orElse(null);
      if (room == null || !room.noun().isRoom()) {
        return false;
      }
      at = room.end();
      if (nouns.match(at).isPresent() || nouns.token(at).is("ones")) {
        return true;
      }
    }
    return false;
  }

  /** Detects "the kitchen one". */
  private boolean isPlaceOfOne(Noun place, int next) {
    return nouns.token(next).is("1|ones")
        && (place.isRoom() || place.isFurniture())
        && nouns.match(next + 1).isEmpty();
  }

  private boolean isVerbWithObject(int at) {
    return VerbLexicon.has(nouns.token(at).lemma()) && nouns.token(at + 1).is(DEFINITE_DETERMINERS);
  }

  private boolean canLocate(Noun place, Noun located) {
    if (place.isRoom()) {
      return !located.isRoom();
    }
    return located
        .things()
        .anyMatch(
            thing -> place.things().anyMatch(holder -> Locations.isInOrOn(house, thing, holder)));
  }

  /** Reads an adjective or an unknown noun, if a noun follows it. */
  boolean readWord() {
    Token word = draft.token(0);
    int next = draft.at + (draft.token(1).is("'s") ? 2 : 1);
    if (!modifies(word, next)) {
      return false;
    }
    if (word.is(PLACES_ELSEWHERE) && !wordNet.isAdjective(word.text())) {
      draft.places.add(new Place(Preposition.IN, NounPhrase.of(Kind.MISSING, word.text())));
    }
    draft.state = STATES.getOrDefault(word.text(), draft.state);
    if (word.is(DISTINCTIONS)) {
      draft.distinction = word.text();
    }
    draft.at = next;
    return true;
  }

  private boolean modifies(Token word, int next) {
    boolean oneFollows = nouns.token(next).is("1|ones");
    boolean canModify = WordClasses.isContentWord(word) || (draft.hasWords() && word.is("back"));
    if (!canModify || !(oneFollows || nouns.isContentWord(next))) {
      return false;
    }
    boolean isAdjective = wordNet.isAdjective(word.text());
    boolean nounFollows = oneFollows || nouns.match(next).isPresent();
    if (!draft.hasWords()) {
      // With no determiner before it, the word could as well be the clause's verb.
      return nounFollows
          && !wordNet.isMostlyVerb(word.text())
          && (isAdjective || wordNet.isMostlyNoun(word.text()));
    }
    boolean isPossessive = next > draft.at + 1;
    return isAdjective
        || nounFollows
        || isPossessive
        || wordNet.isMostlyNoun(nouns.token(next).text());
  }
}
