package wary.dsl.exporters;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.Surroundings;

/** Draws the map or the house that a problem is in. */
final class SurroundingsPlot {
  private SurroundingsPlot() {}

  /** Returns what lies under the problem's obstacles. */
  static String below(PathProblem problem, Projection view) {
    List<String> shapes = new ArrayList<>();
    for (Surroundings.Room room : problem.surroundings().rooms()) {
      shapes.add(
          "<rect class=\"room\" %s fill=\"#f3f6fa\"/>".formatted(view.rectangle(room.floor(), 0)));
    }
    if (problem.map() != null) {
      shapes.add(MapPlot.of(problem.map(), view));
    }
    for (Obstacle piece : problem.surroundings().furniture()) {
      shapes.add(
          "<rect class=\"thing\" %s fill=\"#c9d0d9\" stroke=\"#6b7785\"><title>%s</title></rect>"
              .formatted(view.rectangle(piece.bounds(), 0), Escapes.xml(piece.name())));
    }
    return String.join("\n", shapes);
  }

  /** Returns the walls, and the names of the rooms and of what is at rest in them. */
  static String above(PathProblem problem, Viewport viewport, List<PlottedPath> paths) {
    Surroundings house = problem.surroundings();
    if (house.rooms().isEmpty()) {
      return "";
    }
    Projection view = viewport.projection();
    List<Envelope> ends = new ArrayList<>();
    for (Point end : List.of(problem.start(), problem.goal().place())) {
      Envelope mark = view.pixels(new PathProblem.Bounds(end, end));
      mark.expandBy(14);
      mark.translate(0, ends.isEmpty() ? -7 : 9);
      ends.add(mark);
    }
    return WallPlot.of(house, view)
        + "\n"
        + FloorLabels.of(
            viewport.pixels(),
            house.rooms().stream()
                .map(room -> new FloorLabels.Label(room.name(), view.pixels(room.floor()), false))
                .toList(),
            Stream.concat(problem.obstacles().stream(), house.furniture().stream())
                .filter(piece -> !piece.moves())
                .map(
                    piece ->
                        new FloorLabels.Label(
                            piece.name(), view.pixels(piece.bounds().grown(piece.radius())), false))
                .toList(),
            ends,
            paths.stream()
                .filter(path -> !path.faint())
                .flatMap(path -> view.lines(path.points()).stream())
                .toList());
  }
}
