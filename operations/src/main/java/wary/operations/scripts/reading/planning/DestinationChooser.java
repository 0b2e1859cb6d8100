package wary.operations.scripts.reading.planning;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.reading.commands.Command;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.Referent;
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
    for (Thing place : choose(requireNonNull(command.place()), now)) {
      goals.add(goal(command, place, now));
    }
    return goals;
  }

  /** Prefers the place where the most of a counted request is met, and then the main rooms. */
  List<Thing> choose(Referent place, HouseState now) {
    if (place.chosen().isEmpty()) {
      List<Thing> taken = place.otherThan() == null ? List.of() : place.otherThan().chosen();
      place.candidates().stream()
          .sorted(
              Comparator.<Thing, Boolean>comparing(taken::contains)
                  .thenComparing(preference(place, now)))
          .limit(place.phrase().quantity().is(Trait.ALL) ? Long.MAX_VALUE : 1)
          .forEach(place.chosen()::add);
    }
    return place.chosen();
  }

  private Comparator<Thing> preference(Referent place, HouseState now) {
    List<String> classes = place.candidates().stream().map(Thing::className).distinct().toList();
    List<Thing> counted =
        commands.stream()
            .filter(each -> place.equals(each.place()))
            .flatMap(each -> Stream.ofNullable(each.object()))
            .filter(Referent::isTotal)
            .flatMap(each -> each.candidates().stream())
            .toList();
    return Comparator.<Thing>comparingInt(thing -> classes.indexOf(thing.className()))
        .thenComparing(thing -> -countHeld(thing, counted, now))
        .thenComparing(thing -> !isInAMainRoom(thing, now))
        .thenComparing(Nearby.first(now));
  }

  private static long countHeld(Thing holder, List<Thing> things, HouseState now) {
    return things.stream().filter(thing -> Locations.isInOrOn(now, thing, holder)).count();
  }

  private static boolean isInAMainRoom(Thing thing, HouseState now) {
    return Locations.room(now, thing)
        .filter(room -> room.className().matches("kitchen|livingroom"))
        .isPresent();
  }

  private Goal goal(Command command, Thing place, HouseState now) throws GapException {
    Preposition preposition = command.preposition();
    if (place.isRoom()) {
      Thing surface =
          Nearby.surfaces(now, thing -> Locations.isIn(now, thing, place))
              .findFirst()
              .orElseThrow(() -> GapException.cannotBeDone(place + " has nowhere to put things"));
      return Goal.putting(surface, false, place, selectors.of(place));
    }
    boolean onIt = preposition == Preposition.ON || preposition == Preposition.ONTO;
    boolean inIt = preposition == Preposition.IN || preposition == Preposition.INTO;
    if (inIt && !Affordances.canHold(place)) {
      throw GapException.cannotBeDone("nothing can be put in " + place);
    }
    if (preposition == Preposition.NEAR || (!Affordances.canHold(place) && !onIt)) {
      return beside(place, preposition, now);
    }
    boolean inside = inIt ? hasAnInside(place) : !onIt && Affordances.encloses(place);
    if (preposition == Preposition.ON
        && place.className().matches("fridge|dishwasher|garbagecan")) {
      notes.accept("took \"on\" to mean in " + place + "; write \"on top of\" for its top");
      inside = true;
    }
    return Goal.putting(place, inside, place, selectors.of(place));
  }

  /** A thing that goes beside another goes where that one is. */
  private Goal beside(Thing neighbour, Preposition preposition, HouseState now)
      throws GapException {
    Thing support = Iterables.getFirst(Locations.carriers(now, neighbour), null);
    if (support == null) {
      throw GapException.cannotBeDone(
          preposition == Preposition.NEAR
              ? "there is nothing to put it on beside " + neighbour
              : "nothing can be put in " + neighbour);
    }
    return Goal.putting(
        support, Locations.isIn(now, neighbour, support), support, selectors.of(support));
  }

  /** A thing "in the bed" or "in the chair" is on it. */
  private static boolean hasAnInside(Thing place) {
    if (place.has(Property.CONTAINERS) || place.className().equals("bathtub")) {
      return true;
    }
    return !place.has(Property.SURFACES)
        && (place.has(Property.RECIPIENT) || !place.has(Property.SITTABLE));
  }
}
