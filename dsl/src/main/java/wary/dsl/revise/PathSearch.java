package wary.dsl.revise;

import java.util.List;
import wary.dsl.source.WaypointEdits;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.planner.Planner;
import wary.runtime.paths.planner.Rerouter;
import wary.runtime.paths.scene.Course;
import wary.runtime.work.Budget;
import wary.runtime.work.Cancellation;

/** Writes and repairs paths with the planner, which is no model. */
public final class PathSearch {
  private static final String NOT_FOUND = "no-path-found";
  private static final String WHY =
      "the planner found no path within its limits, which are on its work and on 10,000 waypoints, and no proof that there is none";

  private PathSearch() {}

  public static Proposal generate(Course course, Cancellation cancellation) {
    return Planner.plan(course, cancellation)
        .map(
            route ->
                Proposal.of(
                    new Content.Route(Rerouter.Waypoint.allNew(route.waypoints()), 0, List.of()),
                    List.of()))
        .orElseGet(() -> Proposal.refused(NOT_FOUND, WHY));
  }

  public static Proposal fix(Course course, List<Point> path, Cancellation cancellation) {
    return Rerouter.repair(course, path, new Budget(3 * Planner.WORK_ON_REQUEST, cancellation))
        .map(
            mended ->
                Proposal.of(
                    new Content.Route(mended, 0, List.of()),
                    List.of(
                        "rerouted by the planner: " + WaypointEdits.summary(path.size(), mended))))
        .orElseGet(() -> Proposal.refused(NOT_FOUND, WHY));
  }
}
