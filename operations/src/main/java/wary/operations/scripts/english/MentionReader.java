package wary.operations.scripts.english;

import java.util.Optional;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.english.words.WordNet;

/** Gives a noun phrase with no preposition its part in the segment, which is mostly the object. */
final class MentionReader {
  private final SegmentCursor cursor;

  MentionReader(SegmentCursor cursor) {
    this.cursor = cursor;
  }

  boolean read() {
    Optional<ParsedPhrase> parsed = cursor.phrase(0);
    if (parsed.isEmpty()) {
      return false;
    }
    add(parsed.get());
    cursor.takeThrough(parsed.get());
    return true;
  }

  private void add(ParsedPhrase parsed) {
    Segment segment = cursor.segment();
    NounPhrase phrase = parsed.phrase();
    NounPhrase object = segment.object;
    Token first = cursor.token(0);
    boolean isTime =
        phrase.is(Kind.ABSTRACT) && WordNet.get().isTime(cursor.lastToken(parsed).text());
    if (phrase.is(Kind.THERE)) {
      addThere(phrase);
    } else if (object != null && first.is("all|both|each") && cursor.isOneWord(parsed)) {
      // The quantifier follows its noun in "the plates all go in the sink".
      segment.object = object.with(object.quantity().with(Trait.ALL));
    } else if (isTime && first.is("this") && phrase.quantity().count() == 0) {
      segment.markers.add(Marker.ALSO);
    } else if (isTime && first.is("every|each") && phrase.quantity().is(Trait.ALL)) {
      segment.addUnaccounted(first);
    } else if (object != null && (!segment.unknown.isEmpty() || isPredicate(phrase))) {
      segment.otherMentions.add(phrase);
    } else {
      addObject(phrase);
    }
  }

  /** "There" is a place in "put it there", but not in "there is a mug". */
  private void addThere(NounPhrase there) {
    Segment segment = cursor.segment();
    boolean isExistential =
        cursor.token(1).is("BE|'s|MAY|WANT")
            || (cursor.token(-1).is("BE") && segment.object == null);
    if (!isExistential && !segment.isEmpty() && segment.places.stream().allMatch(Place::isSource)) {
      segment.places.add(new Place(Preposition.TO, there));
    }
  }

  /** Detects the second phrase of "the kitchen is a mess". */
  private boolean isPredicate(NounPhrase phrase) {
    Segment segment = cursor.segment();
    return segment.has(Marker.BE, Marker.HAVE)
        && segment.verb == null
        && !segment.has(Marker.WANT, Marker.ENSURE)
        && (cursor.token(-1).is("BE|'s|NOT|HAVE") || !phrase.isConcrete());
  }

  private void addObject(NounPhrase phrase) {
    if (!canTakeAnObject(cursor.segment())) {
      cursor.startSegmentUnlessEmpty();
    }
    Segment segment = cursor.segment();
    segment.object = phrase;
    segment.objectComesFirst =
        segment.verb == null
            && !segment.hasSubject()
            && !segment.has(Marker.WANT, Marker.BE, Marker.HAVE)
            && segment.unknown.isEmpty();
  }

  /** After a place, only a verb that moves things can still take one: "put on the desk a mug". */
  private static boolean canTakeAnObject(Segment segment) {
    if (segment.object != null) {
      return false;
    }
    return segment.verb == null
        || segment.places.size() <= segment.placesBeforeVerb
        || VerbLexicon.canMove(segment.verb)
        || segment.verbIs("go|come");
  }
}
