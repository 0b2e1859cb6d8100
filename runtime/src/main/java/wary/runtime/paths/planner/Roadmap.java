package wary.runtime.paths.planner;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.geometry.Stroke;
import wary.runtime.paths.scene.Body;
import wary.runtime.paths.scene.Course;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.Problem;
import wary.runtime.work.Budget;

/**
 * The corners that a search may turn at: polygons drawn closely round each obstacle's convex parts.
 */
final class Roadmap {
  private static final int ROUND_THE_GOAL = 24;
  private static final double SHARPEST_TURN = Math.PI - 2e-4;

  /** Significant digits of a corner. A few more are left for the steps between two. */
  private static final int DIGITS = 14;

  final List<Corner> corners = new ArrayList<>();

  /** About how far there is to go. */
  final double size;

  final int decimals;
  private final double clearance;
  private final int sides;
  private final Map<Integer, Point> places = new HashMap<>();

  /**
   * Round corners are drawn as polygons.
   *
   * @param clearance as a part of the way to go
   * @param sides of the polygon round a whole circle
   */
  Roadmap(Course course, Stop from, Problem.Goal goal, double clearance, int sides, Budget budget) {
    double least = course.problem().steps().least().doubleValue();
    double largest =
        Math.max(
            Math.max(course.field().size(), least),
            Stroke.of(from.place(), goal.at(from.time()), 0).size());
    size = Math.max(least, from.place().distance(goal.at(from.time())));
    decimals =
        Math.max(
            0, Math.min(Planner.MOST_DIGITS - 2, DIGITS - (int) Math.ceil(Math.log10(largest))));
    this.clearance = Math.max(clearance * size, Math.pow(10, 1.0 - decimals));
    this.sides = sides;
    for (Body body : course.field().bodies()) {
      int before = corners.size();
      if (!budget.exhausted()) {
        surround(body);
        approach(body, goal);
      }
      budget.spend(5L * (corners.size() - before));
    }
    double radius = goal.tolerance().doubleValue() - this.clearance;
    for (int index = 0; index < ROUND_THE_GOAL && radius > 0; index++) {
      double angle = 2 * Math.PI * index / ROUND_THE_GOAL;
      corners.add(
          Corner.open(
              goal.place().x().doubleValue() + radius * Math.cos(angle),
              goal.place().y().doubleValue() + radius * Math.sin(angle),
              goal.velocity()));
    }
    course
        .problem()
        .room()
        .filter(room -> goal.tolerance().signum() > 0 && !room.contains(goal.place()))
        .ifPresent(room -> add(room.nearest(goal.place())));
    if (course.problem().moves()) {
      // Somewhere to keep out of the way, also where nothing at rest offers a corner.
      course
          .problem()
          .room()
          .ifPresent(
              room ->
                  List.of(
                          room.lower(),
                          room.upper(),
                          new Point(room.lower().x(), room.upper().y()),
                          new Point(room.upper().x(), room.lower().y()))
                      .forEach(this::add));
    }
  }

  Point place(int index, long time) {
    Corner corner = corners.get(index);
    Point first =
        places.computeIfAbsent(index, key -> Point.near(corner.x(), corner.y(), decimals));
    return corner.velocity().isZero() ? first : first.plus(corner.velocity().times(time));
  }

  private void add(Point place) {
    places.put(corners.size(), place);
    corners.add(Corner.open(place.x().doubleValue(), place.y().doubleValue(), Point.ZERO));
  }

  private void surround(Body body) {
    int count = body.xs.length;
    if (count == 1) {
      arc(body, 0, 0, 2 * Math.PI);
      return;
    }
    Obstacle polygon = body.obstacle;
    int winding =
        IntStream.range(0, count)
            .mapToObj(vertex -> polygon.vertex(vertex).cross(polygon.vertex(vertex + 1)))
            .reduce(BigDecimal.ZERO, BigDecimal::add)
            .signum();
    for (int vertex = 0; vertex < count; vertex++) {
      Point in = polygon.vertex(vertex).minus(polygon.vertex(vertex + count - 1));
      Point out = polygon.vertex(vertex + 1).minus(polygon.vertex(vertex));
      if (in.cross(out).signum() == winding) {
        arc(
            body,
            vertex,
            Math.atan2(in.y().doubleValue(), in.x().doubleValue()) - winding * Math.PI / 2,
            Math.atan2(in.cross(out).doubleValue(), in.dot(out).doubleValue()));
      }
    }
  }

  /** The sides between these corners touch the arc, which begins at a direction from the vertex. */
  private void arc(Body body, int vertex, double first, double turn) {
    int count =
        (int)
            Math.ceil(
                Math.abs(turn) / (body.reach == 0 ? SHARPEST_TURN : 2 * Math.PI / sides) - 1e-9);
    double step = turn / Math.max(1, count);
    double radius = (body.reach + clearance) / Math.cos(step / 2);
    for (int index = 0; index < count; index++) {
      double angle = first + step * (index + 0.5);
      corners.add(
          new Corner(
              body.xs[vertex] + radius * Math.cos(angle),
              body.ys[vertex] + radius * Math.sin(angle),
              body.obstacle.velocity(),
              angle + Math.PI / 2,
              Math.abs(step) / 2));
    }
  }

  /** Where the goal is covered, the part of its tolerance that is not may be beside an edge. */
  private void approach(Body body, Problem.Goal goal) {
    Coordinate centre =
        new Coordinate(goal.place().x().doubleValue(), goal.place().y().doubleValue());
    double away = body.reach + clearance;
    for (int vertex = 0; vertex < body.xs.length && goal.tolerance().signum() > 0; vertex++) {
      Stroke edge = body.edge(vertex, 0);
      Coordinate foot =
          new LineSegment(edge.x(), edge.y(), edge.toX(), edge.toY()).closestPoint(centre);
      double angle =
          body.xs.length == 1
              ? Math.atan2(centre.y - foot.y, centre.x - foot.x)
              : Math.atan2(edge.toY() - edge.y(), edge.toX() - edge.x()) + Math.PI / 2;
      for (int side = -1;
          side <= 1 && foot.distance(centre) < away + goal.tolerance().doubleValue();
          side += 2) {
        corners.add(
            Corner.open(
                foot.x + side * away * Math.cos(angle),
                foot.y + side * away * Math.sin(angle),
                body.obstacle.velocity()));
      }
    }
  }
}
