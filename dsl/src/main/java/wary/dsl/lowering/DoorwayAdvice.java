package wary.dsl.lowering;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import wary.runtime.floorplan.RoomFloors;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.Surroundings;
import wary.runtime.paths.scene.Surroundings.Room;

/** Points to a missing or narrow doorway, when a goal in another room cannot be reached. */
final class DoorwayAdvice {
  private DoorwayAdvice() {}

  /** Returns words to end the message with, or none. */
  static String of(PathProblem problem) {
    Surroundings house = problem.surroundings();
    List<Room> goalRooms = roomsAt(problem.goal().place(), house);
    List<Room> startRooms = roomsAt(problem.start(), house);
    if (goalRooms.isEmpty() || !Collections.disjoint(goalRooms, startRooms)) {
      return "";
    }
    if (house.doorways().isEmpty()) {
      return "; this house has no doorways, which a room declares as 'doorway at (x, y) width 0.9'";
    }
    return Stream.concat(goalRooms.stream(), startRooms.stream())
        .filter(room -> house.doorways().stream().noneMatch(gap -> joins(gap, room, house)))
        .findFirst()
        .map(DoorwayAdvice::noWayOut)
        .orElseGet(() -> narrow(problem));
  }

  private static List<Room> roomsAt(Point point, Surroundings house) {
    return house.rooms().stream().filter(room -> room.floor().contains(point)).toList();
  }

  private static boolean joins(PathProblem.Bounds gap, Room room, Surroundings house) {
    Point middle = gap.middle();
    List<Room> beside =
        house.rooms().stream()
            .filter(each -> middle.isWithin(RoomFloors.MAX_WALL_GAP, each.floor().nearest(middle)))
            .toList();
    return beside.size() > 1 && beside.contains(room);
  }

  private static String noWayOut(Room room) {
    return "; no doorway joins the %s to another room, and one does so only within %s of both"
        .formatted(room.name(), Point.spell(RoomFloors.MAX_WALL_GAP));
  }

  private static String narrow(PathProblem problem) {
    BigDecimal needed = problem.radius().add(problem.clearance()).multiply(BigDecimal.valueOf(2));
    return problem.surroundings().doorways().stream()
        .filter(gap -> gap.size().maxNorm().compareTo(needed) <= 0)
        .findFirst()
        .map(
            gap ->
                "; the doorway at %s is only %s wide"
                    .formatted(gap.middle(), Point.spell(gap.size().maxNorm())))
        .orElse("");
  }
}
