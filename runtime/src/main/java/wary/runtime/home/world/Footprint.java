package wary.runtime.home.world;

/**
 * Gives a thing's centre and size on the floor plan, in metres.
 *
 * @param elevation how high its underside is
 * @param height 0 in a written house, which is flat
 */
public record Footprint(
    double x, double y, double width, double depth, double elevation, double height) {
  public Footprint(double x, double y, double width, double depth) {
    this(x, y, width, depth, 0, 0);
  }
}
