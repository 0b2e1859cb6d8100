package wary.runtime.paths.geometry;

import java.util.List;

/**
 * Says how far something has moved by each time. Within a time step it moves straight, at constant
 * speed. It has a velocity or a list of shifts, and never both.
 *
 * @param shifts its displacement at times 1, 2 and so on; it then keeps the last
 */
public record Motion(Point velocity, List<Point> shifts) {
  public static final Motion NONE = steady(Point.ZERO);

  public static Motion steady(Point velocity) {
    return new Motion(velocity, List.of());
  }

  /** Returns the motion from a first place through others, one in each time step. */
  public static Motion via(Point first, List<Point> places) {
    List<Point> shifts = places.stream().map(place -> place.minus(first)).toList();
    return shifts.stream().allMatch(Point::isZero) ? NONE : new Motion(Point.ZERO, shifts);
  }

  public boolean isNone() {
    return shifts.isEmpty() && velocity.isZero();
  }

  public Point shiftAt(long time) {
    if (shifts.isEmpty()) {
      return velocity.isZero() ? Point.ZERO : velocity.times(time);
    }
    return time == 0 ? Point.ZERO : shifts.get((int) Math.min(time, shifts.size()) - 1);
  }

  public double approximateX(long time) {
    return shifts.isEmpty() ? time * velocity.x().doubleValue() : shiftAt(time).x().doubleValue();
  }

  public double approximateY(long time) {
    return shifts.isEmpty() ? time * velocity.y().doubleValue() : shiftAt(time).y().doubleValue();
  }

  /** Returns the last time, no later than {@code end}, until which it keeps its velocity. */
  public long steadyUntil(long start, long end) {
    return start < shifts.size() ? Math.min(end, start + 1) : end;
  }

  /** Returns the most that it moves along an axis in one time step. */
  public double topSpeed() {
    double top = velocity.maxNorm().doubleValue();
    for (int time = 0; time < shifts.size(); time++) {
      top = Math.max(top, shifts.get(time).minus(shiftAt(time)).maxNorm().doubleValue());
    }
    return top;
  }
}
