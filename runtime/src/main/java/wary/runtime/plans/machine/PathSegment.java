package wary.runtime.plans.machine;

import java.util.List;
import wary.runtime.paths.geometry.Point;

/**
 * Names one tick's part of following a path. A path of one waypoint has one part, of no length.
 *
 * @param index the index of the waypoint that it leaves
 */
public record PathSegment(String path, List<Point> waypoints, int index) {
  public Point end() {
    return waypoints.get(Math.min(index + 1, waypoints.size() - 1));
  }
}
