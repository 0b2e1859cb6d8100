package wary.operations.step;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.dsl.document.SourceDocument;
import wary.dsl.lowering.SourceMap;
import wary.dsl.runs.RunFormatter;
import wary.dsl.validation.report.CheckedPath;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.PathViolation;
import wary.runtime.paths.scene.Clearance;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.paths.scene.TimedSegment;

/** The timeline of a path, with a moment for each waypoint. */
record PathTimeline(List<Moment> moments, String verdict) implements Timeline {
  static PathTimeline of(CheckedPath path, ResolvedProblem problem, SourceDocument document) {
    List<Moment> moments = new ArrayList<>();
    for (int index = 0; index < path.waypoints().size(); index++) {
      int time = index;
      SourceMap.Frame frame = new SourceMap.Frame(path.name(), document, path.spans().get(time));
      String failure =
          path.violations().stream()
              .filter(fault -> fault.waypoint() == time)
              .map(PathViolation::message)
              .collect(Collectors.joining("; "));
      Supplier<Map<String, Map<String, String>>> scopes =
          () -> Map.of("Robot", variables(problem, path.waypoints().get(time), time));
      moments.add(
          new Moment(
              List.of(frame), time, scopes, null, Map.of(), Map::of, false, false, "", failure));
    }
    return new PathTimeline(moments, path.name() + " " + RunFormatter.verdict(path));
  }

  @Override
  public Stream<SourceMap.Frame> places() {
    return moments.stream().map(Moment::place);
  }

  private static Map<String, String> variables(ResolvedProblem problem, Point at, int time) {
    Point goal = problem.problem().goal().at(time);
    return ImmutableMap.of(
        "time",
        String.valueOf(time),
        "position",
        at.toString(),
        "goal",
        goal + ", " + Point.roughly(at.distance(goal)) + " away",
        "clearance",
        clearance(problem, TimedSegment.standing(at, time)));
  }

  private static String clearance(ResolvedProblem problem, TimedSegment standing) {
    Contact contact = problem.obstacleIndex().firstContact(standing);
    if (contact != null) {
      return "none: it touches " + contact.obstacle().name();
    }
    return Clearance.of(problem.obstacleIndex(), standing)
        .map(least -> Point.roughly(least.distance()) + " from " + least.obstacle().name())
        .orElse("no obstacles");
  }
}
