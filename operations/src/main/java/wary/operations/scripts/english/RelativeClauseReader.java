package wary.operations.scripts.english;

import static wary.operations.scripts.english.words.WordClasses.LIGHT_VERBS;

import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.runtime.home.world.ObjectState;
import wary.runtime.text.LowerCaseEnum;

/** Reads a clause that says more about the noun before it. */
final class RelativeClauseReader {
  /** After a noun, these only say where it is, as in "the book lying on the desk". */
  private static final String LOCATING_VERBS =
      "lie|sit|stand|locate|situate|rest|hang|keep|store|leave|place|live";

  private static final String SUBJECTS = "SPEAKER|LISTENER|THIRD_PERSON";

  private final SegmentCursor cursor;

  RelativeClauseReader(SegmentCursor cursor) {
    this.cursor = cursor;
  }

  boolean read() {
    return readWish() || readDescription();
  }

  /**
   * Reads the "that" of "I have a plate that needs washing" and of "it is the tap that I want off".
   */
  private boolean readWish() {
    Segment segment = cursor.segment();
    if (segment.object == null || segment.verb != null) {
      return false;
    }
    int offset = cursor.token(0).is("that|which") ? 1 : 0;
    boolean isCleft = segment.object.is(Kind.IT) && !segment.otherMentions.isEmpty();
    boolean thingNeeds = offset == 1 && cursor.token(1).is("WANT");
    boolean speakerWants =
        isCleft && cursor.token(offset).is("SPEAKER") && cursor.token(offset + 1).is("WANT");
    if (!thingNeeds && !speakerWants) {
      return false;
    }
    if (isCleft) {
      segment.object = segment.otherMentions.remove(0);
    }
    segment.markers.removeAll(Set.of(Marker.BE, Marker.HAVE, Marker.SPEAKER));
    segment.markers.add(Marker.RELATIVE);
    segment.objectComesFirst = true;
    cursor.take(speakerWants ? offset + 1 : offset);
    return true;
  }

  /** Reads "that is on the desk", "that is on" or "lying on the desk" into the noun before it. */
  private boolean readDescription() {
    if (!cursor.segment().hasComplement() || cursor.token(-1).is("BE|WANT|HAVE|NOT|'s")) {
      return false;
    }
    int start = cursor.token(0).is("that|which|who") ? 1 : 0;
    if (start == 0 && !followsWhatever()) {
      return isLocatingParticiple() && readPlace(1);
    }
    boolean hasSubject = cursor.token(start).is(SUBJECTS);
    int end = endOfVerbs(start, hasSubject);
    if (end == start) {
      return false;
    }
    if (readPlace(end) || readState(end)) {
      return true;
    }
    if (hasSubject) {
      // "That I bought" says nothing that a house records.
      cursor.take(end);
    }
    return hasSubject;
  }

  /** "Whatever is on the desk" needs no "that". */
  private boolean followsWhatever() {
    NounPhrase object = cursor.segment().object;
    return object != null
        && object.words().matches("(?i)what(ever)?.*")
        && object.places().isEmpty();
  }

  private boolean isLocatingParticiple() {
    Segment segment = cursor.segment();
    Token token = cursor.token(0);
    if (token.isPresentTense() || !token.isFormOf(LOCATING_VERBS)) {
      return false;
    }
    boolean hasMainVerb = segment.verb != null && !segment.verbIs(LIGHT_VERBS);
    return hasMainVerb || (token.form() == Form.PROGRESSIVE && !segment.has(Marker.WANT));
  }

  /** Returns the offset after "is", "I left" or "is lying". */
  private int endOfVerbs(int start, boolean hasSubject) {
    int end = start;
    while (cursor.token(end).is("BE|'s|HAVE|there|" + SUBJECTS)
        || (hasSubject && cursor.token(end).form() == Form.PAST)) {
      end++;
    }
    return cursor.token(end).isFormOf(LOCATING_VERBS) ? end + 1 : end;
  }

  private boolean readPlace(int offset) {
    Preposition preposition = Preposition.of(cursor.token(offset)).orElse(null);
    if (preposition == null || preposition.isGoal()) {
      return false;
    }
    ParsedPhrase place = cursor.phrase(offset + 1).orElse(null);
    if (place == null || place.phrase().is(Kind.ABSTRACT)) {
      return false;
    }
    changeLastPhrase(phrase -> phrase.at(new Place(preposition, place.phrase())));
    cursor.takeThrough(place);
    return true;
  }

  private boolean readState(int offset) {
    Token word = cursor.token(offset);
    Optional<ObjectState> state =
        word.is("running|lit")
            ? Optional.of(ObjectState.ON)
            : LowerCaseEnum.parse(ObjectState.values(), word.text());
    if (state.isEmpty()) {
      return false;
    }
    changeLastPhrase(phrase -> phrase.in(state.get()));
    cursor.take(offset + 1);
    return true;
  }

  private void changeLastPhrase(UnaryOperator<NounPhrase> change) {
    Segment segment = cursor.segment();
    if (!segment.places.isEmpty()) {
      Place last = segment.places.remove(segment.places.size() - 1);
      segment.places.add(new Place(last.preposition(), change.apply(last.object())));
    } else if (segment.object != null) {
      segment.object = change.apply(segment.object);
    }
  }
}
