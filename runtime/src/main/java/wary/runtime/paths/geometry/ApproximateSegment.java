package wary.runtime.paths.geometry;

import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/**
 * Approximates a segment in doubles, to avoid most exact tests. It gives an answer only where the
 * margin is far above any rounding error.
 *
 * @param maxError the largest error that any coordinate in the test can have
 */
public record ApproximateSegment(double x, double y, double toX, double toY, double maxError) {
  /** This error is relative to the largest coordinate. A double's own error is 1.1e-16. */
  public static final double ROUNDING = 1e-14;

  public static ApproximateSegment of(Point from, Point to) {
    return new ApproximateSegment(
        from.x().doubleValue(),
        from.y().doubleValue(),
        to.x().doubleValue(),
        to.y().doubleValue(),
        0);
  }

  public ApproximateSegment withMaxError(double error) {
    return new ApproximateSegment(x, y, toX, toY, error);
  }

  /** Returns the part between two fractions of the way. */
  public ApproximateSegment part(double first, double last) {
    return new ApproximateSegment(
        x + first * (toX - x),
        y + first * (toY - y),
        x + last * (toX - x),
        y + last * (toY - y),
        maxError);
  }

  public LineSegment toLineSegment() {
    return new LineSegment(x, y, toX, toY);
  }

  public double size() {
    return Math.max(Math.max(Math.abs(x), Math.abs(y)), Math.max(Math.abs(toX), Math.abs(toY)));
  }

  public Envelope box(double reach) {
    Envelope box = new Envelope(x, toX, y, toY);
    box.expandBy(reach + maxError);
    return box;
  }

  /** The box must already be grown by the reach. */
  public boolean surelyMisses(Envelope box) {
    if (isApart(box.getMinX(), box.getMaxX(), box.getMinY(), box.getMaxY(), 0)) {
      return true;
    }
    double width = box.getWidth() / 2;
    double height = box.getHeight() / 2;
    double alongX = toX - x;
    double alongY = toY - y;
    double offX = box.getMinX() + width - x;
    double offY = box.getMinY() + height - y;
    double extent = Math.abs(alongX) + Math.abs(alongY) + Math.abs(offX) + Math.abs(offY);
    double error = maxError * (extent + width + height + maxError);
    return Math.abs(alongX * offY - alongY * offX)
        > Math.abs(alongX) * height + Math.abs(alongY) * width + error;
  }

  /** Returns whether the coordinates alone show that the segment stays clear of a box. */
  public boolean isApart(double left, double right, double bottom, double top, double reach) {
    double margin = reach + maxError;
    return (x < left - margin && toX < left - margin)
        || (x > right + margin && toX > right + margin)
        || (y < bottom - margin && toY < bottom - margin)
        || (y > top + margin && toY > top + margin);
  }

  /** Returns the distance to a point, which is wrong by less than {@link #maxError}. */
  public double distance(double pointX, double pointY) {
    double alongX = toX - x;
    double alongY = toY - y;
    double along = alongX * (pointX - x) + alongY * (pointY - y);
    double part = along <= 0 ? 0 : Math.min(1, along / (alongX * alongX + alongY * alongY));
    double offX = pointX - x - part * alongX;
    double offY = pointY - y - part * alongY;
    return Math.sqrt(offX * offX + offY * offY);
  }

  /** Returns the distance to another segment, as long as the two do not cross. */
  public double distanceAtEnds(ApproximateSegment other) {
    return Math.min(
        Math.min(distance(other.x, other.y), distance(other.toX, other.toY)),
        Math.min(other.distance(x, y), other.distance(toX, toY)));
  }

  /** Returns 1 if a point is surely beyond the reach on the left, -1 on the right, and else 0. */
  public int side(double pointX, double pointY, double reach) {
    double alongX = toX - x;
    double alongY = toY - y;
    double offX = pointX - x;
    double offY = pointY - y;
    double height = alongX * offY - alongY * offX;
    double extent = Math.abs(alongX) + Math.abs(alongY) + Math.abs(offX) + Math.abs(offY);
    double width = reach == 0 ? 0 : reach * Math.sqrt(alongX * alongX + alongY * alongY);
    double margin = maxError * (extent + reach + maxError) + width;
    return Math.abs(height) > margin ? (int) Math.signum(height) : 0;
  }
}
