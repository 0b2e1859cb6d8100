package wary.runtime.home.world;

/**
 * A rectangle on the floor plan, in metres: its centre, its extent along each axis, and the height
 * of its underside.
 */
public record Footprint(double x, double y, double width, double depth, double elevation) {
  public Footprint(double x, double y, double width, double depth) {
    this(x, y, width, depth, 0);
  }
}
