package wary.runtime.paths.planner;

import com.google.common.collect.Comparators;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.work.WorkBudget;

/** Picks the corners of a map's filled cells that a search may need to turn round. */
final class MapCorners {
  private static final int MAX_CORNERS = 150;

  /** Corners are looked for this many cells around the route. */
  private static final int MARGIN = 100;

  private record Corner(int column, int row, double distance) {}

  private MapCorners() {}

  /** Returns the outer corners that are nearest to a route, each as an obstacle of no size. */
  static List<Obstacle> near(OccupancyMap map, List<Point> route, WorkBudget budget) {
    List<ApproximateSegment> legs = new ArrayList<>();
    Envelope around = new Envelope();
    for (int index = 0; index < route.size(); index++) {
      Point from = route.get(Math.max(0, index - 1));
      Point to = route.get(index);
      legs.add(
          new ApproximateSegment(map.column(from), map.row(from), map.column(to), map.row(to), 0));
      around.expandToInclude(legs.get(index).box(MARGIN));
    }
    around = around.intersection(new Envelope(0, map.width(), 0, map.height()));
    List<Corner> corners = new ArrayList<>();
    for (int row = (int) around.getMinY(); row <= around.getMaxY() && !budget.exhausted(); row++) {
      int before = corners.size();
      for (int column = (int) around.getMinX(); column <= around.getMaxX(); column++) {
        if (isOuterCorner(map, column, row)) {
          corners.add(new Corner(column, row, distance(legs, column, row)));
        }
      }
      budget.spend(
          (long) around.getWidth() + (long) (corners.size() - before) * (10 + legs.size()));
    }
    return corners.stream()
        .collect(Comparators.least(MAX_CORNERS, Comparator.comparingDouble(Corner::distance)))
        .stream()
        .map(
            corner ->
                new Obstacle(
                    "",
                    List.of(map.corner(corner.column, corner.row)),
                    BigDecimal.ZERO,
                    Motion.NONE))
        .toList();
  }

  private static double distance(List<ApproximateSegment> legs, int column, int row) {
    return legs.stream().mapToDouble(leg -> leg.distance(column, row)).min().orElseThrow();
  }

  private static boolean isOuterCorner(OccupancyMap map, int column, int row) {
    int filled = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
      filled += map.isFilled(column - (quarter & 1), row - (quarter >> 1)) ? 1 : 0;
    }
    return filled == 1;
  }
}
