package wary.runtime.paths.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.CollisionIndex;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.work.WorkBudget;

/** Finds a short way across a map, as if nothing moved. */
final class MapRoute {
  private MapRoute() {}

  /**
   * Returns the places at which it turns, with both ends, or nothing if it finds no way. If an
   * obstacle comes to rest, the turns of a way round that follow.
   */
  static List<Point> find(
      ResolvedProblem resolved,
      OccupancyMap map,
      TimedWaypoint from,
      PathProblem.Goal goal,
      WorkBudget budget) {
    List<Obstacle> all = resolved.problem().allObstacles();
    List<Obstacle> still = all.stream().filter(obstacle -> !obstacle.moves()).toList();
    List<Obstacle> stopped =
        all.stream()
            .filter(obstacle -> !obstacle.motion().shifts().isEmpty())
            .map(obstacle -> obstacle.at(obstacle.motion().shifts().size()))
            .toList();
    PathProblem leg =
        resolved
            .problem()
            .between(
                from.place(),
                new PathProblem.Goal(goal.at(from.time()), goal.tolerance(), Point.ZERO));
    List<Point> route = new ArrayList<>(among(resolved.keepOut().of(still, map), map, leg, budget));
    if (!route.isEmpty() && !stopped.isEmpty()) {
      // An obstacle that stops may shut that way for good, so the search also gets one round it.
      CollisionIndex later =
          resolved.keepOut().of(Stream.concat(still.stream(), stopped.stream()).toList(), map);
      among(later, map, leg, budget).stream()
          .filter(place -> !route.contains(place))
          .forEachOrdered(route::add);
    }
    return route;
  }

  private static List<Point> among(
      CollisionIndex obstacles, OccupancyMap map, PathProblem leg, WorkBudget budget) {
    Point goal = leg.goal().place();
    List<Point> route =
        leg.fits(goal) && obstacles.isFree(new TimedSegment(leg.start(), goal, 0, 0), budget)
            ? List.of(leg.start(), goal)
            : budget.atMost(
                budget.left() / 2, share -> new LatticeSearch(map, obstacles, leg, share).route());
    return route.isEmpty() ? route : new PathTightener(obstacles, leg, map, budget).tighten(route);
  }
}
