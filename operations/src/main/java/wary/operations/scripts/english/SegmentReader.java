package wary.operations.scripts.english;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;
import wary.runtime.text.LowerCaseEnum;

/**
 * Cuts a description into segments, and sorts each word into a part of its segment. The order of
 * the parts is left free, since people write "into the fridge with it" and "tv off" alike.
 */
public final class SegmentReader {
  private static final String PARTICLES =
      "on|off|in|out|up|down|back|away|over|around|through|alone|inside";
  private static final String OTHER_GRAMMAR =
      "'s|me|which|who|where|here|else|like|by|than|under|behind|about|not";

  /** These verbs only lead up to another, as in "go get it" or "have it washed". */
  static final String LIGHT_VERBS =
      "go|come|get|keep|leave|stay|make|start|begin|try|help|let|give|take|run|see";

  /** After a noun, these only say where it is, as in "the book lying on the desk". */
  private static final String LOCATING_VERBS =
      "lie|sit|stand|locate|situate|rest|hang|keep|store|leave|place|live";

  /** These adverbs would change what is asked, so they are not passed over like "gently". */
  private static final String TELLING_ADVERBS =
      "halfway|half|partly|partially|slightly|almost|nearly|repeatedly|alternately|daily|hourly|nightly|weekly"
          + "|tomorrow|later|yesterday|earlier|outside|outdoors|upstairs|downstairs|respectively|backwards|hardly|barely";

  /** A word this short that is not English is chat, such as "rn". */
  private static final int MAX_CHAT_WORD = 3;

  private final WordNet wordNet = WordNet.get();
  private final List<Token> tokens;
  private final NounPhraseReader phrases;
  private final List<Segment> segments = new ArrayList<>();
  private Segment current = new Segment();
  private int at;

  private SegmentReader(List<Token> tokens, NounPhraseReader phrases) {
    this.tokens = tokens;
    this.phrases = phrases;
    current.markers.add(Marker.STOP);
  }

  /** Reads a description. Each misspelling that it corrects gets a note. */
  public static List<Segment> read(
      String description, NounLexicon nouns, HouseState house, Consumer<String> notes) {
    List<Token> written =
        new SpellingCorrector(nouns, notes)
            .correct(new ActorFinder(nouns, description).replace(Tokenizer.tokens(description)));
    List<Token> tokens = PhraseRewriter.rewrite(written);
    SegmentReader reader =
        new SegmentReader(tokens, new NounPhraseReader(nouns, house, tokens, description));
    while (reader.at < tokens.size()) {
      reader.readNext();
    }
    return reader.segments;
  }

  static Stream<String> words() {
    return Stream.concat(
        LowerCaseEnum.words(Preposition.values()).stream(),
        Splitter.on('|').splitToStream(PARTICLES + "|" + OTHER_GRAMMAR));
  }

  static boolean isGrammar(Token token) {
    return token.is(PARTICLES) || token.is(OTHER_GRAMMAR) || preposition(token).isPresent();
  }

  private static Optional<Preposition> preposition(Token token) {
    return token.marker() == Marker.WORD
        ? LowerCaseEnum.parse(Preposition.values(), token.text())
        : Optional.empty();
  }

  private Token token(int offset) {
    return tokens.get(Math.max(0, Math.min(at + offset, tokens.size() - 1)));
  }

  private void advanceTo(int end) {
    tokens.subList(at, end).forEach(current::cover);
    at = end;
  }

  private void readNext() {
    Token token = token(0);
    if (token.marker().joins()) {
      readJoint(token.marker());
      at++;
    } else if (!(readWishAboutNoun()
        || readRelativeClause()
        || readMarker()
        || readVerb()
        || readPreposition()
        || readNounPhrase())) {
      readOtherWord(token);
    }
  }

