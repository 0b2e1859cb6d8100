package wary.runtime.paths.planner;

import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Move;

/** A place where a route turns or waits, and when the robot is there. */
record Stop(Point place, long time) {
  Move to(Stop next) {
    return new Move(place, next.place, time, next.time);
  }
}
