package wary.runtime.paths.inspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import wary.runtime.paths.geometry.Moment;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.Course;
import wary.runtime.paths.scene.Move;
import wary.runtime.paths.scene.Problem;
import wary.runtime.work.Cancellation;

/** Finds what is wrong with a path, exactly. */
public final class Inspection {
  /** Of each kind. One slip in a long path can cause thousands. */
  private static final int MOST_FAULTS = 100;

  private Inspection() {}

  /** In the order of the path, which is not empty. */
  public static List<Fault> of(Course course, List<Point> path, Cancellation cancellation) {
    Problem problem = course.problem();
    List<Fault> faults = new ArrayList<>();
    if (!path.get(0).equals(problem.start())) {
      faults.add(
          new Fault(
              Fault.Kind.WRONG_START,
              0,
              "the path begins at " + path.get(0) + ", but the start is " + problem.start(),
              null));
    }
    if (!problem.fits(path.get(0))) {
      faults.add(outOfBounds(problem, path, 0));
    }
    faults.addAll(ofSegments(course, path, 1, cancellation));
    int last = path.size() - 1;
    Problem.Goal goal = problem.goal();
    if (!goal.isMet(path.get(last), last)) {
      faults.add(
          new Fault(
              Fault.Kind.GOAL_MISSED,
              last,
              "the path ends at "
                  + path.get(last)
                  + " at time "
                  + last
                  + ", "
                  + Point.roughly(path.get(last).distance(goal.at(last)))
                  + " from the goal, which is "
                  + (goal.velocity().isZero() ? "" : "then ")
                  + "at "
                  + goal.at(last)
                  + "; the tolerance is "
                  + Point.spell(goal.tolerance()),
              null));
    }
    return faults;
  }

  /**
   * From the segment of that number on. A collision that goes on from the segment before is not
   * told again.
   */
  public static List<Fault> ofSegments(
      Course course, List<Point> path, int first, Cancellation cancellation) {
    Problem problem = course.problem();
    List<Fault> faults = new ArrayList<>();
    Map<Fault.Kind, Integer> counts = new EnumMap<>(Fault.Kind.class);
    Predicate<Fault.Kind> wanted = kind -> counts.merge(kind, 1, Integer::sum) <= MOST_FAULTS;
    Set<String> touching = new HashSet<>();
    for (int segment = first; segment < Math.max(2, path.size()); segment++) {
      cancellation.check();
      Move move = Move.segment(path, segment);
      Contact contact =
          counts.getOrDefault(Fault.Kind.COLLISION, 0) < MOST_FAULTS
              ? course.field().firstContact(move)
              : null;
      if (contact == null || contact.fraction().compare(Moment.START) > 0) {
        touching.clear();
      } else if (!touching.isEmpty()) {
        contact = course.field().firstContact(move, touching);
      }
      if (contact != null && wanted.test(Fault.Kind.COLLISION)) {
        touching.add(contact.obstacle().name());
        faults.add(
            new Fault(
                Fault.Kind.COLLISION,
                Math.min(segment, path.size() - 1),
                "in segment " + segment + " the robot " + contact.phrase(),
                contact));
      }

      if (segment < path.size()
          && !problem.fits(move.to())
          && wanted.test(Fault.Kind.OUT_OF_BOUNDS)) {
        faults.add(outOfBounds(problem, path, segment));
      }
      int step = segment < path.size() ? problem.steps().judge(move.from(), move.to()) : 0;
      Fault.Kind kind = step > 0 ? Fault.Kind.STEP_TOO_LONG : Fault.Kind.STEP_TOO_SHORT;
      if (step != 0 && wanted.test(kind)) {
        faults.add(
            new Fault(
                kind,
                segment,
                "segment "
                    + segment
                    + ", to "
                    + move.to()
                    + ", moves "
                    + Point.spell(move.to().minus(move.from()).stride())
                    + " along its longer axis, but a step is at "
                    + (step > 0
                        ? "most " + Point.spell(requireNonNull(problem.steps().most()))
                        : "least " + Point.spell(problem.steps().least())),
                null));
      }
    }
    return faults;
  }

  private static Fault outOfBounds(Problem problem, List<Point> path, int waypoint) {
    return new Fault(
        Fault.Kind.OUT_OF_BOUNDS,
        waypoint,
        "at time " + waypoint + ", " + outside(problem, path.get(waypoint)),
        null);
  }

  /** Says that the robot does not fit at a place. */
  public static String outside(Problem problem, Point place) {
    return "the robot at "
        + place
        + (problem.radius().signum() == 0
            ? ""
            : ", with its radius of " + Point.spell(problem.radius()) + ",")
        + " is not within the bounds "
        + problem.bounds();
  }
}
