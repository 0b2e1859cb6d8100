package wary.dsl.exporters;

import static wary.dsl.exporters.Escapes.px;

import java.math.BigDecimal;
import java.math.MathContext;
import wary.runtime.paths.scene.OccupancyMap;
import wary.runtime.paths.scene.OccupancyMap.Cell;

/** Draws a map's filled cells, as one line for each run of them in a row. */
final class MapPlot {
  private MapPlot() {}

  /** Where a pixel of the picture has several cells, it shows as filled if any of them is. */
  static String of(OccupancyMap map, Projection view) {
    double cellPixels = map.resolution().doubleValue() * view.scale();
    int group =
        (int) Math.max(1, Math.min(Math.max(map.width(), map.height()), Math.ceil(1 / cellPixels)));
    StringBuilder occupied = new StringBuilder();
    StringBuilder unknown = new StringBuilder();
    for (int row = 0; row * group < map.height(); row++) {
      int begins = 0;
      Cell run = Cell.FREE;
      for (int column = 0; run != Cell.FREE || column * group < map.width(); column++) {
        Cell cell = worst(map, column * group, row * group, group);
        if (cell != run) {
          if (run != Cell.FREE) {
            (run == Cell.OCCUPIED ? occupied : unknown)
                .append("M" + begins + " " + row + ".5h" + (column - begins));
          }
          run = cell;
          begins = column;
        }
      }
    }
    return """
        <g class="map" data-part="map" transform="translate(%s %s) scale(%s -%3$s)" fill="none" shape-rendering="crispEdges">
          <path class="unknown" stroke="#c9d0d9" d="%s"><title>unknown</title></path>
          <path class="occupied" stroke="#2f3b4a" d="%s"><title>occupied</title></path>
        </g>"""
        .formatted(
            px(view.x(map.origin().x().doubleValue())),
            px(view.y(map.origin().y().doubleValue())),
            BigDecimal.valueOf(cellPixels * group).round(MathContext.DECIMAL32).toPlainString(),
            unknown,
            occupied);
  }

  private static Cell worst(OccupancyMap map, int left, int bottom, int side) {
    Cell worst = Cell.FREE;
    for (int row = bottom; row < bottom + side; row++) {
      for (int column = left; column < left + side; column++) {
        if (worst != Cell.OCCUPIED && map.isFilled(column, row)) {
          worst = map.cell(column, row);
        }
      }
    }
    return worst;
  }
}
