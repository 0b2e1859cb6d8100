package wary.operations.scripts.english;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.Quantity.Trait;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;

/**
 * Reads one noun phrase: its determiners, its adjectives, and its noun with the nouns before it.
 */
final class NounPhraseReader {
  private static final int MAX_NOUN_WORDS = 4;
  private static final String DEFINITE =
      "the|my|your|our|his|her|their|its|this|that|these|those|said";
  private static final String UNITS =
      "piece|bottle|carton|can|jar|bag|packet|pack|box|slice|loaf|bunch|bar|tube|roll|serving|portion|unit|set|pair"
          + "|number|no|copy|glass|cup|bowl|plate|jug|item|pc|bit|stack|pile|deck|sheet|each|lot";
  static final String TIMES_OF_DAY = "breakfast|brunch|lunch|dinner|supper|meal|pm";
  private static final String ANY_CLASS =
      "thing|item|object|stuff|content|everything|anything|something|whatever|belonging";

  /** These single out one thing among its like in a way that a house's graph does not record. */
  private static final String DISTINCTIONS =
      "red|blue|green|yellow|white|black|brown|grey|gray|pink|purple|big|bigger|biggest|large|larger|largest|small|smaller"
          + "|smallest|left|right|top|bottom|upper|lower|middle|front|back|upstairs|downstairs|guest|furthest|farthest";

  private static final Map<String, Kind> PRONOUNS =
      Map.of(
          "it",
          Kind.IT,
          "him",
          Kind.IT,
          "them",
          Kind.THEM,
          "they",
          Kind.THEM,
          "there",
          Kind.THERE,
          "former",
          Kind.FORMER,
          "latter",
          Kind.LATTER,
          "following",
          Kind.FOLLOWING,
          "ones",
          Kind.ONE);
  private static final Map<String, ObjectState> STATES =
      Map.of(
          "dirty",
          ObjectState.DIRTY,
          "clean",
          ObjectState.CLEAN,
          "open",
          ObjectState.OPEN,
          "closed",
          ObjectState.CLOSED,
          "lit",
          ObjectState.ON,
          "running",
          ObjectState.ON,
          "burning",
          ObjectState.ON,
          "unplugged",
          ObjectState.PLUGGED_OUT);

  /** A noun phrase, and the index of the token after it. */
  record Found(NounPhrase phrase, int end) {}

  private record NounMatch(Noun noun, int end) {}

  private final WordNet wordNet = WordNet.get();
  private final NounLexicon nouns;
  private final HouseState house;
  private final List<Token> tokens;
  private final String description;

  NounPhraseReader(NounLexicon nouns, HouseState house, List<Token> tokens, String description) {
    this.nouns = nouns;
    this.house = house;
    this.tokens = tokens;
    this.description = description;
  }

  static Stream<String> words() {
    return Stream.concat(
        Splitter.on('|')
            .splitToStream(
                DEFINITE
                    + "|a|an|all|every|both|any|some|another|other|more|"
                    + ANY_CLASS
                    + "|"
                    + UNITS),
        PRONOUNS.keySet().stream().sorted());
  }

  Optional<Found> read(int start) {
    return new Scan(start).read();
  }

  /** Returns how many tokens from here on name a thing of the house, which may be none. */
  int nounLength(int start) {
    return noun(start)
        .filter(match -> !match.noun.isCategory())
        .map(match -> match.end - start)
        .orElse(0);
  }

  private Optional<NounMatch> noun(int start) {
    for (int end = Math.min(tokens.size(), start + MAX_NOUN_WORDS); end > start; end--) {
      List<Token> run = tokens.subList(start, end);
      if (run.stream().allMatch(token -> token.marker() == Marker.WORD)
          && (run.size() > 1 || !SegmentReader.isGrammar(run.get(0)))) {
        Optional<Noun> noun = nouns.find(run.stream().map(Token::text).toList());
        boolean beginsClause = start == 0 || token(start - 1).marker().joins();
        boolean isVerb =
            run.size() == 1
                && beginsClause
                && noun.filter(Noun::isGuessed).isPresent()
                && token(end).is("LISTENER|me|the|a|an|my|it");
        if (noun.isPresent() && !isVerb) {
          return Optional.of(new NounMatch(noun.get(), end));
        }
      }
    }
    return Optional.empty();
  }

  private Token token(int at) {
    return tokens.get(Math.min(at, tokens.size() - 1));
  }

  private boolean isContentWord(int at) {
    Token token = token(at);
    return token.marker() == Marker.WORD
        && !SegmentReader.isGrammar(token)
        && !PRONOUNS.containsKey(token.text())
        && !token.is(DEFINITE + "|a|an|all|every|each|both|any|some|another");
  }

