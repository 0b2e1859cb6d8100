package wary.operations.scripts.english;

import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;

/** Reads subjects, auxiliaries, negations and the other markers that stand within a segment. */
final class MarkerReader {
  private final SegmentCursor cursor;
  private final VerbReader verbs;

  MarkerReader(SegmentCursor cursor, VerbReader verbs) {
    this.cursor = cursor;
    this.verbs = verbs;
  }

  boolean read() {
    Token token = cursor.token(0);
    Marker marker = token.is("'s") ? Marker.BE : token.marker();
    if (marker == Marker.NUMBER && cursor.token(1).marker() == Marker.TIMES) {
      cursor.segment().times = token.number();
      cursor.take(2);
      return true;
    }
    if (marker == Marker.WORD || marker == Marker.NUMBER || marker == Marker.TIMES) {
      return false;
    }
    if (marker == Marker.POSITION) {
      cursor.skip();
      cursor.segment().position = cursor.token(0).number();
    } else {
      add(marker);
    }
    cursor.take(1);
    return true;
  }

  private void add(Marker marker) {
    Segment before = cursor.segment();
    if (marker == Marker.BE && before.verbIs("check|see") && before.object != null) {
      // "Check the tap is off" asks for that state.
      before.verb = null;
      before.objectComesFirst = true;
      before.markers.add(Marker.ENSURE);
    } else if (beginsAnotherClause(marker, before)) {
      cursor.startSegmentUnlessEmpty();
    }
    Segment segment = cursor.segment();
    segment.beginsWithHave |= marker == Marker.HAVE && segment.isEmpty() && !segment.hasSubject();
    // After the verb, "you" is no subject.
    if (marker != Marker.LISTENER || segment.verb == null) {
      segment.markers.add(isDoubleNegation(marker) ? Marker.DOUBT : marker);
    }
  }

  private boolean isDoubleNegation(Marker marker) {
    return marker == Marker.NOT
        && !cursor.isAtStart()
        && cursor.token(-1).is("NOT")
        && !cursor.segment().has(Marker.OR);
  }

  private boolean beginsAnotherClause(Marker marker, Segment segment) {
    return switch (marker) {
      case SPEAKER, THIRD_PERSON -> !canTakeASubject(segment);
      case LISTENER ->
          !canTakeASubject(segment) && (verbs.isVerb(1) || cursor.token(1).is("MAY|WANT|BE"));
      case PLEASE ->
          segment.has(Marker.BE)
              || !segment.unknown.isEmpty()
              || (segment.verb != null && verbs.isVerb(1));
      case NOT -> !canBeNegated(segment);
      case BE -> isWholeOrder(segment) && cursor.token(-1).marker() == Marker.WORD;
      case SAME, RETRACT -> true;
      default -> false;
    };
  }

  private static boolean canTakeASubject(Segment segment) {
    return segment.verb == null
        && segment.unknown.isEmpty()
        && segment.particles.isEmpty()
        && !segment.has(Marker.BE, Marker.EXCEPT);
  }

  /** In "the radio not the stove", the "not" belongs to the stove. */
  private boolean canBeNegated(Segment segment) {
    if (segment.verb != null) {
      return !segment.hasComplement();
    }
    boolean contrastsThings =
        segment.object != null
            && !segment.has(Marker.BE, Marker.WANT, Marker.MAY)
            && cursor.token(1).is("the|a|my");
    return segment.particles.isEmpty() && !contrastsThings;
  }

  private static boolean isWholeOrder(Segment segment) {
    return segment.verb != null
        && segment.verb.form() == Form.BASE
        && segment.hasComplement()
        && !segment.objectComesFirst
        && !segment.has(Marker.WANT);
  }
}
