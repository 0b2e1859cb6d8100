package wary.runtime.plans.synthesis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.synthesis.GameGraph.Position;

/**
 * Turns a strategy into states and transitions. Visits that act alike share a state if they can.
 */
final class StateMachineBuilder {
  /**
   * Identifies a state. The last two parts are null if they are not needed to tell states apart.
   *
   * @param closing the start of its closing action, on which the progress after that depends
   */
  private record StateKey(
      List<Call> calls,
      boolean ends,
      GameGraph.@Nullable RuleProgress progress,
      @Nullable Position closing) {}

  private final boolean tracksProgress;
  private final List<StateKey> keys = new ArrayList<>();
  private final Map<StateKey, Integer> indexes = new HashMap<>();

  /** Each state has a table from the facts after the world's move to the next state. */
  private final List<Map<Valuation, Integer>> tables = new ArrayList<>();

  private boolean consistent = true;

  private StateMachineBuilder(
      WinningStrategy strategy, List<WinningStrategy.Turn> first, boolean tracksProgress) {

    this.tracksProgress = tracksProgress;
    // The first tick is one state whatever the start, so several starts cannot be told apart.
    StateKey opening =
        first.size() == 1
            ? keyOf(first.get(0))
            : new StateKey(first.get(0).calls(), false, null, null);
    Deque<Map.Entry<Integer, WinningStrategy.Turn>> open = new ArrayDeque<>();
    first.forEach(turn -> open.add(Map.entry(index(opening), turn)));
    Set<Position> seen = new HashSet<>();
    while (!open.isEmpty()) {
      Map.Entry<Integer, WinningStrategy.Turn> visit = open.remove();
      for (Position next :
          visit.getValue().ends() ? List.<Position>of() : visit.getValue().stop().next) {
        WinningStrategy.Turn turn = strategy.from(next);
        int target = index(keyOf(turn));
        consistent &=
            tables.get(visit.getKey()).computeIfAbsent(next.facts, facts -> target) == target;
        if (seen.add(next)) {
          open.add(Map.entry(target, turn));
        }
      }
    }
  }

  /** {@code first} has the first turn of each start. They all have the same actions. */
  static List<StateMachine.State> states(
      WinningStrategy strategy, List<WinningStrategy.Turn> first, List<Scenario.Fact> facts) {
    StateMachineBuilder plain = new StateMachineBuilder(strategy, first, false);
    StateMachineBuilder builder =
        plain.consistent ? plain : new StateMachineBuilder(strategy, first, true);
    List<StateMachine.State> states = new ArrayList<>();
    for (StateKey key : builder.keys) {
      List<StateMachine.Transition> transitions = builder.transitions(states.size(), facts);
      states.add(new StateMachine.State("", key.ends, key.calls, transitions));
    }
    return states;
  }

  private StateKey keyOf(WinningStrategy.Turn turn) {
    if (!tracksProgress || turn.ends()) {
      return new StateKey(turn.calls(), turn.ends(), null, null);
    }
    return new StateKey(
        turn.calls(), false, turn.stop().after, turn.stop().closing == null ? null : turn.stop());
  }

  private int index(StateKey key) {
    return indexes.computeIfAbsent(
        key,
        added -> {
          keys.add(added);
          tables.add(new LinkedHashMap<>());
          return keys.size() - 1;
        });
  }

  /** Puts the commonest target last, where it needs no guard. Staying needs no transition. */
  private List<StateMachine.Transition> transitions(int state, List<Scenario.Fact> facts) {
    Map<Integer, List<Valuation>> cases = new LinkedHashMap<>();
    for (Map.Entry<Valuation, Integer> row : tables.get(state).entrySet()) {
      cases.computeIfAbsent(row.getValue(), target -> new ArrayList<>()).add(row.getKey());
    }
    List<Map.Entry<Integer, List<Valuation>>> ordered = new ArrayList<>(cases.entrySet());
    ordered.sort(
        Comparator.comparingInt(
            each -> each.getKey() == state ? Integer.MAX_VALUE : each.getValue().size()));
    List<StateMachine.Transition> transitions = new ArrayList<>();
    for (int index = 0; index < ordered.size(); index++) {
      List<Valuation> later =
          ordered.stream().skip(index + 1L).flatMap(each -> each.getValue().stream()).toList();
      int target = ordered.get(index).getKey();
      if (target != state) {
        List<Valuation> own = ordered.get(index).getValue();
        Formula guard =
            later.isEmpty() ? Formula.Constant.TRUE : GuardBuilder.separating(own, later, facts);
        transitions.add(new StateMachine.Transition(guard, target));
      }
    }
    return transitions;
  }
}
