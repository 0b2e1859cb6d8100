package wary.runtime.paths.inspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wary.runtime.paths.geometry.ContactTime;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Clearance;
import wary.runtime.paths.scene.CollisionIndex;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.work.Cancellation;

/** Finds what is wrong with a path, exactly. */
public final class PathInspector {
  /** This limit applies to each kind, since one mistake in a long path can cause thousands. */
  private static final int MAX_VIOLATIONS = 100;

  private PathInspector() {}

  /** Returns the violations in the order of the path, which must not be empty. */
  public static List<PathViolation> inspect(
      ResolvedProblem resolved, List<Point> path, Cancellation cancellation) {
    PathProblem problem = resolved.problem();
    List<PathViolation> violations = new ArrayList<>();
    if (!path.get(0).equals(problem.start())) {
      String message =
          "the path begins at " + path.get(0) + ", but the start is " + problem.start();
      violations.add(new PathViolation(PathViolation.Kind.WRONG_START, 0, message, null));
    }
    if (!problem.fits(path.get(0))) {
      violations.add(outOfBounds(problem, path, 0));
    }
    violations.addAll(inspectSegments(resolved, path, 1, cancellation));
    int last = path.size() - 1;
    if (!problem.goal().isMet(path.get(last), last)) {
      violations.add(goalMissed(problem.goal(), path.get(last), last));
    }
    return violations;
  }

  private static PathViolation goalMissed(PathProblem.Goal goal, Point end, int time) {
    String distance = Point.roughly(end.distance(goal.at(time)));
    String where = (goal.velocity().isZero() ? "at " : "then at ") + goal.at(time);
    String message =
        "the path ends at %s at time %s, %s from the goal, which is %s; the tolerance is %s"
            .formatted(end, time, distance, where, Point.spell(goal.tolerance()));
    return new PathViolation(PathViolation.Kind.GOAL_MISSED, time, message, null);
  }

  /**
   * Inspects the segments from number {@code first} on. A collision or a close pass that continues
   * from the previous segment is not reported again.
   */
  public static List<PathViolation> inspectSegments(
      ResolvedProblem resolved, List<Point> path, int first, Cancellation cancellation) {
    PathProblem problem = resolved.problem();
    List<PathViolation> violations = new ArrayList<>();
    Map<PathViolation.Kind, Integer> counts = new EnumMap<>(PathViolation.Kind.class);
    Predicate<PathViolation.Kind> wanted =
        kind -> counts.merge(kind, 1, Integer::sum) <= MAX_VIOLATIONS;
    NewContacts collisions = new NewContacts(resolved.obstacleIndex());
    NewContacts intrusions = new NewContacts(resolved.keepOut());
    for (int number = first; number < Math.max(2, path.size()); number++) {
      cancellation.check();
      TimedSegment segment = TimedSegment.segment(path, number);
      int waypoint = Math.min(number, path.size() - 1);
      String robot = "in segment " + number + " the robot ";
      Contact contact =
          counts.getOrDefault(PathViolation.Kind.COLLISION, 0) < MAX_VIOLATIONS
              ? collisions.in(segment)
              : null;
      if (contact != null && wanted.test(PathViolation.Kind.COLLISION)) {
        violations.add(
            new PathViolation(
                PathViolation.Kind.COLLISION, waypoint, robot + contact.phrase(), contact));
      }
      if (problem.clearance().signum() > 0
          && counts.getOrDefault(PathViolation.Kind.TOO_CLOSE, 0) < MAX_VIOLATIONS
          && intrusions.in(segment) != null
          && resolved.obstacleIndex().firstContact(segment) == null
          && wanted.test(PathViolation.Kind.TOO_CLOSE)) {
        String pass =
            Clearance.of(resolved.obstacleIndex(), segment)
                .orElseThrow()
                .phrase(segment, problem.clearance());
        violations.add(
            new PathViolation(PathViolation.Kind.TOO_CLOSE, waypoint, robot + pass, null));
      }
      if (number < path.size()
          && !problem.fits(segment.to())
          && wanted.test(PathViolation.Kind.OUT_OF_BOUNDS)) {
        violations.add(outOfBounds(problem, path, number));
      }
      int step =
          number < path.size() ? problem.stepLimits().compare(segment.from(), segment.to()) : 0;
      PathViolation.Kind kind =
          step > 0 ? PathViolation.Kind.STEP_TOO_LONG : PathViolation.Kind.STEP_TOO_SHORT;
      if (step != 0 && wanted.test(kind)) {
        PathProblem.StepLimits limits = problem.stepLimits();
        String limit =
            step > 0
                ? "most " + Point.spell(requireNonNull(limits.max()))
                : "least " + Point.spell(limits.min());
        String length = Point.spell(segment.to().minus(segment.from()).maxNorm());
        String message =
            "segment %s, to %s, moves %s along its longer axis, but a step is at %s"
                .formatted(number, segment.to(), length, limit);
        violations.add(new PathViolation(kind, number, message, null));
      }
    }
    return violations;
  }

  /** Finds the contacts of one segment after another, but not those that only continue. */
  private static final class NewContacts {
    private final CollisionIndex index;
    private final Set<String> touching = new HashSet<>();

    NewContacts(CollisionIndex index) {
      this.index = index;
    }

    @Nullable Contact in(TimedSegment segment) {
      Contact contact = index.firstContact(segment);
      if (contact == null || contact.fraction().compare(ContactTime.START) > 0) {
        touching.clear();
      } else if (!touching.isEmpty()) {
        contact = index.firstContact(segment, touching);
      }
      if (contact != null) {
        touching.add(contact.obstacle().name());
      }
      return contact;
    }
  }

  private static PathViolation outOfBounds(PathProblem problem, List<Point> path, int waypoint) {
    return new PathViolation(
        PathViolation.Kind.OUT_OF_BOUNDS,
        waypoint,
        "at time " + waypoint + ", " + outOfBoundsMessage(problem, path.get(waypoint)),
        null);
  }

  /** Says that the robot does not fit at a place. */
  public static String outOfBoundsMessage(PathProblem problem, Point place) {
    String robot = "the robot at " + place;
    if (problem.radius().signum() != 0) {
      robot += ", with its radius of " + Point.spell(problem.radius()) + ",";
    }
    return robot + " is not within the bounds " + problem.bounds();
  }
}
