package wary.runtime.joint;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;

/**
 * Joins the slices of a {@link ProductMachine} again. The result has the same runs, and one state
 * for each pair of a written state and a house that it can begin in.
 */
public final class SliceMerger {
  private SliceMerger() {}

  public static StateMachine merge(StateMachine machine) {
    if (!machine.isSliced()) {
      return machine;
    }
    Map<Integer, Integer> entries = new LinkedHashMap<>();
    for (int index = 0; index < machine.states().size(); index++) {
      if (machine.firstAction(index) == 0) {
        entries.put(index, entries.size());
      }
    }
    List<StateMachine.State> merged =
        entries.keySet().stream().map(entry -> visitFrom(machine, entry, entries)).toList();
    return new StateMachine(
        machine.name(), machine.scenario(), machine.readings(), merged, machine.initial());
  }

  private static StateMachine.State visitFrom(
      StateMachine machine, int entry, Map<Integer, Integer> entries) {
    StateMachine.State last = machine.states().get(entry);
    StateSlice first = Objects.requireNonNull(last.slice());
    List<Call> actions = new ArrayList<>(last.actions());
    while (last.is(StateSlice.Kind.INNER)) {
      last = machine.states().get(last.transitions().get(0).target());
      actions.addAll(last.actions());
    }
    List<StateMachine.Transition> transitions =
        last.transitions().stream()
            .map(
                each ->
                    new StateMachine.Transition(
                        each.guard(), Objects.requireNonNull(entries.get(each.target()))))
            .toList();
    StateSlice end = Objects.requireNonNull(last.slice());
    StateSlice whole = new StateSlice(first.owner(), 0, first.house(), end.kind(), end.failure());
    return new StateMachine.State(last.name(), last.isFinal(), actions, transitions, whole);
  }
}
