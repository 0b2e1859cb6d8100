package wary.runtime.home.planning;

import com.google.common.collect.Maps;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseView;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Ranks things by how easily the character gets at them. */
public final class Nearby {
  private Nearby() {}

  /** Puts first what is held, then what is in the room, and last what is shut away. */
  public static Comparator<Thing> first(HouseView now) {
    Optional<Thing> room = GraphQueries.room(now, now.character());
    // A sort asks for each rank many times, and finding a thing's room is slow.
    Map<Thing, Integer> ranks = new HashMap<>();
    return Comparator.comparingInt(
        thing -> ranks.computeIfAbsent(thing, any -> rank(now, room, thing)));
  }

  private static int rank(HouseView now, Optional<Thing> room, Thing thing) {
    if (GraphQueries.holds(now, thing)) {
      return 0;
    }
    return (Locations.room(now, thing).equals(room) ? 4 : 8)
        + (GraphQueries.closedContainer(now, thing).isPresent() ? 2 : 0)
        + (now.has(now.character(), Relation.CLOSE, thing) ? 0 : 1);
  }

  public static Stream<Thing> things(HouseView now, Predicate<Thing> wanted) {
    return now.house().things().stream().filter(wanted).sorted(first(now));
  }

  /** Returns the places to put something down. Tables and counters come before seats and floors. */
  public static Stream<Thing> surfaces(HouseView now, Predicate<Thing> wanted) {
    Optional<Thing> room = GraphQueries.room(now, now.character());
    List<Thing> all =
        things(
                now,
                thing ->
                    thing.has(Property.SURFACES)
                        && !thing.has(Property.GRABBABLE)
                        && wanted.test(thing))
            .toList();
    Map<Thing, Integer> ranks =
        Maps.toMap(
            all, thing -> (Locations.room(now, thing).equals(room) ? 0 : 3) + awkwardness(thing));
    return all.stream().sorted(Comparator.comparing(ranks::get));
  }

  private static int awkwardness(Thing surface) {
    if (Furniture.isPartOfTheRoom(surface)) {
      return 2;
    }
    return surface.has(Property.SITTABLE) || surface.has(Property.HAS_SWITCH) ? 1 : 0;
  }
}
