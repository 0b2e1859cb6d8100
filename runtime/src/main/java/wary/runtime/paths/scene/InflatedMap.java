package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Says exactly where a robot can stand on a map, at the nodes of a lattice of half cells. Node (0,
 * 0) is the map's origin, and the cells' centres are the nodes whose coordinates are both odd.
 *
 * <p>The point of a cell that is nearest to a node is itself a node, so whole numbers decide it
 * all. Nodes are worked out in tiles, when they are first asked for. It is not thread-safe.
 */
public final class InflatedMap {
  public static final int TILE_BITS = 6;
  public static final int TILE_SIDE = 1 << TILE_BITS;

  private final OccupancyMap map;

  /** A point is blocked if twice its squared distance to a filled cell is at most this. */
  private final long limit;

  /** Only a corner that is this many nodes from a diagonal can block its middle alone, or none. */
  private final int cornerOffset;

  private final int tileColumns;
  private final long[][] tiles;

  public InflatedMap(OccupancyMap map, BigDecimal radius, boolean touchingIsFree) {
    this.map = map;
    BigDecimal twiceSquared =
        radius
            .pow(2)
            .multiply(BigDecimal.valueOf(8))
            .divide(
                map.resolution().pow(2),
                0,
                touchingIsFree ? RoundingMode.CEILING : RoundingMode.FLOOR);
    limit = twiceSquared.min(BigDecimal.valueOf(1L << 40)).longValue() - (touchingIsFree ? 1 : 0);
    long root = (long) Math.sqrt((double) limit);
    cornerOffset = root * root == limit && root % 2 == 1 ? (int) root : 0;
    tileColumns = ((2 * map.width()) >> TILE_BITS) + 1;
    tiles = new long[tileColumns * (((2 * map.height()) >> TILE_BITS) + 1)][];
  }

  /** The node must be on the map, or in one of its tiles. */
  public boolean isBlocked(int x, int y) {
    int index = (y >> TILE_BITS) * tileColumns + (x >> TILE_BITS);
    long[] rows = tiles[index];
    if (rows == null) {
      Tile tile = new Tile(x & -TILE_SIDE, y & -TILE_SIDE);
      map.search(tile, false, false);
      rows = tile.rows;
      tiles[index] = rows;
    }
    return ((rows[y & (TILE_SIDE - 1)] >>> x) & 1) != 0;
  }

  /** Returns whether the robot touches a cell between two neighbouring nodes that are both free. */
  public boolean isBlockedBetween(int x, int y, int toX, int toY) {
    if (cornerOffset == 0 || x == toX || y == toY) {
      return false;
    }
    int offX = cornerOffset * (toY - y);
    int offY = cornerOffset * (x - toX);
    return isOnFilledCell((x + toX + offX) / 2, (y + toY + offY) / 2)
        || isOnFilledCell((x + toX - offX) / 2, (y + toY - offY) / 2);
  }

  private boolean isOnFilledCell(int x, int y) {
    return map.isFilled(x >> 1, y >> 1)
        || map.isFilled((x - 1) >> 1, y >> 1)
        || map.isFilled(x >> 1, (y - 1) >> 1)
        || map.isFilled((x - 1) >> 1, (y - 1) >> 1);
  }

  /** Draws each block near it, grown by the radius, as a bit for each node. */
  private final class Tile implements OccupancyMap.BlockSearch {
    private final long[] rows = new long[TILE_SIDE];
    private final int reach = (int) Math.sqrt(limit / 2.0);
    private final int x;
    private final int y;
    private int fullRows;

    Tile(int x, int y) {
      this.x = x;
      this.y = y;
    }

    @Override
    public boolean enters(int left, int bottom, int right, int top) {
      return fullRows < TILE_SIDE
          && 2 * left - reach < x + TILE_SIDE
          && 2 * right + reach >= x
          && 2 * bottom - reach < y + TILE_SIDE
          && 2 * top + reach >= y;
    }

    @Override
    public void found(OccupancyMap.Block block) {
      int last = Math.min(y + TILE_SIDE - 1, 2 * block.top() + reach);
      for (int row = Math.max(y, 2 * block.bottom() - reach); row <= last; row++) {
        long apart = Math.max(0, Math.max(2 * block.bottom() - row, row - 2 * block.top()));
        int half = (int) Math.sqrt(limit / 2.0 - apart * apart);
        int from = Math.max(0, 2 * block.left() - half - x);
        int to = Math.min(TILE_SIDE - 1, 2 * block.right() + half - x);
        if (from <= to && rows[row - y] != -1L) {
          rows[row - y] |= (-1L << from) & (-1L >>> (TILE_SIDE - 1 - to));
          fullRows += rows[row - y] == -1L ? 1 : 0;
        }
      }
    }
  }
}
