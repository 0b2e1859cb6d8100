package wary.operations.paths;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import wary.llm.tape.Topic;
import wary.operations.paths.PathGenerationOptions.Addition;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.PathProblem;

/** Says what each request for a path is about, in the form that tapes store. */
final class PathTopics {
  private PathTopics() {}

  static Topic wholePath(PathProblem problem) {
    return of("whole-path", problem, problem.start(), 0);
  }

  /** The loop adds what it says of the earlier proposals. */
  static Topic nextPoints(
      PathProblem problem, PathGenerationOptions options, Point robot, int time) {
    return of("next-points", problem, robot, time)
        .with("horizon", String.valueOf(options.horizon()))
        .with("execute", String.valueOf(options.execute()))
        .with("additions", options.additions().stream().map(Addition::word).sorted().toList());
  }

  /** Returns the coordinates in order, with spaces between them. */
  static String numbers(List<Point> points) {
    return points.stream()
        .map(point -> number(point.x()) + " " + number(point.y()))
        .collect(Collectors.joining(" "));
  }

  private static Topic of(String kind, PathProblem problem, Point robot, int time) {
    List<Point> goal = new ArrayList<>(List.of(problem.goal().place()));
    if (!problem.goal().velocity().isZero()) {
      goal.add(problem.goal().velocity());
    }
    BigDecimal most = problem.stepLimits().max();
    return Topic.of(kind)
        .with("time", String.valueOf(time))
        .with("position", numbers(List.of(robot)))
        .with("description", problem.description())
        .with("obstacles", problem.obstacles().stream().map(PathTopics::obstacle).toList())
        .withDigest(
            "surroundings",
            ProblemDescriber.surroundings(problem).stream().map(PathTopics::obstacle).toList())
        .with("map", problem.map() == null ? "" : problem.map().digest())
        .with("clearance", unlessZero(problem.clearance()))
        .with("goal", numbers(goal))
        .with("tolerance", unlessZero(problem.goal().tolerance()))
        .with("radius", unlessZero(problem.radius()))
        .with(
            "bounds",
            problem
                .centreBounds()
                .map(box -> numbers(List.of(box.lower(), box.upper())))
                .orElse(""))
        .with("most", most == null ? "" : number(most))
        .with("least", unlessZero(problem.stepLimits().min()));
  }

  private static String obstacle(Obstacle obstacle) {
    String shape = obstacle.isCircle() ? "circle " + number(obstacle.radius()) : "polygon";
    String text = obstacle.name() + " " + shape + " " + numbers(obstacle.vertices());
    Motion motion = obstacle.motion();
    if (!motion.shifts().isEmpty()) {
      return text + " shifts " + numbers(motion.shifts());
    }
    return obstacle.moves() ? text + " velocity " + numbers(List.of(motion.velocity())) : text;
  }

  private static String unlessZero(BigDecimal value) {
    return value.signum() == 0 ? "" : number(value);
  }

  private static String number(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }
}
