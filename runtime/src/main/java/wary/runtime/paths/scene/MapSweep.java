package wary.runtime.paths.scene;

import java.util.function.ObjDoubleConsumer;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.scene.OccupancyMap.Block;

/**
 * Finds the blocks of filled cells that a segment may come within reach of, roughly from its start
 * on. It works in doubles, and passes over only those that are surely out of reach.
 */
final class MapSweep implements OccupancyMap.BlockSearch {
  private final OccupancyMap map;
  private final double resolution;

  /** This segment, the reach and the error are all measured in cells. */
  private final ApproximateSegment whole;

  private ApproximateSegment segment;
  private double reach;
  private ObjDoubleConsumer<Block> visitor = (block, distance) -> {};
  private boolean stopped;
  private int tested;

  MapSweep(OccupancyMap map, ApproximateSegment approximate, double reach) {
    this.map = map;
    resolution = map.resolution().doubleValue();
    double left = map.origin().x().doubleValue();
    double bottom = map.origin().y().doubleValue();
    whole =
        new ApproximateSegment(
            (approximate.x() - left) / resolution,
            (approximate.y() - bottom) / resolution,
            (approximate.toX() - left) / resolution,
            (approximate.toY() - bottom) / resolution,
            10 * approximate.maxError() / resolution);
    segment = whole;
    this.reach = reach / resolution;
  }

  /** Gives the visitor each block with its distance, and returns how many squares it tested. */
  int run(ObjDoubleConsumer<Block> blockVisitor) {
    visitor = blockVisitor;
    map.search(this, whole.toX() < whole.x(), whole.toY() < whole.y());
    return tested;
  }

  boolean isSurelyWithinReach(double distance) {
    return distance / resolution < reach - whole.maxError();
  }

  /** Leaves out what only the segment's later part comes near. */
  void endAt(double fraction) {
    segment = whole.part(0, Math.min(1, fraction + 1e-9));
  }

  void reduceReach(double distance) {
    reach = distance / resolution;
  }

  void stop() {
    stopped = true;
  }

  @Override
  public boolean enters(int left, int bottom, int right, int top) {
    tested++;
    return !stopped
        && !segment.isApart(left, right, bottom, top, reach)
        && gapBesideTheLine(left, bottom, right, top) <= reach + whole.maxError();
  }

  @Override
  public void found(Block block) {
    double distance = distance(block.left(), block.bottom(), block.right(), block.top());
    if (distance <= reach + whole.maxError()) {
      visitor.accept(block, distance * resolution);
    }
  }

  /** Returns how far a box is from the whole line through the segment; 0 or less if they meet. */
  private double gapBesideTheLine(int left, int bottom, int right, int top) {
    double alongX = segment.toX() - segment.x();
    double alongY = segment.toY() - segment.y();
    double length = Math.sqrt(alongX * alongX + alongY * alongY);
    double middle =
        alongX * (0.5 * (bottom + top) - segment.y())
            - alongY * (0.5 * (left + right) - segment.x());
    double half = 0.5 * (Math.abs(alongX) * (top - bottom) + Math.abs(alongY) * (right - left));
    return length == 0 ? 0 : (Math.abs(middle) - half) / length;
  }

  private double distance(int left, int bottom, int right, int top) {
    if (!segment.withMaxError(0).isApart(left, right, bottom, top, 0)
        && gapBesideTheLine(left, bottom, right, top) <= 0) {
      return 0;
    }
    double least = Double.POSITIVE_INFINITY;
    for (int end = 0; end < 2; end++) {
      double x = end == 0 ? segment.x() : segment.toX();
      double y = end == 0 ? segment.y() : segment.toY();
      double offX = Math.max(0, Math.max(left - x, x - right));
      double offY = Math.max(0, Math.max(bottom - y, y - top));
      int side = end == 0 ? left : right;
      least = Math.min(least, Math.sqrt(offX * offX + offY * offY));
      least =
          Math.min(least, Math.min(segment.distance(side, bottom), segment.distance(side, top)));
    }
    return least;
  }
}
