package wary.runtime.floorplan;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.PathProblem.Bounds;

/**
 * Represents a wall or a doorway, which lies along one of the axes.
 *
 * @param from where it begins along that axis
 * @param near the lesser coordinate of its two faces, across that axis
 */
record Strip(boolean alongX, BigDecimal from, BigDecimal to, BigDecimal near, BigDecimal far) {
  /** Takes a box to lie along its longer side. */
  static Strip of(Bounds box) {
    Point lower = box.lower();
    Point upper = box.upper();
    return box.size().x().compareTo(box.size().y()) >= 0
        ? new Strip(true, lower.x(), upper.x(), lower.y(), upper.y())
        : new Strip(false, lower.y(), upper.y(), lower.x(), upper.x());
  }

  /** Returns the four walls that stand on a floor, along its edges. */
  static List<Strip> around(Bounds floor, BigDecimal thickness) {
    Point lower = floor.lower();
    Point upper = floor.upper();
    return List.of(
        new Strip(true, lower.x(), upper.x(), lower.y(), lower.y().add(thickness)),
        new Strip(true, lower.x(), upper.x(), upper.y().subtract(thickness), upper.y()),
        new Strip(false, lower.y(), upper.y(), lower.x(), lower.x().add(thickness)),
        new Strip(false, lower.y(), upper.y(), upper.x().subtract(thickness), upper.x()));
  }

  Bounds box() {
    return alongX
        ? new Bounds(new Point(from, near), new Point(to, far))
        : new Bounds(new Point(near, from), new Point(far, to));
  }

  BigDecimal length() {
    return to.subtract(from);
  }

  BigDecimal thickness() {
    return far.subtract(near);
  }

  /** Returns the distance across to a parallel strip, or 0 if they meet. */
  BigDecimal gapTo(Strip other) {
    return near.subtract(other.far).max(other.near.subtract(far)).max(BigDecimal.ZERO);
  }

  /** Returns whether the two run side by side for some way, at most a distance apart. */
  boolean isBeside(Strip other, BigDecimal distance) {
    return alongX == other.alongX
        && from.max(other.from).compareTo(to.min(other.to)) < 0
        && gapTo(other).compareTo(distance) <= 0;
  }

  /** Makes this strip thick enough to pass through a parallel one. */
  Strip through(Strip other) {
    return new Strip(alongX, from, to, near.min(other.near), far.max(other.far));
  }

  /** Returns what is left of this wall by a gap. */
  Stream<Strip> without(Strip gap) {
    return isBeside(gap, BigDecimal.ZERO)
        ? Stream.of(
                new Strip(alongX, from, gap.from, near, far),
                new Strip(alongX, gap.to, to, near, far))
            .filter(piece -> piece.length().signum() > 0)
        : Stream.of(this);
  }
}
