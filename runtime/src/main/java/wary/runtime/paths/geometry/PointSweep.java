package wary.runtime.paths.geometry;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Finds exactly when a point that moves straight first comes within reach of something. Each method
 * returns null if it never does.
 */
public record PointSweep(Point from, Point displacement, BigDecimal reach) {
  public @Nullable ContactTime meets(Point centre) {
    Point apart = from.minus(centre);
    BigDecimal excess = apart.dot(apart).subtract(reach.multiply(reach));
    if (excess.signum() <= 0) {
      return ContactTime.START;
    }
    BigDecimal closing = apart.dot(displacement).negate();
    BigDecimal speed = displacement.dot(displacement);
    BigDecimal square = closing.multiply(closing).subtract(speed.multiply(excess));
    return closing.signum() <= 0 || square.signum() < 0
        ? null
        : inTime(new ContactTime(closing, square, speed));
  }

  /** Tests an edge without the round caps at its ends. */
  public @Nullable ContactTime meetsSide(Point one, Point other) {
    Point edge = other.minus(one);
    Point apart = from.minus(one);
    BigDecimal length = edge.dot(edge);
    BigDecimal height = edge.cross(apart);
    BigDecimal climb = edge.cross(displacement);
    BigDecimal margin = reach.signum() == 0 ? reach : reach.multiply(reach).multiply(length);
    BigDecimal along = edge.dot(apart);
    boolean startsLevel =
        reach.signum() == 0 ? height.signum() == 0 : height.multiply(height).compareTo(margin) <= 0;
    ContactTime level = null;
    if (startsLevel) {
      level = ContactTime.START;
    } else if (height.signum() * climb.signum() < 0) {
      level = inTime(new ContactTime(height.abs(), margin, climb.abs()));
    }
    if (level == null || length.signum() == 0) {
      return null;
    }
    BigDecimal advance = edge.dot(displacement);
    if (advance.signum() == 0) {
      return along.signum() >= 0 && along.compareTo(length) <= 0 ? level : null;
    }
    int toOneEnd = level.compare(ContactTime.fraction(along.negate(), advance));
    int toOtherEnd = level.compare(ContactTime.fraction(length.subtract(along), advance));
    return toOneEnd * toOtherEnd <= 0 ? level : null;
  }

  /** Returns when the point crosses an edge that it is known to cross. */
  public ContactTime crosses(Point one, Point other) {
    Point edge = other.minus(one);
    return ContactTime.fraction(edge.cross(one.minus(from)), edge.cross(displacement));
  }

  /** Returns whether the point ever comes within reach of an edge, ends included. */
  public boolean touches(Point one, Point other) {
    return meets(one) != null || meets(other) != null || meetsSide(one, other) != null;
  }

  /** Returns whether the point ever comes nearer to an edge than the reach, which is above 0. */
  public boolean intrudes(Point one, Point other) {
    Point to = from.plus(displacement);
    return isNearer(from, one, other)
        || isNearer(to, one, other)
        || isNearer(one, from, to)
        || isNearer(other, from, to)
        || new PointSweep(from, displacement, BigDecimal.ZERO).touches(one, other);
  }

  private boolean isNearer(Point point, Point one, Point other) {
    Point edge = other.minus(one);
    Point apart = point.minus(one);
    BigDecimal along = edge.dot(apart);
    BigDecimal length = edge.dot(edge);
    if (along.signum() > 0 && along.compareTo(length) < 0) {
      return edge.cross(apart).pow(2).compareTo(reach.pow(2).multiply(length)) < 0;
    }
    Point fromEnd = along.signum() > 0 ? point.minus(other) : apart;
    return fromEnd.dot(fromEnd).compareTo(reach.pow(2)) < 0;
  }

  private static @Nullable ContactTime inTime(ContactTime time) {
    BigDecimal late = time.whole().subtract(time.divisor());
    return late.signum() <= 0 || late.multiply(late).compareTo(time.square()) <= 0 ? time : null;
  }
}
