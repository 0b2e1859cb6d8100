package wary.runtime.paths.planner;

import static wary.runtime.paths.scene.InflatedMap.TILE_BITS;
import static wary.runtime.paths.scene.InflatedMap.TILE_SIDE;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Envelope;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.CollisionIndex;
import wary.runtime.paths.scene.InflatedMap;
import wary.runtime.paths.scene.InflatedObstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.TimedSegment;
import wary.runtime.work.IntList;
import wary.runtime.work.WorkBudget;

/**
 * Runs A* with straight and diagonal moves over a map's lattice of half cells. That lattice holds
 * the cells' centres and their corners, so no grid search on either finds a shorter way.
 */
final class LatticeSearch {
  /** The ratio of these whole costs is the square root of 2, to five digits. */
  private static final int STRAIGHT = 169;

  private static final int DIAGONAL = 239;
  private static final int[] EAST = {1, 0, -1, 0, 1, -1, -1, 1};
  private static final int[] NORTH = {0, 1, 0, -1, 1, 1, -1, -1};
  private static final int BLOCKED = -1;
  private static final int UNREACHED = Integer.MAX_VALUE;

  /** The start and the goal are joined to the nodes that are at most this many from them. */
  private static final int LINK = 4;

  /** Estimates in the queue never differ by this much, so each has a bucket of its own. */
  private static final int BUCKETS = 4096;

  private static final int WORK_PER_NODE = 4;

  private final OccupancyMap map;
  private final InflatedMap inflated;
  private final CollisionIndex obstacles;
  private final CollisionIndex withoutTheMap;
  private final PathProblem problem;
  private final WorkBudget budget;
  private final int decimals;
  private final Point halfCell;

  /** These are the nodes at which the robot is within the bounds. */
  private final Envelope inBounds;

  private final int tileColumns;
  private final int tileRows;

  /** Each tile has the cost of the best known way to each of its nodes. */
  private final int[][] costs;

  /** Each tile has the boxes, in nodes, in which a move may meet an obstacle that is no cell. */
  private final Envelope[][] doubtful;

  private final IntList[] queue = new IntList[BUCKETS];
  private final Map<Integer, Integer> firstCosts = new HashMap<>();
  private final int goalX;
  private final int goalY;

  /** Every node from which the search can end is within this cost of the goal's node. */
  private final int goalSlack;

  private int queued;

  /** The obstacles must all be at rest, and so must the goal. */
  LatticeSearch(
      OccupancyMap map, CollisionIndex obstacles, PathProblem problem, WorkBudget budget) {
    this.map = map;
    this.obstacles = obstacles;
    this.problem = problem;
    this.budget = budget;
    decimals = decimals(map);
    BigDecimal half = map.resolution().divide(BigDecimal.valueOf(2));
    halfCell = new Point(half, half);
    Point second = map.origin().plus(halfCell);
    // A node that has to be rounded cannot be trusted to keep exactly the clearance.
    boolean exact =
        second.rounded(decimals).equals(second) && halfCell.rounded(decimals).equals(halfCell);
    inflated = new InflatedMap(map, obstacles.robotRadius(), exact && obstacles.touchingIsFree());
    withoutTheMap =
        obstacles.of(
            obstacles.inflatedObstacles().stream().map(each -> each.obstacle).toList(), null);
    PathProblem.Bounds room = problem.centreBounds().orElseThrow();
    Point lower = room.lower().minus(map.origin());
    Point upper = room.upper().minus(map.origin());
    int left = nodes(lower.x(), RoundingMode.CEILING);
    int right = nodes(upper.x(), RoundingMode.FLOOR);
    int bottom = nodes(lower.y(), RoundingMode.CEILING);
    int top = nodes(upper.y(), RoundingMode.FLOOR);
    inBounds =
        left <= right && bottom <= top ? new Envelope(left, right, bottom, top) : new Envelope();
    tileColumns = ((2 * map.width()) >> TILE_BITS) + 1;
    tileRows = ((2 * map.height()) >> TILE_BITS) + 1;
    costs = new int[tileColumns * tileRows][];
    doubtful = new Envelope[costs.length][];
    Point aim = room.nearest(problem.goal().place());
    goalX = (int) Math.round(2 * map.column(aim));
    goalY = (int) Math.round(2 * map.row(aim));
    double tolerance = problem.goal().tolerance().doubleValue() / half.doubleValue();
    goalSlack =
        (int) Math.min(1 << 28, Math.max(LINK * DIAGONAL, 1.09 * (tolerance + 1) * STRAIGHT));
    Arrays.setAll(queue, bucket -> new IntList());
  }

