package wary.operations.scripts.english;

import static wary.operations.scripts.english.words.WordClasses.LIGHT_VERBS;
import static wary.operations.scripts.english.words.WordClasses.PARTICLES;

import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.english.words.WordClasses;
import wary.operations.scripts.english.words.WordNet;
import wary.runtime.home.world.Property;

/** Reads a preposition with its object, and the "to" of an infinitive. */
final class PrepositionReader {
  private final WordNet wordNet = WordNet.get();
  private final SegmentCursor cursor;
  private final VerbReader verbs;

  PrepositionReader(SegmentCursor cursor, VerbReader verbs) {
    this.cursor = cursor;
    this.verbs = verbs;
  }

  boolean read() {
    Preposition preposition = Preposition.of(cursor.token(0)).orElse(null);
    if (preposition == null) {
      return false;
    }
    if (preposition == Preposition.TO && infinitiveFollows()) {
      readInfinitive();
      return true;
    }
    if (cursor.token(1).is("me|LISTENER") && !isOnOrOff()) {
      cursor.take(2);
      return true;
    }
    boolean verbFollows =
        verbs.isVerb(1) && preposition != Preposition.FOR && !cursor.token(1).is("clean|open");
    ParsedPhrase object = verbFollows ? null : cursor.phrase(1).orElse(null);
    if (object == null || isParticleBefore(object.phrase())) {
      return readAdjunct(preposition);
    }
    readObject(preposition, object);
    return true;
  }

  private boolean isOnOrOff() {
    return cursor.token(0).is("on|off");
  }

  private void readObject(Preposition preposition, ParsedPhrase object) {
    Segment segment = cursor.segment();
    NounPhrase phrase = object.phrase();
    if (phrase.is(Kind.ABSTRACT) || (phrase.is(Kind.ONE) && preposition == Preposition.AT)) {
      readAbstractPlace(preposition, object);
    } else if (preposition == Preposition.WITH && addsAThing(phrase)) {
      // "With" counts as "and", and the next segment reads the phrase.
      cursor.startSegment();
      cursor.segment().markers.add(Marker.AND);
      cursor.skip();
      return;
    } else if (preposition == Preposition.WITH && namesOnlyAGoal(segment)) {
      segment.object = phrase;
    } else if (!keepsTheDestination(preposition, phrase)) {
      segment.places.add(new Place(preposition, phrase));
    }
    cursor.takeThrough(object);
  }

  /** Detects the start of "into the fridge with it". */
  private static boolean namesOnlyAGoal(Segment segment) {
    return segment.verb == null
        && segment.object == null
        && segment.places.stream().anyMatch(Place::isGoal);
  }

  /** "Beside it" leaves the destination as it was. */
  private boolean keepsTheDestination(Preposition preposition, NounPhrase phrase) {
    Segment segment = cursor.segment();
    return preposition == Preposition.NEAR
        && phrase.isPronoun()
        && segment.object != null
        && (segment.verb == null || !segment.places.isEmpty());
  }

  private boolean infinitiveFollows() {
    Token next = cursor.token(1);
    boolean isUnknownVerb =
        next.marker() == Marker.WORD
            && next.form() == Form.BASE
            && !WordClasses.isFunctionWord(next)
            && wordNet.isMostlyVerb(next.text())
            && cursor.nounLength(1) == 0;
    return verbs.isVerb(1) || isUnknownVerb || next.is("BE|HAVE|ENSURE|NOT");
  }

  private void readInfinitive() {
    Segment before = cursor.segment();
    if (isWholeClause(before)) {
      cursor.startSegment();
      cursor.segment().markers.add(Marker.PURPOSE);
    } else if (before.isEmpty() && before.span == null) {
      before.markers.add(Marker.PURPOSE);
    } else if (statesADuty(before)) {
      before.markers.add(Marker.WANT);
    }
    if (cursor.segment().object == null) {
      cursor.segment().markers.add(Marker.INFINITIVE);
    }
    cursor.take(1);
  }

