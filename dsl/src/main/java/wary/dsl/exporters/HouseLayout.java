package wary.dsl.exporters;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;

/** Places things on a floor plan, in metres. A thing without a position gets a made-up one. */
final class HouseLayout {
  private static final double ROOM_SIDE = 4;
  private static final double SPOT = 0.5;
  private static final int SPOTS_AROUND = 8;

  final Map<Thing, Footprint> rooms = new LinkedHashMap<>();
  final Map<Thing, Footprint> furniture = new LinkedHashMap<>();
  final Envelope extent = new Envelope();

  /** This is true if any position is made up. */
  boolean schematic;

  /** This is null unless every room has a floor. */
  final @Nullable WalkPlanner walks;

  private final HouseState start;
  private final Map<Thing, Integer> spotsTaken = new HashMap<>();

  /** Lays out a house so that every thing that a script uses has a place. */
  HouseLayout(HouseState start, Collection<Thing> used) {
    this.start = start;
    List<Thing> all = start.house().things().stream().filter(Thing::isRoom).toList();
    walks = WalkPlanner.of(start.house()).orElse(null);
    schematic = walks == null;
    int columns = (int) Math.ceil(Math.sqrt(all.size()));
    for (Thing room : all) {
      int row = rooms.size() / columns;
      Footprint place =
          walks == null
              ? new Footprint(
                  rooms.size() % columns * ROOM_SIDE, -row * ROOM_SIDE, ROOM_SIDE, ROOM_SIDE)
              : walks.floor(room);
      rooms.put(room, place);
      extent.expandToInclude(place.x() - place.width() / 2, place.y() - place.depth() / 2);
      extent.expandToInclude(place.x() + place.width() / 2, place.y() + place.depth() / 2);
    }
    if (!schematic) {
      start.house().things().stream()
          .filter(
              thing ->
                  Furniture.standsOnTheFloor(start, thing)
                      || Furniture.isAlsoInTheWay(start, thing))
          .forEach(thing -> furniture.put(thing, Objects.requireNonNull(thing.spec().footprint())));
    }
    boolean measured = !schematic;
    used.stream()
        .filter(thing -> !thing.isRoom() && !thing.equals(start.character()))
        .forEach(thing -> place(base(start, thing), measured));
  }

  /** Returns the piece of furniture that a thing is now on or in, or else the thing itself. */
  Thing base(HouseState now, Thing thing) {
    Set<Thing> seen = new HashSet<>();
    Thing at = thing;
    while (!furniture.containsKey(at) && seen.add(at)) {
      Thing inner = at;
      at =
          GraphQueries.firstEdge(now, at, Relation.INSIDE, Relation.ON)
              .map(Edge::to)
              .filter(below -> !Furniture.isPartOfTheRoom(below) && !below.equals(now.character()))
              .orElse(inner);
    }
    return at;
  }

  /** Returns where the character stands to use a thing, which is on the open floor if it can be. */
  Point standingPlace(HouseState now, Thing thing) {
    Thing room = (thing.isRoom() ? Optional.of(thing) : Locations.room(now, thing)).orElse(null);
    Optional<Point> free =
        walks == null || room == null
            ? Optional.empty()
            : walks.standingPlace(room, furniture.get(base(now, thing)));
    Footprint rough = beside(now, thing);
    return free.orElse(Point.near(rough.x(), rough.y(), 3));
  }

  /** Returns a place at the thing's edge, towards the room's middle. */
  private Footprint beside(HouseState now, Thing thing) {
    Footprint room = Locations.room(now, thing).map(rooms::get).orElse(new Footprint(0, 0, 0, 0));
    Footprint piece = furniture.get(base(now, thing));
    if (piece == null) {
      return room;
    }
    double east = room.x() - piece.x();
    double north = room.y() - piece.y();
    double part =
        Math.min(
            1,
            Math.min(
                (piece.width() + SPOT) / 2 / Math.abs(east),
                (piece.depth() + SPOT) / 2 / Math.abs(north)));
    return new Footprint(piece.x() + part * east, piece.y() + part * north, 0, 0);
  }

  private void place(Thing thing, boolean measured) {
    Thing room = GraphQueries.room(start, thing).orElse(null);
    if (furniture.containsKey(thing) || room == null) {
      return;
    }
    Footprint own = measured ? Furniture.position(start, thing).orElse(null) : null;
    Footprint floor = Objects.requireNonNull(rooms.get(room));
    if (own == null) {
      int spot = spotsTaken.merge(room, 1, Integer::sum) - 1;
      double angle = 2 * Math.PI * spot * 3 / SPOTS_AROUND;
      double out = (measured ? 0.2 : 0.34) / (1 + (double) spot / SPOTS_AROUND / 2);
      own =
          new Footprint(
              floor.x() + out * floor.width() * Math.cos(angle),
              floor.y() + out * floor.depth() * Math.sin(angle),
              SPOT,
              SPOT);
      schematic = true;
    }
    furniture.put(thing, own);
  }
}
