package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Preposition;
import wary.runtime.home.planning.Nearby;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Chooses the very piece of furniture that things go to, and whether they go in it or on it. */
final class DestinationChooser {
  private final Selectors selectors;
  private final List<Command> commands;
  private final Consumer<String> notes;

  DestinationChooser(Selectors selectors, List<Command> commands, Consumer<String> notes) {
    this.selectors = selectors;
    this.commands = commands;
    this.notes = notes;
  }

  /** Returns one goal, or one for each place of "on every table". */
  List<Goal> goals(Command command, HouseState now) throws GapException {
    List<Goal> goals = new ArrayList<>();
    for (Thing place : choose(requireNonNull(command.place), now)) {
      goals.add(goal(command, place, now));
    }
    return goals;
  }

  /** Prefers the place where the most of a counted request is met, and then the main rooms. */
  List<Thing> choose(Referent place, HouseState now) {
    if (place.chosen.isEmpty()) {
      List<String> classes = place.candidates.stream().map(Thing::className).distinct().toList();
      List<Thing> counted =
          commands.stream()
              .filter(each -> place.equals(each.place))
              .flatMap(each -> Stream.ofNullable(each.object))
              .filter(Referent::isTotal)
              .flatMap(each -> each.candidates.stream())
              .toList();
      Comparator<Thing> order =
          Comparator.<Thing>comparingInt(thing -> classes.indexOf(thing.className()))
              .thenComparing(
                  thing ->
                      -counted.stream()
                          .filter(each -> Locations.isInOrOn(now, each, thing))
                          .count())
              .thenComparing(
                  thing ->
                      Locations.room(now, thing)
                          .filter(room -> room.className().matches("kitchen|livingroom"))
                          .isEmpty())
              .thenComparing(Nearby.first(now));
      boolean each = place.phrase.quantity().is(Trait.ALL);
      List<Thing> taken = place.otherThan == null ? List.of() : place.otherThan.chosen;
      place.candidates.stream()
          .sorted(Comparator.<Thing, Boolean>comparing(taken::contains).thenComparing(order))
          .limit(each ? Long.MAX_VALUE : 1)
          .forEach(place.chosen::add);
    }
    return place.chosen;
  }

  private Goal goal(Command command, Thing place, HouseState now) throws GapException {
    Preposition preposition = command.preposition;
    if (place.isRoom()) {
      Thing surface =
          Nearby.surfaces(now, thing -> Locations.isIn(now, thing, place))
              .findFirst()
              .orElseThrow(() -> GapException.cannotBeDone(place + " has nowhere to put things"));
      return Goal.putting(surface, false, place, selectors.of(place));
    }
    boolean onIt = preposition == Preposition.ON || preposition == Preposition.ONTO;
    if (preposition == Preposition.NEAR || (!Affordances.canHold(place) && !onIt)) {
      Thing support =
          Locations.carriers(now, place).stream()
              .findFirst()
              .filter(any -> preposition != Preposition.IN && preposition != Preposition.INTO)
              .orElseThrow(
                  () ->
                      GapException.cannotBeDone(
                          preposition == Preposition.NEAR
                              ? "there is nothing to put it on beside " + place
                              : "nothing can be put in " + place));
      return Goal.putting(
          support, Locations.isIn(now, place, support), support, selectors.of(support));
    }
    boolean inIt = preposition == Preposition.IN || preposition == Preposition.INTO;
    boolean inside =
        inIt
            ? place.has(Property.CONTAINERS)
                || (place.has(Property.RECIPIENT) && !place.has(Property.SURFACES))
                || (!place.has(Property.SURFACES) && !place.has(Property.SITTABLE))
                || place.className().equals("bathtub")
            : !onIt && Affordances.encloses(place);
    if (preposition == Preposition.ON
        && place.className().matches("fridge|dishwasher|garbagecan")) {
      notes.accept("took \"on\" to mean in " + place + "; write \"on top of\" for its top");
      inside = true;
    }
    return Goal.putting(place, inside, place, selectors.of(place));
  }
}
