package wary.runtime.paths.planner;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.work.WorkBudget;

/** Splits the leg between two waypoints into steps of allowed lengths, and tests them exactly. */
final class SegmentSplitter {
  private final ResolvedProblem resolved;
  private final PathProblem.StepLimits limits;
  private final int decimals;
  private final WorkBudget budget;

  SegmentSplitter(ResolvedProblem resolved, int decimals, WorkBudget budget) {
    this.resolved = resolved;
    this.decimals = decimals;
    this.budget = budget;
    limits = resolved.problem().stepLimits();
  }

  /** Returns the fewest steps for a displacement. If equal steps cannot fit, the last two bend. */
  long duration(Point displacement) {
    BigDecimal maxNorm = displacement.maxNorm();
    long fewest = limits.max() == null ? 1 : Math.max(1, ceiling(maxNorm, limits.max()));
    return fewest == PathPlanner.MAX_WAYPOINTS || isStraight(maxNorm, fewest)
        ? fewest
        : Math.max(2, ceiling(maxNorm, limits.min()));
  }

  boolean isPassable(TimedWaypoint from, TimedWaypoint to) {
    return !Double.isNaN(length(from, to));
  }

  /** Returns the leg's length with any bend, or NaN if the leg is blocked. */
  double length(TimedWaypoint from, TimedWaypoint to) {
    budget.spend(10);
    if (to.time() >= PathPlanner.MAX_WAYPOINTS || !resolved.problem().fits(to.place())) {
      return Double.NaN;
    } else if (isStraight(to.place().minus(from.place()).maxNorm(), to.time() - from.time())) {
      return resolved.keepOut().isFree(from.to(to), budget)
          ? from.place().distance(to.place())
          : Double.NaN;
    }
    return split(from, to)
        .map(points -> from.place().distance(points.get(0)) + Point.length(points))
        .orElse(Double.NaN);
  }

  /** Returns the points that follow {@code from}, with as few decimals as possible. */
  Optional<List<Point>> split(TimedWaypoint from, TimedWaypoint to) {
    Point displacement = to.place().minus(from.place());
    long count = to.time() - from.time();
    boolean straight = isStraight(displacement.maxNorm(), count);
    if ((straight && !resolved.keepOut().isFree(from.to(to), budget))
        || (!straight && (count < 2 || limits.min().signum() == 0))) {
      return Optional.empty();
    }
    // Rounding to a hundredth of a step keeps the way as straight as the eye can tell.
    int coarsest = decimals;
    if (!displacement.isZero()) {
      int magnitude = (int) Math.floor(Math.log10(displacement.maxNorm().doubleValue() / count));
      coarsest = Math.min(decimals, Math.max(0, 2 - magnitude));
    }
    for (int digits = coarsest;
        digits <= decimals + 2 && !budget.exhausted();
        digits += straight ? 1 : 4) {
      for (List<Point> points :
          straight
              ? List.of(evenly(from.place(), displacement, count, digits))
              : bent(from.place(), displacement, count, digits)) {
        if (isValid(from, points)) {
          return Optional.of(points);
        }
      }
    }
    return Optional.empty();
  }

  private boolean isStraight(BigDecimal maxNorm, long count) {
    BigDecimal times = BigDecimal.valueOf(count);
    return maxNorm.compareTo(limits.min().multiply(times)) >= 0
        && (limits.max() == null || maxNorm.compareTo(limits.max().multiply(times)) <= 0);
  }

  private static List<Point> evenly(Point from, Point displacement, long count, int digits) {
    List<Point> points = new ArrayList<>();
    for (long step = 1; step <= count; step++) {
      if (step == count || displacement.isZero()) {
        points.add(from.plus(displacement));
      } else {
        points.add(
            divide(
                from.times(count).plus(displacement.times(step)),
                BigDecimal.valueOf(count),
                digits));
      }
    }
    return points;
  }

  /** Returns ways of minimal steps: straight ones, then one along each axis, in every order. */
  private List<List<Point>> bent(Point from, Point displacement, long count, int digits) {
    BigDecimal min = limits.min();
    List<Point> lead = new ArrayList<>(List.of(from));
    for (long step = 1; step <= count - 2; step++) {
      BigDecimal covered = min.multiply(BigDecimal.valueOf(step));
      if (displacement.isZero()) {
        lead.add(from.plus(new Point(step % 2 == 0 ? BigDecimal.ZERO : min, BigDecimal.ZERO)));
      } else {
        Point scaled =
            new Point(displacement.x().multiply(covered), displacement.y().multiply(covered));
        lead.add(from.plus(divide(scaled, displacement.maxNorm(), Math.max(digits, min.scale()))));
      }
    }
    Point last = lead.get(lead.size() - 1);
    Point to = from.plus(displacement);
    List<List<Point>> ways = new ArrayList<>();
    for (BigDecimal first : List.of(min, min.negate())) {
      for (BigDecimal second : List.of(min, min.negate())) {
        for (Point bend :
            List.of(
                new Point(last.x().add(first), to.y().subtract(second)),
                new Point(to.x().subtract(second), last.y().add(first)))) {
          ways.add(Stream.concat(lead.stream().skip(1), Stream.of(bend, to)).toList());
        }
      }
    }
    ways.sort(
        Comparator.comparingDouble(
            way -> last.distance(way.get(way.size() - 2)) + to.distance(way.get(way.size() - 2))));
    return ways;
  }

  private static Point divide(Point whole, BigDecimal parts, int digits) {
    return new Point(
        whole.x().divide(parts, digits, RoundingMode.HALF_EVEN),
        whole.y().divide(parts, digits, RoundingMode.HALF_EVEN));
  }

  private boolean isValid(TimedWaypoint from, List<Point> points) {
    budget.spend(10L * points.size());
    TimedWaypoint at = from;
    for (Point point : points) {
      TimedWaypoint next = new TimedWaypoint(point, at.time() + 1);
      if (limits.compare(at.place(), point) != 0
          || !resolved.problem().fits(point)
          || !PathPlanner.isWritable(point)
          || !resolved.keepOut().isFree(at.to(next), budget)) {
        return false;
      }
      at = next;
    }
    return true;
  }

  private static long ceiling(BigDecimal maxNorm, BigDecimal step) {
    return maxNorm
        .divide(step, 0, RoundingMode.CEILING)
        .min(BigDecimal.valueOf(PathPlanner.MAX_WAYPOINTS))
        .longValue();
  }
}
