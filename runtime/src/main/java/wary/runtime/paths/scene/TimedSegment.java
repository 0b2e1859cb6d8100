package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import wary.runtime.paths.geometry.Point;

/** Describes a straight move at constant speed between two times. */
public record TimedSegment(Point from, Point to, long start, long end) {
  /** Returns a segment of no length and no duration. */
  public static TimedSegment standing(Point at, long time) {
    return new TimedSegment(at, at, time, time);
  }

  /**
   * Returns the part between two times. Its ends are rounded to 34 digits, but only the planner's
   * drafts span several steps, and each of their steps is tested again.
   */
  TimedSegment during(long first, long last) {
    return new TimedSegment(placeAt(first), placeAt(last), first, last);
  }

  private Point placeAt(long time) {
    Point sum = from.times(end - time).plus(to.times(time - start));
    BigDecimal count = BigDecimal.valueOf(end - start);
    return new Point(
        sum.x().divide(count, MathContext.DECIMAL128),
        sum.y().divide(count, MathContext.DECIMAL128));
  }

  /** Returns a path's segment, counted from 1. A single waypoint gives a segment of no duration. */
  public static TimedSegment segment(List<Point> path, int segment) {
    return path.size() == 1
        ? standing(path.get(0), 0)
        : new TimedSegment(path.get(segment - 1), path.get(segment), segment - 1L, segment);
  }
}
