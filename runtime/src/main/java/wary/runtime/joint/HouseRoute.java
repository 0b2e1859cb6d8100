package wary.runtime.joint;

import wary.runtime.floorplan.RoomFloors;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;

/**
 * Tells where a path leads in a house.
 *
 * @param rooms for each waypoint, its room. One on a wall's line has two, and one outside has none
 * @param destination the thing that the path's goal is near, if any
 */
public record HouseRoute(List<List<Thing>> rooms, @Nullable Thing destination) {
  private static final BigDecimal NUDGE = new BigDecimal("0.000001");

  public static HouseRoute of(House house, List<Point> waypoints, @Nullable Thing destination) {
    RoomFloors floors = new RoomFloors(house);
return new HouseRoute(
        waypoints.stream().map(point -> roomsAround(floors, point)).toList(), destination);
  }

  private static List<Thing> roomsAround(RoomFloors floors, Point point) {
    return Stream.of(new Point(NUDGE, NUDGE), new Point(NUDGE, NUDGE.negate()))
        .flatMap(nudge -> Stream.of(point.plus(nudge), point.minus(nudge)))
        .flatMap(near -> floors.roomAt(near).stream())
        .distinct()
        .toList();
  }
}