  /** An infinitive after a whole clause gives its purpose. */
  private boolean isWholeClause(Segment segment) {
    if (segment.verb != null) {
      return segment.hasComplement() || !segment.verbIs(LIGHT_VERBS);
    }
    return segment.object != null
        && !segment.places.isEmpty()
        && !segment.objectComesFirst
        && !cursor.token(-1).is("WANT|BE")
        && !cursor.token(1).is("BE|go");
  }

  /** Detects "the milk is to go" and "you are to open". */
  private static boolean statesADuty(Segment segment) {
    return segment.unknown.isEmpty()
        && (segment.object != null || segment.has(Marker.LISTENER))
        && !segment.has(Marker.SPEAKER);
  }

  private boolean isParticleBefore(NounPhrase next) {
    Segment segment = cursor.segment();
    NounPhrase object = segment.object;
    if (object != null) {
      return isOnOrOff() && switches(object, next);
    }
    // In "put in three forks", nothing goes into the forks.
    boolean canContain = next.canHave(Property.CONTAINERS) || next.canHave(Property.RECIPIENT);
    return cursor.token(0).is("in")
        && segment.verbIs("put|add|load|place|throw|pop|stick|bring")
        && next.canHave(Property.GRABBABLE)
        && (next.quantity().count() > 0 || !canContain);
  }

  /** In "tv on radio off", the tv is not to be put on the radio. */
  private boolean switches(NounPhrase object, NounPhrase next) {
    Segment segment = cursor.segment();
    boolean verbAllowsIt = segment.verb == null || segment.verbIs("turn|switch");
    if (!verbAllowsIt || !object.canHave(Property.HAS_SWITCH)) {
      return false;
    }
    return next.isPronoun()
        || (next.is(Kind.ONE) && segment.verb != null)
        || (next.canHave(Property.HAS_SWITCH) && !next.canHave(Property.SURFACES))
        || (!object.canHave(Property.GRABBABLE) && !next.isFurniture());
  }

  /** Passes over "for dinner" and "with care", which say nothing that a step could do. */
  private boolean readAdjunct(Preposition preposition) {
    Token next = cursor.token(1);
    boolean tellsTheTime = preposition == Preposition.IN && wordNet.isTime(next.text());
    if (cursor.token(0).is(PARTICLES) && !tellsTheTime) {
      return false;
    }
    if (isHarmlessAfter(preposition, next)) {
      cursor.take(2);
      return true;
    }
    if (cursor.token(0).is("of|for|with") || (preposition == Preposition.TO && next.is("on|off"))) {
      cursor.take(1);
      return true;
    }
    return false;
  }

  private boolean isHarmlessAfter(Preposition preposition, Token next) {
    if (next.marker() != Marker.WORD || WordClasses.isFunctionWord(next)) {
      return false;
    }
    boolean isDestination = preposition.isGoal() && cursor.segment().verb != null;
    return preposition == Preposition.FOR
        || (wordNet.isWord(next.text()) && !isDestination && !verbs.isVerb(1));
  }

  /** A time such as "in ten minutes" cannot be kept, and a thing cannot be taken "to my sister". */
  private void readAbstractPlace(Preposition preposition, ParsedPhrase object) {
    Segment segment = cursor.segment();
    Token noun = cursor.lastToken(object);
    boolean isTimed =
        object.phrase().quantity().count() > 0
            && (preposition == Preposition.AT
                || wordNet.isTime(noun.text().replaceFirst("s$", "")));
    boolean isParticle = isOnOrOff() && segment.verb != null;
    if (isParticle && !isTimed && segment.object != null && !segment.verbIs("put|place")) {
      segment.particles.add(cursor.token(0).text());
    } else if (isTimed || preposition.isGoal() || (isParticle && !segment.hasComplement())) {
      segment.addUnaccounted(noun);
    }
  }

  /**
   * "Set the table with two plates" and "an apple with a juice" both go on to name what is moved.
   */
  private boolean addsAThing(NounPhrase phrase) {
    Segment segment = cursor.segment();
    NounPhrase object = segment.object;
    boolean canMove = segment.verb == null || VerbLexicon.canMove(segment.verb);
    if (object == null || !phrase.isConcrete() || segment.has(Marker.BE) || !canMove) {
      return false;
    }
    return object.isFurniture() || (!phrase.isFurniture() && !segment.verbIs("fill"));
  }
}