  private void readJoint(Marker joint) {
    boolean leadsIn =
        current.verb == null
            && current.object == null
            && current.unknown.isEmpty()
            && current.particles.isEmpty()
            && current.has(Marker.STOP, Marker.THEN, Marker.AFTER)
            && !current.has(Marker.BE, Marker.WANT, Marker.NOT);
    if (!current.isEmpty() && !(leadsIn && (joint == Marker.COMMA || joint == Marker.COLON))) {
      startSegment();
    } else if (joint == Marker.STOP) {
      endSentenceWithoutWords();
    } else if (joint == Marker.COMMA || joint == Marker.COLON) {
      current.markers.removeAll(
          Set.of(
              Marker.SPEAKER,
              Marker.LISTENER,
              Marker.THIRD_PERSON,
              Marker.BE,
              Marker.MAY,
              Marker.HAVE));
      if (!current.isEmpty()) {
        current.markers.remove(Marker.AFTER);
      }
    }
    current.markers.add(joint);
  }

  /** Markers with nothing after them, as in "the radio, first", belong to the segment before. */
  private void endSentenceWithoutWords() {
    if (current.has(Marker.DOUBT, Marker.RETRACT)
        || (current.has(Marker.NOT) && !current.has(Marker.BE) && !current.hasSubject())) {
      current.markers.add(Marker.DOUBT);
      startSegment();
      return;
    }
    if (!segments.isEmpty() && !current.has(Marker.STOP)) {
      Segment previous = segments.get(segments.size() - 1);
      current.markers.stream()
          .filter(Set.of(Marker.FIRST, Marker.LAST, Marker.EARLIER)::contains)
          .forEach(previous.markers::add);
      previous.times *= current.times;
      current = new Segment();
    }
    current.markers.retainAll(Set.of(Marker.COLON, Marker.THEN, Marker.FIRST, Marker.LAST));
    current.span = null;
  }

  private void startSegment() {
    segments.add(current);
    current = new Segment();
  }

  private void startSegmentUnless(boolean fits) {
    if (!fits && !current.isEmpty()) {
      startSegment();
    }
  }

  private boolean readMarker() {
    Token token = token(0);
    Marker marker = token.is("'s") ? Marker.BE : token.marker();
    if (marker == Marker.NUMBER && token(1).marker() == Marker.TIMES) {
      current.times = token.number();
      advanceTo(at + 2);
      return true;
    }
    switch (marker) {
      case WORD, NUMBER, TIMES -> {
        return false;
      }
      case POSITION -> current.position = tokens.get(++at).number();
      case SPEAKER, LISTENER, THIRD_PERSON ->
          startSegmentUnless(
              (current.verb == null
                      && !current.has(Marker.BE)
                      && current.unknown.isEmpty()
                      && current.particles.isEmpty()
                      && !current.has(Marker.EXCEPT))
                  || (marker == Marker.LISTENER && !isVerb(1) && !token(1).is("MAY|WANT|BE")));
      case PLEASE ->
          startSegmentUnless(
              !current.has(Marker.BE)
                  && current.unknown.isEmpty()
                  && !(current.verb != null && isVerb(1)));
      case NOT ->
          startSegmentUnless(
              current.verb == null
                  ? current.particles.isEmpty()
                      && (current.object == null
                          || current.has(Marker.BE, Marker.WANT, Marker.MAY)
                          || !token(1).is("the|a|my"))
                  : (current.verb.isFormOf(LIGHT_VERBS)
                          && current.object == null
                          && current.places.isEmpty())
                      || (current.object == null && current.places.isEmpty()));
      case SAME, RETRACT -> startSegmentUnless(false);
      case BE -> {
        if (current.verb != null && current.verb.isFormOf("check|see") && current.object != null) {
          // "Check the tap is off" asks for that state.
          current.verb = null;
          current.objectComesFirst = true;
          current.markers.add(Marker.ENSURE);
        } else if (current.verb != null
            && current.verb.form() == Token.Form.BASE
            && !current.objectComesFirst
            && !current.has(Marker.WANT)
            && token(-1).marker() == Marker.WORD) {
          startSegmentUnless(current.object == null && current.places.isEmpty());
        }
      }
      default -> {}
    }
    current.beginsWithHave |= marker == Marker.HAVE && current.isEmpty() && !current.hasSubject();
    if (marker != Marker.POSITION && !(marker == Marker.LISTENER && current.verb != null)) {
      boolean twice =
          marker == Marker.NOT && at > 0 && token(-1).is("NOT") && !current.has(Marker.OR);
      current.markers.add(twice ? Marker.DOUBT : marker);
    }
    advanceTo(at + 1);
    return true;
  }

