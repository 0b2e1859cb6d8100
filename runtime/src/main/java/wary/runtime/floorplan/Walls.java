package wary.runtime.floorplan;

import static wary.runtime.floorplan.RoomFloors.MAX_WALL_GAP;
import static wary.runtime.floorplan.RoomFloors.box;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wary.runtime.home.world.House;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.scene.Obstacle;
import wary.runtime.paths.scene.PathProblem.Bounds;

/**
 * Builds a wall along each side of each room's floor, and opens it at the doorways. A graph's own
 * wall boxes will not do, since a corner's is a whole cube and none has a gap for its door.
 */
public final class Walls {
  /** VirtualHome's walls are this many metres thick. A written house's have no thickness. */
  private static final BigDecimal THICKNESS = new BigDecimal("0.06");

  /**
   * Describes a doorway as the gap that it leaves.
   *
   * @param gap it spans the walls on both sides, and so has no area if those are one thin line
   * @param rooms those whose wall it opens
   */
  public record Opening(Bounds gap, BigDecimal width, List<Thing> rooms) {}

  private final Map<Thing, List<Strip>> sides = new LinkedHashMap<>();
  private final List<Strip> gaps = new ArrayList<>();
  private final List<Opening> openings = new ArrayList<>();
  private final List<Obstacle> obstacles = new ArrayList<>();

  Walls(House house, Map<Thing, Bounds> floors) {
    floors.forEach(
        (room, floor) ->
            sides.put(
                room,
                Strip.around(
                    floor, RoomFloors.footprint(room).height() > 0 ? THICKNESS : BigDecimal.ZERO)));
    house.doorways().forEach(doorway -> open(Strip.of(RoomFloors.box(doorway.opening()))));
    placed(house, "doorjamb").forEach(jamb -> open(Strip.of(box(jamb))));
    sides.forEach(
        (room, walls) -> walls.forEach(wall -> add("the " + room.className() + " wall", wall)));
    placed(house, "wall")
        .map(wall -> Strip.of(box(wall)))
        .filter(this::isPartition)
        .forEach(wall -> add("an inner wall", wall));
    placed(house, "door")
        .filter(door -> house.initialState().is(door, ObjectState.CLOSED))
        .flatMap(door -> gaps.stream().filter(gap -> !gap.box().intersection(box(door)).isEmpty()))
        .forEach(gap -> obstacles.add(Obstacle.box("a closed door", gap.box())));
  }

  /** Returns the pieces of wall, and the closed doors. */
  public List<Obstacle> obstacles() {
    return Collections.unmodifiableList(obstacles);
  }

  public List<Opening> openings() {
    return Collections.unmodifiableList(openings);
  }

  private static Stream<Thing> placed(House house, String className) {
    return house.named(className).stream()
        .filter(thing -> thing.className().equals(className) && thing.spec().footprint() != null);
  }

  /** Opens the nearest wall of each room that lies along a doorway. */
  private void open(Strip doorway) {
    Strip gap = doorway;
    List<Thing> rooms = new ArrayList<>();
    for (Map.Entry<Thing, List<Strip>> room : sides.entrySet()) {
      Optional<Strip> wall =
          room.getValue().stream()
              .filter(side -> side.isBeside(doorway, MAX_WALL_GAP))
              .min(Comparator.comparing(doorway::gapTo));
      if (wall.isPresent()) {
        rooms.add(room.getKey());
        gap = gap.through(wall.get());
      }
    }
    // A doorway that both of its rooms declare is still one.
    if (!gaps.contains(gap)) {
      gaps.add(gap);
      openings.add(new Opening(gap.box(), gap.length(), rooms));
    }
  }

  /** A thin wall box that is not along a room's side divides a room. */
  private boolean isPartition(Strip wall) {
    return wall.thickness().compareTo(MAX_WALL_GAP) <= 0
        && wall.length().signum() > 0
        && sides.values().stream()
            .flatMap(List::stream)
            .noneMatch(side -> side.isBeside(wall, THICKNESS));
  }

  private void add(String name, Strip wall) {
    List<Strip> pieces = List.of(wall);
    for (Strip gap : gaps) {
      pieces = pieces.stream().flatMap(piece -> piece.without(gap)).toList();
    }
    pieces.forEach(piece -> obstacles.add(Obstacle.box(name, piece.box())));
  }
}
