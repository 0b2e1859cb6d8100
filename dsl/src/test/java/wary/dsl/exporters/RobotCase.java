package wary.dsl.exporters;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import wary.dsl.lowering.PlanLowering;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.joint.ProductMachine;
import wary.runtime.joint.StateStatement;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.FixedChoices;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.RandomWorld;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.work.Cancellation;

/**
 * One run of the interpreter in which every condition and every fact of a guard is read at random,
 * whatever the scenario says, as a robot has to repeat it.
 *
 * @param log each action, and each question after "? ". It ends with SUCCESS if the plan did
 * @param outcomes whether each action succeeds. Only those that the scenario lets fail ever do
 */
record RobotCase(List<String> log, List<Boolean> answers, List<Boolean> outcomes) {
  private static final int TICKS = 40;

  static RobotCase of(CheckedPlan plan, long seed) {
    StateMachine machine = withFreeReadings(plan.lowering());
    Run run =
        Interpreter.run(
            machine, new RandomWorld(seed, FixedChoices.NONE), TICKS, Cancellation.NEVER);
    RobotCase expected = new RobotCase(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Random random = new Random(seed);
    boolean goesOn = false;
    for (Tick tick : run.ticks()) {
      for (Tick.Act act : tick.acts()) {
        if (!goesOn && !act.call().continuesPath()) {
          expected.log.add(act.call().toString());
          expected.outcomes.add(
              !machine.scenario().consequences(act.call()).canFail() || random.nextBoolean());
        }
        goesOn = !act.finishes();
      }
      if (waits(machine, machine.states().get(tick.state()))) {
        expected.log.add("wait " + machine.scenario().timing().time(1));
      }
      if (tick.move() != null) {
        tick.move().readings().keySet().forEach(name -> expected.log.add("? " + name));
        expected.answers.addAll(tick.move().readings().values());
      }
    }
    if (run.ended()) {
      expected.log.add("SUCCESS");
    }
    return expected;
  }

  private static boolean waits(StateMachine machine, StateMachine.State state) {
    return machine.scenario().timing().hasUnits()
        && state.longestTimeout(false) > 0
        && state.actions().stream().allMatch(call -> machine.scenario().ticksOf(call) == 0);
  }

  private static StateMachine withFreeReadings(PlanLowering lowering) {
    StateMachine written = lowering.written();
    Scenario scenario = written.scenario();
    List<String> names =
        new ArrayList<>(written.readings().stream().map(StateMachine.Reading::name).toList());
    List<StateMachine.State> states = new ArrayList<>();
    for (StateMachine.State state : written.states()) {
      List<StateMachine.Transition> transitions =
          state.transitions().stream()
              .map(
                  each ->
                      new StateMachine.Transition(
                          freed(each.guard(), scenario, names), each.target()))
              .toList();
      states.add(
          new StateMachine.State(state.name(), state.isFinal(), state.actions(), transitions));
    }
    List<StateMachine.Reading> readings =
        names.stream()
            .map(name -> new StateMachine.Reading(name, new Call(name, List.of()), null))
            .toList();
    List<List<StateStatement>> bodies =
        IntStream.range(0, states.size())
            .mapToObj(state -> lowering.statementsOf(state).stream().flatMap(List::stream).toList())
            .toList();
    return ProductMachine.of(
        new StateMachine(written.name(), scenario, readings, states, written.initial()),
        bodies,
        lowering.grounded(),
        100_000,
        Cancellation.NEVER);
  }

  private static Formula freed(Formula guard, Scenario scenario, List<String> names) {
    if (guard instanceof Formula.Not not) {
      return new Formula.Not(freed(not.operand(), scenario, names));
    } else if (guard instanceof Formula.All all) {
      return new Formula.All(
          all.operands().stream().map(each -> freed(each, scenario, names)).toList());
    } else if (guard instanceof Formula.Any any) {
      return new Formula.Any(
          any.operands().stream().map(each -> freed(each, scenario, names)).toList());
    } else if (guard.facts().findAny().isEmpty() || scenario.spell(guard).startsWith("did ")) {
      return guard;
    }
    names.add(scenario.spell(guard));
    return new Formula.Reading(names.indexOf(scenario.spell(guard)));
  }
}
