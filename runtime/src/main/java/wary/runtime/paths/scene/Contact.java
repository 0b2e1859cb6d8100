package wary.runtime.paths.scene;

import wary.runtime.paths.geometry.Moment;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.geometry.Stroke;

/** The first touch within a move. */
public record Contact(Move move, Obstacle obstacle, Moment fraction) {
  public double time() {
    return move.start() + fraction.value() * (move.end() - move.start());
  }

  /** Where the robot's centre then is, rounded for the eye. */
  public Point place() {
    Stroke line = Stroke.of(move.from(), move.to(), 0);
    double part = fraction.value();
    int decimals = Math.max(4, Math.max(move.from().x().scale(), move.from().y().scale()));
    return Point.near(
        line.x() + part * (line.toX() - line.x()),
        line.y() + part * (line.toY() - line.y()),
        decimals);
  }

  /** Such as "touches box at (0.1, 0.2), at time 0.5". */
  public String phrase() {
    return "touches " + obstacle.name() + " at " + place() + ", at time " + Point.roughly(time());
  }
}
