package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import wary.runtime.paths.geometry.Point;
import wary.runtime.work.Cancellation;
import wary.runtime.work.IntList;
import wary.runtime.work.WorkBudget;

/**
 * Finds where a robot can stand in a bounded room, on a grid. The open floor is preferred to a nook
 * behind the furniture.
 */
public final class FreeSpaceGrid {
  private static final BigDecimal MIN_CELL_SIZE = new BigDecimal("0.05");
  private static final int MAX_CELLS_PER_SIDE = 200;
  private static final int UNMEASURED = -1;

  private final BigDecimal cell;
  private final Point first;
  private final int columns;
  private final int rows;

  /** Each point, column by column, has the number of its free area here, or 0 if it is not free. */
  private final int[] areas;

  private final IntList sizes = new IntList();

  /** These areas reach a doorway. */
  private final BitSet atADoorway = new BitSet();

  /**
   * Covers the part of the problem's bounds that is in the room. Its start and goal are not used.
   */
  public FreeSpaceGrid(PathProblem problem, PathProblem.Bounds room, Cancellation cancellation) {
    PathProblem.Bounds within = problem.centreBounds().map(room::intersection).orElse(room);
    BigDecimal finestSide = MIN_CELL_SIZE.multiply(BigDecimal.valueOf(MAX_CELLS_PER_SIDE));
    BigDecimal scale = within.size().maxNorm().divide(finestSide, 0, RoundingMode.CEILING);
    cell = MIN_CELL_SIZE.multiply(scale.max(BigDecimal.ONE));
    first =
        new Point(
            within.lower().x().divide(cell, 0, RoundingMode.CEILING).multiply(cell),
            within.lower().y().divide(cell, 0, RoundingMode.CEILING).multiply(cell));
    columns = count(within.upper().x().subtract(first.x()));
    rows = count(within.upper().y().subtract(first.y()));
    areas = new int[columns * rows];
    // With half a cell to spare, the way between two free neighbours is free.
    BigDecimal reach =
        problem.radius().add(problem.clearance()).add(cell.divide(BigDecimal.valueOf(2)));
    CollisionIndex obstacleIndex =
        new CollisionIndex(problem.allObstacles(), problem.map(), reach, false);
    WorkBudget budget = new WorkBudget(Long.MAX_VALUE, cancellation);
    Arrays.setAll(
        areas,
        index ->
            obstacleIndex.isFree(TimedSegment.standing(point(index), 0), budget) ? UNMEASURED : 0);
    sizes.add(0);
    IntStream.range(0, areas.length).forEach(this::measure);
    for (PathProblem.Bounds doorway : problem.surroundings().doorways()) {
      indexesIn(doorway.grown(cell.add(cell))).map(index -> areas[index]).forEach(atADoorway::set);
    }
  }

  /**
   * Returns a point within reach. It prefers an area that has a doorway, then a large one, and then
   * the point that is nearest to the thing's middle.
   */
  public Optional<Point> within(ReachRegion reach) {
    Point middle = reach.box().middle();
    return indexesIn(reach.box().grown(reach.distance()))
        .filter(index -> areas[index] != 0 && reach.contains(point(index)))
        .boxed()
        .min(
            Comparator.<Integer, Boolean>comparing(index -> !atADoorway.get(areas[index]))
                .thenComparingInt(index -> -sizes.get(areas[index]))
                .thenComparingDouble(index -> point(index).distance(middle)))
        .map(this::point);
  }

  /** Returns the points in a box, and some that are just outside it. */
  private IntStream indexesIn(PathProblem.Bounds box) {
    Point lower = box.lower().minus(first);
    Point upper = box.upper().minus(first);
    int firstRow = Math.max(0, count(lower.y()) - 1);
    int endRow = Math.min(rows, count(upper.y()));
    return IntStream.range(Math.max(0, count(lower.x()) - 1), Math.min(columns, count(upper.x())))
        .flatMap(column -> IntStream.range(column * rows + firstRow, column * rows + endRow));
  }

  /** Returns how many grid lines there are up to a distance from the first. */
  private int count(BigDecimal distance) {
    BigDecimal cells = distance.divide(cell, 0, RoundingMode.FLOOR);
    return cells.signum() < 0
        ? 0
        : cells.min(BigDecimal.valueOf(MAX_CELLS_PER_SIDE + 1)).intValue() + 1;
  }

  private Point point(int index) {
    int column = index / rows;
    return first.plus(
        new Point(
            cell.multiply(BigDecimal.valueOf(column)),
            cell.multiply(BigDecimal.valueOf(index % rows))));
  }

  private void measure(int seed) {
    if (areas[seed] != UNMEASURED) {
      return;
    }
    IntList area = new IntList();
    claim(seed, area);
    for (int done = 0; done < area.size(); done++) {
      int at = area.get(done);
      claim(at - rows, area);
      claim(at + rows, area);
      claim(at % rows == 0 ? at : at - 1, area);
      claim(at % rows == rows - 1 ? at : at + 1, area);
    }
    sizes.add(area.size());
  }

  private void claim(int index, IntList area) {
    if (index >= 0 && index < areas.length && areas[index] == UNMEASURED) {
      areas[index] = sizes.size();
      area.add(index);
    }
  }
}
