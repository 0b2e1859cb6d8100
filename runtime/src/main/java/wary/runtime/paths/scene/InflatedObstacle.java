package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import wary.runtime.paths.geometry.ApproximateSegment;
import wary.runtime.paths.geometry.ContactTime;
import wary.runtime.paths.geometry.Motion;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.geometry.PointSweep;

/**
 * Grows an obstacle by the robot's radius, so that the robot can be treated as a point. Tests are
 * made in the obstacle's own frame, in which it does not move.
 */
public final class InflatedObstacle {
  public final int index;
  public final Obstacle obstacle;
  public final BigDecimal exactReach;
  public final double reach;
  public final double[] xs;
  public final double[] ys;

  /** This box holds the inflated obstacle at time 0. */
  public final Envelope box = new Envelope();

  final boolean moves;
  final double size;

  InflatedObstacle(int index, Obstacle obstacle, BigDecimal robotRadius) {
    this.index = index;
    this.obstacle = obstacle;
    exactReach = obstacle.radius().add(robotRadius);
    reach = exactReach.doubleValue();
    xs = new double[obstacle.vertices().size()];
    ys = new double[xs.length];
    for (int vertex = 0; vertex < xs.length; vertex++) {
      xs[vertex] = obstacle.vertices().get(vertex).x().doubleValue();
      ys[vertex] = obstacle.vertices().get(vertex).y().doubleValue();
      box.expandToInclude(xs[vertex], ys[vertex]);
    }
    box.expandBy(reach);
    moves = obstacle.moves();

    size =
        new ApproximateSegment(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY(), 0)
            .size();
  }

  public ApproximateSegment edge(int vertex, double maxError) {
    int next = vertex + 1 == xs.length ? 0 : vertex + 1;
    return new ApproximateSegment(xs[vertex], ys[vertex], xs[next], ys[next], maxError);
  }

  /** Returns a segment as it looks from the obstacle, whose velocity must not change during it. */
  ApproximateSegment inFrame(ApproximateSegment approximate, long start, long end) {
    if (!moves) {
      return approximate;
    }
    Motion motion = obstacle.motion();
    ApproximateSegment shift =
        new ApproximateSegment(
            motion.approximateX(start),
            motion.approximateY(start),
            motion.approximateX(end),
            motion.approximateY(end),
            0);
    return new ApproximateSegment(
        approximate.x() - shift.x(),
        approximate.y() - shift.y(),
        approximate.toX() - shift.toX(),
        approximate.toY() - shift.toY(),
        approximate.maxError() + 2 * ApproximateSegment.ROUNDING * shift.size());
  }

  /** Returns whether a segment goes inside, and does not merely touch. The reach is above 0. */
  boolean isEntered(TimedSegment segment, ApproximateSegment approximate) {
    for (int vertex = 0; vertex < xs.length; vertex++) {
      if (isSurelyNearer(approximate, edge(vertex, approximate.maxError()))) {
        return true;
      }
    }
    PointSweep sweep = inFrame(segment);
    return encloses(segment, approximate)
        || IntStream.range(0, xs.length)
            .anyMatch(
                vertex -> sweep.intrudes(obstacle.vertex(vertex), obstacle.vertex(vertex + 1)));
  }

