package wary.runtime.plans.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.Visit;
import wary.runtime.work.Cancellation;

/** Holds what every exploration of one machine needs to know of it, so that it is found once. */
final class MachineIndex {
  final StateMachine machine;
  final List<Visit> visits;
  final long longestVisit;

  /** Each state has the index of its written state here. */
  final int[] owners;

  /* Each written state has the highest counts that its timeouts tell apart at a tick's start. */
  final long[] maxTries;
  final long[] maxTicks;

  /** This is the number of effects that can fail, in the state that has most. */
  final long mostAttempts;

  private final Map<Call, ActionConsequences> consequences = new HashMap<>();

  MachineIndex(StateMachine machine, Cancellation cancellation) {
    this.machine = machine;
    Scenario scenario = machine.scenario();
    List<StateMachine.State> states = machine.states();
    owners = IntStream.range(0, states.size()).map(machine::owner).toArray();
    maxTries = new long[Arrays.stream(owners).max().orElse(0) + 1];
    maxTicks = new long[maxTries.length];
    visits = new ArrayList<>();
    boolean canFail = scenario.effects().stream().anyMatch(Scenario.Effect::sometimes);
    long attempts = 0;
    for (StateMachine.State state : states) {
      cancellation.check();
      noteTimeouts(owners[visits.size()], state);
      visits.add(new Visit(state.actions(), scenario));
      attempts = canFail ? Math.max(attempts, attemptsIn(state)) : 0;
    }
    mostAttempts = attempts;
    longestVisit = visits.stream().mapToLong(Visit::length).max().orElse(1);
  }

  private void noteTimeouts(int owner, StateMachine.State state) {
    maxTries[owner] = Math.max(maxTries[owner], state.longestTimeout(true) - 1);
    maxTicks[owner] = Math.max(maxTicks[owner], state.longestTimeout(false) - 1);
  }

  private long attemptsIn(StateMachine.State state) {
    return state.actions().stream()
        .flatMap(call -> consequences(call).effects().stream())
        .filter(Scenario.Effect::sometimes)
        .count();
  }

  ActionConsequences consequences(Call call) {
    return consequences.computeIfAbsent(call, machine.scenario()::consequences);
  }

  int writtenStates() {
    return maxTries.length;
  }
}
