package wary.runtime.floorplan;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoublePredicate;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.House;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.PathProblem.Bounds;

/** Says where each room's floor is, and which room a point is in. */
public final class RoomFloors {
  /** The floors of two rooms that share a wall may be this many metres apart. */
  public static final BigDecimal MAX_WALL_GAP = new BigDecimal("0.3");

  /** Current VirtualHome grows each room's box by this many metres on every side. */
  private static final double PADDING = 0.25;

  private static final double PADDING_SLACK = 0.05;
  private static final int DECIMALS = 3;

  private final Map<Thing, Bounds> floors = new LinkedHashMap<>();

  public RoomFloors(House house) {
    List<Thing> rooms =
        house.things().stream().filter(Thing::isRoom).filter(RoomFloors::hasArea).toList();
    boolean padded = rooms.stream().anyMatch(room -> isPadded(room, rooms));
    for (Thing room : rooms) {
      Footprint place = footprint(room);
      Bounds inner = box(place).grown(BigDecimal.valueOf(padded ? -PADDING : 0));
      Bounds floor = tiledFloor(house, room).orElse(inner);
      if (floor.hasArea()) {
        floors.put(room, floor);
      }
    }
  }

  /** Returns the floor of each room that has a position and a size, in the house's order. */
  public Map<Thing, Bounds> floors() {
    return Collections.unmodifiableMap(floors);
  }

  /**
   * Returns the room that a point is in. Where floors overlap, the smaller room wins. A point in
   * the wall between two rooms is in the nearer one. Returns empty outside the house.
   */
  public Optional<Thing> roomAt(Point point) {
    List<Map.Entry<Thing, Bounds>> near =
        floors.entrySet().stream()
            .filter(room -> point.isWithin(MAX_WALL_GAP, room.getValue().nearest(point)))
            .sorted(
                Comparator.<Map.Entry<Thing, Bounds>>comparingDouble(
                        room -> point.distance(room.getValue().nearest(point)))
                    .thenComparing(room -> room.getValue().area()))
            .toList();
    return near.size() > 1 || (near.size() == 1 && near.get(0).getValue().contains(point))
        ? Optional.of(near.get(0).getKey())
        : Optional.empty();
  }

  /** Returns a footprint's box, in metres to three decimals. */
  public static Bounds box(Footprint place) {
    return new Bounds(
        Point.near(place.x() - place.width() / 2, place.y() - place.depth() / 2, DECIMALS),
        Point.near(place.x() + place.width() / 2, place.y() + place.depth() / 2, DECIMALS));
  }

  static Bounds box(Thing thing) {
    return box(footprint(thing));
  }

  static boolean hasArea(Thing thing) {
    Footprint place = thing.spec().footprint();
    return place != null && box(place).hasArea();
  }

  static Footprint footprint(Thing thing) {
    return requireNonNull(thing.spec().footprint());
  }

  /** A padded box begins below the floor, and overlaps its neighbour by twice the padding. */
  private static boolean isPadded(Thing room, List<Thing> rooms) {
    Footprint place = footprint(room);
    DoublePredicate isPadding = length -> Math.abs(length - PADDING) < PADDING_SLACK;
    return place.height() > 0
        && (isPadding.test(-place.elevation())
            || rooms.stream()
                .map(other -> box(place).intersection(box(other)).size())
                .anyMatch(
                    overlap -> isPadding.test(overlap.x().min(overlap.y()).doubleValue() / 2)));
  }

  /** In older scenes a room's box also holds its open doors, so only the tiles show its floor. */
  private static Optional<Bounds> tiledFloor(House house, Thing room) {
    Bounds whole = box(room);
    return house.named("floor").stream()
        .filter(tile -> footprint(room).height() > 0 && hasArea(tile))
        .filter(tile -> Locations.isIn(house.initialState(), tile, room))
        .map(tile -> box(tile))
        .reduce(Bounds::union)
        .map(whole::intersection)
        .filter(
            tiles -> tiles.hasArea() && tiles.area().add(tiles.area()).compareTo(whole.area()) > 0);
  }
}
