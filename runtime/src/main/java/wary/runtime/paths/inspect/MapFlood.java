package wary.runtime.paths.inspect;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.BitSet;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.InflatedMap;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.work.Cancellation;
import wary.runtime.work.IntList;

/**
 * Proves that a map's filled cells cut a goal off. It floods every cell in which the robot's centre
 * might be, and heads for the goal first, so a goal that can be reached seldom costs much.
 */
final class MapFlood {
  private static final int MAX_CELLS = 4_000_000;

  /** No point of a cell is further from its centre than this many sides. */
  private static final BigDecimal HALF_DIAGONAL = new BigDecimal("0.7072");

  private final OccupancyMap map;
  private final InflatedMap inflated;
  private final BitSet seen = new BitSet();
  private final IntList open = new IntList();

  private MapFlood(OccupancyMap map, BigDecimal radius) {
    this.map = map;
    BigDecimal atTheCentre = radius.subtract(HALF_DIAGONAL.multiply(map.resolution()));
    inflated = new InflatedMap(map, atTheCentre.max(BigDecimal.ZERO), false);
  }

  /** Returns false where there is no proof. The start must be free and on the map. */
  static boolean isShutOff(
      OccupancyMap map, BigDecimal radius, PathProblem problem, Cancellation cancellation) {
    return new MapFlood(map, radius).neverReaches(problem, cancellation);
  }

  private boolean neverReaches(PathProblem problem, Cancellation cancellation) {
    double goalX = map.column(problem.goal().place());
    double goalY = map.row(problem.goal().place());
    // The extra part is far above any rounding error, and only makes the proof rarer.
    double tolerance =
        problem.goal().tolerance().doubleValue() / map.resolution().doubleValue() + 1e-6;
    Point start = problem.start().minus(map.origin());
    enter(cellOf(start.x(), map.width()), cellOf(start.y(), map.height()));
    for (int flooded = 0; !open.isEmpty(); flooded++) {
      cancellation.check();
      int cell = open.pop();
      int column = cell % map.width();
      int row = cell / map.width();
      double east = goalX - column - 0.5;
      double north = goalY - row - 0.5;
      double offX = Math.max(0, Math.abs(east) - 0.5);
      double offY = Math.max(0, Math.abs(north) - 0.5);
      if (flooded > MAX_CELLS || offX * offX + offY * offY <= tolerance * tolerance) {
        return false;
      }
      int stepX = east < 0 ? -1 : 1;
      int stepY = north < 0 ? -1 : 1;
      enter(column - stepX, row);
      enter(column, row - stepY);
      if (offX < offY) {
        enter(column + stepX, row);
      }
      enter(column, row + stepY);
      enter(column + stepX, row);
    }
    return true;
  }

  private int cellOf(BigDecimal offset, int count) {
    return Math.min(count - 1, offset.divide(map.resolution(), 0, RoundingMode.FLOOR).intValue());
  }

  private void enter(int column, int row) {
    int cell = row * map.width() + column;
    if (map.hasCell(column, row)
        && !seen.get(cell)
        && !inflated.isBlocked(2 * column + 1, 2 * row + 1)) {
      seen.set(cell);
      open.add(cell);
    }
  }
}
