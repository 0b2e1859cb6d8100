package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.runtime.paths.geometry.Point;

/**
 * A robot that must get from a start to a goal, one segment a time step.
 *
 * @param bounds null if the plane is unbounded
 * @param radius the robot's
 */
public record Problem(
    String name,
    String description,
    @Nullable Bounds bounds,
    Point start,
    Goal goal,
    BigDecimal radius,
    Steps steps,
    List<Obstacle> obstacles) {
  /** A box, edge included. */
  public record Bounds(Point lower, Point upper) {
    public boolean contains(Point point) {
      return nearest(point).equals(point);
    }

    public Point nearest(Point point) {
      return new Point(
          point.x().max(lower.x()).min(upper.x()), point.y().max(lower.y()).min(upper.y()));
    }

    public boolean isEmpty() {
      return lower.x().compareTo(upper.x()) > 0 || lower.y().compareTo(upper.y()) > 0;
    }

    @Override
    public String toString() {
      return lower + " to " + upper;
    }
  }

  /** The tolerance is a distance. */
  public record Goal(Point place, BigDecimal tolerance, Point velocity) {
    public static Goal exactly(Point place) {
      return new Goal(place, BigDecimal.ZERO, Point.ZERO);
    }

    public Point at(long time) {
      return velocity.isZero() ? place : place.plus(velocity.times(time));
    }

    public boolean isMet(Point point, long time) {
      return point.isWithin(tolerance, at(time));
    }
  }

  /** Bounds on the larger of |dx| and |dy|. The most is null if there is none. */
  public record Steps(BigDecimal least, @Nullable BigDecimal most) {
    public static final Steps ANY = new Steps(BigDecimal.ZERO, null);

    /** Negative if the step is too short, positive if it is too long. */
    public int judge(Point from, Point to) {
      if (least.signum() == 0 && most == null) {
        return 0;
      }
      BigDecimal stride = to.minus(from).stride();
      return stride.compareTo(least) < 0 ? -1 : most != null && stride.compareTo(most) > 0 ? 1 : 0;
    }
  }

  public Problem between(Point from, Goal to) {
    return new Problem(name, description, bounds, from, to, radius, steps, obstacles);
  }

  /** Where the robot's centre may be. */
  public Optional<Bounds> room() {
    Point margin = new Point(radius, radius);
    return Optional.ofNullable(bounds)
        .map(box -> new Bounds(box.lower.plus(margin), box.upper.minus(margin)));
  }

  public boolean fits(Point point) {
    return room().map(box -> !box.isEmpty() && box.contains(point)).orElse(true);
  }

  /** Whether anything but the robot does. */
  public boolean moves() {
    return !goal.velocity.isZero() || obstacles.stream().anyMatch(Obstacle::moves);
  }
}
