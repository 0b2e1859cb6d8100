package wary.runtime.paths.planner;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.InflatedObstacle;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.work.WorkBudget;

/** Lists the places at which a search may turn. They lie closely round each convex corner. */
final class Roadmap {
  private static final int GOAL_VERTICES = 24;
  private static final double OUTLINE_SPACING = 0.05;
  private static final int MAX_PER_SIDE = 100;
  private static final double TIGHT_DOORWAY = 1.01;
  private static final double MAX_TURN = Math.PI - 2e-4;

  /** A vertex has this many significant digits, which leaves a few for the steps between two. */
  private static final int DIGITS = 14;

  final List<RoadmapVertex> vertices = new ArrayList<>();

  /** This is roughly the distance from the start to the goal. */
  final double size;

  final int decimals;
  private final double clearance;
  private final int sides;
  private final Map<Integer, Point> places = new HashMap<>();

  /**
   * Draws each round corner as a polygon.
   *
   * @param clearance the gap to obstacles, as a fraction of the distance to the goal
   * @param sides how many sides the polygon round a whole circle has
   * @param guide a way across the problem's map, or nothing
   * @param cells those of the map's cells whose corners are to be drawn
   */
  Roadmap(
      ResolvedProblem resolved,
      TimedWaypoint from,
      PathProblem.Goal goal,
      double clearance,
      int sides,
      List<Point> guide,
      List<Obstacle> cells,
      WorkBudget budget) {
    double least = resolved.problem().stepLimits().min().doubleValue();
    double extent = ApproximateSegment.of(from.place(), goal.at(from.time())).size();
    double largest = Math.max(Math.max(resolved.keepOut().size(), least), extent);
    size = Math.max(least, from.place().distance(goal.at(from.time())));
    int wholeDigits = (int) Math.ceil(Math.log10(largest));
    decimals = Math.max(0, Math.min(PathPlanner.MAX_DIGITS - 2, DIGITS - wholeDigits));
    this.clearance = Math.max(clearance * size, Math.pow(10, 1.0 - decimals));
    this.sides = sides;
    for (InflatedObstacle inflated : resolved.keepOut().inflatedObstacles()) {
      int before = vertices.size();
      if (!budget.exhausted()) {
        surround(inflated);
        approach(inflated, goal);
      }
      budget.spend(5L * (vertices.size() - before));
    }
    guide.forEach(this::add);
    resolved
        .problem()
        .surroundings()
        .doorways()
        .forEach(gap -> alignWith(gap, resolved.keepOut().robotRadius()));
    resolved.keepOut().of(cells, null).inflatedObstacles().forEach(this::surround);
    double radius = goal.tolerance().doubleValue() - this.clearance;
    for (int index = 0; index < GOAL_VERTICES && radius > 0; index++) {
      double angle = 2 * Math.PI * index / GOAL_VERTICES;
      double x = goal.place().x().doubleValue() + radius * Math.cos(angle);
      double y = goal.place().y().doubleValue() + radius * Math.sin(angle);
      vertices.add(RoadmapVertex.anyDirection(x, y, Motion.steady(goal.velocity())));
    }
    if (goal.region() != null) {
      outline(goal.region());
    }
    PathProblem.Bounds room = resolved.problem().centreBounds().orElse(null);
    if (room != null && goal.tolerance().signum() > 0 && !room.contains(goal.place())) {
      add(room.nearest(goal.place()));
    }
    if (room != null && resolved.problem().isDynamic()) {
      // The corners of the bounds give the robot somewhere to keep out of the way.
      add(room.lower());
      add(room.upper());
      add(new Point(room.lower().x(), room.upper().y()));
      add(new Point(room.upper().x(), room.lower().y()));
    }
  }

  Point place(int index, long time) {
    RoadmapVertex vertex = vertices.get(index);
    Point first =
        places.computeIfAbsent(index, key -> Point.near(vertex.x(), vertex.y(), decimals));
    return vertex.motion().isNone() ? first : first.plus(vertex.motion().shiftAt(time));
  }

  private void add(Point place) {
    places.put(vertices.size(), place);
    vertices.add(
        RoadmapVertex.anyDirection(place.x().doubleValue(), place.y().doubleValue(), Motion.NONE));
  }

