package wary.operations.step;

import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.machine.Timing;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;

/**
 * Lists the clocks of a run at one moment: the time, the action under way, and what counts towards
 * each timeout and deadline.
 *
 * @param act the action that is about to be done or to go on, or null at a state's entry or exit
 * @param isOver whether the tick's actions are done, so that it counts as time that has passed
 */
record TimeScope(Run run, Tick tick, Tick.@Nullable Act act, boolean isOver) {
  Map<String, String> variables() {
    Timing timing = run.machine().scenario().timing();
    Map<String, String> variables = new LinkedHashMap<>();
    variables.put("tick", String.valueOf(tick.number()));
    if (timing.hasUnits()) {
      variables.put("time", past().isEmpty() ? "0 s" : timing.time(past().size()));
    }
    int duration = act == null ? 0 : run.machine().scenario().ticksOf(act.call());
    if (act != null && duration > 1) {
      int index = act.index();
      long done = latest(each -> goesOn(each, index)).size();
      variables.put(
          "under way", act.call() + ", in tick " + (done + 1) + " of " + timing.describe(duration));
    }
    addTimeouts(variables);
    for (Rule.Hazard hazard : run.machine().scenario().rules(Rule.Hazard.class)) {
      int active = latest(each -> each.active().contains(hazard)).size();
      if (hazard.within() > 0 && active > 0) {
        variables.put(
            hazard.name() + " active for",
            timing.describe(active) + ", violated at " + timing.describe(hazard.within()));
      }
    }
    return variables;
  }

  private boolean goesOn(Tick earlier, int action) {
    return earlier.state() == tick.state()
        && earlier.acts().stream().anyMatch(each -> each.index() == action && !each.finishes());
  }

  private void addTimeouts(Map<String, String> variables) {
    StateMachine machine = run.machine();
    int owner = machine.owner(tick.state());
    List<StateMachine.State> slices =
        IntStream.range(0, machine.states().size())
            .filter(state -> machine.owner(state) == owner)
            .mapToObj(machine.states()::get)
            .toList();
    List<Tick> stay = latest(each -> machine.owner(each.state()) == owner);
    if (slices.stream().anyMatch(state -> state.longestTimeout(true) > 0)) {
      long earlierVisits =
          stay.stream()
              .filter(each -> each.number() < tick.number() && each.endsVisit())
              .filter(each -> machine.states().get(each.state()).is(StateSlice.Kind.LAST))
              .count();
      variables.put("try", String.valueOf(earlierVisits + 1));
    }
    if (slices.stream().anyMatch(state -> state.longestTimeout(false) > 0)) {
      String spent = machine.scenario().timing().describe(stay.size());
      variables.put("in this state for", stay.isEmpty() ? "0 ticks" : spent);
    }
  }

  /** Returns the latest ticks in a row that pass a test, of those that are over. */
  private List<Tick> latest(Predicate<Tick> test) {
    return Lists.reverse(past()).stream().takeWhile(test).toList();
  }

  private List<Tick> past() {
    return run.ticks().subList(0, isOver ? tick.number() : tick.number() - 1);
  }
}
