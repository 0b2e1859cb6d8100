package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.paths.geometry.Point;

/**
 * Represents a filled polygon, a thin wall if it has two vertices, or a circle if it has one vertex
 * and a radius. The vertices are those at time 0.
 */
public record Obstacle(String name, List<Point> vertices, BigDecimal radius, Motion motion) {
  public Obstacle(String name, List<Point> vertices, BigDecimal radius, Point velocity) {
    this(name, vertices, radius, Motion.steady(velocity));
  }

  /** Creates a rectangle at rest, or a thin wall if the box has no area. */
  public static Obstacle box(String name, PathProblem.Bounds box) {
    List<Point> outline = box.hasArea() ? box.corners() : List.of(box.lower(), box.upper());
    return new Obstacle(name, outline, BigDecimal.ZERO, Motion.NONE);
  }

  /** Creates a polygon without the vertices that repeat their neighbour. */
  public static Obstacle polygon(String name, List<Point> outline, Point velocity) {
    List<Point> vertices =
        IntStream.range(0, outline.size())
            .filter(index -> !outline.get(index).equals(outline.get((index + 1) % outline.size())))
            .mapToObj(outline::get)
            .toList();
    return new Obstacle(name, vertices, BigDecimal.ZERO, velocity);
  }

  public boolean isCircle() {
    return vertices.size() == 1;
  }

  public boolean moves() {
    return !motion.isNone();
  }

  public Obstacle withMotion(Motion other) {
    return new Obstacle(name, vertices, radius, other);
  }

  /** Returns the obstacle at rest, where it is at a time. */
  public Obstacle at(long time) {
    Point shift = motion.shiftAt(time);
    return new Obstacle(name, vertices.stream().map(shift::plus).toList(), radius, Motion.NONE);
  }

  /** Returns the smallest box that holds the vertices. */
  public PathProblem.Bounds bounds() {
    return vertices.stream()
        .map(vertex -> new PathProblem.Bounds(vertex, vertex))
        .reduce(PathProblem.Bounds::union)
        .orElseThrow();
  }

  /** Returns a vertex. The index wraps round after the last. */
  public Point vertex(int index) {
    return vertices.get(index % vertices.size());
  }
}
