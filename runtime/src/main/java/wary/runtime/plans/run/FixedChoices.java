package wary.runtime.plans.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.text.English;

/**
 * Holds the world's choices that the user has made beforehand.
 *
 * @param values the values of unknown facts and free conditions, by name, as the user wrote them
 * @param outcomes whether each of the run's first attempts succeeds
 */
public record FixedChoices(Map<String, String> values, List<Boolean> outcomes) {
  public static final FixedChoices NONE = new FixedChoices(Map.of(), List.of());

  public Optional<Integer> of(Scenario.Fact fact) {
    return Optional.ofNullable(values.get(fact.name())).flatMap(fact::parse);
  }

  public Optional<Boolean> of(StateMachine.Reading reading) {
    return Optional.ofNullable(values.get(reading.name())).map(Boolean::valueOf);
  }

  public Optional<Boolean> of(Attempt attempt) {
    return outcomes.stream().skip(attempt.number() - 1L).findFirst();
  }

  /** Returns a message about the first choice that the plan does not leave open. */
  public Optional<String> mistake(StateMachine machine) {
    Map<String, Scenario.Fact> open = new LinkedHashMap<>();
    machine.scenario().facts().stream()
        .filter(Scenario.Fact::isUnknown)
        .forEach(fact -> open.put(fact.name(), fact));
    machine.readings().stream()
        .filter(reading -> reading.sensor() == null)
        .forEach(reading -> open.put(reading.name(), Scenario.Fact.ofTruth(reading.name(), null)));
    for (Scenario.Fact fact : open.values()) {
      if (values.containsKey(fact.name()) && of(fact).isEmpty()) {
        String allowed = fact.isNumber() ? "a whole number " + fact.range() : "true or false";
        return Optional.of(
            fact.name() + " must be " + allowed + ", not " + values.get(fact.name()));
      }
    }
    if (!outcomes.isEmpty()
        && machine.scenario().effects().stream().noneMatch(Scenario.Effect::sometimes)) {
      return Optional.of(
          "outcomes were given, but no effect of "
              + machine.scenario().name()
              + " is marked 'sometimes'");
    }
    return English.firstUnknown(
        values.keySet(), List.copyOf(open.keySet()), "unknown fact or free condition");
  }
}
