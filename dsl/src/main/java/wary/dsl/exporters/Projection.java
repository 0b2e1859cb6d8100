package wary.dsl.exporters;

import static wary.dsl.exporters.Escapes.px;

import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.PathProblem;

/**
 * Maps the plane to a picture's pixels, which count down from the top.
 *
 * @param left the pixel column of x = 0
 * @param bottom the pixel row of y = 0
 * @param scale pixels for each unit
 */
record Projection(double left, double bottom, double scale) {
  double x(double east) {
    return left + east * scale;
  }

  double y(double north) {
    return bottom - north * scale;
  }

  Envelope pixels(PathProblem.Bounds box) {
    return new Envelope(
        x(box.lower().x().doubleValue()), x(box.upper().x().doubleValue()),
        y(box.lower().y().doubleValue()), y(box.upper().y().doubleValue()));
  }

  List<LineSegment> lines(List<Point> route) {
    List<Coordinate> pixels =
        route.stream()
            .map(point -> new Coordinate(x(point.x().doubleValue()), y(point.y().doubleValue())))
            .toList();
    return IntStream.range(1, pixels.size())
        .mapToObj(index -> new LineSegment(pixels.get(index - 1), pixels.get(index)))
        .toList();
  }

  /** Returns the attributes of a {@code rect} that is at least this many pixels each way. */
  String rectangle(PathProblem.Bounds box, double least) {
    Envelope pixels = pixels(box);
    pixels.expandBy(
        Math.max(0, least - pixels.getWidth()) / 2, Math.max(0, least - pixels.getHeight()) / 2);
    return "x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\""
        .formatted(
            px(pixels.getMinX()),
            px(pixels.getMinY()),
            px(pixels.getWidth()),
            px(pixels.getHeight()));
  }
}
