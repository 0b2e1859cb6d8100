package wary.runtime.home.queries;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.HouseView;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.text.Spelling;

/** Decides which things are obstacles on a floor plan, and where they are. */
public final class Furniture {
  private static final Pattern PART_OF_ROOM =
      Pattern.compile(
          "floor|rug|carpet|(bath|door)?mat|wall|ceiling.*|door|doorjamb|window|curtains?|wall(lamp|pictureframe|shelf|phone)|lightswitch|powersocket");

  private static final int MAX_DEPTH = 8;

  /** A thing hangs if it is this far above the room's box, which begins 0.25 m below the floor. */
  private static final double HANGING_HEIGHT = 0.75;

  /** These are measured in the same way: up to 0.75 m above the floor, and on it. */
  private static final double LOW_HEIGHT = 1;

  private static final double RESTING_HEIGHT = 0.3;

  private Furniture() {}

  /** Returns true for floors, rugs, walls and ceilings, and for what is set into them. */
  public static boolean isPartOfTheRoom(Thing thing) {
    return PART_OF_ROOM.matcher(Spelling.normalize(thing.className())).matches();
  }

  /**
   * Returns true for a graph's furniture that a robot meets although it does not seem to stand on
   * the floor: a counter that hangs low on the wall, or one that is "inside" the dishwasher in it.
   */
  public static boolean isAlsoInTheWay(HouseView now, Thing thing) {
    Footprint place = thing.spec().footprint();
    if (place == null
        || place.height() == 0
        || !isFurniture(now, thing)
        || standsOnTheFloor(now, thing)) {
      return false;
    }
    return isOnNoFurniture(now, thing)
        ? heightInRoom(now, thing, place) < LOW_HEIGHT
        : heightInRoom(now, thing, place) < RESTING_HEIGHT && place.height() > HANGING_HEIGHT;
  }

  /** Returns false for a thing that has no position. */
  public static boolean standsOnTheFloor(HouseView now, Thing thing) {
    Footprint place = thing.spec().footprint();
    return place != null
        && heightInRoom(now, thing, place) < HANGING_HEIGHT
        && isFurniture(now, thing)
        && isOnNoFurniture(now, thing);
  }

  private static double heightInRoom(HouseView now, Thing thing, Footprint place) {
    return place.elevation()
        - GraphQueries.room(now, thing)
            .map(room -> room.spec().footprint())
            .map(Footprint::elevation)
            .orElse(0.0);
  }

  private static boolean isFurniture(HouseView now, Thing thing) {
    return !thing.isRoom() && !thing.equals(now.character()) && !isPartOfTheRoom(thing);
  }

  private static boolean isOnNoFurniture(HouseView now, Thing thing) {
    return Stream.concat(
            now.targets(thing, Relation.ON).stream(), now.targets(thing, Relation.INSIDE).stream())
        .allMatch(below -> below.isRoom() || isPartOfTheRoom(below));
  }

  /** Returns a thing's own footprint, or else that of what it is on, in or beside. */
  public static Optional<Footprint> position(HouseView now, Thing thing) {
    Thing at = thing;
    for (int depth = 0; at != null && depth < MAX_DEPTH; depth++) {
      if (at.spec().footprint() != null) {
        return Optional.of(at.spec().footprint());
      }
      at =
          GraphQueries.firstEdge(now, at, Relation.INSIDE, Relation.ON, Relation.CLOSE)
              .map(Edge::to)
              .orElse(null);
    }
    return Optional.empty();
  }
}
