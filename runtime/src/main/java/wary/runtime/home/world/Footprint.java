package wary.runtime.home.world;

/** A rectangle on the floor plan, in metres: its centre and its extent along each axis. */
public record Footprint(double x, double y, double width, double depth) {}
