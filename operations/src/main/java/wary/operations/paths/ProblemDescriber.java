package wary.operations.paths;

import static wary.operations.paths.TrajectoryReader.spell;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;

/** Describes a problem and its state to a model. */
final class ProblemDescriber {
  private ProblemDescriber() {}

  /** Returns what a prompt's placeholders stand for. */
  static Map<String, String> values(PathProblem problem, Prompts prompts) {
    List<String> lines = new ArrayList<>(List.of(problem.description()));
    OccupancyMap map = problem.map();
    List<Obstacle> obstacles =
        Stream.concat(problem.obstacles().stream(), surroundings(problem).stream()).toList();
    if (map == null || !obstacles.isEmpty()) {
      lines.add(obstacles.isEmpty() ? "There are no obstacles." : "The obstacles, at time 0:");
    }
    for (Obstacle obstacle : obstacles) {
      lines.add("- " + shape(obstacle, 0) + motion(obstacle));
    }
    if (!surroundings(problem).isEmpty()) {
      problem
          .surroundings()
          .doorways()
          .forEach(
              gap ->
                  lines.add(
                      "A doorway is open from "
                          + spell(gap.lower())
                          + " to "
                          + spell(gap.upper())
                          + "."));
    }
    if (map != null) {
      lines.add(MapDescriber.describe(map));
    }
    BigDecimal tolerance = problem.goal().tolerance();
    String goal = spell(problem.goal().place()) + motion(problem.goal().velocity());
    String end =
        tolerance.signum() == 0 ? "exactly on it." : "within " + Point.spell(tolerance) + " of it.";
    lines.add("The goal is at " + goal + ". The robot must end " + end);
    if (problem.clearance().signum() > 0) {
      lines.add(
          "The robot's centre must stay at least "
              + Point.spell(problem.radius().add(problem.clearance()))
              + " from every obstacle.");
    } else if (problem.radius().signum() > 0) {
      lines.add(
          "The robot is a disc, so its centre must stay more than "
              + Point.spell(problem.radius())
              + " from every obstacle.");
    }
    problem
        .centreBounds()
        .map(box -> spell(box.lower()) + " to " + spell(box.upper()))
        .ifPresent(box -> lines.add("Every point must be within the box from " + box + "."));
    BigDecimal max = problem.stepLimits().max();
    BigDecimal min = problem.stepLimits().min();
    if (max != null) {
      lines.add("In a step, neither x nor y may change by more than " + Point.spell(max) + ".");
    }
    if (min.signum() > 0) {
      lines.add("In a step, x or y must change by at least " + Point.spell(min) + ".");
    }
    return Map.of(
        "scene",
        String.join("\n", lines).strip(),
        "examples",
        prompts.fill(Prompt.PATH_EXAMPLES, Map.of()));
  }

  /** Returns the walls and the other rooms' furniture that a robot within the bounds can meet. */
  static List<Obstacle> surroundings(PathProblem problem) {
    PathProblem.Bounds bounds = problem.bounds();
    return problem.surroundings().obstacles().stream()
        .filter(
            each ->
                bounds == null
                    || !bounds.grown(problem.clearance()).intersection(each.bounds()).isEmpty())
        .toList();
  }

  static String state(PathProblem problem, Point robot, long time) {
    return "At time " + time + ", the robot is at " + spell(robot) + ". " + things(problem, time);
  }

  /** Says where the goal and the moving obstacles are at a time. */
  static String things(PathProblem problem, long time) {
    return "The goal is at "
        + spell(problem.goal().at(time))
        + "."
        + problem.obstacles().stream()
            .filter(Obstacle::moves)
            .map(obstacle -> " " + shape(obstacle, time) + ".")
            .collect(Collectors.joining());
  }

  private static String shape(Obstacle obstacle, long time) {
    List<Point> vertices = obstacle.at(time).vertices();
    if (vertices.size() == 2) {
      return obstacle.name()
          + " is a line from "
          + spell(vertices.get(0))
          + " to "
          + spell(vertices.get(1));
    } else if (!obstacle.isCircle()) {
      return obstacle.name() + " is a polygon with the corners " + spell(vertices);
    }
    String radius = Point.spell(obstacle.radius());
    return obstacle.name()
        + " is a circle of radius "
        + radius
        + " round "
        + spell(vertices.get(0));
  }

  private static String motion(Obstacle obstacle) {
    List<Point> places = obstacle.motion().shifts().stream().map(obstacle.vertex(0)::plus).toList();
    return places.isEmpty()
        ? motion(obstacle.motion().velocity())
        : ". At times 1, 2 and so on, its %s is at %s, and it then stays there"
            .formatted(obstacle.isCircle() ? "centre" : "first corner", spell(places));
  }

  private static String motion(Point velocity) {
    return velocity.isZero() ? "" : ", and moves by " + spell(velocity) + " in each step";
  }
}
