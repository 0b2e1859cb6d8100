package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.paths.geometry.Point;

/**
 * Asks for a robot to get from a start to a goal, by one segment in each time step.
 *
 * @param bounds null if the plane is unbounded
 * @param radius the robot's radius
 * @param obstacles those that are written, and the furniture of its room or house
 * @param clearance the least distance that the robot's edge must keep from every obstacle
 */
public record PathProblem(
    String name,
    String description,
    @Nullable Bounds bounds,
    Point start,
    Goal goal,
    BigDecimal radius,
    StepLimits stepLimits,
    List<Obstacle> obstacles,
    BigDecimal clearance,
    Surroundings surroundings,
    @Nullable OccupancyMap map) {

  /** Creates a problem with no clearance, house or map. */
  public PathProblem(
      String name,
      String description,
      @Nullable Bounds bounds,
      Point start,
      Goal goal,
      BigDecimal radius,
      StepLimits stepLimits,
      List<Obstacle> obstacles) {
    this(
        name,
        description,
        bounds,
        start,
        goal,
        radius,
        stepLimits,
        obstacles,
        BigDecimal.ZERO,
        Surroundings.NONE,
        null);
  }

  /** Represents a box that includes its edge. */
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

    public boolean hasArea() {
      return size().x().signum() > 0 && size().y().signum() > 0;
    }

    public Point size() {
      return upper.minus(lower);
    }

    public Point middle() {
      BigDecimal half = new BigDecimal("0.5");
      return new Point(
          lower.x().add(upper.x()).multiply(half), lower.y().add(upper.y()).multiply(half));
    }

    public BigDecimal area() {
      return size().x().multiply(size().y());
    }

    /** Moves each side outwards by a margin, or inwards if that is negative. */
    public Bounds grown(BigDecimal margin) {
      Point shift = new Point(margin, margin);
      return new Bounds(lower.minus(shift), upper.plus(shift));
    }

    /** The result is empty if the boxes do not meet. */
    public Bounds intersection(Bounds other) {
      return new Bounds(
          new Point(lower.x().max(other.lower.x()), lower.y().max(other.lower.y())),
          new Point(upper.x().min(other.upper.x()), upper.y().min(other.upper.y())));
    }

    /** Returns the smallest box that holds both. */
    public Bounds union(Bounds other) {
      return new Bounds(
          new Point(lower.x().min(other.lower.x()), lower.y().min(other.lower.y())),
          new Point(upper.x().max(other.upper.x()), upper.y().max(other.upper.y())));
    }

    /** Returns the corners anticlockwise, from the lower one. */
    public List<Point> corners() {
      return List.of(
          lower, new Point(upper.x(), lower.y()), upper, new Point(lower.x(), upper.y()));
    }

    @Override
    public String toString() {
      return lower + " to " + upper;
    }
  }

  /**
   * The goal is met within the distance {@code tolerance} of its place.
   *
   * @param region where else it is met; only the planner's own goals have one
   */
  public record Goal(
      Point place, BigDecimal tolerance, Point velocity, @Nullable ReachRegion region) {
    public Goal(Point place, BigDecimal tolerance, Point velocity) {
      this(place, tolerance, velocity, null);
    }

    public static Goal exactly(Point place) {
      return new Goal(place, BigDecimal.ZERO, Point.ZERO);
    }

    public Point at(long time) {
      return velocity.isZero() ? place : place.plus(velocity.times(time));
    }

    public boolean isMet(Point point, long time) {
      return point.isWithin(tolerance, at(time)) || (region != null && region.contains(point));
    }
  }

  /** Limits the larger of |dx| and |dy| in a step. The maximum is null if there is none. */
  public record StepLimits(BigDecimal min, @Nullable BigDecimal max) {
    public static final StepLimits ANY = new StepLimits(BigDecimal.ZERO, null);

    /** Returns -1 if the step is too short, 1 if it is too long, and else 0. */
    public int compare(Point from, Point to) {
      if (min.signum() == 0 && max == null) {
        return 0;
      }
      BigDecimal maxNorm = to.minus(from).maxNorm();
      if (maxNorm.compareTo(min) < 0) {
        return -1;
      }
      return max != null && maxNorm.compareTo(max) > 0 ? 1 : 0;
    }
  }

  public PathProblem between(Point from, Goal to) {
    return new PathProblem(
        name,
        description,
        bounds,
        from,
        to,
        radius,
        stepLimits,
        obstacles,
        clearance,
        surroundings,
        map);
  }

  public PathProblem withClearance(BigDecimal distance) {
    return new PathProblem(
        name,
        description,
        bounds,
        start,
        goal,
        radius,
        stepLimits,
        obstacles,
        distance,
        surroundings,
        map);
  }

  /** Puts the problem on a map, which its bounds then do not go beyond. */
  public PathProblem onMap(OccupancyMap cells) {
    Bounds within = bounds == null ? cells.bounds() : bounds.intersection(cells.bounds());
    return new PathProblem(
        name,
        description,
        within,
        start,
        goal,
        radius,
        stepLimits,
        obstacles,
        clearance,
        surroundings,
        cells);
  }

  /** Puts the problem in a house, with new bounds and with more obstacles of its own. */
  public PathProblem inHouse(
      @Nullable Bounds within, List<Obstacle> furniture, Surroundings house) {
    List<Obstacle> all = Stream.concat(obstacles.stream(), furniture.stream()).toList();
    return new PathProblem(
        name, description, within, start, goal, radius, stepLimits, all, clearance, house, map);
  }

  /** Returns everything that the robot must avoid, except the map's cells. */
  public List<Obstacle> allObstacles() {
    return Stream.concat(obstacles.stream(), surroundings.obstacles().stream()).toList();
  }

  /** Returns the box in which the robot's centre may be. */
  public Optional<Bounds> centreBounds() {
    return Optional.ofNullable(bounds).map(box -> box.grown(radius.negate()));
  }

  public boolean fits(Point point) {
    return centreBounds().map(box -> !box.isEmpty() && box.contains(point)).orElse(true);
  }

  /** Returns whether the goal or any obstacle moves. */
  public boolean isDynamic() {
    return !goal.velocity.isZero() || obstacles.stream().anyMatch(Obstacle::moves);
  }
}
