package wary.runtime.testing;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Queue;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;

/** Runs Dijkstra's search on an 8-connected grid through a problem's start, as a yardstick. */
public final class GridSearch {
  private record Node(int x, int y) {}

  private record Visit(Node node, double cost) {}

  private final PathProblem problem;
  private final double cell;
  private final double reach;
  private final STRtree boxes = new STRtree();

  /** The obstacles must be boxes at rest, and the goal must be on the grid. */
  public GridSearch(PathProblem problem, double cell) {
    this.problem = problem;
    this.cell = cell;
    // With a clearance, the robot may be exactly that far away.
    reach =
        problem.radius().add(problem.clearance()).doubleValue()
            + (problem.clearance().signum() > 0 ? -1e-9 : 1e-9);
    problem.allObstacles().forEach(obstacle -> add(obstacle.bounds()));
    OccupancyMap map = problem.map();
    for (int index = 0; map != null && index < map.width() * map.height(); index++) {
      int column = index % map.width();
      int row = index / map.width();
      if (map.isFilled(column, row)) {
        add(new PathProblem.Bounds(map.corner(column, row), map.corner(column + 1, row + 1)));
      }
    }
  }

  public OptionalDouble shortest() {
    Point way = problem.goal().place().minus(problem.start());
    Node goal =
        new Node(
            (int) Math.round(way.x().doubleValue() / cell),
            (int) Math.round(way.y().doubleValue() / cell));
    Envelope bounds = envelope(problem.centreBounds().orElseThrow());
    bounds.expandBy(1e-9);
    Map<Node, Double> costs = new HashMap<>(Map.of(new Node(0, 0), 0.0));
    Queue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
    for (Visit at = new Visit(new Node(0, 0), 0); at != null; at = open.poll()) {
      if (at.node.equals(goal)) {
        return OptionalDouble.of(at.cost);
      }
      for (int move = 0; move < 9; move++) {
        Node next = new Node(at.node.x + move % 3 - 1, at.node.y + move / 3 - 1);
        LineSegment step = new LineSegment(place(at.node), place(next));
        double cost = at.cost + step.getLength();
        if (cost < costs.getOrDefault(next, Double.MAX_VALUE) - 1e-9
            && bounds.contains(step.p1)
            && isFree(step)) {
          costs.put(next, cost);
          open.add(new Visit(next, cost));
        }
      }
    }
    return OptionalDouble.empty();
  }

  /** Returns whether a segment that begins outside the boxes keeps its distance from them. */
  private boolean isFree(LineSegment step) {
    Envelope around = new Envelope(step.p0, step.p1);
    around.expandBy(reach);
    for (Object found : boxes.query(around)) {
      Envelope box = (Envelope) found;
      double[] xs = {box.getMinX(), box.getMaxX(), box.getMaxX(), box.getMinX(), box.getMinX()};
      double[] ys = {box.getMinY(), box.getMinY(), box.getMaxY(), box.getMaxY(), box.getMinY()};
      for (int side = 0; side < 4; side++) {
        if (step.distance(new LineSegment(xs[side], ys[side], xs[side + 1], ys[side + 1]))
            < reach) {
          return false;
        }
      }
    }
    return true;
  }

  private Coordinate place(Node node) {
    return new Coordinate(
        problem.start().x().doubleValue() + node.x * cell,
        problem.start().y().doubleValue() + node.y * cell);
  }

  private void add(PathProblem.Bounds box) {
    boxes.insert(envelope(box), envelope(box));
  }

  private static Envelope envelope(PathProblem.Bounds box) {
    return new Envelope(
        box.lower().x().doubleValue(),
        box.upper().x().doubleValue(),
        box.lower().y().doubleValue(),
        box.upper().y().doubleValue());
  }
}
