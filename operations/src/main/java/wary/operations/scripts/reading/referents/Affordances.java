package wary.operations.scripts.reading.referents;

import static wary.operations.scripts.reading.referents.GenericActions.ANY;
import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import java.util.Optional;
import java.util.function.Predicate;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.planning.StepPlanner;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Script;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Says which things an action can ever be done to. */
public final class Affordances {
  private final HouseState house;
  private final ActionTable table;
  private final StepPlanner planner;

  public Affordances(Script.Task task) {
    house = task.start().state();
    table = ActionTable.of(task.target());
    planner = new StepPlanner(task.target(), StepPlanner.Limits.NONE);
  }

  /** Returns how many things the action takes, or -1 if the target lacks it. */
  public int arity(String action) {
    return table.find(action).map(Action::arity).orElse(-1);
  }

  public Optional<String> whyNever(String action, Thing thing) {
    if (thing.isRoom() && !action.matches("WALK|RUN|FIND|TURNTO|LOOKAT")) {
      return Optional.of(thing + " is a room");
    }
    if (action.equals("POUR")) {
      return thing.has(Property.POURABLE) || thing.has(Property.DRINKABLE)
          ? Optional.empty()
          : Optional.of(thing + " cannot be poured");
    }
    if (action.equals("EAT") && !thing.has(Property.EATABLE)) {
      return Optional.of("the house does not record " + thing + " as eatable");
    }
    String verb = action.equals(PUT) ? "GRAB" : action;
    // The things of an action such as SLEEP only say where it is done.
    return arity(verb) == 0 || action.equals(ANY)
        ? Optional.empty()
        : planner.whyNever(house, GroundStep.of(verb, thing));
  }

  public Predicate<Thing> of(String action) {
    return thing -> whyNever(action, thing).isEmpty();
  }

  /** Returns whether things go into it, when a request says only "to". */
  public static boolean encloses(Thing place) {
    if (!place.has(Property.CONTAINERS) && !place.has(Property.RECIPIENT)) {
      return false;
    }
    boolean isBasin = place.has(Property.RECIPIENT) && place.has(Property.CONTAINERS);
    return !place.has(Property.SURFACES)
        || isBasin
        || place.className().matches(".*(cabinet|cupboard)s?");
  }

  public static boolean canHold(Thing place) {
    return place.isRoom()
        || place.has(Property.SURFACES)
        || place.has(Property.CONTAINERS)
        || place.has(Property.RECIPIENT)
        || place.has(Property.LIEABLE)
        || place.className().matches(".*(shelf|drawer|rack|tray|block)");
  }
}
