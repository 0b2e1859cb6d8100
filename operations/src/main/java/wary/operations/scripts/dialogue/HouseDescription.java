package wary.operations.scripts.dialogue;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.text.English;

/** Describes a house to a model: its rooms, where each thing is, its states, and the character. */
final class HouseDescription {
  /** Nearly everything is clean and plugged in, so those states would only take up room. */
  private static final List<ObjectState> STATES_SHOWN =
      List.of(
          ObjectState.OPEN,
          ObjectState.CLOSED,
          ObjectState.ON,
          ObjectState.OFF,
          ObjectState.PLUGGED_OUT,
          ObjectState.DIRTY);

  private final HouseState now;
  private final ThingNames names;
  private final List<Thing> shown;

  HouseDescription(HouseState now, ThingNames names, List<Thing> shown) {
    this.now = now;
    this.names = names;
    this.shown = shown;
  }

  /** Returns all that a thing is in or on, the nearest first, without rooms and floors. */
  static List<Thing> places(HouseState now, Thing thing) {
    return Locations.carriers(now, thing).stream()
        .filter(place -> !Furniture.isPartOfTheRoom(place) || place.has(Property.CONTAINERS))
        .toList();
  }

  String text() {
    List<String> lines = new ArrayList<>();
    for (Thing room : shown) {
      if (room.isRoom()) {
        lines.addAll(room(names.of(room), Optional.of(room)));
      }
    }
    if (!thingsIn(Optional.empty()).isEmpty()) {
      lines.addAll(room("in no room", Optional.empty()));
    }
    lines.add(character());
    List<String> cut = cutClasses();
    if (!cut.isEmpty()) {
      lines.add(
          "The list is cut to what seems relevant. The home has further things of these classes, which you may name by class: "
              + String.join(", ", cut));
    }
    return String.join("\n", lines);
  }

  /** Returns what a step may name: each thing that is shown, and each class that was cut. */
  List<String> namesInSteps() {
    return Stream.concat(shown.stream().map(names::of), cutClasses().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** A condition may also name any class, and the character. */
  List<String> namesInConditions() {
    return Stream.concat(shown.stream().map(names::of), now.house().classNames().stream())
        .distinct()
        .sorted()
        .toList();
  }

  private List<String> cutClasses() {
    Set<Thing> listed = Set.copyOf(shown);
    return now.house().things().stream()
        .filter(thing -> !listed.contains(thing))
        .map(Thing::className)
        .filter(name -> !name.equals(HouseBuilder.CHARACTER))
        .distinct()
        .sorted()
        .toList();
  }

  private List<String> room(String title, Optional<Thing> room) {
    ListMultimap<String, String> byPlace =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    thingsIn(room).forEach(thing -> byPlace.put(place(thing), withStates(thing)));
    List<String> lines = new ArrayList<>();
    lines.add((title + ": " + String.join(", ", byPlace.removeAll(""))).strip());
    byPlace
        .asMap()
        .forEach((place, things) -> lines.add("  " + place + ": " + String.join(", ", things)));
    return lines;
  }

  private List<Thing> thingsIn(Optional<Thing> room) {
    return shown.stream()
        .filter(thing -> !thing.isRoom() && Locations.room(now, thing).equals(room))
        .toList();
  }

  private String place(Thing thing) {
    if (GraphQueries.holds(now, thing)) {
      return "held by the character";
    }
    return places(now, thing).stream()
        .findFirst()
        .map(place -> (now.has(thing, Relation.INSIDE, place) ? "in " : "on ") + names.of(place))
        .orElse("");
  }

  private String withStates(Thing thing) {
    List<String> states =
        STATES_SHOWN.stream()
            .filter(state -> now.is(thing, state))
            .map(ObjectState::phrase)
            .toList();
    return names.of(thing) + (states.isEmpty() ? "" : " (" + String.join(", ", states) + ")");
  }

  private String character() {
    Thing character = now.character();
    String posture =
        Stream.of(ObjectState.SITTING, ObjectState.LYING)
            .filter(state -> now.is(character, state))
            .findFirst()
            .map(ObjectState::phrase)
            .orElse("standing");
    List<String> held = GraphQueries.held(now).stream().map(names::of).toList();
    return "The character is "
        + posture
        + Locations.supports(now, character).stream()
            .findFirst()
            .map(seat -> " on " + names.of(seat))
            .orElse("")
        + Locations.room(now, character).map(room -> " in " + names.of(room)).orElse("")
        + ", and holds "
        + (held.isEmpty() ? "nothing" : English.all(held))
        + ".";
  }
}
