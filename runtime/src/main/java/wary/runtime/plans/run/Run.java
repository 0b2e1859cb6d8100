package wary.runtime.plans.run;

import java.util.List;
import java.util.Optional;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.machine.Valuation;

/**
 * Records one run of a plan, or its beginning.
 *
 * @param start the facts before the first tick
 * @param loopFrom the number of the tick that follows the last in an endless run, or else 0
 */
public record Run(StateMachine machine, Valuation start, List<Tick> ticks, int loopFrom) {
  public Tick last() {
    return ticks.get(ticks.size() - 1);
  }

  public boolean ended() {
    return last().endsVisit() && machine.states().get(last().state()).isFinal();
  }

  /** Returns the rules that these ticks violate, but not those that only an endless run does. */
  public List<Rule> violated() {
    return ticks.stream().flatMap(tick -> tick.violated().stream()).distinct().toList();
  }

  public String stateName(Tick tick) {
    return machine.states().get(tick.state()).name();
  }

  /** Returns the failure if the run stops at a script or a path that fails. */
  public Optional<StateSlice.Failure> failure() {
    return machine.states().get(last().state()).failure().filter(any -> last().endsVisit());
  }
}
