package wary.operations.paths;

import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.OccupancyMap;

/** Tells a model of a map, as rows of characters that are few enough for a prompt. */
final class MapDescriber {
  private static final int MAX_SQUARES_PER_SIDE = 64;

  private MapDescriber() {}

  static String describe(OccupancyMap map) {
    OccupancyMap.Block known = map.freeExtent();
    int cells = Math.max(known.right() - known.left(), known.top() - known.bottom());
    int side = (cells - 1) / MAX_SQUARES_PER_SIDE + 1;
    List<String> rows = new ArrayList<>();
    for (int row = known.bottom(); row < known.top(); row += side) {
      StringBuilder line = new StringBuilder();
      for (int column = known.left(); column < known.right(); column += side) {
        line.append(square(map, column, row, side));
      }
      rows.add(line + " y=" + Point.spell(map.corner(0, row).y()));
    }
    return ("This is a map of the floor, in squares of side %s. '.' is free, '#' is an obstacle, and '+' is partly"
            + " an obstacle. Each row begins at x=%s, and is followed by the y of its lower edge. All that is"
            + " beyond these rows is an obstacle.\n%s")
        .formatted(
            Point.spell(map.resolution().multiply(BigDecimal.valueOf(side))),
            Point.spell(map.corner(known.left(), 0).x()),
            String.join("\n", Lists.reverse(rows)));
  }

  private static char square(OccupancyMap map, int left, int bottom, int side) {
    int free = 0;
    for (int row = bottom; row < bottom + side; row++) {
      for (int column = left; column < left + side; column++) {
        free += map.hasCell(column, row) && !map.isFilled(column, row) ? 1 : 0;
      }
    }
    return free == 0 ? '#' : free == side * side ? '.' : '+';
  }
}