  private boolean isNounAmong(int at, String singulars) {
    return token(at).marker() == Marker.WORD
        && Token.of(nouns.singular(token(at).text()), token(at).span()).is(singulars);
  }

  /** One pass over the tokens of a phrase. */
  private final class Scan {
    private final int start;
    private final List<NounPhrase.Place> places = new ArrayList<>();
    private int at;
    private Quantity quantity = Quantity.UNSAID;
    private @Nullable ObjectState state;
    private String distinction = "";

    Scan(int start) {
      this.start = start;
      at = start;
    }

    Optional<Found> read() {
      while (readDeterminer()) {
        at++;
      }
      int afterDeterminers = at;
      Kind pronoun = PRONOUNS.get(token(at).text());
      if (pronoun != null
          && (at == start || pronoun != Kind.THERE)
          && !(at > start && pronoun == Kind.IT && !token(at - 1).is("of"))) {
        return Optional.of(pronoun(pronoun));
      }
      Optional<Found> found = head();
      if (found.isPresent() || afterDeterminers == start) {
        return found;
      }
      at = afterDeterminers;
      return headless();
    }

    private boolean readDeterminer() {
      Token token = token(at);
      if (token.marker() == Marker.NUMBER) {
        if (token(at + 1).marker() == Marker.TIMES || token.number() == 0) {
          return false;
        }
        // In "the one on the desk", "one" stands for the noun.
        quantity = quantity.withCount(token.number());
      } else if (at > start && token.is("that") && token(at + 1).is("BE|'s|WANT")) {
        return false;
      } else if (token.is(DEFINITE)) {
        quantity = quantity.count() > 0 ? quantity : quantity.with(Trait.DEFINITE);
      } else if (token.is("a|an|any|either")) {
        quantity = quantity.with(Trait.INDEFINITE);
      } else if (token.is("each") && quantity.count() > 0) {
        quantity = quantity.with(Trait.EACH);
      } else if (token.is("all|every|each")) {
        quantity = quantity.with(Trait.ALL);
      } else if (token.is("both")) {
        quantity = quantity.with(Trait.ALL).with(Trait.DEFINITE);
      } else if (token.is("some")) {
        quantity = quantity.with(Trait.SOME);
      } else if (token.is("exactly")) {
        quantity = quantity.with(Trait.EXACTLY);
      } else if (token.is("another|more|extra|additional")) {
        quantity = quantity.with(Trait.MORE).with(Trait.INDEFINITE);
      } else if (token.is("other|others")) {
        quantity = (token.is("others") ? quantity.with(Trait.ALL) : quantity).with(Trait.OTHER);
      } else {
        return (at > start && token.is("of")) || isUnit();
      }
      return true;
    }

    /** In "two bottles of wine" the wine is meant, but a "glass of water" is a noun of its own. */
    private boolean isUnit() {
      boolean isOwnNoun = noun(at).filter(match -> match.end > at + 1).isPresent();
      if (token(at).is("pair")
          && token(at + 1).is("of")
          && !token(at + 2)
              .is("slippers|pants|trousers|jeans|glasses|shoes|socks|scissors|spectacles")) {
        quantity = quantity.withCount(2);
      }
      if (at > start
          && !isOwnNoun
          && isNounAmong(at, "piece|bottle|carton|jar|slice|unit|packet")
          && noun(at + 1).isPresent()
          && !NounPhrase.named("", noun(at + 1).get().noun).isFurniture()) {
        return true;
      }
      return token(at + 1).is("of")
          && isNounAmong(at, UNITS)
          && !isOwnNoun
          && !token(at + 2).is("the|my");
    }

    private Found pronoun(Kind kind) {
      at++;
      if (kind == Kind.THEM && token(at).is("all|both")) {
        quantity = quantity.with(Trait.ALL);
        at++;
      } else if (kind == Kind.IT && token(at).is("all")) {
        at++;
        return found(Kind.THEM, null);
      } else if (kind == Kind.FOLLOWING
          && isContentWord(at)
          && noun(at).map(match -> match.noun.isCategory()).orElse(true)) {
        at++;
      }
      if (token(start).is("ones") || token(at - 1).is("ones")) {
        quantity = quantity.count() == 0 ? quantity.with(Trait.ALL) : quantity;
      }
      return found(kind, null);
    }