  /** Returns how many decimals a place on the map can have, so that it can be written. */
  static int decimals(OccupancyMap map) {
    return Math.min(12, PathPlanner.MAX_DIGITS - 3 - (int) Math.ceil(Math.log10(map.size() + 1)));
  }

  /** Returns the start, the nodes at which the way turns, and its end; or nothing. */
  List<Point> route() {
    for (int estimate = leaveTheStart(); queued > 0 && !budget.exhausted(); estimate++) {
      IntList bucket = queue[estimate & (BUCKETS - 1)];
      while (!bucket.isEmpty()) {
        queued--;
        int node = bucket.pop();
        int x = node >>> 16;
        int y = node & 0xFFFF;
        int cost = cost(x, y);
        int rest = rest(x, y);
        if (cost + rest != estimate) {
          continue;
        } else if (rest == 0 && endsAt(x, y)) {
          return traceBack(x, y);
        }
        expand(x, y, cost);
      }
    }
    return List.of();
  }

  /** Queues the nodes that the start can see, and returns the least of their estimates. */
  private int leaveTheStart() {
    int startX = (int) Math.round(2 * map.column(problem.start()));
    int startY = (int) Math.round(2 * map.row(problem.start()));
    int least = UNREACHED;
    for (int x = startX - LINK; x <= startX + LINK; x++) {
      for (int y = startY - LINK; y <= startY + LINK; y++) {
        if (cost(x, y) != BLOCKED && isFree(obstacles, problem.start(), place(x, y))) {
          int cost =
              (int) (STRAIGHT * problem.start().distance(place(x, y)) / halfCell.x().doubleValue());
          firstCosts.put(node(x, y), cost);
          reach(x, y, cost);
          least = Math.min(least, cost + rest(x, y));
        }
      }
    }
    return least;
  }

  private void expand(int x, int y, int cost) {
    budget.spend(WORK_PER_NODE);
    for (int move = 0; move < EAST.length; move++) {
      int toX = x + EAST[move];
      int toY = y + NORTH[move];
      int further = cost + price(move);
      if (further < cost(toX, toY) && isOpen(x, y, toX, toY)) {
        reach(toX, toY, further);
      }
    }
  }

  private void reach(int x, int y, int cost) {
    costs[tile(x, y)][placeInTile(x, y)] = cost;
    queue[(cost + rest(x, y)) & (BUCKETS - 1)].add(node(x, y));
    queued++;
  }

  /** Returns a cost that no way from this node to the goal is below. */
  private int rest(int x, int y) {
    int east = Math.abs(x - goalX);
    int north = Math.abs(y - goalY);
    return Math.max(
        0,
        STRAIGHT * Math.max(east, north)
            + (DIAGONAL - STRAIGHT) * Math.min(east, north)
            - goalSlack);
  }

  private boolean endsAt(int x, int y) {
    budget.spend(10);
    Point goal = problem.goal().place();
    return problem.goal().isMet(place(x, y), 0)
        || (Math.max(Math.abs(x - goalX), Math.abs(y - goalY)) <= LINK
            && problem.fits(goal)
            && isFree(obstacles, place(x, y), goal));
  }

