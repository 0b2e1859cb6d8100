package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.ContactTime;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.work.WorkBudget;

/** Tests segments against obstacles, exactly and in continuous time. It is immutable. */
public final class CollisionIndex {
  /** With at most this many obstacles, testing each is faster than using a tree. */
  private static final int MAX_UNINDEXED = 16;

  private static final int LONG_DIVISION_COST = 200;

  private final List<InflatedObstacle> inflatedObstacles = new ArrayList<>();
  private final InflatedObstacle[] unindexed;
  private final @Nullable BoundingBoxTree index;
  private final @Nullable OccupancyMap map;
  private final BigDecimal robotRadius;
  private final boolean touchingIsFree;
  private final double size;

  public CollisionIndex(List<Obstacle> obstacles, BigDecimal robotRadius) {
    this(obstacles, null, robotRadius, false);
  }

  /**
   * Indexes obstacles and a map's filled cells.
   *
   * @param touchingIsFree whether the robot may be exactly its radius away, which must be above 0
   */
  public CollisionIndex(
      List<Obstacle> obstacles,
      @Nullable OccupancyMap map,
      BigDecimal robotRadius,
      boolean touchingIsFree) {
    this.map = map;
    this.robotRadius = robotRadius;
    this.touchingIsFree = touchingIsFree;
    List<InflatedObstacle> loose = new ArrayList<>();
    List<InflatedObstacle> indexed = new ArrayList<>();
    double largest = map == null ? 0 : map.size() + robotRadius.doubleValue();
    for (Obstacle obstacle : obstacles) {
      InflatedObstacle inflated =
          new InflatedObstacle(inflatedObstacles.size(), obstacle, robotRadius);
      inflatedObstacles.add(inflated);
      largest = Math.max(largest, inflated.size);
      (obstacles.size() <= MAX_UNINDEXED || inflated.moves ? loose : indexed).add(inflated);
    }
    unindexed = loose.toArray(new InflatedObstacle[0]);
    index = indexed.isEmpty() ? null : new BoundingBoxTree(indexed);
    size = largest;
  }

  /** Returns an index of other obstacles, for the same robot. */
  public CollisionIndex of(List<Obstacle> obstacles, @Nullable OccupancyMap otherMap) {
    return new CollisionIndex(obstacles, otherMap, robotRadius, touchingIsFree);
  }

  public @Nullable OccupancyMap map() {
    return map;
  }

  public BigDecimal robotRadius() {
    return robotRadius;
  }

  public boolean touchingIsFree() {
    return touchingIsFree;
  }

  /** Returns the obstacles, without the map's cells. */
  public List<InflatedObstacle> inflatedObstacles() {
    return Collections.unmodifiableList(inflatedObstacles);
  }

  /** Returns the largest coordinate of any obstacle at time 0. */
  public double size() {
    return size;
  }

  /** Returns the earliest contact, or null. A tie goes to the obstacle that is listed first. */
  public @Nullable Contact firstContact(TimedSegment segment) {
    return firstContact(segment, Set.of());
  }

  /** Returns the earliest contact with an obstacle whose name is not ignored, or null. */
  public @Nullable Contact firstContact(TimedSegment segment, Set<String> ignored) {
    return new Query(segment, false, ignored).run().first;
  }

  /** Charges the budget for the edges that it tests. */
  public boolean isFree(TimedSegment segment, WorkBudget budget) {
    Query query = new Query(segment, true, Set.of()).run();
    budget.spend(query.work);
    return query.first == null;
  }

  private final class Query {
    private final TimedSegment segment;
    private final boolean anyContact;
    private final ApproximateSegment approximate;
    private final Set<String> ignored;
    private @Nullable Contact first;
    private int firstIndex;
    private long work;

    Query(TimedSegment segment, boolean anyContact, Set<String> ignored) {
      this.ignored = ignored;
      this.segment = segment;
      this.anyContact = anyContact;
      ApproximateSegment bare = ApproximateSegment.of(segment.from(), segment.to());
      approximate = bare.withMaxError(ApproximateSegment.ROUNDING * (bare.size() + size));
    }

    Query run() {
      for (InflatedObstacle inflated : unindexed) {
        test(inflated);
      }
      if (index != null && !isDone()) {
        int tried =
            index.along(
                approximate,
                inflated -> {
                  test(inflated);
                  return !isDone();
                });
        work += tried;
      }
      if (map != null && !isDone()) {
        testCells(map);
      }
      return this;
    }

    /** Makes an obstacle of each block of filled cells that doubles cannot settle. */
    private void testCells(OccupancyMap cells) {
      MapSweep sweep = new MapSweep(cells, approximate, robotRadius.doubleValue());
      work +=
          sweep.run(
              (block, distance) -> {
                Contact before = first;
                if (anyContact && sweep.isSurelyWithinReach(distance)) {
                  first = new Contact(segment, cells.obstacle(block), ContactTime.END);
                } else if (!ignored.contains(block.cell().obstacleName())) {
                  test(new InflatedObstacle(Integer.MAX_VALUE, cells.obstacle(block), robotRadius));
                }
                if (isDone()
                    || (first != null && first.fraction().compare(ContactTime.START) == 0)) {
                  sweep.stop();
                } else if (first != null && !first.equals(before)) {
                  sweep.endAt(first.fraction().value());
                }
              });
    }

    private boolean isDone() {
      return anyContact && first != null;
    }

    private void test(InflatedObstacle inflated) {
      ContactTime time = isDone() ? null : contact(inflated);
      if (time == null) {
        return;
      }
      int order = first == null ? -1 : time.compare(first.fraction());
      if (order < 0 || (order == 0 && inflated.index < firstIndex)) {
        first = new Contact(segment, inflated.obstacle, time);
        firstIndex = inflated.index;
      }
    }

    /** Splits the segment wherever the obstacle changes its velocity. */
    private @Nullable ContactTime contact(InflatedObstacle inflated) {
      Motion motion = inflated.obstacle.motion();
      long start = segment.start();
      long end = segment.end();
      if (motion.steadyUntil(start, end) == end) {
        return contact(inflated, segment, approximate);
      }
      for (long from = start; from < end; from = motion.steadyUntil(from, end)) {
        long until = motion.steadyUntil(from, end);
        ApproximateSegment rough =
            approximate.part(
                (double) (from - start) / (end - start), (double) (until - start) / (end - start));
        work++;
        if (!inflated.inFrame(rough, from, until).surelyMisses(inflated.box)) {
          work += LONG_DIVISION_COST;
          ContactTime time = contact(inflated, segment.during(from, until), rough);
          if (time != null) {
            return time.asPartOf(from - start, until - start, end - start);
          }
        }
      }
      return null;
    }

    private @Nullable ContactTime contact(
        InflatedObstacle inflated, TimedSegment part, ApproximateSegment rough) {
      work++;
      ApproximateSegment relative = inflated.inFrame(rough, part.start(), part.end());
      if (relative.surelyMisses(inflated.box) || ignored.contains(inflated.obstacle.name())) {
        return null;
      }
      work += inflated.xs.length + (inflated.reach > 0 ? 20 : 0);
      ContactTime time = inflated.contact(part, relative, anyContact);
      return time != null && touchingIsFree && !inflated.isEntered(part, relative) ? null : time;
    }
  }
}
