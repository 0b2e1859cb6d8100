package wary.operations.step;

import com.google.common.collect.ImmutableMap;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.queries.StatePhrases;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.run.Attempt;
import wary.runtime.plans.run.Tick;

/** Lists the variables of a plan or script, given the facts at one moment of a tick. */
public record VariableScopes(StateMachine machine, Tick tick, Valuation facts) {
  public static final String EVENTS = "Events";
  public static final String CONDITIONS = "Conditions";
  public static final String OUTCOMES = "Outcomes";

  Map<String, Object> values() {
    Map<String, Object> values = new LinkedHashMap<>();
    List<Scenario.Fact> declared = machine.scenario().facts();
    for (int index = 0; index < declared.size(); index++) {
      values.put(declared.get(index).name(), declared.get(index).display(facts.get(index)));
    }
    for (Rule.Hazard hazard : machine.scenario().rules(Rule.Hazard.class)) {
      values.putIfAbsent(hazard.name(), hazard.condition().holds(facts));
    }
    if (tick.move() != null) {
      tick.move().readings().forEach(values::putIfAbsent);
    }
    return values;
  }

  /** Returns each scope's variables under its heading, and leaves out the empty scopes. */
  Map<String, Map<String, String>> all(
      @Nullable HouseState house, TimeScope time, Map<Attempt, Boolean> attempts) {
    Scenario scenario = machine.scenario();
    Map<String, Object> values = values();
    Map<String, Map<String, String>> scopes = new LinkedHashMap<>();
    scopes.put("Character", house == null ? Map.of() : character(house));
    scopes.put(
        "Facts",
        table(scenario.facts(), Scenario.Fact::name, fact -> "" + values.get(fact.name())));
    scopes.put("Hazards", table(scenario.rules(Rule.Hazard.class), Rule::name, this::describe));
    Map<String, String> outcomes = new LinkedHashMap<>();
    outcomeNames(scenario, attempts.keySet())
        .forEach(
            (name, attempt) ->
                outcomes.put(name, attempts.getOrDefault(attempt, true) ? "ok" : "fail"));
    scopes.put(OUTCOMES, outcomes);
    scopes.put("Time", time.variables());
    scopes.put(EVENTS, table(scenario.events(), Scenario.Event::name, this::describe));
    scopes.put(CONDITIONS, table(machine.readings(), StateMachine.Reading::name, this::describe));
    scopes.put("Nearby", house == null ? Map.of() : nearby(house));
    scopes.values().removeIf(Map::isEmpty);
    return scopes;
  }

  /** Names each attempt by its effect. Those that read the same are numbered. */
  static Map<String, Attempt> outcomeNames(Scenario scenario, Collection<Attempt> attempts) {
    Map<String, Attempt> named = new LinkedHashMap<>();
    for (Attempt attempt : attempts) {
      String name = attempt.describe(scenario);
      named.put(named.containsKey(name) ? name + " (" + (named.size() + 1) + ")" : name, attempt);
    }
    return named;
  }

  private String describe(Rule.Hazard hazard) {
    return hazard.condition().holds(facts) ? "ACTIVE" : "not active";
  }

  private String describe(Scenario.Event event) {
    if (event.equals(tick.event())) {
      return "happens after this tick";
    }
    return tick.move() != null && event.guard().holds(tick.facts())
        ? "can happen"
        : "cannot happen";
  }

  private String describe(StateMachine.Reading reading) {
    Boolean value = tick.move() == null ? null : tick.move().readings().get(reading.name());
    return Objects.toString(value, "not read in this tick");
  }

  private static Map<String, String> character(HouseState house) {
    return ImmutableMap.of(
        "place",
        Locations.phrase(house, house.character()),
        "posture",
        StatePhrases.posture(house).replace("the character is ", ""),
        "right hand",
        hand(house, Relation.HOLDS_RH),
        "left hand",
        hand(house, Relation.HOLDS_LH));
  }

  private static Map<String, String> nearby(HouseState house) {
    Map<String, String> nearby = new LinkedHashMap<>();
    for (Thing thing : house.house().things()) {
      if (!thing.equals(house.character())
          && !thing.has(Property.BODY_PART)
          && GraphQueries.isNear(house, thing)) {
        String states =
            Arrays.stream(ObjectState.values())
                .filter(state -> house.is(thing, state))
                .map(state -> state.phrase() + ", ")
                .collect(Collectors.joining());
        nearby.putIfAbsent(
            thing.className() + " (" + thing.id() + ")", states + Locations.phrase(house, thing));
      }
    }
    return nearby;
  }

  private static String hand(HouseState house, Relation hand) {
    return house.targets(house.character(), hand).stream()
        .findFirst()
        .map(Thing::className)
        .orElse("empty");
  }

  private static <T> Map<String, String> table(
      List<T> rows, Function<T, String> name, Function<T, String> value) {
    return rows.stream()
        .collect(Collectors.toMap(name, value, (first, second) -> first, LinkedHashMap::new));
  }
}
