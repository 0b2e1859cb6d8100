package wary.runtime.paths.planner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.PathViolation;
import wary.runtime.paths.inspect.UnreachabilityProof;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.work.WorkBudget;

/** Repairs a path by replanning only the stretches that are broken. */
public final class PathRerouter {
  public static final long INTERACTIVE_WORK_LIMIT = 600_000;
  private static final int MAX_REJOINS = 3;

  /** The origin is the waypoint's index in the old path, or {@link #NEW}. */
  public record Waypoint(Point place, int origin) {
    public static final int NEW = -1;

    public static List<Waypoint> allNew(List<Point> places) {
      return places.stream().map(place -> new Waypoint(place, NEW)).toList();
    }
  }

  private final ResolvedProblem resolved;
  private final PathProblem problem;
  private final WorkBudget budget;
  private final List<Waypoint> path;

  private PathRerouter(ResolvedProblem resolved, List<Point> old, WorkBudget budget) {
    this.resolved = resolved;
    this.budget = budget;
    problem = resolved.problem();
    path =
        new ArrayList<>(
            IntStream.range(0, old.size())
                .mapToObj(index -> new Waypoint(old.get(index), index))
                .toList());
  }

  /** Returns a path with no violation, if one is found. */
  public static Optional<List<Waypoint>> repair(
      ResolvedProblem resolved, List<Point> old, WorkBudget budget) {
    PathRerouter rerouter = new PathRerouter(resolved, old, budget);
    return rerouter.repairAll() ? Optional.of(rerouter.path) : Optional.empty();
  }

  /** Repairs one violation. If obstacles move, that shifts later times, so it repairs them all. */
  public static Optional<List<Waypoint>> repairViolation(
      ResolvedProblem resolved, List<Point> old, PathViolation violation, WorkBudget budget) {
    if (resolved.problem().isDynamic() || violation.waypoint() == 0) {
      return repair(resolved, old, budget);
    }
    PathRerouter rerouter = new PathRerouter(resolved, old, budget);
    boolean repaired =
        violation.kind() == PathViolation.Kind.GOAL_MISSED
            ? rerouter.finishFrom(old.size() - 1)
            : rerouter.bridge(violation.waypoint() - 1) > 0;
    return repaired ? Optional.of(rerouter.path) : Optional.empty();
  }

  private boolean repairAll() {
    repairStart();
    int sound = 0;
    while (sound >= 0 && sound < path.size() - 1 && !budget.exhausted()) {
      sound = isValidStep(sound, place(sound + 1)) ? sound + 1 : bridge(sound);
    }
    int last = path.size() - 1;
    return sound == last
        && (problem.goal().isMet(place(last), last) || finishFrom(last))
        && path.size() <= PathPlanner.MAX_WAYPOINTS;
  }

  /** Models often write a path from the goal to the start. */
  private void repairStart() {
    if (place(0).equals(problem.start())) {
      return;
    } else if (place(path.size() - 1).equals(problem.start())) {
      Collections.reverse(path);
      path.replaceAll(waypoint -> new Waypoint(waypoint.place, Waypoint.NEW));
      return;
    }
    path.add(0, new Waypoint(problem.start(), Waypoint.NEW));
    if (path.size() > 2 && isValidStep(0, place(2))) {
      path.remove(1);
    }
  }

  /** Replans from a waypoint to a later usable one. Returns that one's new index, or -1. */
  private int bridge(int from) {
    if (from + 2 < path.size()
        && problem.stepLimits().compare(place(from), place(from + 1)) < 0
        && isValidStep(from, place(from + 2))) {
      path.remove(from + 1);
      return from + 1;
    }
    if (from > 0
        && problem.stepLimits().compare(place(from), place(from + 1)) < 0
        && isValidStep(from - 1, place(from + 1))) {
      path.remove(from);
      return from;
    }
    int tries = 0;
    for (int to = from + 1; to < path.size() && tries < MAX_REJOINS; to++) {
      Point place = place(to);
      if (problem.fits(place)
          && resolved.keepOut().isFree(TimedSegment.standing(place, to), budget)
          && !isShutOff(from, place)) {
        tries++;
        List<Point> detour = plan(from, PathProblem.Goal.exactly(place));
        if (!detour.isEmpty()) {
          // A detour of no length means that the two are one place.
          path.subList(from + 1, detour.size() == 1 ? to + 1 : to).clear();
          path.addAll(from + 1, Waypoint.allNew(detour.subList(1, Math.max(1, detour.size() - 1))));
          return from + detour.size() - 1;
        }
      }
    }
    return finishFrom(from) ? path.size() - 1 : -1;
  }

  /** Plans the rest of the path. If that fails, it tries again from ever earlier waypoints. */
  private boolean finishFrom(int last) {
    for (int back = 0; ; back = 4 * back + 1) {
      int from = Math.max(0, last - back);
      List<Point> rest = plan(from, problem.goal());
      if (!rest.isEmpty()) {
        path.subList(from + 1, path.size()).clear();
        path.addAll(Waypoint.allNew(rest.subList(1, rest.size())));
        return true;
      }
      if (from == 0) {
        return false;
      }
    }
  }

  private boolean isShutOff(int from, Point place) {
    // On a map the proof can cost as much as the search that it would save.
    if (problem.map() != null) {
      return false;
    }
    budget.spend(50L * resolved.keepOut().inflatedObstacles().size());
    return !budget.exhausted()
        && resolved.keepOut().isFree(TimedSegment.standing(place(from), from), budget)
        && problem.fits(place(from))
        && UnreachabilityProof.find(
                resolved.between(place(from), PathProblem.Goal.exactly(place)),
                budget.cancellation())
            .isPresent();
  }

  private List<Point> plan(int from, PathProblem.Goal goal) {
    return budget
        .atMost(
            budget.left() / 3,
            share -> PathPlanner.between(resolved, place(from), from, goal, share))
        .map(PathPlanner.Route::waypoints)
        .orElse(List.of());
  }

  private boolean isValidStep(int from, Point next) {
    return problem.fits(next)
        && problem.stepLimits().compare(place(from), next) == 0
        && resolved.keepOut().isFree(new TimedSegment(place(from), next, from, from + 1L), budget);
  }

  private Point place(int index) {
    return path.get(index).place;
  }
}