  /**
   * Reads the "that" of "I have a plate that needs washing" and of "it is the tap that I want off".
   */
  private boolean readWishAboutNoun() {
    int offset = token(0).is("that|which") ? 1 : 0;
    boolean cleft =
        current.object != null
            && current.object.kind() == Kind.IT
            && !current.otherMentions.isEmpty();
    boolean wishes =
        token(offset).is("WANT")
            ? offset == 1
            : cleft && token(offset).is("SPEAKER") && token(offset + 1).is("WANT");
    if (!wishes || current.object == null || current.verb != null) {
      return false;
    }
    if (cleft) {
      current.object = current.otherMentions.remove(0);
    }
    current.markers.removeAll(Set.of(Marker.BE, Marker.HAVE, Marker.SPEAKER));
    current.markers.add(Marker.RELATIVE);
    current.objectComesFirst = true;
    advanceTo(at + offset + (token(offset).is("SPEAKER") ? 1 : 0));
    return true;
  }

  /** Reads "that is on the desk", "that is on" or "lying on the desk" into the noun before it. */
  private boolean readRelativeClause() {
    if (current.object == null && current.places.isEmpty()) {
      return false;
    }
    int offset = token(0).is("that|which|who") ? 1 : 0;
    boolean relative =
        offset == 1
            || (current.object != null
                && current.object.words().matches("(?i)what(ever)?.*")
                && current.object.places().isEmpty());
    boolean hasSubject = token(offset).is("SPEAKER|LISTENER|THIRD_PERSON");
    if ((!relative && token(0).form() == Token.Form.BASE)
        || (!relative && token(0).form() == Token.Form.THIRD_PERSON)
        || token(-1).is("BE|WANT|HAVE|NOT|'s")) {
      return false;
    }
    int start = offset;
    while (relative
        && (token(offset).is("BE|'s|HAVE|SPEAKER|LISTENER|THIRD_PERSON|there")
            || (hasSubject && token(offset).form() == Token.Form.PAST))) {
      offset++;
    }
    if (token(offset).isFormOf(LOCATING_VERBS)
        && (relative
            || (current.verb != null && !current.verb.isFormOf(LIGHT_VERBS))
            || (token(offset).form() == Token.Form.PROGRESSIVE && !current.has(Marker.WANT)))) {
      offset++;
    }
    if (offset == start) {
      return false;
    }
    Preposition preposition = preposition(token(offset)).orElse(null);
    NounPhraseReader.Found place =
        preposition == null ? null : phrases.read(at + offset + 1).orElse(null);
    ObjectState state = stateAt(offset);
    if (preposition != null
        && place != null
        && !preposition.isGoal()
        && place.phrase().kind() != Kind.ABSTRACT) {
      changeLastPhrase(phrase -> phrase.at(new Place(preposition, place.phrase())));
      advanceTo(place.end());
    } else if (relative && state != null) {
      changeLastPhrase(phrase -> phrase.in(state));
      advanceTo(at + offset + 1);
    } else if (relative && hasSubject) {
      advanceTo(at + offset);
    } else {
      return false;
    }
    return true;
  }

  private @Nullable ObjectState stateAt(int offset) {
    return token(offset).is("running|lit")
        ? ObjectState.ON
        : LowerCaseEnum.parse(ObjectState.values(), token(offset).text()).orElse(null);
  }

