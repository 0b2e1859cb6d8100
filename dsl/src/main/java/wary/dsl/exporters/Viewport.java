package wary.dsl.exporters;

import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.ResolvedProblem;

/** Maps the plotted part of the plane to pixels, at one scale. Pixels count down from the top. */
final class Viewport {
  static final double LEFT = 56;
  static final double TOP = 30;
  private static final double LONGER_SIDE = 600;
  private static final double MAX_SIDE = 900;
  private static final double PIXELS_PER_METRE = 45;

  final Envelope shown = new Envelope();
  final double scale;

  /** A faint path may stray far, so it is cut off and does not shrink the rest. */
  Viewport(ResolvedProblem resolved, List<PlottedPath> paths, long duration) {
    PathProblem problem = resolved.problem();
    // A problem's own obstacles come first. The rest of its house is shown only where it fits in.
    resolved.obstacleIndex().inflatedObstacles().stream()
        .limit(problem.obstacles().size())
        .forEach(body -> shown.expandToInclude(body.box));
    List<Point> points =
        Lists.newArrayList(problem.start(), problem.goal().place(), problem.goal().at(duration));
    PathProblem.Bounds bounds = problem.bounds();
    OccupancyMap map = problem.map();
    if (bounds != null) {
      // Much of a map is often unknown, far out from what the robot has seen.
      points.addAll(
          (map == null ? bounds : bounds.intersection(map.bounds(map.freeExtent()))).corners());
    }
    for (Obstacle obstacle : problem.obstacles()) {
      obstacle.motion().shifts().forEach(shift -> points.add(obstacle.vertex(0).plus(shift)));
    }
    paths.stream().filter(path -> !path.faint()).forEach(path -> points.addAll(path.points()));
    points.forEach(
        point -> shown.expandToInclude(point.x().doubleValue(), point.y().doubleValue()));
    shown.expandBy(problem.radius().max(problem.goal().tolerance()).doubleValue());
    double side = shown.maxExtent() > 0 ? shown.maxExtent() : 1;
    boolean detailed = map != null || !problem.surroundings().rooms().isEmpty();
    double margin = (detailed ? 0.02 : 0.1) * side;
    shown.expandBy(
        Math.max(margin, (0.9 * side - shown.getWidth()) / 2),
        Math.max(margin, (0.5 * side - shown.getHeight()) / 2));
    scale = (detailed ? sideFor(side) : LONGER_SIDE) / shown.maxExtent();
  }

  /** Returns how many pixels a floor this many metres long needs, for its names to fit. */
  static double sideFor(double metres) {
    return Math.max(LONGER_SIDE, Math.min(MAX_SIDE, PIXELS_PER_METRE * metres));
  }

  Projection projection() {
    return new Projection(x(BigDecimal.ZERO), y(BigDecimal.ZERO), scale);
  }

  Envelope pixels() {
    return new Envelope(LEFT, LEFT + width(), TOP, TOP + height());
  }

  double x(BigDecimal x) {
    return LEFT + (x.doubleValue() - shown.getMinX()) * scale;
  }

  double y(BigDecimal y) {
    return TOP + (shown.getMaxY() - y.doubleValue()) * scale;
  }

  /** Returns the point at a pixel, with no more decimals than a pixel can tell apart. */
  Point pointAt(double x, double y) {
    return Point.near(
        shown.getMinX() + (x - LEFT) / scale,
        shown.getMaxY() - (y - TOP) / scale,
        Math.max(0, Math.min(9, (int) Math.round(Math.log10(scale)))));
  }

  double width() {
    return shown.getWidth() * scale;
  }

  double height() {
    return shown.getHeight() * scale;
  }

  /** Returns round numbers between two values, about ten for the longer side. */
  List<BigDecimal> ticks(double from, double to) {
    double rough = shown.maxExtent() / 10;
    BigDecimal unit = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(rough)));
    BigDecimal step =
        Stream.of(1, 2, 5, 10)
            .map(factor -> unit.multiply(BigDecimal.valueOf(factor)))
            .filter(each -> each.doubleValue() >= rough)
            .findFirst()
            .orElse(unit);
    return Stream.iterate(
            new BigDecimal(from).divide(step, 0, RoundingMode.CEILING).multiply(step),
            tick -> tick.doubleValue() <= to,
            step::add)
        .limit(20)
        .toList();
  }
}