    /** Reads adjectives and nouns up to the noun that the phrase is about. */
    private Optional<Found> head() {
      int firstWord = at;
      while (true) {
        NounMatch match = noun(at).orElse(null);
        if (isNounAmong(at, ANY_CLASS)) {
          return Optional.of(anything());
        }
        if (at > firstWord && token(at).is("1|ones")) {
          quantity = token(at++).is("1") ? quantity.withCount(1) : quantity.with(Trait.ALL);
          return Optional.of(found(Kind.ONE, null));
        }
        if ((match == null || match.end == at + 1)
            && isContentWord(at + 1)
            && nouns.isLacking(List.of(token(at).text(), token(at + 1).text()))
            && !(match != null && NounPhrase.named("", match.noun).isRoom())) {
          at += 2;
          return Optional.of(found(Kind.MISSING, null));
        }
        if (match != null && !qualifies(match)) {
          return Optional.of(named(match));
        }
        if (match == null && !readModifier()) {
          return unknownNoun(firstWord);
        }
      }
    }

    private Found anything() {
      Token word = token(at++);
      boolean plural = word.text().endsWith("s") || word.is("stuff");
      if (word.is("everything|whatever|anything")
          || (plural && quantity.count() == 0 && !quantity.is(Trait.SOME))) {
        quantity = quantity.with(Trait.ALL);
      }
      if (token(at).is("else")) {
        quantity = quantity.with(Trait.OTHER);
        at++;
      }
      if (token(start).is("this|that|the") && !plural) {
        return found(Kind.IT, null);
      }
      return found(token(start).is("these|those|this|both") ? Kind.THEM : Kind.ANYTHING, null);
    }

    /**
     * Reads a noun that only says which thing is meant, as "bedroom" does in "the bedroom light".
     */
    private boolean qualifies(NounMatch match) {
      NounPhrase first = NounPhrase.named(words(at, match.end), match.noun);
      int next = match.end + (token(match.end).is("'s") ? 1 : 0);
      if (first.isRoom() && token(next).is("AND|OR|COMMA") && beginsRoomAndThing(next + 1)) {
        next++;
      } else if (!token(next).is("1|ones")
          || !(first.isRoom() || first.isFurniture())
          || noun(next + 1).isPresent()) {
        NounMatch second = noun(next).orElse(null);
        if (second == null || (match.noun.plural() && next == match.end)) {
          return false;
        }
        if (isCompound(at, second.end)) {
          at = next;
          return true;
        }
        boolean holdsIt =
            second
                .noun
                .things()
                .anyMatch(thing -> first.canBe(place -> Locations.isInOrOn(house, thing, place)));
        boolean isVerb = VerbLexicon.has(token(next).lemma()) && token(next + 1).is(DEFINITE);
        if (isVerb || (first.isRoom() ? second.noun.readings().get(0).get(0).isRoom() : !holdsIt)) {
          return false;
        }
      }
      places.add(new NounPhrase.Place(Preposition.IN, first));
      at = next;
      return true;
    }

    private boolean beginsRoomAndThing(int from) {
      NounMatch room =
          noun(from).filter(match -> NounPhrase.named("", match.noun).isRoom()).orElse(null);
      return room != null
          && (noun(room.end).isPresent()
              || token(room.end).is("ones")
              || (token(room.end).is("AND|OR|COMMA") && beginsRoomAndThing(room.end + 1)));
    }

    /** Apple juice is juice, and no apple. */
    private boolean isCompound(int from, int end) {
      String phrase =
          tokens.subList(from, end).stream().map(Token::text).collect(Collectors.joining(" "));
      return !wordNet.senses(phrase).isEmpty()
          || !wordNet.senses(phrase.replaceFirst("s$", "")).isEmpty();
    }

    /** Passes over an adjective or an unknown noun, if a noun follows it. */
    private boolean readModifier() {
      Token word = token(at);
      int next = at + (token(at + 1).is("'s") ? 2 : 1);
      boolean afterDeterminer = at > start;
      if (!(isContentWord(at) || (afterDeterminer && word.is("back")))
          || !(isContentWord(next) || token(next).is("1|ones"))) {
        return false;
      }
      boolean adjective = wordNet.isAdjective(word.text());
      boolean beforeNoun = noun(next).isPresent() || token(next).is("1|ones");
      if (!afterDeterminer
          && (!beforeNoun
              || wordNet.isMostlyVerb(word.text())
              || !(adjective || wordNet.isMostlyNoun(word.text())))) {
        return false;
      }
      if (!adjective
          && !beforeNoun
          && next == at + 1
          && !wordNet.isMostlyNoun(token(next).text())) {
        return false;
      }
      if (!adjective && isPlaceElsewhere(word)) {
        places.add(new NounPhrase.Place(Preposition.IN, NounPhrase.of(Kind.MISSING, word.text())));
      }
      state = STATES.getOrDefault(word.text(), state);
      distinction = word.is(DISTINCTIONS) ? word.text() : distinction;
      at = next;
      return true;
    }

