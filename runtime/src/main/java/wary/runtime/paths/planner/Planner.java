package wary.runtime.paths.planner;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Course;
import wary.runtime.paths.scene.Move;
import wary.runtime.paths.scene.Problem;
import wary.runtime.work.Budget;
import wary.runtime.work.Cancellation;

/** Finds a short path with no model. Every step of what it returns has passed the exact tests. */
public final class Planner {
  public static final long WORK_ON_REQUEST = 160_000_000;

  /** What a document can hold. */
  public static final int MOST_WAYPOINTS = 10_000;

  public static final int MOST_DIGITS = 18;

  /**
   * How closely to search. See {@link Roadmap} for the first two.
   *
   * @param visits how often a corner may be come to, once something that moves has been in the way
   */
  private record Grain(double clearance, int sides, int visits) {}

  /** Hugging the obstacles finds the shortest way. Bends and waits need room, and few corners. */
  private static final List<Grain> AT_REST =
      List.of(new Grain(1e-10, 32, 1), new Grain(1e-10, 256, 1), new Grain(1e-3, 8, 1));

  private static final List<Grain> OTHERWISE =
      List.of(
          new Grain(1e-4, 16, 3),
          new Grain(2e-2, 8, 20),
          new Grain(1e-10, 48, 2),
          new Grain(1e-1, 8, Integer.MAX_VALUE / 100));

  /**
   * A path that was found.
   *
   * @param taut its length before its numbers were rounded
   */
  public record Route(List<Point> waypoints, double taut) {}

  private Planner() {}

  public static Optional<Route> plan(Course course, Cancellation cancellation) {
    return between(
        course,
        course.problem().start(),
        0,
        course.problem().goal(),
        new Budget(WORK_ON_REQUEST, cancellation));
  }

  /** From any place and time, which its waypoints begin with. */
  static Optional<Route> between(
      Course course, Point place, long time, Problem.Goal goal, Budget budget) {
    Problem problem = course.problem();
    Stop from = new Stop(place, time);
    if (!problem.fits(place) || course.field().firstContact(Move.standing(place, time)) != null) {
      return Optional.empty();
    }
    List<Grain> grains =
        problem.moves() || problem.steps().least().signum() > 0 ? OTHERWISE : AT_REST;
    for (Grain grain : grains) {
      Optional<Route> found =
          budget.exhausted()
              ? Optional.empty()
              : budget.atMost(
                  budget.left() / 2, share -> attempt(course, from, goal, grain, share, budget));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  static boolean isWritable(Point point) {
    return Stream.of(point.x(), point.y())
        .allMatch(
            number ->
                Math.max(number.precision(), number.scale() + 1) <= MOST_DIGITS
                    || Point.spell(number).chars().filter(Character::isDigit).count()
                        <= MOST_DIGITS);
  }

  private static Optional<Route> attempt(
      Course course,
      Stop from,
      Problem.Goal goal,
      Grain grain,
      Budget searching,
      Budget finishing) {
    Roadmap map = new Roadmap(course, from, goal, grain.clearance, grain.sides, searching);
    List<Stop> stops =
        searching.exhausted()
            ? List.of()
            : new Search(course, map, goal, grain.visits, searching).from(from);
    List<Point> waypoints =
        stops.isEmpty()
            ? List.of()
            : Polish.waypoints(
                stops,
                new Legs(course, map.decimals, finishing),
                goal,
                course.problem().moves(),
                map.decimals);
    return waypoints.isEmpty() || from.time() + waypoints.size() > MOST_WAYPOINTS
        ? Optional.empty()
        : Optional.of(new Route(waypoints, Point.length(stops.stream().map(Stop::place).toList())));
  }
}
