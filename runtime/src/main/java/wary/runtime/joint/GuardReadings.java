package wary.runtime.joint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wary.runtime.plans.machine.Argument;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;

/** Turns each fact that a guard tests into a reading, since only the robot can tell its value. */
final class GuardReadings {
  private final Scenario scenario;
  private final List<StateMachine.Reading> readings;
  private final Map<Formula, Formula> replaced = new HashMap<>();

  GuardReadings(StateMachine written) {
    scenario = written.scenario();
    readings = new ArrayList<>(written.readings());
  }

  /** Returns the plan's own readings, and then the new ones. */
  List<StateMachine.Reading> all() {
    return readings;
  }

  /** A "did" stays a fact, since the controller knows what it has done. */
  Formula replaceFacts(Formula guard) {
    if (guard instanceof Formula.Not not) {
      return new Formula.Not(replaceFacts(not.operand()));
    }
    if (guard instanceof Formula.All all) {
      return new Formula.All(all.operands().stream().map(this::replaceFacts).toList());
    }
    if (guard instanceof Formula.Any any) {
      return new Formula.Any(any.operands().stream().map(this::replaceFacts).toList());
    }
    return guard.facts().anyMatch(fact -> !scenario.facts().get(fact).isDid())
        ? replaced.computeIfAbsent(guard, this::newReading)
        : guard;
  }

  private Formula newReading(Formula test) {
    String name = scenario.spell(test);
    Stream<String> words =
        test instanceof Formula.Comparison ? Stream.of(name.split(" ")) : Stream.of(name);
    Call call = new Call("fact", words.map(word -> new Argument(word, true)).toList());
    readings.add(new StateMachine.Reading(name, call, test));
    return new Formula.Reading(readings.size() - 1);
  }
}