  /**
   * Returns when a segment first touches the obstacle, or null if it never does.
   *
   * @param approximate the segment in the obstacle's frame
   * @param anyContact whether any contact will do, and not only the first
   */
  @Nullable ContactTime contact(
      TimedSegment segment, ApproximateSegment approximate, boolean anyContact) {
    PointSweep sweep = null;
    ContactTime first = null;
    for (int vertex = 0; vertex < xs.length; vertex++) {
      ApproximateSegment edge = edge(vertex, approximate.maxError());
      if (approximate.isApart(
          Math.min(edge.x(), edge.toX()),
          Math.max(edge.x(), edge.toX()),
          Math.min(edge.y(), edge.toY()),
          Math.max(edge.y(), edge.toY()),
          reach)) {
        continue;
      }
      int near = approximate.side(edge.x(), edge.y(), reach);
      int across = near * approximate.side(edge.toX(), edge.toY(), reach);
      int through =
          across > 0
              ? 1
              : edge.side(approximate.x(), approximate.y(), reach)
                  * edge.side(approximate.toX(), approximate.toY(), reach);
      if (through > 0 || isSurelyFurther(approximate, edge)) {
        continue;
      }
      if (anyContact && ((across < 0 && through < 0) || isSurelyNearer(approximate, edge))) {
        return ContactTime.END;
      }

      sweep = sweep == null ? inFrame(segment) : sweep;
      Point one = obstacle.vertex(vertex);
      Point other = obstacle.vertex(vertex + 1);
      first =
          ContactTime.earlier(
              first,
              reach == 0 && across < 0 && through < 0
                  ? sweep.crosses(one, other)
                  : sweep.meetsSide(one, other));
      first = near == 0 ? ContactTime.earlier(first, sweep.meets(one)) : first;
    }
    return (first == null || !anyContact) && encloses(segment, approximate)
        ? ContactTime.START
        : first;
  }

  private boolean isSurelyNearer(ApproximateSegment approximate, ApproximateSegment edge) {
    return reach > 0 && approximate.distanceAtEnds(edge) < reach - 10 * approximate.maxError();
  }

  private boolean isSurelyFurther(ApproximateSegment approximate, ApproximateSegment edge) {
    return reach > 0
        && approximate.distanceAtEnds(edge) > reach + 10 * approximate.maxError()
        && (liesOnOneSide(edge, approximate) || liesOnOneSide(approximate, edge));
  }

  private static boolean liesOnOneSide(ApproximateSegment segment, ApproximateSegment line) {
    return line.side(segment.x(), segment.y(), 0) * line.side(segment.toX(), segment.toY(), 0) > 0;
  }

  private PointSweep inFrame(TimedSegment segment) {
    Motion motion = obstacle.motion();
    Point from = moves ? segment.from().minus(motion.shiftAt(segment.start())) : segment.from();
    Point to = moves ? segment.to().minus(motion.shiftAt(segment.end())) : segment.to();
    return new PointSweep(from, to.minus(from), exactReach);
  }

  /**
   * Returns whether the segment begins inside, by counting the edges to its right. Either answer
   * will do for a start on the outline.
   */
  private boolean encloses(TimedSegment segment, ApproximateSegment approximate) {
    if (new ApproximateSegment(
            approximate.x(),
            approximate.y(),
            approximate.x(),
            approximate.y(),
            approximate.maxError())
        .isApart(box.getMinX(), box.getMaxX(), box.getMinY(), box.getMaxY(), 0)) {
      return false;
    }
    boolean inside = false;
    boolean above = isAbove(0, segment, approximate);
    for (int vertex = 0; vertex < xs.length; vertex++) {
      boolean nextAbove = isAbove((vertex + 1) % xs.length, segment, approximate);
      if (above != nextAbove) {
        int side = edge(vertex, approximate.maxError()).side(approximate.x(), approximate.y(), 0);
        if (side == 0) {
          Point edge = obstacle.vertex(vertex + 1).minus(obstacle.vertex(vertex));
          side = edge.cross(inFrame(segment).from().minus(obstacle.vertex(vertex))).signum();
        }
        inside ^= side == (nextAbove ? 1 : -1);
      }
      above = nextAbove;
    }
    return inside;
  }

  private boolean isAbove(int vertex, TimedSegment segment, ApproximateSegment approximate) {
    return Math.abs(ys[vertex] - approximate.y()) > approximate.maxError()
        ? ys[vertex] > approximate.y()
        : obstacle.vertex(vertex).y().compareTo(inFrame(segment).from().y()) > 0;
  }
}
