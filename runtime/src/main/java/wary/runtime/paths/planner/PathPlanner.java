package wary.runtime.paths.planner;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/** Finds a short path without a model. Every step that it returns has passed the exact tests. */
public final class PathPlanner {
  public static final long FULL_WORK_LIMIT = 160_000_000;

  /** A document can hold this many waypoints, and numbers of this many digits. */
  public static final int MAX_WAYPOINTS = 10_000;

  public static final int MAX_DIGITS = 18;

  /**
   * Says how finely to search. {@link Roadmap} explains the clearance and the sides.
   *
   * @param visits how often a vertex may be visited, once a moving obstacle has been in the way
   */
  private record Resolution(double clearance, int sides, int visits) {}

  /** A small clearance finds the shortest way, but bends and waits need more room. */
  private static final List<Resolution> STATIC_RESOLUTIONS =
      List.of(
          new Resolution(1e-10, 32, 1), new Resolution(1e-10, 256, 1), new Resolution(1e-3, 8, 1));

  private static final List<Resolution> DYNAMIC_RESOLUTIONS =
      List.of(
          new Resolution(1e-4, 16, 3),
          new Resolution(2e-2, 8, 20),
          new Resolution(1e-10, 48, 2),
          new Resolution(1e-1, 8, Integer.MAX_VALUE / 100));

  private static final Resolution SKETCH = new Resolution(1e-3, 8, 1);

  /** Holds a path that was found, and the length that it had before its numbers were rounded. */
  public record Route(List<Point> waypoints, double unroundedLength) {
    Point end() {
      return waypoints.get(waypoints.size() - 1);
    }
  }

  private PathPlanner() {}

  /** Where an end may be on any side of a thing, it plans back from the other end to choose one. */
  public static Optional<Route> plan(ResolvedProblem resolved, Cancellation cancellation) {
    PathProblem problem = resolved.problem();
    WorkBudget budget = new WorkBudget(FULL_WORK_LIMIT, cancellation);
    PathProblem.Goal goal = widened(problem.goal(), resolved.nearGoal());
    PathProblem.Goal start =
        widened(PathProblem.Goal.exactly(problem.start()), resolved.nearStart());
    Optional<Route> there = between(resolved, problem.start(), 0, goal, budget);
    if (there.isEmpty() || start.region() == null || problem.isDynamic()) {
      return there;
    }
    Optional<Route> back = between(resolved, there.get().end(), 0, start, budget);
    Optional<Route> again = back.flatMap(route -> between(resolved, route.end(), 0, goal, budget));
    return Stream.of(there, again)
        .flatMap(Optional::stream)
        .min(Comparator.comparingDouble(Route::unroundedLength));
  }

  private static PathProblem.Goal widened(PathProblem.Goal end, @Nullable ReachRegion near) {
    return near == null || !near.fromAnySide()
        ? end
        : new PathProblem.Goal(
            end.place(), BigDecimal.ZERO, end.velocity(), near.wellInsideItsRoom());
  }

  /** Plans from any place and time. The waypoints begin with that place. */
  static Optional<Route> between(
      ResolvedProblem resolved, Point place, long time, PathProblem.Goal goal, WorkBudget budget) {
    PathProblem problem = resolved.problem();
    TimedWaypoint from = new TimedWaypoint(place, time);
    if (!problem.fits(place)
        || resolved.keepOut().firstContact(TimedSegment.standing(place, time)) != null) {
      return Optional.empty();
    }
    OccupancyMap map = problem.map();
    List<Point> guide = map == null ? List.of() : MapRoute.find(resolved, map, from, goal, budget);
    if (map != null && !guide.isEmpty() && !problem.isDynamic()) {
      List<TimedWaypoint> route =
          guide.stream().map(point -> new TimedWaypoint(point, time)).toList();
      Optional<Route> found = finish(resolved, route, goal, LatticeSearch.decimals(map), budget);
      if (found.isPresent()) {
        return found;
      }
    }
    List<Resolution> resolutions =
        problem.isDynamic() || problem.stepLimits().min().signum() > 0
            ? DYNAMIC_RESOLUTIONS
            : STATIC_RESOLUTIONS;
    List<Obstacle> cells = List.of();
    for (int tried = 0; tried < resolutions.size() && !budget.exhausted(); tried++) {
      if (map != null && tried == (guide.isEmpty() ? 0 : 1)) {
        cells =
            MapCorners.near(map, guide.isEmpty() ? List.of(place, goal.at(time)) : guide, budget);
      }
      Resolution resolution = resolutions.get(tried);
      List<Obstacle> corners = cells;
      Optional<Route> found =
          budget.atMost(
              budget.left() / 2,
              share -> attempt(resolved, from, goal, resolution, guide, corners, share, budget));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** Quickly finds a way to draw in a problem with no map. It need not be the shortest. */
  public static Optional<Route> sketch(ResolvedProblem resolved, WorkBudget budget) {
    PathProblem problem = resolved.problem();
    TimedWaypoint from = new TimedWaypoint(problem.start(), 0);
    return attempt(resolved, from, problem.goal(), SKETCH, List.of(), List.of(), budget, budget);
  }

  static boolean isWritable(Point point) {
    return Stream.of(point.x(), point.y())
        .allMatch(
            number ->
                Math.max(number.precision(), number.scale() + 1) <= MAX_DIGITS
                    || Point.spell(number).chars().filter(Character::isDigit).count()
                        <= MAX_DIGITS);
  }

  private static Optional<Route> attempt(
      ResolvedProblem resolved,
      TimedWaypoint from,
      PathProblem.Goal goal,
      Resolution resolution,
      List<Point> guide,
      List<Obstacle> cells,
      WorkBudget searching,
      WorkBudget finishing) {
    Roadmap map =
        new Roadmap(
            resolved, from, goal, resolution.clearance, resolution.sides, guide, cells, searching);
    if (searching.exhausted()) {
      return Optional.empty();
    }
    List<TimedWaypoint> route =
        new RoadmapSearch(resolved, map, goal, resolution.visits, searching).from(from);
    return route.isEmpty()
        ? Optional.empty()
        : finish(resolved, route, goal, map.decimals, finishing);
  }

  private static Optional<Route> finish(
      ResolvedProblem resolved,
      List<TimedWaypoint> route,
      PathProblem.Goal goal,
      int decimals,
      WorkBudget budget) {
    SegmentSplitter splitter = new SegmentSplitter(resolved, decimals, budget);
    List<Point> points =
        PathSmoother.waypoints(route, splitter, goal, resolved.problem().isDynamic(), decimals);
    if (points.isEmpty() || route.get(0).time() + points.size() > MAX_WAYPOINTS) {
      return Optional.empty();
    }
    double length = Point.length(route.stream().map(TimedWaypoint::place).toList());
    return Optional.of(new Route(points, length));
  }
}
