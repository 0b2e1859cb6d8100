package wary.runtime.plans.verify;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import wary.runtime.plans.machine.FactDependencies;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;

/**
 * Names the part of a scenario that one exploration follows: some rules, and all the facts and
 * events that can affect them or the plan's course.
 */
record Cone(List<Rule> rules, BitSet facts, List<Scenario.Event> events) {
  static Cone whole(Scenario scenario) {
    BitSet facts = new BitSet();
    facts.set(0, scenario.facts().size());
    return new Cone(scenario.rules(), facts, scenario.events());
  }

  /** Takes the events that set one of the facts, and those others that the test asks for. */
  static Cone of(
      Scenario scenario, List<Rule> rules, BitSet facts, Predicate<Scenario.Event> alsoKept) {
    List<Scenario.Event> events =
        scenario.events().stream()
            .filter(
                event ->
                    alsoKept.test(event) || !FactDependencies.within(facts, event.sets()).isEmpty())
            .toList();
    return new Cone(rules, facts, events);
  }
}
