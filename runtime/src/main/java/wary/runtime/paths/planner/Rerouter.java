package wary.runtime.paths.planner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.Fault;
import wary.runtime.paths.inspect.Separation;
import wary.runtime.paths.scene.Course;
import wary.runtime.paths.scene.Move;
import wary.runtime.paths.scene.Problem;
import wary.runtime.work.Budget;

/** Repairs a path by planning round its broken stretches. The other waypoints stay. */
public final class Rerouter {
  public static final long WORK_AS_YOU_TYPE = 600_000;
  private static final int MOST_REJOINS = 3;

  /** The origin is its index in the old path, or -1 if it is new. */
  public record Waypoint(Point place, int origin) {
    public static final int NEW = -1;

    public static List<Waypoint> allNew(List<Point> places) {
      return places.stream().map(place -> new Waypoint(place, NEW)).toList();
    }
  }

  private final Course course;
  private final Problem problem;
  private final Budget budget;
  private final List<Waypoint> path;

  private Rerouter(Course course, List<Point> old, Budget budget) {
    this.course = course;
    this.budget = budget;
    problem = course.problem();
    path =
        new ArrayList<>(
            IntStream.range(0, old.size())
                .mapToObj(index -> new Waypoint(old.get(index), index))
                .toList());
  }

  /** A path with no fault, if one is found. */
  public static Optional<List<Waypoint>> repair(Course course, List<Point> old, Budget budget) {
    Rerouter rerouter = new Rerouter(course, old, budget);
    return rerouter.mendAll() ? Optional.of(rerouter.path) : Optional.empty();
  }

  /**
   * Mends one fault. Where things move, that shifts all that follows in time, so the rest is mended
   * too.
   */
  public static Optional<List<Waypoint>> mend(
      Course course, List<Point> old, Fault fault, Budget budget) {
    if (course.problem().moves() || fault.waypoint() == 0) {
      return repair(course, old, budget);
    }
    Rerouter rerouter = new Rerouter(course, old, budget);
    return (fault.kind() == Fault.Kind.GOAL_MISSED
            ? rerouter.finishFrom(old.size() - 1)
            : rerouter.bridge(fault.waypoint() - 1) > 0)
        ? Optional.of(rerouter.path)
        : Optional.empty();
  }

  private boolean mendAll() {
    mendStart();
    int sound = 0;
    while (sound >= 0 && sound < path.size() - 1 && !budget.exhausted()) {
      sound = isSound(sound, place(sound + 1)) ? sound + 1 : bridge(sound);
    }
    int last = path.size() - 1;
    return sound == last
        && (problem.goal().isMet(place(last), last) || finishFrom(last))
        && path.size() <= Planner.MOST_WAYPOINTS;
  }

  /** Models often write a path from the goal to the start. */
  private void mendStart() {
    if (place(0).equals(problem.start())) {
      return;
    } else if (place(path.size() - 1).equals(problem.start())) {
      Collections.reverse(path);
      path.replaceAll(waypoint -> new Waypoint(waypoint.place, Waypoint.NEW));
      return;
    }
    path.add(0, new Waypoint(problem.start(), Waypoint.NEW));
    if (path.size() > 2 && isSound(0, place(2))) {
      path.remove(1);
    }
  }

  /**
   * Replaces what follows a waypoint up to one that can be rejoined. Returns that one's new index,
   * or -1.
   */
  private int bridge(int from) {
    if (from + 2 < path.size()
        && problem.steps().judge(place(from), place(from + 1)) < 0
        && isSound(from, place(from + 2))) {
      path.remove(from + 1);
      return from + 1;
    }
    if (from > 0
        && problem.steps().judge(place(from), place(from + 1)) < 0
        && isSound(from - 1, place(from + 1))) {
      path.remove(from);
      return from;
    }
    int tries = 0;
    for (int to = from + 1; to < path.size() && tries < MOST_REJOINS; to++) {
      Point place = place(to);
      if (problem.fits(place)
          && course.field().isFree(Move.standing(place, to), budget)
          && !isShutOff(from, place)) {
        tries++;
        List<Point> detour = plan(from, Problem.Goal.exactly(place));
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

  /** Backs up, ever further, if there is no way to the goal from there. */
  private boolean finishFrom(int last) {
    for (int back = 0; ; back = 4 * back + 1) {
      int from = Math.max(0, last - back);
      List<Point> rest = plan(from, problem.goal());
      if (!rest.isEmpty()) {
        path.subList(from + 1, path.size()).clear();
        path.addAll(Waypoint.allNew(rest.subList(1, rest.size())));
      }
      if (!rest.isEmpty() || from == 0) {
        return !rest.isEmpty();
      }
    }
  }

  private boolean isShutOff(int from, Point place) {
    Problem leg =
        new Problem(
            problem.name(),
            "",
            problem.bounds(),
            place(from),
            Problem.Goal.exactly(place),
            problem.radius(),
            problem.steps(),
            problem.obstacles());
    budget.spend(50L * problem.obstacles().size());
    return !budget.exhausted()
        && course.field().isFree(Move.standing(place(from), from), budget)
        && problem.fits(place(from))
        && Separation.proof(new Course(leg, course.field(), null, null), budget.cancellation())
            .isPresent();
  }

  private List<Point> plan(int from, Problem.Goal goal) {
    return budget
        .atMost(budget.left() / 3, share -> Planner.between(course, place(from), from, goal, share))
        .map(Planner.Route::waypoints)
        .orElse(List.of());
  }

  private boolean isSound(int from, Point next) {
    return problem.fits(next)
        && problem.steps().judge(place(from), next) == 0
        && course.field().isFree(new Move(place(from), next, from, from + 1L), budget);
  }

  private Point place(int index) {
    return path.get(index).place;
  }
}
