package wary.runtime.testing;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.OccupancyMap.Cell;
import wary.runtime.paths.scene.PathProblem;

/** Makes cluttered maps, with cells of 5 cm. */
public final class RandomMaps {
  public static final BigDecimal RESOLUTION = new BigDecimal("0.05");

  private RandomMaps() {}

  /** Scatters boxes, discs and thin walls, each up to {@code largest} cells across. */
  public static OccupancyMap cluttered(
      Random random, int width, int height, int things, int largest, Point origin) {
    Cell[] cells = new Cell[width * height];
    Arrays.fill(cells, Cell.FREE);
    for (int thing = 0; thing < things; thing++) {
      int kind = random.nextInt(4);
      int left = random.nextInt(width);
      int bottom = random.nextInt(height);
      int wide = kind == 0 ? 1 : random.nextInt(largest) + 1;
      int high = kind == 1 ? 1 : kind == 2 ? wide : random.nextInt(largest) + 1;
      Cell cell = random.nextInt(4) == 0 ? Cell.UNKNOWN : Cell.OCCUPIED;
      for (int y = 0; y < high && bottom + y < height; y++) {
        for (int x = 0; x < wide && left + x < width; x++) {
          if (kind != 2 || Math.hypot(2 * x + 1 - wide, 2 * y + 1 - wide) <= wide) {
            cells[(bottom + y) * width + left + x] = cell;
          }
        }
      }
    }
    return new OccupancyMap(
        width, height, RESOLUTION, origin, (column, row) -> cells[row * width + column]);
  }

  public static PathProblem problem(
      OccupancyMap map, Point start, Point goal, BigDecimal radius, BigDecimal clearance) {
    return new PathProblem(
            "P",
            "",
            null,
            start,
            PathProblem.Goal.exactly(goal),
            radius,
            PathProblem.StepLimits.ANY,
            List.of())
        .withClearance(clearance)
        .onMap(map);
  }

  public static Point centre(OccupancyMap map, int column, int row) {
    return new PathProblem.Bounds(map.corner(column, row), map.corner(column + 1, row + 1))
        .middle();
  }
}
