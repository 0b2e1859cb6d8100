package wary.runtime.testing;

import java.util.List;

/** Compares distances in whole numbers, by brute force. It shares no code with the product. */
public final class WholeNumberGeometry {
  private WholeNumberGeometry() {}

  /**
   * Returns the sign of the distance from a segment to a filled polygon or a point, minus a reach.
   */
  public static int compare(long[] from, long[] to, List<long[]> outline, long reach) {
    int least = 1;
    int winding = 0;
    for (int index = 0; index < outline.size(); index++) {
      long[] one = outline.get(index);
      long[] other = outline.get((index + 1) % outline.size());
      if (one[1] <= from[1] && other[1] > from[1] && turn(one, other, from) > 0) {
        winding++;
      } else if (one[1] > from[1] && other[1] <= from[1] && turn(one, other, from) < 0) {
        winding--;
      }
      if (Long.signum(turn(from, to, one)) * Long.signum(turn(from, to, other)) < 0
          && Long.signum(turn(one, other, from)) * Long.signum(turn(one, other, to)) < 0) {
        return Long.compare(0, reach);
      }
      least =
          Math.min(
              least, Math.min(compare(from, one, other, reach), compare(to, one, other, reach)));
      least = Math.min(least, compare(one, from, to, reach));
    }
    return winding == 0 ? least : Long.compare(0, reach);
  }

  private static int compare(long[] point, long[] one, long[] other, long reach) {
    long toOne = squared(point, one);
    long toOther = squared(point, other);
    long length = squared(one, other);
    if (Math.abs(toOne - toOther) >= length) {
      return Long.compare(Math.min(toOne, toOther), reach * reach);
    }
    long area = turn(one, other, point);
    return Long.compare(Math.multiplyExact(area, area), reach * reach * length);
  }

  private static long turn(long[] one, long[] other, long[] point) {
    return (other[0] - one[0]) * (point[1] - one[1]) - (other[1] - one[1]) * (point[0] - one[0]);
  }

  private static long squared(long[] one, long[] other) {
    return (one[0] - other[0]) * (one[0] - other[0]) + (one[1] - other[1]) * (one[1] - other[1]);
  }
}
