package wary.runtime.paths.planner;

import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.CollisionIndex;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.work.WorkBudget;

/**
 * Pulls a route taut among obstacles at rest, as a string would be. Every change makes the route
 * shorter, and every new segment is tested exactly.
 */
final class PathTightener {
  private static final int MAX_ROUNDS = 8;

  private final CollisionIndex obstacles;
  private final PathProblem problem;
  private final WorkBudget budget;
  private final int decimals;

  /** A point is placed along a segment to within this distance. */
  private final double precision;

  /** A waypoint is worth having if it saves this much. */
  private final double leastGain;

  PathTightener(
      CollisionIndex obstacles, PathProblem problem, OccupancyMap map, WorkBudget budget) {
    this.obstacles = obstacles;
    this.problem = problem;
    this.budget = budget;
    double cell = map.resolution().doubleValue();
    decimals = Math.min(LatticeSearch.decimals(map), 4 - (int) Math.floor(Math.log10(cell)));
    precision = cell / 20;
    leastGain = Math.max(cell, obstacles.robotRadius().doubleValue()) / 50;
  }

  List<Point> tighten(List<Point> route) {
    List<Point> taut = route;
    double gain = Double.POSITIVE_INFINITY;
    for (int round = 0;
        round < MAX_ROUNDS && gain > leastGain && taut.size() > 1 && !budget.exhausted();
        round++) {
      double before = Point.length(taut);
      taut = pulled(round == 0 ? taut : withCornersCut(taut));
      taut = endingSooner(Lists.reverse(pulled(Lists.reverse(taut))));
      gain = round == 0 ? gain : before - Point.length(taut);
    }
    return taut;
  }

  /** Goes straight from each waypoint to the furthest point of the route that it can see. */
  private List<Point> pulled(List<Point> route) {
    List<Point> taut = new ArrayList<>(List.of(route.get(0)));
    for (int index = 1; index < route.size() - 1; index++) {
      Point anchor = taut.get(taut.size() - 1);
      Point seen = route.get(index);
      Point next = route.get(index + 1);
      if (!isFree(anchor, next)) {
        double part =
            furthest(seen.distance(next), each -> isFree(anchor, between(seen, next, each)));
        Point turn = between(seen, next, part);
        taut.add(part > 0 && isFree(turn, next) ? turn : seen);
      }
    }
    taut.add(route.get(route.size() - 1));
    return taut;
  }

  /** Splits each waypoint in two, where that lets the route lie closer round an obstacle. */
  private List<Point> withCornersCut(List<Point> route) {
    List<Point> cut = new ArrayList<>(List.of(route.get(0)));
    for (int index = 1; index < route.size() - 1; index++) {
      Point before = cut.get(cut.size() - 1);
      Point corner = route.get(index);
      Point after = route.get(index + 1);
      double part =
          furthest(
              Math.max(corner.distance(before), corner.distance(after)),
              each -> isFree(between(corner, before, each), between(corner, after, each)));
      Point in = between(corner, before, part);
      Point out = between(corner, after, part);
      boolean gains = in.distance(corner) + corner.distance(out) - in.distance(out) > leastGain / 4;
      cut.addAll(
          gains && isFree(before, in) && isFree(out, after) ? List.of(in, out) : List.of(corner));
    }
    cut.add(route.get(route.size() - 1));
    return cut;
  }

  /** Ends at the nearest point within the goal's tolerance, if the last turn has a view of it. */
  private List<Point> endingSooner(List<Point> route) {
    PathProblem.Goal goal = problem.goal();
    List<Point> shorter = new ArrayList<>(route.subList(0, route.size() - 1));
    Point turn = shorter.get(shorter.size() - 1);
    if (goal.isMet(turn, 0)) {
      return shorter;
    }
    double within = Math.max(0, goal.tolerance().doubleValue() - precision / 100);
    Point end =
        within == 0
            ? goal.place()
            : between(goal.place(), turn, within / turn.distance(goal.place()));
    shorter.add(end);
    return Point.length(shorter) < Point.length(route) && goal.isMet(end, 0) && isFree(turn, end)
        ? shorter
        : route;
  }

  /** Returns a large fraction of a length at which a test has passed, or else 0. */
  private double furthest(double length, DoublePredicate passes) {
    double passed = 0;
    for (double step = 0.5; step * length > precision / 2; step /= 2) {
      passed += passes.test(passed + step) ? step : 0;
    }
    return passed;
  }

  private Point between(Point from, Point to, double part) {
    ApproximateSegment way = ApproximateSegment.of(from, to).part(0, part);
    double scale = Math.pow(10, decimals);
    return new Point(
        BigDecimal.valueOf(Math.round(way.toX() * scale), decimals),
        BigDecimal.valueOf(Math.round(way.toY() * scale), decimals));
  }

  private boolean isFree(Point from, Point to) {
    budget.spend(10);
    return problem.fits(from)
        && problem.fits(to)
        && obstacles.isFree(new TimedSegment(from, to, 0, 0), budget);
  }
}
