package wary.runtime.floorplan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.PathProblem;
import wary.runtime.paths.scene.PathProblem.Bounds;
import wary.runtime.paths.scene.ReachRegion;
import wary.runtime.paths.scene.Surroundings;

/** Holds a house's floors, walls and furniture, and puts path problems among them. */
public final class FloorPlan {
  private final HouseState house;
  private final Map<Thing, Bounds> floors;
  private final Walls walls;

  public FloorPlan(HouseState house) {
    this.house = house;
    floors = new RoomFloors(house.house()).floors();
    walls = new Walls(house.house(), floors);
  }

  /** Returns the floor of each room that has a position and a size. */
  public Map<Thing, Bounds> floors() {
    return floors;
  }

  public Walls walls() {
    return walls;
  }

  /** Returns the first room that has no floor, if there is one. */
  public Optional<Thing> roomWithoutAFloor() {
    return house.house().things().stream()
        .filter(thing -> thing.isRoom() && !floors.containsKey(thing))
        .findFirst();
  }

  /** Returns whether a doorway and a problem's own bounds let the robot out of its room. */
  public boolean canBeLeft(Thing room, @Nullable Bounds bounds) {
    Bounds own = RoomFloors.box(room);
    return bounds != null
        && !own.union(bounds).equals(own)
        && walls.openings().stream().anyMatch(opening -> opening.rooms().contains(room));
  }

  /**
   * Returns where a robot can use a thing from, or empty if it has no place. A room is its floor.
   *
   * @param fromAnySide whether the planner may choose a thing's side; a room is entered to its
   *     middle
   */
  public Optional<ReachRegion> reach(Thing thing, BigDecimal robotRadius, boolean fromAnySide) {
    Optional<Bounds> floor =
        (thing.isRoom() ? Optional.of(thing) : Locations.room(house, thing)).map(floors::get);
    Optional<Bounds> box =
        thing.isRoom() ? floor : Furniture.position(house, thing).map(RoomFloors::box);
    return box.flatMap(
        place ->
            floor.map(
                room ->
                    new ReachRegion(
                        place,
                        robotRadius.add(ReachRegion.ARM_LENGTH),
                        room,
                        fromAnySide && !thing.isRoom())));
  }

  /** Lets a problem span the house, in which some room must have a floor. */
  public PathProblem throughout(PathProblem written) {
    Bounds whole = floors.values().stream().reduce(Bounds::union).orElseThrow();
    return written.inHouse(
        Objects.requireNonNullElse(written.bounds(), whole),
        furniture(this::isInTheWay, new HashMap<>()),
        surroundings(List.of(), written.bounds() == null ? outside(whole) : List.of(), false));
  }

  /** Puts a problem in a room that has a floor. Furniture that reaches in counts as the room's. */
  public PathProblem inRoom(PathProblem written, Thing room) {
    Bounds own = RoomFloors.box(room);
    Bounds bounds = Objects.requireNonNullElse(written.bounds(), own);
    Map<String, Integer> counts = new HashMap<>();
    // Tapes name a room's own obstacles, so that list holds only what stands on its floor.
    Predicate<Thing> isOwn =
        thing ->
            Furniture.standsOnTheFloor(house, thing)
                && own.intersection(RoomFloors.box(thing)).hasArea();
    List<Obstacle> inside = furniture(isOwn, counts);
    List<Obstacle> elsewhere = furniture(isOwn.negate().and(this::isInTheWay), counts);
    boolean outOfReach =
        written.clearance().signum() == 0
            && own.union(bounds).equals(own)
            && Stream.concat(walls.obstacles().stream(), elsewhere.stream())
                .noneMatch(each -> reachesInto(each.bounds(), own));
    return written.inHouse(
        bounds,
        inside,
        surroundings(elsewhere, written.bounds() == null ? outside(own) : List.of(), outOfReach));
  }

  private boolean isInTheWay(Thing thing) {
    return Furniture.standsOnTheFloor(house, thing) || Furniture.isAlsoInTheWay(house, thing);
  }

  private static boolean reachesInto(Bounds wall, Bounds room) {
    return wall.lower().x().compareTo(room.upper().x()) < 0
        && wall.upper().x().compareTo(room.lower().x()) > 0
        && wall.lower().y().compareTo(room.upper().y()) < 0
        && wall.upper().y().compareTo(room.lower().y()) > 0;
  }

  private Surroundings surroundings(
      List<Obstacle> furniture, List<Obstacle> outside, boolean outOfReach) {
    return new Surroundings(
        floors.entrySet().stream()
            .map(room -> new Surroundings.Room(room.getKey().className(), room.getValue()))
            .toList(),
        walls.openings().stream().map(Walls.Opening::gap).toList(),
        walls.obstacles(),
        furniture,
        outside,
        outOfReach);
  }

  /** Names the second piece of a class {@code chair_2}, and so on. */
  private List<Obstacle> furniture(Predicate<Thing> wanted, Map<String, Integer> counts) {
    List<Obstacle> pieces = new ArrayList<>();
    for (Thing thing : house.house().things()) {
      if (RoomFloors.hasArea(thing) && wanted.test(thing)) {
        int count = counts.merge(thing.className(), 1, Integer::sum);
        pieces.add(
            Obstacle.box(
                thing.className() + (count == 1 ? "" : "_" + count), RoomFloors.box(thing)));
      }
    }
    return pieces;
  }

  /** Nothing is known of what is in no room, so it is filled in. */
  private List<Obstacle> outside(Bounds whole) {
    List<Bounds> rest = List.of(whole);
    for (Bounds known :
        Iterables.concat(floors.values(), Lists.transform(walls.openings(), Walls.Opening::gap))) {
      rest = rest.stream().flatMap(box -> without(box, known)).toList();
    }
    return rest.stream().map(box -> Obstacle.box("the outside", box)).toList();
  }

  private static Stream<Bounds> without(Bounds box, Bounds other) {
    Bounds hole = box.intersection(other);
    if (!hole.hasArea()) {
      return Stream.of(box);
    }
    Point lower = hole.lower();
    Point upper = hole.upper();
    return Stream.of(
            new Bounds(box.lower(), new Point(box.upper().x(), lower.y())),
            new Bounds(new Point(box.lower().x(), upper.y()), box.upper()),
            new Bounds(new Point(box.lower().x(), lower.y()), new Point(lower.x(), upper.y())),
            new Bounds(new Point(upper.x(), lower.y()), new Point(box.upper().x(), upper.y())))
        .filter(Bounds::hasArea);
  }
}
