package wary.runtime.joint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wary.runtime.home.actions.ActionEffects;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.HouseStateBuilder;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.GroundAction;
import wary.runtime.plans.machine.PathSegment;
import wary.runtime.plans.machine.StateSlice.PathFailure;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.work.WorkBudget;

/** Moves the character along a path, and says when it cannot set out. */
final class PathFollower {
  private final GroundedScenario grounded;
  private final Function<HouseState, Valuation> tiedFacts;
  private final WorkBudget budget;

  PathFollower(
      GroundedScenario grounded, Function<HouseState, Valuation> tiedFacts, WorkBudget budget) {
    this.budget = budget;
    this.grounded = grounded;
    this.tiedFacts = tiedFacts;
  }

  /** Returns why the path cannot be followed from here. The index is that of its first action. */
  Optional<PathFailure> failure(StateStatement.PathFollow follow, int action, HouseState house) {
    HouseRoute route = follow.route();
    List<Thing> start = route == null ? List.of() : route.roomsAt(0, house.house());
    Optional<Thing> room = GraphQueries.room(house, house.character());
    PathFailure.Cause cause;
    String why;
    if (GraphQueries.isSittingOrLying(house)) {
      cause = PathFailure.Cause.POSTURE;
      why = "the character is sitting or lying, and must stand up first";
    } else if (route == null) {
      Optional<String> fact = factThatAMoveChanges(house);
      if (fact.isEmpty()) {
        return Optional.empty();
      }
      cause = PathFailure.Cause.NOT_IN_THE_HOUSE;
      why =
          "its problem is not in the scenario's house, so Wary cannot tell what it does to '%s'"
              .formatted(fact.get());
    } else if (room.map(start::contains).orElse(start.isEmpty())) {
      return Optional.empty();
    } else {
      cause = PathFailure.Cause.OTHER_ROOM;
      Optional<Thing> wanted = start.stream().findFirst();
      boolean isNamesake = name(wanted).equals(name(room));
      why =
          "it begins in %s, but the character is in %s"
              .formatted(name(wanted), isNamesake ? "another room of that name" : name(room));
    }
    return Optional.of(new PathFailure(follow.name(), action, cause, why, start, house));
  }

  private static String name(Optional<Thing> room) {
    return room.map(Thing::toString).orElse("no room");
  }

  private Optional<String> factThatAMoveChanges(HouseState house) {
    if (grounded.ties().isEmpty()) {
      return Optional.empty();
    }
    budget.spend(house.house().things().size());
    // A fact such as "character near <child>" does not change with the room alone.
    return house.house().things().stream()
        .filter(
            thing ->
                !thing.equals(house.character()) && GraphQueries.room(house, thing).isPresent())
        .map(thing -> walk(house, thing))
        .flatMapToInt(moved -> tiedFacts.apply(house).differences(grounded.tiedFacts(moved)))
        .mapToObj(fact -> grounded.scenario().facts().get(fact).name())
        .findFirst();
  }

  /** Returns an action for each segment. */
  List<Call> segments(StateStatement.PathFollow follow, HouseState start) {
    budget.spend(follow.actionCount());
    List<Call> segments = new ArrayList<>();
    HouseState house = start;
    for (int index = 0; index < follow.actionCount(); index++) {
      HouseState after = afterSegment(follow, index, house);
      segments.add(
          GroundAction.ofSegment(
              new PathSegment(follow.name(), follow.waypoints(), index),
              GroundedScenario.changeOfHouse(tiedFacts.apply(house), tiedFacts.apply(after)),
              after));
      house = after;
    }
    return segments;
  }

  private static HouseState afterSegment(
      StateStatement.PathFollow follow, int index, HouseState house) {
    Optional<Thing> room = GraphQueries.room(house, house.character());
    HouseRoute route = follow.route();
    if (route == null) {
      return movedTo(room, house);
    }
    List<Thing> reached = route.roomsAt(Math.min(index + 1, follow.ticks()), house.house());
    Optional<Thing> entered = room.filter(reached::contains).or(() -> reached.stream().findFirst());
    return route
        .destination(house.house())
        .filter(
            thing ->
                index + 1 == follow.actionCount()
                    && isWhereItWasBuilt(house, thing)
                    && Locations.room(house, thing).equals(entered))
        .map(thing -> walk(house, thing))
        .orElseGet(() -> movedTo(entered, house));
  }

  /** A path was laid out for the house as it is built, so it does not lead to a moved thing. */
  private static boolean isWhereItWasBuilt(HouseState house, Thing thing) {
    HouseState built = house.house().initialState();
    return !GraphQueries.holds(house, thing)
        && house.droppedIn(thing).isEmpty()
        && Locations.room(house, thing).equals(Locations.room(built, thing))
        && Locations.carriers(house, thing).equals(Locations.carriers(built, thing));
  }

  /** The character is then close only to what it holds. */
  static HouseState movedTo(Optional<Thing> room, HouseState house) {
    if (room.isPresent()) {
      return walk(house, room.get());
    }
    HouseStateBuilder next = house.edit();
    next.removeEdges(house.character(), Relation.INSIDE, Relation.CLOSE, Relation.FACING);
    GraphQueries.held(house).forEach(held -> next.makeClose(house.character(), held));
    return next.build();
  }

  private static HouseState walk(HouseState house, Thing goal) {
    return ActionEffects.WALK.apply(house, List.of(goal));
  }
}
