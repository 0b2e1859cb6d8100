package wary.ide.debug;

import com.google.common.collect.ImmutableMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.world.Describe;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Senses;
import wary.runtime.home.world.State;
import wary.runtime.home.world.Thing;
import wary.runtime.home.world.Whereabouts;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.run.Tick;

/** What the variables view shows of a plan or script, with the facts at one moment of a tick. */
record Scopes(Machine machine, Tick tick, BitSet facts) {
  static final String EVENTS = "Events";
  static final String CONDITIONS = "Conditions";

  Map<String, Boolean> truths() {
    Map<String, Boolean> truths = new LinkedHashMap<>();
    List<Scenario.Fact> declared = machine.scenario().facts();
    IntStream.range(0, declared.size())
        .forEach(index -> truths.put(declared.get(index).name(), facts.get(index)));
    machine
        .scenario()
        .rules(Rule.Hazard.class)
        .forEach(hazard -> truths.putIfAbsent(hazard.name(), hazard.condition().holds(facts)));
    Optional.ofNullable(tick.move())
        .ifPresent(move -> move.readings().forEach(truths::putIfAbsent));
    return truths;
  }

  /** Without those that are empty. */
  Map<String, Map<String, String>> all(@Nullable HouseState house) {
    Scenario scenario = machine.scenario();
    Tick.Move move = tick.move();
    Map<String, Boolean> truths = truths();
    Map<String, Map<String, String>> scopes = new LinkedHashMap<>();
    if (house != null) {
      scopes.put(
          "Character",
          ImmutableMap.of(
              "place",
              Whereabouts.phrase(house, house.me()),
              "posture",
              Describe.posture(house).replace("the character is ", ""),
              "right hand",
              hand(house, Relation.HOLDS_RH),
              "left hand",
              hand(house, Relation.HOLDS_LH)));
    }
    scopes.put(
        "Facts",
        table(
            scenario.facts(),
            Scenario.Fact::name,
            fact -> String.valueOf(truths.get(fact.name()))));
    scopes.put(
        "Hazards",
        table(
            scenario.rules(Rule.Hazard.class),
            Rule::name,
            hazard -> hazard.condition().holds(facts) ? "ACTIVE" : "not active"));
    scopes.put(
        EVENTS,
        table(
            scenario.events(),
            Scenario.Event::name,
            event ->
                event.equals(tick.event())
                    ? "happens after this tick"
                    : move != null && event.guard().holds(tick.facts())
                        ? "can happen"
                        : "cannot happen"));
    scopes.put(
        CONDITIONS,
        table(
            machine.readings(),
            Machine.Reading::name,
            reading ->
                move == null || !move.readings().containsKey(reading.name())
                    ? "not read in this tick"
                    : String.valueOf(move.readings().get(reading.name()))));
    if (house != null) {
      scopes.put(
          "Nearby",
          table(
              house.house().things().stream()
                  .filter(
                      thing ->
                          !thing.equals(house.me())
                              && !thing.has(Property.BODY_PART)
                              && Senses.near(house, thing))
                  .toList(),
              thing -> thing.className() + " (" + thing.id() + ")",
              thing ->
                  Stream.concat(
                          Arrays.stream(State.values())
                              .filter(state -> house.is(thing, state))
                              .map(State::phrase),
                          Stream.of(Whereabouts.phrase(house, thing)))
                      .collect(Collectors.joining(", "))));
    }
    scopes.values().removeIf(Map::isEmpty);
    return scopes;
  }

  private static String hand(HouseState house, Relation hand) {
    return house.targets(house.me(), hand).stream()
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
