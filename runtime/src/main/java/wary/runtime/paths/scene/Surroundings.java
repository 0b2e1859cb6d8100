package wary.runtime.paths.scene;

import java.util.List;
import java.util.stream.Stream;
import wary.runtime.paths.scene.PathProblem.Bounds;

/**
 * Holds the house around a problem.
 *
 * @param doorways each is the gap that it leaves in the walls
 * @param furniture the pieces that are not among the problem's own obstacles
 * @param outside rectangles that cover what is in no room
 * @param outOfReach whether the bounds keep the robot in its room, whose walls it may then touch
 */
public record Surroundings(
    List<Room> rooms,
    List<Bounds> doorways,
    List<Obstacle> walls,
    List<Obstacle> furniture,
    List<Obstacle> outside,
    boolean outOfReach) {
  public static final Surroundings NONE =
      new Surroundings(List.of(), List.of(), List.of(), List.of(), List.of(), false);

  /** Names a room's floor. */
  public record Room(String name, Bounds floor) {}

  /** Returns what the robot must avoid. */
  public List<Obstacle> obstacles() {
    return outOfReach
        ? List.of()
        : Stream.of(walls, furniture, outside).flatMap(List::stream).toList();
  }

  Surroundings withinReach() {
    return new Surroundings(rooms, doorways, walls, furniture, outside, false);
  }
}
