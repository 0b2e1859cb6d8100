package wary.runtime.paths.scene;

import java.math.BigDecimal;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.Point;

/**
 * Contains the points from which a robot can use a thing: those within a distance of its box.
 *
 * @param floor that of the thing's room, since no arm reaches through a wall
 * @param fromAnySide whether the planner picks the point that makes its path shortest, and not the
 *     one that is nearest to the thing's middle
 */
public record ReachRegion(
    PathProblem.Bounds box, BigDecimal distance, PathProblem.Bounds floor, boolean fromAnySide) {
  /** The arm reaches this many metres from the robot's edge. */
  public static final BigDecimal ARM_LENGTH = new BigDecimal("0.6");

  private static final BigDecimal THRESHOLD = new BigDecimal("0.1");

  public boolean contains(Point point) {
    return point.isWithin(distance, box.nearest(point)) && floor.contains(point);
  }

  /** Returns how far a point is from being within reach, were it not for the walls. */
  public double distanceFrom(double x, double y) {
    double offX =
        Math.max(0, Math.max(box.lower().x().doubleValue() - x, x - box.upper().x().doubleValue()));
    double offY =
        Math.max(0, Math.max(box.lower().y().doubleValue() - y, y - box.upper().y().doubleValue()));
    return Math.max(0, Math.sqrt(offX * offX + offY * offY) - distance.doubleValue());
  }

  /** Returns the point just within reach that is nearest to one further out, walls aside. */
  public Point edgeTowards(Point from, int decimals) {
    Point nearest = box.nearest(from);
    double part =
        distance.doubleValue()
            * (1 - 1e-6)
            / Math.max(distance.doubleValue(), nearest.distance(from));
    ApproximateSegment way = ApproximateSegment.of(nearest, from).part(0, part);
    return Point.near(way.toX(), way.toY(), decimals);
  }

  /** Returns the region without the strip along the walls, in which a doorway's threshold lies. */
  public ReachRegion wellInsideItsRoom() {
    return new ReachRegion(box, distance, floor.grown(THRESHOLD.negate()), fromAnySide);
  }
}
