package wary.runtime.paths.planner;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.PathProblem;

/** Rounds a route's coordinates so that people can read them, and then splits it into steps. */
final class PathSmoother {
  /** Rounding may lengthen a route by this fraction. */
  private static final double MAX_GROWTH = 0.004;

  /** It may always add this fraction, since numbers would otherwise stay 14 digits long. */
  private static final double MIN_GROWTH = 1e-5;

  private final List<TimedWaypoint> route;
  private final SegmentSplitter splitter;
  private final PathProblem.Goal goal;
  private final boolean timed;

  private PathSmoother(
      List<TimedWaypoint> route, SegmentSplitter splitter, PathProblem.Goal goal, boolean timed) {
    this.route = new ArrayList<>(route);
    this.splitter = splitter;
    this.goal = goal;
    this.timed = timed;
  }

  /** Returns all the points from the first on, or none if some leg is blocked. */
  static List<Point> waypoints(
      List<TimedWaypoint> route,
      SegmentSplitter splitter,
      PathProblem.Goal goal,
      boolean timed,
      int decimals) {
    PathSmoother smoother = new PathSmoother(route, splitter, goal, timed);
    double allowance = allowedGrowth(route) / Math.max(1, route.size() - 1);
    int coarsest =
        Math.max(0, (int) -Math.ceil(Math.log10(Math.max(allowance, Double.MIN_NORMAL))) - 1);
    // A second pass helps, since a waypoint has more room once its neighbours have moved.
    for (int pass = 0; pass < 2; pass++) {
      for (int index = 1; index < route.size(); index++) {
        Point place = smoother.route.get(index).place();
        int has =
            Math.max(
                place.x().stripTrailingZeros().scale(), place.y().stripTrailingZeros().scale());
        int digits = coarsest;
        while (digits < Math.min(has, decimals) && !smoother.round(index, digits, allowance / 2)) {
          digits++;
        }
      }
    }
    smoother.dropNeedless();
    List<Point> points = new ArrayList<>(List.of(route.get(0).place()));
    for (int index = 1; index < smoother.route.size(); index++) {
      Optional<List<Point>> walked =
          smoother.walk(
              new TimedWaypoint(
                  points.get(points.size() - 1), points.size() - 1 + route.get(0).time()),
              smoother.route.get(index));
      if (walked.isEmpty()) {
        return List.of();
      }
      points.addAll(walked.get());
    }
    return points;
  }

  /** No path of straight and diagonal moves is shorter than the route is by their measure. */
  private static double allowedGrowth(List<TimedWaypoint> route) {
    List<Point> places = route.stream().map(TimedWaypoint::place).toList();
    double onAGrid = 0;
    for (int index = 1; index < places.size(); index++) {
      Point leg = places.get(index).minus(places.get(index - 1));
      onAGrid +=
          leg.maxNorm().doubleValue()
              + (Math.sqrt(2) - 1) * leg.x().abs().min(leg.y().abs()).doubleValue();
    }
    double length = Point.length(places);
    return Math.max(MIN_GROWTH * length, Math.min(MAX_GROWTH * length, (onAGrid - length) / 2));
  }

  /** Removes waypoints that rounding made needless, unless something in the problem moves. */
  private void dropNeedless() {
    for (int index = route.size() - 2; index > 0 && !timed; index--) {
      TimedWaypoint before = route.get(index - 1);
      TimedWaypoint waypoint = retimed(before, route.get(index));
      TimedWaypoint after = route.get(index + 1);
      if (splitter.length(before, retimed(before, after))
          <= (1 + 1e-12)
              * (splitter.length(before, waypoint)
                  + splitter.length(waypoint, retimed(waypoint, after)))) {
        route.remove(index);
      }
    }
  }

  /** Tries to round a waypoint. Consecutive waypoints at one place move together. */
  private boolean round(int index, int digits, double allowance) {
    TimedWaypoint before = route.get(index - 1);
    Point old = route.get(index).place();
    int end =
        index
            + (int)
                route.stream()
                    .skip(index)
                    .takeWhile(waypoint -> waypoint.place().equals(old))
                    .count();
    TimedWaypoint after = end < route.size() ? route.get(end) : null;
    if (before.place().equals(old)
        || (after == null && old.equals(goal.at(route.get(end - 1).time())))) {
      return true;
    }
    ToDoubleFunction<Point> length =
        place ->
            before.place().distance(place) + (after == null ? 0 : after.place().distance(place));
    List<Point> nearby = new ArrayList<>();
    for (int cell = 0; cell < 9; cell++) {
      BigDecimal dx = BigDecimal.valueOf(cell % 3 - 1L, digits);
      BigDecimal dy = BigDecimal.valueOf(cell / 3 - 1L, digits);
      nearby.add(old.rounded(digits).plus(new Point(dx, dy)));
    }
    nearby.removeIf(place -> length.applyAsDouble(place) - length.applyAsDouble(old) > allowance);
    nearby.sort(Comparator.comparingDouble(length));
    List<TimedWaypoint> together = route.subList(index, end);
    for (Point place : nearby) {
      List<TimedWaypoint> moved = new ArrayList<>(List.of(before));
      together.forEach(waypoint -> moved.add(new TimedWaypoint(place, waypoint.time())));
      if (after != null) {
        moved.add(after);
      }
      if ((after != null || goal.isMet(place, route.get(end - 1).time())) && isPassable(moved)) {
        together.replaceAll(waypoint -> new TimedWaypoint(place, waypoint.time()));
        return true;
      }
    }
    return false;
  }

  private boolean isPassable(List<TimedWaypoint> route) {
    for (int leg = 1; leg < route.size(); leg++) {
      if (!splitter.isPassable(route.get(leg - 1), retimed(route.get(leg - 1), route.get(leg)))) {
        return false;
      }
    }
    return true;
  }

  private Optional<List<Point>> walk(TimedWaypoint from, TimedWaypoint to) {
    return splitter.split(from, retimed(from, to));
  }

  /** If nothing in the problem moves, a leg takes as long as it needs. */
  private TimedWaypoint retimed(TimedWaypoint from, TimedWaypoint to) {
    return timed
        ? to
        : new TimedWaypoint(
            to.place(), from.time() + splitter.duration(to.place().minus(from.place())));
  }
}
