package wary.dsl.exporters;

import static wary.dsl.exporters.Escapes.xml;

import java.util.ArrayList;
import java.util.List;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.Surroundings;

/** Draws a house's walls and doorways, for the pictures of both scripts and paths. */
final class WallPlot {
  private static final double LEAST_THICKNESS = 3;

  private WallPlot() {}

  static String of(Surroundings house, Projection view) {
    List<String> shapes = new ArrayList<>();
    for (PathProblem.Bounds doorway : house.doorways()) {
      shapes.add(
          "<rect class=\"doorway\" %s fill=\"#009e73\" fill-opacity=\"0.35\"><title>doorway</title></rect>"
              .formatted(view.rectangle(doorway, LEAST_THICKNESS)));
    }
    for (Obstacle wall : house.walls()) {
      shapes.add(
          "<rect class=\"wall\" %s fill=\"#2f3b4a\"><title>%s</title></rect>"
              .formatted(view.rectangle(wall.bounds(), LEAST_THICKNESS), xml(wall.name())));
    }
    return String.join("\n", shapes);
  }
}