  private void changeLastPhrase(UnaryOperator<NounPhrase> change) {
    if (!current.places.isEmpty()) {
      Place last = current.places.remove(current.places.size() - 1);
      current.places.add(new Place(last.preposition(), change.apply(last.object())));
    } else if (current.object != null) {
      current.object = change.apply(current.object);
    }
  }

  /** A word such as "light" or "microwave" is a verb only if its object or particle follows. */
  private boolean isVerb(int offset) {
    Token token = token(offset);
    if (token.marker() != Marker.WORD || !VerbLexicon.has(token.lemma())) {
      return false;
    }
    int nounLength = phrases.nounLength(at + offset);
    if (nounLength != 1) {
      return nounLength == 0;
    }
    Token next = token(offset + 1);
    boolean takesParticle =
        VerbLexicon.meanings(token).stream()
            .anyMatch(meaning -> meaning.particle().equals(next.text()));
    boolean countFollows =
        next.marker() == Marker.NUMBER && token(offset - 1).marker() == Marker.NUMBER;
    return takesParticle
        || (!countFollows
            && !next.is("door|doors")
            && !isGrammar(next)
            && (current.verb == null || next.is("the|it|them"))
            && phrases.read(at + offset + 1).isPresent());
  }

  private boolean readVerb() {
    int offset = nounAsVerbAt();
    if (offset == 0 && !isVerb(0)) {
      return false;
    }
    Token verb =
        offset > 0 && current.verb != null
            ? token(offset).inForm(current.verb.form())
            : token(offset);
    if (current.verb != null && leadsTo(current.verb, verb)) {
      current.lightVerb = current.verb;
    } else if (current.verb != null
        && verb.is("open|closed|shut|clean")
        && phrases.read(at + 1).isEmpty()) {
      // The verb before only says how, as in "pull the curtains shut".
      current.lightVerb = current.verb;
    } else if (current.verb != null || beginsAnotherClause(verb)) {
      startSegmentUnless(false);
    } else if (current.object != null
        && current.object.kind() == Kind.ABSTRACT
        && current.objectComesFirst
        && !current.has(Marker.BE)
        && current.unknown.isEmpty()
        && phrases.read(at + (isGrammar(token(1)) ? 2 : 1)).isPresent()) {
      // A subject that is no thing, and that acts on one, is a person.
      current.object = null;
      current.markers.add(Marker.THIRD_PERSON);
    }
    if (offset > 0) {
      current.markers.remove(Marker.HAVE);
    }
    current.objectComesFirst =
        current.lightVerb == null ? current.object != null : current.objectComesFirst;
    current.placesBeforeVerb = current.places.size();
    current.verb =
        current.lightVerb != null && current.lightVerb.form() != Token.Form.BASE
            ? verb.inForm(current.lightVerb.form())
            : verb;
    advanceTo(at + offset + 1);
    return true;
  }

  /** Returns how far ahead the action is in "give it a good scrub" or "have a read", or else 0. */
  private int nounAsVerbAt() {
    boolean afterLightVerb =
        current.verb == null
            ? current.has(Marker.HAVE) || (current.has(Marker.WANT) && current.object != null)
            : current.verb.isFormOf("give|take");
    if (!afterLightVerb || !token(0).is("a")) {
      return 0;
    }
    int offset = isVerb(1) || !wordNet.isAdjective(token(1).text()) ? 1 : 2;
    return (isVerb(offset) || token(offset).is("wash"))
            && phrases.nounLength(at + offset + 1) == 0
            && !VerbLexicon.canMove(token(offset))
        ? offset
        : 0;
  }

  private boolean leadsTo(Token first, Token second) {
    if (!first.isFormOf(LIGHT_VERBS)) {
      return false;
    }
    if (current.object == null) {
      return current.places.isEmpty();
    }
    boolean describesTheEnd =
        second.form() != Token.Form.BASE
            || first.isFormOf("let")
            || token(0).is("a")
            || (second.is("put|set|shut|cut|run") && phrases.read(at + 1).isEmpty());
    return describesTheEnd
        && first.isFormOf("get|keep|leave|stay|make|give|let|see")
        && second.form() != Token.Form.THIRD_PERSON;
  }

