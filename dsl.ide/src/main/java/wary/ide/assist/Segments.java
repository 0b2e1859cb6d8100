package wary.ide.assist;

import wary.dsl.check.PathFindings;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Clearance;
import wary.runtime.paths.scene.Contact;
import wary.runtime.paths.scene.Course;
import wary.runtime.paths.scene.Move;

/** Describes the segment that ends at a waypoint. */
final class Segments {
  private Segments() {}

  static String describe(PathFindings path, int waypoint) {
    Course course = path.course();
    if (course == null || waypoint < 0 || waypoint >= path.waypoints().size()) {
      return "";
    }
    Move move =
        waypoint == 0
            ? Move.standing(path.waypoints().get(0), 0)
            : Move.segment(path.waypoints(), waypoint);
    Contact contact = course.field().firstContact(move);
    return (waypoint == 0
            ? "**The start**, at time 0"
            : "**Segment "
                + waypoint
                + "**, from time "
                + move.start()
                + " to "
                + move.end()
                + ", "
                + Point.roughly(move.from().distance(move.to()))
                + " long")
        + "\n\n"
        + Markdown.text(
            contact != null
                ? "It " + contact.phrase() + "."
                : Clearance.of(course.field(), move)
                    .map(
                        least ->
                            "Clearance "
                                + Point.roughly(least.distance())
                                + ", from "
                                + least.obstacle().name()
                                + ".")
                    .orElse("There are no obstacles."));
  }
}
