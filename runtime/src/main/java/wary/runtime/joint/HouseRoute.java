package wary.runtime.joint;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
 * @param roomIds for each waypoint, its room. One on a wall's line has two if the path begins there
 *     or runs along that line, and one outside has none
 * @param destinationId the thing that the path's goal is near, if any
 */
public record HouseRoute(List<List<Long>> roomIds, @Nullable Long destinationId) {
  private static final BigDecimal NUDGE = new BigDecimal("0.000001");
  private static final double STEP_BACK = 0.001;
  private static final int DECIMALS = 9;

  public static HouseRoute of(House house, List<Point> waypoints, @Nullable Thing destination) {
    RoomFloors floors = new RoomFloors(house);
    return new HouseRoute(
        IntStream.range(0, waypoints.size())
            .mapToObj(index -> roomsOnArrival(floors, waypoints, index))
            .toList(),
        destination == null ? null : destination.id());
  }

  /** A segment that ends on a wall's line has not left the room that it came through. */
  private static List<Long> roomsOnArrival(RoomFloors floors, List<Point> waypoints, int index) {
    Point end = waypoints.get(index);
    List<Long> around = roomsAround(floors, end);
    Point from = waypoints.get(Math.max(0, index - 1));
    if (around.size() < 2 || from.equals(end)) {
      return around;
    }
    Point back = from.minus(end);
    double share = STEP_BACK / from.distance(end);
    Point justBefore =
        end.plus(
            Point.near(back.x().doubleValue() * share, back.y().doubleValue() * share, DECIMALS));
    List<Long> cameThrough =
        roomsAround(floors, justBefore).stream().filter(around::contains).toList();
    return cameThrough.isEmpty() ? around : cameThrough;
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