  /** Dictated text has no marks, as in "it is cold close the window". */
  private boolean beginsAnotherClause(Token verb) {
    boolean continues = token(-1).is("to|NOT|MAY|WANT|BE|'s|HAVE|SPEAKER|LISTENER|THIRD_PERSON");
    boolean complete =
        current.has(Marker.BE)
            || !current.unknown.isEmpty()
            || (current.object != null
                && !current.has(Marker.WANT, Marker.HAVE, Marker.MAY, Marker.ENSURE));
    return verb.form() == Token.Form.BASE
        && complete
        && !continues
        && (phrases.read(at + 1).isPresent()
            || (token(1).is("on|off|up")
                && phrases
                    .read(at + 2)
                    .filter(
                        found ->
                            !token(1).is("on")
                                || !found.phrase().canBe(thing -> thing.has(Property.SURFACES))
                                || verb.isFormOf("turn|switch|sit|lie"))
                    .isPresent()));
  }

  private boolean readPreposition() {
    Preposition preposition = preposition(token(0)).orElse(null);
    if (preposition == null) {
      return false;
    }
    if (preposition == Preposition.TO && readInfinitive()) {
      return true;
    }
    if (token(1).is("me|LISTENER") && !token(0).is("on|off")) {
      advanceTo(at + 2);
      return true;
    }
    NounPhraseReader.Found found =
        isVerb(1) && preposition != Preposition.FOR && !token(1).is("clean|open")
            ? null
            : phrases.read(at + 1).orElse(null);
    if (found == null || isParticleBefore(found.phrase())) {
      return readAdjunct(preposition);
    }
    NounPhrase phrase = found.phrase();
    if (phrase.kind() == Kind.ABSTRACT
        || (phrase.kind() == Kind.ONE && preposition == Preposition.AT)) {
      readAbstractPlace(preposition, found);
    } else if (preposition == Preposition.WITH && addsAThing(phrase)) {
      startSegment();
      current.markers.add(Marker.AND);
      at++;
    } else if (preposition == Preposition.WITH
        && current.verb == null
        && current.object == null
        && current.places.stream().anyMatch(place -> place.preposition().isGoal())) {
      current.object = phrase;
      advanceTo(found.end());
    } else if (preposition == Preposition.NEAR
        && phrase.isPronoun()
        && current.object != null
        && (current.verb == null || !current.places.isEmpty())) {
      // "Beside it" leaves the destination as it was.
      advanceTo(found.end());
    } else {
      current.places.add(new Place(preposition, phrase));
      advanceTo(found.end());
    }
    return true;
  }

  private boolean readInfinitive() {
    Token next = token(1);
    boolean unknownVerb =
        next.marker() == Marker.WORD
            && next.form() == Token.Form.BASE
            && !isGrammar(next)
            && wordNet.isMostlyVerb(next.text())
            && phrases.nounLength(at + 1) == 0;
    if (!isVerb(1) && !unknownVerb && !next.is("BE|HAVE|ENSURE|NOT")) {
      return false;
    }
    if ((current.verb != null
            && !(current.verb.isFormOf(LIGHT_VERBS)
                && current.object == null
                && current.places.isEmpty()))
        || (current.verb == null
            && !current.places.isEmpty()
            && !current.objectComesFirst
            && !token(-1).is("WANT|BE")
            && current.object != null
            && !next.is("BE|go"))) {
      startSegment();
      current.markers.add(Marker.PURPOSE);
    } else if (current.isEmpty() && current.span == null) {
      current.markers.add(Marker.PURPOSE);
    } else if (current.unknown.isEmpty()
        && (current.object != null || current.has(Marker.LISTENER))
        && !current.has(Marker.SPEAKER)) {
      current.markers.add(Marker.WANT);
    }
    if (current.object == null) {
      current.markers.add(Marker.INFINITIVE);
    }
    advanceTo(at + 1);
    return true;
  }