    private boolean isPlaceElsewhere(Token word) {
      return word.is(
          "garage|garden|attic|basement|cellar|porch|patio|balcony|hall|hallway|nursery|shed|yard|car");
    }

    private Found named(NounMatch match) {
      boolean inWordNet = isContentWord(match.end) && isCompound(at, match.end + 1);
      if (inWordNet
          && !isNounAmong(match.end, UNITS)
          && !VerbLexicon.has(token(match.end).lemma())) {
        // A bed sheet is no bed.
        at = match.end + 1;
        return found(Kind.MISSING, null);
      }
      at = match.end;
      NounPhrase phrase = NounPhrase.named("", match.noun);
      boolean isPart =
          token(at).is("door|doors|lid|drawer|drawers|shelf")
              && phrase.canBe(thing -> thing.has(Property.CAN_OPEN));
      boolean isWrapping =
          isNounAmong(at, UNITS)
              && !token(at).is("each|set|no|can")
              && !token(at + 1).is("of")
              && noun(at).isEmpty();
      at += isPart || isWrapping ? 1 : 0;
      boolean possessive =
          token(at).is("'s") && (quantity.count() > 1 || token(at + 1).is("COMMA|STOP|AND"));
      at += possessive ? 1 : 0;
      readCountAfterNoun();
      return found(Kind.NAMED, match.noun);
    }

    /** Reads the number in "books (3)" or "folder x2". */
    private void readCountAfterNoun() {
      boolean bracketed =
          token(at).is("COMMA") && description.charAt(token(at).span().start()) == '(';
      int number = at + (bracketed ? 1 : 0);
      Token next = token(number + 1);
      if ((quantity.count() == 0 || token(number).is(String.valueOf(quantity.count())))
          && token(number).marker() == Marker.NUMBER
          && (next.is("COMMA|STOP|AND")
              || (VerbLexicon.has(next.lemma()) && noun(number + 1).isEmpty())
              || (SegmentReader.isGrammar(next) && !next.is("of")))) {
        quantity = quantity.withCount(token(number).number());
        at = number + (bracketed && next.is("COMMA") ? 2 : 1);
      }
    }

    private Optional<Found> unknownNoun(int firstWord) {
      boolean determined = firstWord > start;
      if (!isContentWord(at)) {
        return Optional.empty();
      }
      String word = token(at).text();
      boolean concrete =
          determined
              ? !wordNet.isWord(word)
                  || (wordNet.isConcrete(word, 2) && !wordNet.isInField(word, "noun.person"))
              : word.length() > 2 && wordNet.isConcrete(word, 1) && wordNet.isMostlyNoun(word);
      concrete &= !token(at).is(TIMES_OF_DAY);
      boolean isVerb =
          VerbLexicon.has(token(at).lemma())
              && token(start).is("this|that|these|those|1|both|all|each");
      if (isVerb
          || (!concrete
              && (!determined
                  || (wordNet.nounLemmas(word).isEmpty()
                      && !token(start).is("the|a|an|my|your|our"))))) {
        return Optional.empty();
      }
      at++;
      return Optional.of(found(concrete ? Kind.MISSING : Kind.ABSTRACT, null));
    }

    /** Reads determiners that stand alone, such as "that", "both" and "two more". */
    private Optional<Found> headless() {
      Token last = token(at - 1);
      if (last.is("this|that|her")) {
        return Optional.of(found(Kind.IT, null));
      }
      if (token(start).is("this|that") && last.is("1")) {
        quantity = Quantity.UNSAID;
        return Optional.of(found(Kind.IT, null));
      }
      if (last.is("these|those|both")
          || (last.is("all|each") && quantity.count() == 0)
          || (token(start).is("all|both") && quantity.count() > 1)) {
        return Optional.of(found(Kind.THEM, null));
      }
      if (last.is("some|any")) {
        return Optional.of(found(last.is("any") ? Kind.THEM : Kind.IT, null));
      }
      boolean counts = quantity.count() > 0 || quantity.is(Trait.MORE) || quantity.is(Trait.OTHER);
      return counts ? Optional.of(found(Kind.ONE, null)) : Optional.empty();
    }

    private Found found(Kind kind, @Nullable Noun noun) {
      if (quantity.is(Trait.ALL) && quantity.count() == 1) {
        quantity = new Quantity(0, quantity.traits());
      }
      return new Found(
          new NounPhrase(
              kind, words(start, at), noun, quantity, List.copyOf(places), state, distinction),
          at);
    }

    private String words(int from, int end) {
      return description.substring(token(from).span().start(), token(end - 1).span().end());
    }
  }
}
