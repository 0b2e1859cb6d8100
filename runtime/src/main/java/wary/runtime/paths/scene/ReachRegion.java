package wary.runtime.paths.scene;

import java.math.BigDecimal;
import wary.runtime.paths.geometry.Point;

/**
 * Contains the points from which a robot can use a thing: those within a distance of its box.
 *
 * @param floor that of the thing's room, since no arm reaches through a wall
 */
public record ReachRegion(PathProblem.Bounds box, BigDecimal distance, PathProblem.Bounds floor) {
  /** The arm reaches this many metres from the robot's edge. */
  public static final BigDecimal ARM_LENGTH = new BigDecimal("0.6");

  public boolean contains(Point point) {
    return point.isWithin(distance, box.nearest(point)) && floor.contains(point);
  }
}
