package wary.ide.debug;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.dsl.check.Answer;
import wary.dsl.check.PathFindings;
import wary.dsl.document.Input;
import wary.dsl.lowering.Sites;
import wary.dsl.report.RunStory;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.inspect.Fault;
import wary.runtime.paths.scene.Clearance;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.Course;
import wary.runtime.paths.scene.Move;

/** A path, waypoint by waypoint. */
record PathTimeline(List<Moment> moments, String verdict) implements Timeline {
  static PathTimeline of(Answer answer, Course course, Input input) {
    PathFindings path = answer.path().orElseThrow();
    return new PathTimeline(
        IntStream.range(0, path.waypoints().size())
            .mapToObj(
                time ->
                    new Moment(
                        List.of(new Sites.Frame(answer.name(), input, path.spans().get(time))),
                        time,
                        () -> scopes(course, path.waypoints().get(time), time),
                        null,
                        Map.of(),
                        "",
                        path.faults().stream()
                            .filter(fault -> fault.waypoint() == time)
                            .map(Fault::message)
                            .collect(Collectors.joining("; "))))
            .toList(),
        answer.name() + " " + RunStory.verdict(answer));
  }

  @Override
  public Stream<Sites.Frame> places() {
    return moments.stream().map(Moment::place);
  }

  private static Map<String, Map<String, String>> scopes(Course course, Point at, int time) {
    Move standing = Move.standing(at, time);
    Contact contact = course.field().firstContact(standing);
    Point goal = course.problem().goal().at(time);
    return Map.of(
        "Robot",
        ImmutableMap.of(
            "time",
            String.valueOf(time),
            "position",
            at.toString(),
            "goal",
            goal + ", " + Point.roughly(at.distance(goal)) + " away",
            "clearance",
            contact != null
                ? "none: it touches " + contact.obstacle().name()
                : Clearance.of(course.field(), standing)
                    .map(
                        least ->
                            Point.roughly(least.distance()) + " from " + least.obstacle().name())
                    .orElse("no obstacles")));
  }
}