  /** In "tv on radio off", the tv is not to be put on the radio. */
  private boolean isParticleBefore(NounPhrase next) {
    Predicate<Thing> switches = thing -> thing.has(Property.HAS_SWITCH);
    if (token(0).is("in")
        && current.object == null
        && current.verb != null
        && current.verb.isFormOf("put|add|load|place|throw|pop|stick|bring")) {
      // In "put in three forks", nothing goes into the forks.
      return next.canBe(thing -> thing.has(Property.GRABBABLE))
          && (next.quantity().count() > 0
              || !next.canBe(
                  thing -> thing.has(Property.CONTAINERS) || thing.has(Property.RECIPIENT)));
    }
    return token(0).is("on|off")
        && current.object != null
        && (current.verb == null || current.verb.isFormOf("turn|switch"))
        && current.object.canBe(switches)
        && (next.isPronoun()
            || (next.kind() == Kind.ONE && current.verb != null)
            || (next.canBe(switches) && !next.canBe(thing -> thing.has(Property.SURFACES)))
            || (!current.object.canBe(thing -> thing.has(Property.GRABBABLE))
                && !next.isFurniture()));
  }

  /** Passes over "for dinner" and "with care", which say nothing that a step could do. */
  private boolean readAdjunct(Preposition preposition) {
    Token next = token(1);
    if (token(0).is(PARTICLES)
        && !(preposition == Preposition.IN && wordNet.isInField(next.text(), "noun.time"))) {
      return false;
    }
    boolean harmless =
        next.marker() == Marker.WORD
            && !isGrammar(next)
            && (wordNet.isWord(next.text()) || preposition == Preposition.FOR)
            && (!preposition.isGoal() || current.verb == null);
    if (harmless && (preposition == Preposition.FOR || !isVerb(1))) {
      advanceTo(at + 2);
      return true;
    }
    if (preposition == Preposition.OF
        || preposition == Preposition.FOR
        || preposition == Preposition.WITH
        || (preposition == Preposition.TO && next.is("on|off"))) {
      advanceTo(at + 1);
      return true;
    }
    return false;
  }

  /** A time such as "in ten minutes" cannot be kept, and a thing cannot be taken "to my sister". */
  private void readAbstractPlace(Preposition preposition, NounPhraseReader.Found found) {
    Token noun = tokens.get(found.end() - 1);
    boolean timed =
        found.phrase().quantity().count() > 0
            && (preposition == Preposition.AT
                || wordNet.isInField(noun.text().replaceFirst("s$", ""), "noun.time"));
    if (token(0).is("on|off")
        && !timed
        && current.verb != null
        && current.object != null
        && !current.verb.isFormOf("put|place")) {
      current.particles.add(token(0).text());
    } else if (timed
        || preposition.isGoal()
        || (current.verb != null
            && current.object == null
            && current.places.isEmpty()
            && token(0).is("on|off"))) {
      current.unknown.add(noun);
      current.unaccounted.add(noun);
    }
    advanceTo(found.end());
  }

  /**
   * "Set the table with two plates" and "an apple with a juice" both go on to name what is moved.
   */
  private boolean addsAThing(NounPhrase phrase) {
    NounPhrase object = current.object;
    if (object == null
        || !phrase.isConcrete()
        || current.has(Marker.BE)
        || (current.verb != null && !VerbLexicon.canMove(current.verb))) {
      return false;
    }
    return object.isFurniture()
        || (!phrase.isFurniture() && (current.verb == null || !current.verb.isFormOf("fill")));
  }

