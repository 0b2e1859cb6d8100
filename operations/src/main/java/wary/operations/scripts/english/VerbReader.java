package wary.operations.scripts.english;

import static wary.operations.scripts.english.words.WordClasses.LIGHT_VERBS;

import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.english.words.WordClasses;
import wary.operations.scripts.english.words.WordNet;
import wary.runtime.home.world.Property;

/** Tells a verb from a noun that is spelt the same, and reads it into its segment. */
final class VerbReader {
  private final SegmentCursor cursor;

  VerbReader(SegmentCursor cursor) {
    this.cursor = cursor;
  }

  /** A word such as "light" or "microwave" is a verb only if its object or particle follows. */
  boolean isVerb(int offset) {
    Token token = cursor.token(offset);
    if (token.marker() != Marker.WORD || !VerbLexicon.has(token.lemma())) {
      return false;
    }
    int nounLength = cursor.nounLength(offset);
    if (nounLength != 1) {
      return nounLength == 0;
    }
    String next = cursor.token(offset + 1).text();
    return VerbLexicon.meanings(token).stream().anyMatch(meaning -> meaning.particle().equals(next))
        || hasObjectAfter(offset);
  }

  private boolean hasObjectAfter(int offset) {
    Token next = cursor.token(offset + 1);
    boolean isBetweenCounts =
        next.marker() == Marker.NUMBER && cursor.token(offset - 1).marker() == Marker.NUMBER;
    return !isBetweenCounts
        && !next.is("door|doors")
        && !WordClasses.isFunctionWord(next)
        && (cursor.segment().verb == null || next.is("the|it|them"))
        && cursor.phrase(offset + 1).isPresent();
  }

  boolean read() {
    int offset = offsetOfActionNoun();
    if (offset == 0 && !isVerb(0)) {
      return false;
    }
    Token earlier = cursor.segment().verb;
    Token verb =
        offset > 0 && earlier != null
            ? cursor.token(offset).inForm(earlier.form())
            : cursor.token(offset);
    makeRoomFor(verb);

    Segment segment = cursor.segment();
    if (offset > 0) {
      segment.markers.remove(Marker.HAVE);
    }
    Token lightVerb = segment.lightVerb;
    if (lightVerb == null) {
      segment.objectComesFirst = segment.object != null;
    }
    segment.placesBeforeVerb = segment.places.size();
    segment.verb =
        lightVerb == null || lightVerb.form() == Form.BASE ? verb : verb.inForm(lightVerb.form());
    cursor.take(offset + 1);
    return true;
  }

  private void makeRoomFor(Token verb) {
    Segment segment = cursor.segment();
    Token earlier = segment.verb;
    if (earlier != null && (leadsTo(earlier, verb) || namesTheResult(verb))) {
      segment.lightVerb = earlier;
    } else if (earlier != null || beginsAnotherClause(verb)) {
      cursor.startSegmentUnlessEmpty();
    } else if (subjectIsAPerson()) {
      segment.object = null;
      segment.markers.add(Marker.THIRD_PERSON);
    }
  }

  /** In "pull the curtains shut", the first verb only says how. */
  private boolean namesTheResult(Token verb) {
    return verb.is("open|closed|shut|clean") && cursor.phrase(1).isEmpty();
  }

  /** A subject that is no thing, and that acts on one, is a person. */
  private boolean subjectIsAPerson() {
    Segment segment = cursor.segment();
    return segment.object != null
        && segment.object.is(Kind.ABSTRACT)
        && segment.objectComesFirst
        && !segment.has(Marker.BE)
        && segment.unknown.isEmpty()
        && cursor.phrase(WordClasses.isFunctionWord(cursor.token(1)) ? 2 : 1).isPresent();
  }

  /** Returns how far ahead the action is in "give it a good scrub" or "have a read", or else 0. */
  private int offsetOfActionNoun() {
    Segment segment = cursor.segment();
    boolean followsLightVerb =
        segment.verb == null
            ? segment.has(Marker.HAVE) || (segment.has(Marker.WANT) && segment.object != null)
            : segment.verbIs("give|take");
    if (!followsLightVerb || !cursor.token(0).is("a")) {
      return 0;
    }
    int offset = isVerb(1) || !WordNet.get().isAdjective(cursor.token(1).text()) ? 1 : 2;
    Token noun = cursor.token(offset);
    boolean namesAnAction =
        (isVerb(offset) || noun.is("wash"))
            && cursor.nounLength(offset + 1) == 0
            && !VerbLexicon.canMove(noun);
    return namesAnAction ? offset : 0;
  }

  /** Detects "go get it" and "keep the door closed", where the second verb is the main one. */
  private boolean leadsTo(Token first, Token second) {
    if (!first.isFormOf(LIGHT_VERBS)) {
      return false;
    }
    if (cursor.segment().object == null) {
      return cursor.segment().places.isEmpty();
    }
    boolean describesTheEnd =
        second.form() != Form.BASE
            || first.isFormOf("let")
            || cursor.token(0).is("a")
            || (second.is("put|set|shut|cut|run") && cursor.phrase(1).isEmpty());
    return describesTheEnd
        && first.isFormOf("get|keep|leave|stay|make|give|let|see")
        && second.form() != Form.THIRD_PERSON;
  }

  /** Dictated text has no marks, as in "it is cold close the window". */
  private boolean beginsAnotherClause(Token verb) {
    Segment segment = cursor.segment();
    boolean continues =
        cursor.token(-1).is("to|NOT|MAY|WANT|BE|'s|HAVE|SPEAKER|LISTENER|THIRD_PERSON");
    boolean isComplete =
        segment.has(Marker.BE)
            || !segment.unknown.isEmpty()
            || (segment.object != null
                && !segment.has(Marker.WANT, Marker.HAVE, Marker.MAY, Marker.ENSURE));
    return verb.form() == Form.BASE
        && isComplete
        && !continues
        && (cursor.phrase(1).isPresent() || hasParticleAndObject(verb));
  }

  /** In "the plate put on the table", the table is a place and not the object. */
  private boolean hasParticleAndObject(Token verb) {
    Token particle = cursor.token(1);
    ParsedPhrase object = particle.is("on|off|up") ? cursor.phrase(2).orElse(null) : null;
    if (object == null) {
      return false;
    }
    boolean namesASurface = particle.is("on") && object.phrase().canHave(Property.SURFACES);
    return !namesASurface || verb.isFormOf("turn|switch|sit|lie");
  }
}
