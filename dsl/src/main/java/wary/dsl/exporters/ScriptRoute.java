package wary.dsl.exporters;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.queries.StatePhrases;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.world.GraphDiff;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;
import wary.runtime.paths.geometry.Point;

/** Finds the route that a script takes through its house, as far as it runs. */
final class ScriptRoute {
  /** A longer script's later walks are drawn straight, so that its picture still comes quickly. */
  private static final int MAX_PLANNED_WALKS = 100;

  /**
   * Tells where the character is from a step on. Steps count from 1, and 0 is the start.
   *
   * @param way how it got there from the stop before; it ends with this stop's place
   */
  record Stop(int step, List<Point> way) {
    Point place() {
      return way.get(way.size() - 1);
    }
  }

  final HouseLayout layout;
  final List<Stop> stops = new ArrayList<>();

  /** This maps each thing that a step names to the first such step, counted from 1. */
  final Map<Thing, Integer> used = new LinkedHashMap<>();

  /** This is true if a walk is drawn straight, since no way through doorways was found for it. */
  boolean hasStraightWalks;

  private final Script script;
  private final ScriptOutcome outcome;

  ScriptRoute(Script script, ScriptOutcome outcome) {
    this.script = script;
    this.outcome = outcome;
    for (int index = 0; index < script.steps().size(); index++) {
      for (Thing thing : things(index)) {
        used.putIfAbsent(thing, index + 1);
      }
    }
    HouseState start = outcome.states().get(0);
    layout = new HouseLayout(start, used.keySet());
    arrive(
        0,
        Locations.supports(start, start.character()).stream()
            .findFirst()
            .or(() -> GraphQueries.room(start, start.character()))
            .orElse(start.character()));
    for (int step = 1; step < outcome.states().size(); step++) {
      String verb = script.steps().get(step - 1).verb();
      Action.Kind kind = ActionTable.of(script.task().target()).find(verb).orElseThrow().kind();
      List<Thing> things = things(step - 1);
      if (!things.isEmpty()
          && kind != Action.Kind.PLAIN
          && kind != Action.Kind.SELECT
          && !GraphQueries.isSittingOrLying(outcome.states().get(step))
          && !GraphQueries.holds(outcome.states().get(step - 1), things.get(things.size() - 1))) {
        arrive(step, things.get(things.size() - 1));
      }
    }
  }

  /** Returns the things that a step names. The index counts from 0. */
  List<Thing> things(int index) {
    return outcome.things(script, script.steps().get(index));
  }

  Stop after(int step) {
    return stops.stream()
        .filter(stop -> stop.step <= step)
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  /** Describes the character, and the used things that have changed since the start. */
  List<String> state(int step) {
    HouseState start = outcome.states().get(0);
    HouseState now = outcome.states().get(step);
    List<String> lines = new ArrayList<>();
    String hands = StatePhrases.hands(now).replace("the character ", "");
    lines.add(Locations.sentence(now, now.character()) + ", and " + hands);
    GraphDiff.between(start, now)
        .statesAdded()
        .forEach(gained -> lines.add(gained.thing() + " is " + gained.state().phrase()));
    for (Thing thing : used.keySet()) {
      boolean loose = thing.has(Property.GRABBABLE) && !GraphQueries.holds(now, thing);
      if (loose && !Locations.phrase(now, thing).equals(Locations.phrase(start, thing))) {
        lines.add(Locations.sentence(now, thing));
      }
    }
    return lines;
  }

  private void arrive(int step, Thing goal) {
    Point place = layout.standingPlace(outcome.states().get(step), goal);
    if (stops.isEmpty()) {
      stops.add(new Stop(step, List.of(place)));
    } else if (!after(step).place().equals(place)) {
      WalkPlanner walks = layout.walks;
      Optional<List<Point>> way =
          walks == null || stops.size() > MAX_PLANNED_WALKS
              ? Optional.empty()
              : walks.walk(after(step).place(), place);
      hasStraightWalks |= way.isEmpty();
      stops.add(
          new Stop(
              step, way.map(points -> points.subList(1, points.size())).orElse(List.of(place))));
    }
  }
}