  private boolean readNounPhrase() {
    NounPhraseReader.Found found = phrases.read(at).orElse(null);
    if (found == null) {
      return false;
    }
    NounPhrase phrase = found.phrase();
    NounPhrase object = current.object;
    if (phrase.kind() == Kind.THERE) {
      boolean existential = token(1).is("BE|'s|MAY|WANT") || (token(-1).is("BE") && object == null);
      if (!existential
          && current.places.stream().noneMatch(place -> !place.preposition().isSource())
          && !current.isEmpty()) {
        current.places.add(new Place(Preposition.TO, phrase));
      }
    } else if (object != null && token(0).is("all|both|each") && found.end() == at + 1) {
      current.object = object.with(object.quantity().with(Quantity.Trait.ALL));
    } else if (phrase.kind() == Kind.ABSTRACT
        && wordNet.isInField(tokens.get(found.end() - 1).text(), "noun.time")
        && phrase.quantity().count() == 0
        && token(0).is("this")) {
      current.markers.add(Marker.ALSO);
    } else if (phrase.kind() == Kind.ABSTRACT
        && phrase.quantity().is(Quantity.Trait.ALL)
        && wordNet.isInField(tokens.get(found.end() - 1).text(), "noun.time")
        && token(0).is("every|each")) {
      current.unknown.add(token(0));
      current.unaccounted.add(token(0));
    } else if (object != null && (!current.unknown.isEmpty() || isStatementAbout(found))) {
      current.otherMentions.add(phrase);
    } else {
      startSegmentUnless(
          object == null
              && !(current.verb != null
                  && current.places.size() > current.placesBeforeVerb
                  && !VerbLexicon.canMove(current.verb)
                  && !current.verb.isFormOf("go|come")));
      current.object = phrase;
      current.objectComesFirst =
          current.verb == null
              && !current.hasSubject()
              && !current.has(Marker.WANT, Marker.BE, Marker.HAVE)
              && current.unknown.isEmpty();
    }
    advanceTo(found.end());
    return true;
  }

  private boolean isStatementAbout(NounPhraseReader.Found found) {
    return current.has(Marker.BE, Marker.HAVE)
        && current.verb == null
        && !current.has(Marker.WANT, Marker.ENSURE)
        && (token(-1).is("BE|'s|NOT|HAVE") || !found.phrase().isConcrete());
  }

  private void readOtherWord(Token token) {
    if (token.is(PARTICLES)) {
      current.particles.add(token.is("inside") ? "in" : token.text());
    } else if (token.is("by") && token(1).form() == Token.Form.PROGRESSIVE) {
      readJoint(Marker.COLON);
    } else if (!token.is("me|here|that|which|like|the|a|your|does")
        && !(token.is("do") && (isVerb(1) || token(1).is("HAVE|PLEASE")))
        && !isMannerAdverb(token)) {
      readUnknownWord(token);
    }
    advanceTo(at + 1);
  }

  private boolean isMannerAdverb(Token token) {
    return token.text().endsWith("ly")
        && wordNet.isAdverb(token.text())
        && !token.is(TELLING_ADVERBS);
  }

  private void readUnknownWord(Token token) {
    boolean first =
        current.unknown.isEmpty()
            && current.object == null
            && !current.has(Marker.BE)
            && (current.verb == null || current.verb.isFormOf(LIGHT_VERBS));
    boolean objectFollows = token(1).is(PARTICLES + "|me") || phrases.read(at + 1).isPresent();
    if (first
        && !wordNet.verbLemmas(token.text()).isEmpty()
        && (objectFollows || wordNet.isMostlyVerb(token.text()))) {
      current.beginsWithUnknownVerb = true;
    }
    current.unknown.add(token);
    boolean telling =
        (wordNet.isMostlyVerb(token.text()) && !wordNet.isAdjective(token.text()))
            || (!wordNet.isWord(token.text())
                && !isGrammar(token)
                && token.text().length() > MAX_CHAT_WORD);
    // In "towels on the bed please gotta run", the request is whole before the chatter begins.
    boolean trails =
        !objectFollows
            && !current.places.isEmpty()
            && current.object != null
            && token(-1).is("WANT|PLEASE|MAY");
    if ((current.beginsWithUnknownVerb && first)
        || token.marker() == Marker.NUMBER
        || token.is(TELLING_ADVERBS + "|under|behind|than")
        || (telling && !trails)) {
      current.unaccounted.add(token);
    }
  }
}
