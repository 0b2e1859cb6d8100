package wary.runtime.home.queries;

import static wary.runtime.home.world.Relation.INSIDE;
import static wary.runtime.home.world.Relation.ON;

import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.HouseView;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/**
 * Says where things really are. VirtualHome's graph leaves a carried thing in the previous room,
 * and the character on a seat after it stood up. Conditions and messages must not repeat that.
 */
public final class Locations {
  private Locations() {}

  public static Optional<Thing> room(HouseView now, Thing thing) {
    Set<Thing> seen = new HashSet<>();
    Thing at = thing;
    while (!at.equals(now.character()) && seen.add(at)) {
      if (GraphQueries.holds(now, at)) {
        return GraphQueries.room(now, now.character());
      }
      if (now.droppedIn(at).isPresent()) {
        return now.droppedIn(at);
      }
      Optional<Edge> support = GraphQueries.firstEdge(now, at, INSIDE, ON);
      if (support.isEmpty() || !moved(now, at)) {
        break;
      }
      at = support.get().to();
    }
    return GraphQueries.room(now, at);
  }

  /** Returns whether the thing, or something it stands on, is in the place at any depth. */
  public static boolean isIn(HouseView now, Thing thing, Thing place) {
    if (place.isRoom()) {
      return !thing.isRoom() && room(now, thing).equals(Optional.of(place));
    }
    Set<Thing> seen = new HashSet<>();
    Deque<Thing> open = new ArrayDeque<>(List.of(thing));
    while (!open.isEmpty()) {
      Thing at = open.pop();
      if (now.has(at, INSIDE, place)) {
        return true;
      }
      Stream.concat(now.targets(at, INSIDE).stream(), supports(now, at).stream())
          .filter(seen::add)
          .forEach(open::push);
    }
    return false;
  }

  /** Returns whether the thing is in or on the place, at any depth. */
  public static boolean isInOrOn(HouseView now, Thing thing, Thing place) {
    return place.isRoom() ? isIn(now, thing, place) : carriers(now, thing).contains(place);
  }

  /** Returns all that a thing is in or on, the nearest first, and no room. */
  public static List<Thing> carriers(HouseView now, Thing thing) {
    List<Thing> found = new ArrayList<>(List.of(thing));
    for (int index = 0; index < found.size(); index++) {
      Thing at = found.get(index);
      for (Thing below : Iterables.concat(now.targets(at, INSIDE), supports(now, at))) {
        if (!below.isRoom() && !found.contains(below)) {
          found.add(below);
        }
      }
    }
    return found.subList(1, found.size());
  }

  /** Returns what a thing is directly on. */
  public static List<Thing> supports(HouseView now, Thing thing) {
    List<Thing> recorded = now.targets(thing, ON);
    if (!thing.equals(now.character())) {
      return recorded;
    }
    return recorded.stream()
        .filter(seat -> GraphQueries.isSittingOrLying(now) && now.has(thing, Relation.CLOSE, seat))
        .toList();
  }

  /** Returns the words that follow "is", such as "on the table in the kitchen". */
  public static String phrase(HouseView now, Thing thing) {
    if (GraphQueries.holds(now, thing)) {
      return "in the character's hand";
    }
    if (now.has(thing, ON, now.character())) {
      return "worn by the character";
    }
    String room = room(now, thing).map(found -> "in " + found).orElse("in no room");
    return GraphQueries.firstEdge(now, thing, INSIDE)
        .map(edge -> "inside " + edge.to() + " " + room)
        .or(() -> supports(now, thing).stream().findFirst().map(on -> "on " + on + " " + room))
        .orElse(room);
  }

  /** Returns a whole clause, such as "the plate is on the table in the kitchen". */
  public static String sentence(HouseView now, Thing thing) {
    return thing + " is " + (thing.isRoom() ? "a room" : phrase(now, thing));
  }

  private static boolean moved(HouseView now, Thing thing) {
    HouseView initial = now.house().initialState();
    return !now.targets(thing, INSIDE).equals(initial.targets(thing, INSIDE))
        || !now.targets(thing, ON).equals(initial.targets(thing, ON));
  }
}
