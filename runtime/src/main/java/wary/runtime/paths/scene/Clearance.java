package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.ContactTime;
import wary.runtime.paths.geometry.Point;

/**
 * Says how near a free segment comes to an obstacle. It is for display, and decides no verdict.
 *
 * @param fraction how far into the segment the robot is nearest
 */
public record Clearance(Obstacle obstacle, double distance, double fraction) {
  /** Returns the smallest clearance in one time step, or empty if there are no obstacles. */
  public static Optional<Clearance> of(CollisionIndex obstacleIndex, TimedSegment segment) {
    ApproximateSegment line = ApproximateSegment.of(segment.from(), segment.to());
    return Stream.concat(
            obstacleIndex.inflatedObstacles().stream(), nearestCells(obstacleIndex, line).stream())
        .map(inflated -> from(inflated, inflated.inFrame(line, segment.start(), segment.end())))
        .min(Comparator.comparingDouble(Clearance::distance));
  }

  private static Optional<InflatedObstacle> nearestCells(
      CollisionIndex obstacleIndex, ApproximateSegment line) {
    OccupancyMap map = obstacleIndex.map();
    if (map == null) {
      return Optional.empty();
    }
    Deque<OccupancyMap.Block> everNearer = new ArrayDeque<>();
    // A search that starts far and wide would visit most of the map.
    for (double reach = map.resolution().doubleValue();
        everNearer.isEmpty() && reach < 16 * (map.size() + line.size());
        reach *= 4) {
      MapSweep sweep = new MapSweep(map, line, reach);
      sweep.run(
          (block, distance) -> {
            everNearer.push(block);
            sweep.reduceReach(distance);
          });
    }
    return Optional.ofNullable(everNearer.peek())
        .map(block -> new InflatedObstacle(0, map.obstacle(block), obstacleIndex.robotRadius()));
  }

  private static Clearance from(InflatedObstacle inflated, ApproximateSegment inFrame) {
    LineSegment relative = inFrame.toLineSegment();
    Coordinate[] nearest =
        IntStream.range(0, inflated.xs.length)
            .mapToObj(vertex -> relative.closestPoints(inflated.edge(vertex, 0).toLineSegment()))
            .min(Comparator.comparingDouble(pair -> pair[0].distance(pair[1])))
            .orElseThrow();
    return new Clearance(
        inflated.obstacle,
        Math.max(0, nearest[0].distance(nearest[1]) - inflated.reach),
        relative.getLength() == 0 ? 0 : relative.segmentFraction(nearest[0]));
  }

  /** Writes a distance that is below the required one, so that rounding does not hide that. */
  public String spell(BigDecimal required) {
    String gap = Point.roughly(Math.rint(distance * 1e12) / 1e12);
    return new BigDecimal(gap).compareTo(required) < 0
        ? gap
        : "just under " + Point.spell(required);
  }

  /** Returns a phrase such as "passes 0.04 from box at (1, 2), at time 0.5, but …". */
  public String phrase(TimedSegment segment, BigDecimal required) {

    Contact nearest =
        new Contact(
            segment, obstacle, ContactTime.fraction(BigDecimal.valueOf(fraction), BigDecimal.ONE));
    return "passes %s from %s at %s, at time %s, but the clearance is %s"
        .formatted(
            spell(required),
            obstacle.name(),
            nearest.place(),
            Point.roughly(nearest.time()),
            Point.spell(required));
  }
}