  /** Adds a vertex on each side of a doorway that only its middle line leads through. */
  private void alignWith(PathProblem.Bounds doorway, BigDecimal reach) {
    Point size = doorway.size();
    if (size.maxNorm().doubleValue() < TIGHT_DOORWAY * 2 * reach.doubleValue()) {
      BigDecimal away = reach.add(size.x().min(size.y()));
      Point across =
          size.x().compareTo(size.y()) < 0
              ? new Point(away, BigDecimal.ZERO)
              : new Point(BigDecimal.ZERO, away);
      add(doorway.middle().plus(across));
      add(doorway.middle().minus(across));
    }
  }

  /** Adds vertices along the edge of a region, since furniture may cover its nearest point. */
  private void outline(ReachRegion region) {
    List<Point> corners = region.box().grown(region.distance()).corners();
    for (int side = 0; side < corners.size(); side++) {
      Point from = corners.get(side);
      Point to = corners.get((side + 1) % corners.size());
      int count = (int) Math.min(MAX_PER_SIDE, Math.ceil(from.distance(to) / OUTLINE_SPACING));
      for (int index = 0; index < count; index++) {
        ApproximateSegment way = ApproximateSegment.of(from, to).part(0, (double) index / count);
        Point place = region.edgeTowards(Point.near(way.toX(), way.toY(), decimals), decimals);
        if (region.contains(place)) {
          add(place);
        }
      }
    }
  }

  private void surround(InflatedObstacle inflated) {
    int count = inflated.xs.length;
    if (count == 1) {
      arc(inflated, 0, 0, 2 * Math.PI);
      return;
    }
    Obstacle polygon = inflated.obstacle;
    int winding =
        IntStream.range(0, count)
            .mapToObj(vertex -> polygon.vertex(vertex).cross(polygon.vertex(vertex + 1)))
            .reduce(BigDecimal.ZERO, BigDecimal::add)
            .signum();
    for (int vertex = 0; vertex < count; vertex++) {
      Point in = polygon.vertex(vertex).minus(polygon.vertex(vertex + count - 1));
      Point out = polygon.vertex(vertex + 1).minus(polygon.vertex(vertex));
      double heading = Math.atan2(in.y().doubleValue(), in.x().doubleValue());
      if (count == 2) {
        arc(inflated, vertex, heading - Math.PI / 2, Math.PI);
      } else if (in.cross(out).signum() == winding) {
        double turn = Math.atan2(in.cross(out).doubleValue(), in.dot(out).doubleValue());
        arc(inflated, vertex, heading - winding * Math.PI / 2, turn);
      }
    }
  }

  /** Adds vertices whose connecting sides touch an arc, which begins at the angle {@code first}. */
  private void arc(InflatedObstacle inflated, int vertex, double first, double turn) {
    double maxStep = inflated.reach == 0 ? MAX_TURN : 2 * Math.PI / sides;
    int count = (int) Math.ceil(Math.abs(turn) / maxStep - 1e-9);
    double step = turn / Math.max(1, count);
    double radius = (inflated.reach + clearance) / Math.cos(step / 2);
    for (int index = 0; index < count; index++) {
      double angle = first + step * (index + 0.5);
      double x = inflated.xs[vertex] + radius * Math.cos(angle);
      double y = inflated.ys[vertex] + radius * Math.sin(angle);
      vertices.add(
          new RoadmapVertex(
              x, y, inflated.obstacle.motion(), angle + Math.PI / 2, Math.abs(step) / 2));
    }
  }

  /** Adds vertices beside edges near the goal, where a part of its tolerance may be free. */
  private void approach(InflatedObstacle inflated, PathProblem.Goal goal) {
    Coordinate centre =
        new Coordinate(goal.place().x().doubleValue(), goal.place().y().doubleValue());
    double away = inflated.reach + clearance;
    for (int vertex = 0; vertex < inflated.xs.length && goal.tolerance().signum() > 0; vertex++) {
      ApproximateSegment edge = inflated.edge(vertex, 0);
      Coordinate foot = edge.toLineSegment().closestPoint(centre);
      double angle =
          inflated.xs.length == 1
              ? Math.atan2(centre.y - foot.y, centre.x - foot.x)
              : Math.atan2(edge.toY() - edge.y(), edge.toX() - edge.x()) + Math.PI / 2;
      boolean nearGoal = foot.distance(centre) < away + goal.tolerance().doubleValue();
      for (int side = -1; side <= 1 && nearGoal; side += 2) {
        double x = foot.x + side * away * Math.cos(angle);
        double y = foot.y + side * away * Math.sin(angle);
        vertices.add(RoadmapVertex.anyDirection(x, y, inflated.obstacle.motion()));
      }
    }
  }
}
