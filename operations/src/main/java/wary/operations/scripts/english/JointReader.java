package wary.operations.scripts.english;

import com.google.common.collect.Iterables;
import com.google.common.math.IntMath;
import java.util.Set;
import wary.operations.scripts.english.words.Marker;

/** Reads the conjunctions and punctuation marks that end one segment and begin the next. */
final class JointReader {
  private static final Set<Marker> SUBJECTS_AND_AUXILIARIES =
      Set.of(
          Marker.SPEAKER, Marker.LISTENER, Marker.THIRD_PERSON, Marker.BE, Marker.MAY, Marker.HAVE);
  private static final Set<Marker> PASSED_BACK = Set.of(Marker.FIRST, Marker.LAST, Marker.EARLIER);
  private static final Set<Marker> PASSED_ON =
      Set.of(Marker.COLON, Marker.THEN, Marker.FIRST, Marker.LAST);

  private final SegmentCursor cursor;

  JointReader(SegmentCursor cursor) {
    this.cursor = cursor;
  }

  boolean read() {
    Marker marker = cursor.token(0).marker();
    if (!marker.joins()) {
      return false;
    }
    join(marker);
    cursor.skip();
    return true;
  }

  void join(Marker joint) {
    Segment segment = cursor.segment();
    boolean pauses = joint == Marker.COMMA || joint == Marker.COLON;
    if (!segment.isEmpty() && !(pauses && onlySetsTheScene(segment))) {
      cursor.startSegment();
    } else if (joint == Marker.STOP) {
      endSentenceWithoutWords(segment);
    } else if (pauses) {
      segment.markers.removeAll(SUBJECTS_AND_AUXILIARIES);
      if (!segment.isEmpty()) {
        segment.markers.remove(Marker.AFTER);
      }
    }
    cursor.segment().markers.add(joint);
  }

  /** In "in the kitchen, turn on the light", the place belongs to the words after the comma. */
  private static boolean onlySetsTheScene(Segment segment) {
    return segment.verb == null
        && segment.object == null
        && segment.unknown.isEmpty()
        && segment.particles.isEmpty()
        && segment.has(Marker.STOP, Marker.THEN, Marker.AFTER)
        && !segment.has(Marker.BE, Marker.WANT, Marker.NOT);
  }

  /** Markers with nothing after them, as in "the radio, first", belong to the segment before. */
  private void endSentenceWithoutWords(Segment segment) {
    boolean isBareNo = segment.has(Marker.NOT) && !segment.has(Marker.BE) && !segment.hasSubject();
    if (isBareNo || segment.has(Marker.DOUBT, Marker.RETRACT)) {
      segment.markers.add(Marker.DOUBT);
      cursor.startSegment();
      return;
    }
    Segment previous = Iterables.getLast(cursor.finishedSegments(), null);
    if (previous != null && !segment.has(Marker.STOP)) {
      segment.markers.stream().filter(PASSED_BACK::contains).forEach(previous.markers::add);
      previous.times = IntMath.saturatedMultiply(previous.times, segment.times);
      cursor.discardSegment();
      return;
    }
    segment.markers.retainAll(PASSED_ON);
    segment.span = null;
  }
}
