package wary.runtime.paths.planner;

import wary.runtime.paths.geometry.Motion;

/**
 * Marks a place just clear of an obstacle, or within the goal, and moves along with it. A shortest
 * path turns only at such places.
 *
 * @param heading the direction of the outline through it, in radians
 * @param spread how far a leg that only grazes the outline can differ from that heading
 */
record RoadmapVertex(double x, double y, Motion motion, double heading, double spread) {
  /** Creates a vertex that can be passed in any direction. */
  static RoadmapVertex anyDirection(double x, double y, Motion motion) {
    return new RoadmapVertex(x, y, motion, 0, Math.PI / 2);
  }
}