  private List<Point> traceBack(int lastX, int lastY) {
    Deque<Point> route = new ArrayDeque<>();
    if (!problem.goal().isMet(place(lastX, lastY), 0)) {
      route.push(problem.goal().place());
    }
    int x = lastX;
    int y = lastY;
    int heading = -1;
    while (firstCosts.getOrDefault(node(x, y), BLOCKED) != cost(x, y)) {
      int move = Math.max(0, heading);
      while (!cameFrom(x, y, move)) {
        move = (move + 1) % EAST.length;
      }
      if (move != heading) {
        route.push(place(x, y));
      }
      heading = move;
      x += EAST[move];
      y += NORTH[move];
    }
    route.push(place(x, y));
    route.push(problem.start());
    return List.copyOf(route);
  }

  private boolean cameFrom(int x, int y, int move) {
    int before = cost(x + EAST[move], y + NORTH[move]);
    return before != BLOCKED
        && before == cost(x, y) - price(move)
        && isOpen(x + EAST[move], y + NORTH[move], x, y);
  }

  private boolean isOpen(int x, int y, int toX, int toY) {
    if (inflated.isBlockedBetween(x, y, toX, toY)) {
      return false;
    }
    for (Envelope box : doubtful[tile(x, y)]) {
      if (box.contains(x, y)) {
        return isFree(withoutTheMap, place(x, y), place(toX, toY));
      }
    }
    return true;
  }

  private boolean isFree(CollisionIndex index, Point from, Point to) {
    budget.spend(10);
    return index.isFree(new TimedSegment(from, to, 0, 0), budget);
  }

  private int cost(int x, int y) {
    if (x < 0 || y < 0 || x >> TILE_BITS >= tileColumns || y >> TILE_BITS >= tileRows) {
      return BLOCKED;
    }
    int[] tile = costs[tile(x, y)];
    return (tile == null ? openTile(x & -TILE_SIDE, y & -TILE_SIDE) : tile)[placeInTile(x, y)];
  }

  private int[] openTile(int left, int bottom) {
    int[] tile = new int[TILE_SIDE * TILE_SIDE];
    for (int y = bottom; y < bottom + TILE_SIDE; y++) {
      for (int x = left; x < left + TILE_SIDE; x++) {
        tile[placeInTile(x, y)] =
            inBounds.contains(x, y) && !inflated.isBlocked(x, y) ? UNREACHED : BLOCKED;
      }
    }
    costs[tile(left, bottom)] = tile;
    Envelope area = new Envelope(left, left + TILE_SIDE, bottom, bottom + TILE_SIDE);
    doubtful[tile(left, bottom)] =
        withoutTheMap.inflatedObstacles().stream()
            .map(this::boxInNodes)
            .filter(area::intersects)
            .toArray(Envelope[]::new);
    budget.spend(tile.length / 4 + withoutTheMap.inflatedObstacles().size());
    return tile;
  }

  /** The box is grown by more than one move. */
  private Envelope boxInNodes(InflatedObstacle obstacle) {
    double half = halfCell.x().doubleValue();
    Envelope box = obstacle.box.copy();
    box.translate(-map.origin().x().doubleValue(), -map.origin().y().doubleValue());
    return new Envelope(
        box.getMinX() / half - 2,
        box.getMaxX() / half + 2,
        box.getMinY() / half - 2,
        box.getMaxY() / half + 2);
  }

  private int nodes(BigDecimal distance, RoundingMode rounding) {
    return distance.divide(halfCell.x(), 0, rounding).intValue();
  }

  private Point place(int x, int y) {
    return map.origin()
        .plus(new Point(halfCell.times(x).x(), halfCell.times(y).y()))
        .rounded(decimals);
  }

  private int tile(int x, int y) {
    return (y >> TILE_BITS) * tileColumns + (x >> TILE_BITS);
  }

  private static int placeInTile(int x, int y) {
    return ((y & (TILE_SIDE - 1)) << TILE_BITS) | (x & (TILE_SIDE - 1));
  }

  /** A map is small enough for each coordinate to fit in 16 bits. */
  private static int node(int x, int y) {
    return (x << 16) | y;
  }

  private static int price(int move) {
    return move < 4 ? STRAIGHT : DIAGONAL;
  }
}
