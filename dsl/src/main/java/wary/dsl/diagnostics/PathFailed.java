package wary.dsl.diagnostics;

import java.util.Locale;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.PathInspector;
import wary.runtime.paths.inspect.PathViolation;
import wary.runtime.paths.scene.Clearance;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.text.Span;

/** Reports a fault at a waypoint, or in the segment that ends there. */
public final class PathFailed {
  private PathFailed() {}

  public static DiagnosticCode code(PathViolation.Kind kind) {
    return new DiagnosticCode(
        kind.name().toLowerCase(Locale.ROOT).replace('_', '-'),
        Severity.ERROR,
        switch (kind) {
          case COLLISION ->
              "The robot touches an obstacle at some time. A collision that lasts for several segments is reported once.";
          case TOO_CLOSE ->
              "The robot's edge comes closer to an obstacle than `clearance`, but does not touch it.";
          case WRONG_START -> "The first waypoint is not the start.";
          case OUT_OF_BOUNDS ->
              "At a waypoint, or at the start, a part of the robot is outside `bounds`.";
          case STEP_TOO_LONG -> "A segment moves further along an axis than `step max`.";
          case STEP_TOO_SHORT -> "A segment moves less than `step min` along both axes.";
          case GOAL_MISSED ->
              "The last waypoint is not within the tolerance of where the goal is by then.";
        });
  }

  public static Diagnostic at(Span span, PathViolation fault) {
    return code(fault.kind()).at(span, fault.message());
  }

  public static Diagnostic startTooClose(Span span, PathProblem problem, Clearance nearest) {
    return code(PathViolation.Kind.TOO_CLOSE)
        .at(
            span,
            "at the start, %s, the robot is %s from %s, but the clearance is %s"
                .formatted(
                    problem.start(),
                    nearest.spell(problem.clearance()),
                    nearest.obstacle().name(),
                    Point.spell(problem.clearance())));
  }

  public static Diagnostic startOutside(Span span, PathProblem problem) {
    return code(PathViolation.Kind.OUT_OF_BOUNDS)
        .at(span, PathInspector.outOfBoundsMessage(problem, problem.start()));
  }
}
