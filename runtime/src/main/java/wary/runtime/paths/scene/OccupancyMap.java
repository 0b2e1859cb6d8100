package wary.runtime.paths.scene;

import com.google.common.hash.Hashing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.locationtech.jts.geom.Envelope;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.Point;

/**
 * Holds a grid of square cells, of which all but the free ones are obstacles. Columns count from
 * the left and rows from the bottom. It is immutable.
 */
public final class OccupancyMap {
  /** Says what is in a cell. */
  public enum Cell {
    FREE(1),
    OCCUPIED(2),
    UNKNOWN(4);

    private final int bit;

    Cell(int bit) {
      this.bit = bit;
    }

    public String obstacleName() {
      return "an " + name().toLowerCase(Locale.ROOT) + " map cell";
    }

    private static Cell ofBit(int bit) {
      return bit == FREE.bit ? FREE : bit == OCCUPIED.bit ? OCCUPIED : UNKNOWN;
    }
  }

  /** Gives the cells of a new map. */
  @FunctionalInterface
  public interface CellSource {
    Cell at(int column, int row);
  }

  /** Represents a rectangle of cells of one kind. It ends before {@code right} and {@code top}. */
  public record Block(int left, int bottom, int right, int top, Cell cell) {}

  /** Looks for filled cells, from large squares down to small ones. */
  interface BlockSearch {
    /** Returns whether to look into a rectangle that has some filled cells. */
    boolean enters(int left, int bottom, int right, int top);

    /** Takes the rectangle that was just entered, if all its cells are of one kind. */
    void found(Block block);
  }

  private final int width;
  private final int height;
  private final BigDecimal resolution;
  private final Point origin;

  /** Level n has a byte for each square of 2^n by 2^n cells, with a bit for each kind in it. */
  private final List<byte[]> levels = new ArrayList<>();

  /**
   * Builds a map.
   *
   * @param resolution the side of a cell
   * @param origin the lower left corner of the lower left cell
   */
  public OccupancyMap(
      int width, int height, BigDecimal resolution, Point origin, CellSource cells) {
    this.width = width;
    this.height = height;
    this.resolution = resolution;
    this.origin = origin;
    byte[] finest = new byte[width * height];
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        finest[row * width + column] = (byte) cells.at(column, row).bit;
      }
    }
    levels.add(finest);
    for (int level = 0; levels.get(level).length > 1; level++) {
      levels.add(above(level));
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public BigDecimal resolution() {
    return resolution;
  }

  public PathProblem.Bounds bounds() {
    return new PathProblem.Bounds(origin, corner(width, height));
  }

  public Point origin() {
    return origin;
  }

  /** Returns the largest coordinate on the map. */
  public double size() {
    return ApproximateSegment.of(origin, corner(width, height)).size();
  }

  /** Returns the lower left corner of a cell. */
  public Point corner(int column, int row) {
    return origin.plus(
        new Point(
            resolution.multiply(BigDecimal.valueOf(column)),
            resolution.multiply(BigDecimal.valueOf(row))));
  }

  /** Returns roughly how many cells a point is to the right of the origin. */
  public double column(Point point) {
    return point.x().subtract(origin.x()).doubleValue() / resolution.doubleValue();
  }

  /** Returns roughly how many cells a point is above the origin. */
  public double row(Point point) {
    return point.y().subtract(origin.y()).doubleValue() / resolution.doubleValue();
  }

  public boolean hasCell(int column, int row) {
    return column >= 0 && column < width && row >= 0 && row < height;
  }

  public Cell cell(int column, int row) {
    return Cell.ofBit(levels.get(0)[row * width + column]);
  }

  /** Returns false outside the map, where the bounds keep the robot out. */
  public boolean isFilled(int column, int row) {
    return hasCell(column, row) && cell(column, row) != Cell.FREE;
  }

  /** Returns the smallest block that holds every free cell, or the whole map if there is none. */
  public Block freeExtent() {
    Envelope free = new Envelope();
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        if (cell(column, row) == Cell.FREE) {
          free.expandToInclude(column, row);
        }
      }
    }
    return free.isNull()
        ? new Block(0, 0, width, height, Cell.FREE)
        : new Block(
            (int) free.getMinX(),
            (int) free.getMinY(),
            (int) free.getMaxX() + 1,
            (int) free.getMaxY() + 1,
            Cell.FREE);
  }

  /** Returns a hash of the cells, their size and their place. */
  public String digest() {
    return Hashing.sha256()
        .newHasher()
        .putUnencodedChars(width + " " + Point.spell(resolution) + " " + origin)
        .putBytes(levels.get(0))
        .hash()
        .toString();
  }

  public PathProblem.Bounds bounds(Block block) {
    return new PathProblem.Bounds(corner(block.left, block.bottom), corner(block.right, block.top));
  }

  Obstacle obstacle(Block block) {
    return Obstacle.box(block.cell.obstacleName(), bounds(block));
  }

  /** Runs a search. Of each square's four quarters, it first looks into the one that is named. */
  void search(BlockSearch search, boolean rightFirst, boolean topFirst) {
    descend(levels.size() - 1, 0, 0, search, (rightFirst ? 1 : 0) | (topFirst ? 2 : 0));
  }

  private void descend(int level, int column, int row, BlockSearch search, int firstQuarter) {
    int left = column << level;
    int bottom = row << level;
    if (left >= width || bottom >= height) {
      return;
    }
    int kinds = levels.get(level)[row * count(width, level) + column];
    int right = Math.min(width, left + (1 << level));
    int top = Math.min(height, bottom + (1 << level));
    if (kinds == Cell.FREE.bit || !search.enters(left, bottom, right, top)) {
      return;
    } else if (Integer.bitCount(kinds) == 1) {
      search.found(new Block(left, bottom, right, top, Cell.ofBit(kinds)));
      return;
    }
    for (int order = 0; order < 4; order++) {
      int quarter = order ^ firstQuarter;
      descend(
          level - 1, 2 * column + (quarter & 1), 2 * row + (quarter >> 1), search, firstQuarter);
    }
  }

  private byte[] above(int level) {
    byte[] below = levels.get(level);
    int columns = count(width, level);
    int halved = count(width, level + 1);
    byte[] squares = new byte[halved * count(height, level + 1)];
    for (int row = 0; row < count(height, level); row++) {
      for (int column = 0; column < columns; column++) {
        squares[(row >> 1) * halved + (column >> 1)] |= below[row * columns + column];
      }
    }
    return squares;
  }

  private static int count(int cells, int level) {
    return ((cells - 1) >> level) + 1;
  }
}
