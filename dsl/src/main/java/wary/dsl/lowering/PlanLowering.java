package wary.dsl.lowering;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.model.Fact;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanState;
import wary.dsl.model.Reading;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.machine.Scenario;

/** Turns a plan without errors into the verifier's records. */
public final class PlanLowering {
  private PlanLowering() {}

  public static Machine lower(Plan plan, Scenario scenario, Routines routines) {
    List<Reading> readings = EcoreUtil2.typeSelect(plan.getClauses(), Reading.class);
    List<PlanState> states = EcoreUtil2.typeSelect(plan.getClauses(), PlanState.class);
    Formulas formulas =
        new Formulas(EcoreUtil2.typeSelect(plan.getScenario().getClauses(), Fact.class), readings);
    Map<PlanState, Integer> indexes = new HashMap<>();
    states.forEach(state -> indexes.put(state, indexes.size()));
    Map<wary.dsl.model.Call, Call> calls = new HashMap<>();
    return new Machine(
        plan.getName(),
        scenario,
        readings.stream()
            .map(
                reading -> {
                  Call call = Formulas.call(reading.getCall());
                  return new Machine.Reading(
                      reading.getName(), call, scenario.sensed(call).orElse(null));
                })
            .toList(),
        states.stream()
            .map(
                state ->
                    new Machine.State(
                        state.getName(),
                        state.isFinal(),
                        routines.expand(state).stream()
                            .map(call -> calls.computeIfAbsent(call, Formulas::call))
                            .toList(),
                        state.getTransitions().stream()
                            .map(
                                transition ->
                                    new Machine.Transition(
                                        formulas.of(transition.getGuard()),
                                        requireNonNull(indexes.get(transition.getTarget()))))
                            .toList()))
            .toList(),
        IntStream.range(0, states.size())
            .filter(index -> states.get(index).isInitial())
            .findFirst()
            .orElseThrow());
  }
}
