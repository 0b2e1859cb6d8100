package wary.operations.scripts.reading.planning;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.planning.StateVerbs;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Atom;
import wary.runtime.home.script.HouseCondition.Is;
import wary.runtime.home.script.HouseCondition.Related;
import wary.runtime.home.script.HouseCondition.Relationship;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Thing;

/**
 * The step that a command needs for each of its things, and the test that then holds of the thing.
 */
final class Goal {
  private final Function<Thing, GroundStep> step;
  private final List<Selector> places;
  private final @Nullable Function<Selector, Atom> test;

  private Goal(
      Function<Thing, GroundStep> step,
      List<Selector> places,
      @Nullable Function<Selector, Atom> test) {
    this.step = step;
    this.places = places;
    this.test = test;
  }

  static Goal of(String action) {
    ObjectState state =
        StateVerbs.stateAfter(action).filter(found -> found != ObjectState.CLEAN).orElse(null);
    Function<Selector, Atom> test =
        switch (action) {
          case "GRAB" -> thing -> ofCharacter(Relationship.HOLDS, thing);
          case "SIT", "LIE" -> seat -> ofCharacter(Relationship.ON, seat);
          case "TURNTO" -> thing -> ofCharacter(Relationship.FACING, thing);
          case "PUTON" ->
              clothes -> new Related(clothes, Relationship.ON, HouseCondition.CHARACTER);
          default -> state == null ? null : thing -> new Is(thing, state);
        };
    return new Goal(thing -> GroundStep.of(action, thing), List.of(), test);
  }

  static Goal walking(String action, boolean toRoom) {
    return new Goal(
        thing -> GroundStep.of(thing.isRoom() && action.equals("FIND") ? "WALK" : action, thing),
        List.of(),
        place -> ofCharacter(toRoom ? Relationship.IN : Relationship.NEAR, place));
  }

  static Goal pouring(Thing into, Selector named) {
    return new Goal(thing -> GroundStep.of("POUR", thing, into), List.of(named), null);
  }

  /**
   * Puts things in or on a holder.
   *
   * @param asked the holder, or the room that it stands for
   */
  static Goal putting(Thing holder, boolean inside, Thing asked, Selector named) {
    Relationship link = inside || asked.isRoom() ? Relationship.IN : Relationship.ON;
    return new Goal(
        thing -> GroundStep.of(inside ? "PUTIN" : "PUTBACK", thing, holder),
        asked.isRoom() ? List.of() : List.of(named),
        thing -> new Related(thing, link, named));
  }

  private static Atom ofCharacter(Relationship link, Selector other) {
    return new Related(HouseCondition.CHARACTER, link, other);
  }

  GroundStep step(Thing thing) {
    return step.apply(thing);
  }

  Optional<Atom> test(Selector things) {
    return test == null ? Optional.empty() : Optional.of(test.apply(things));
  }

  StepPattern pattern(Thing thing, Selector named) {
    String verb = step(thing).verb();
    return new StepPattern(
        verb.matches("WALK|FIND") ? List.of("WALK", "RUN", "FIND") : List.of(verb),
        Stream.concat(Stream.of(named), places.stream()).toList());
  }
}
