package wary.runtime.joint;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.floorplan.RoomFloors;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;

/**
 * Tells where a path leads in a house. It holds ids, since a repair uses it in a house that was
 * built again from the same text.
 *
 * @param roomIds for each waypoint, its room. One on a wall's line has two, and one outside has
 *     none
 * @param destinationId the thing that the path's goal is near, if any
 */
public record HouseRoute(List<List<Long>> roomIds, @Nullable Long destinationId) {
  private static final BigDecimal NUDGE = new BigDecimal("0.000001");

  public static HouseRoute of(House house, List<Point> waypoints, @Nullable Thing destination) {
    RoomFloors floors = new RoomFloors(house);
    return new HouseRoute(
        waypoints.stream().map(point -> roomsAround(floors, point)).toList(),
        destination == null ? null : destination.id());
  }

  private static List<Long> roomsAround(RoomFloors floors, Point point) {
    return Stream.of(new Point(NUDGE, NUDGE), new Point(NUDGE, NUDGE.negate()))
        .flatMap(nudge -> Stream.of(point.plus(nudge), point.minus(nudge)))
        .flatMap(near -> floors.roomAt(near).stream())
        .map(Thing::id)
        .distinct()
        .toList();
  }

  List<Thing> roomsAt(int waypoint, House house) {
    return roomIds.get(waypoint).stream().map(id -> house.withId(id).orElseThrow()).toList();
  }

  Optional<Thing> destination(House house) {
    return Optional.ofNullable(destinationId).flatMap(house::withId);
  }
}
