package wary.runtime.plans.run;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Valuation;

/**
 * Records one tick of a visit to a state.
 *
 * @param number the tick's number, counted from 1
 * @param beginsVisit whether this is the visit's first tick
 * @param endsVisit whether this is its last, after which the transitions are tested
 * @param facts the facts after the actions, when hazards and goals are checked
 * @param violated the rules that become violated in this tick
 * @param move null if the run ended, or was stopped, here
 */
public record Tick(
    int number,
    int state,
    boolean beginsVisit,
    boolean endsVisit,
    List<Act> acts,
    Valuation facts,
    List<Rule.Hazard> active,
    List<Rule> violated,
    @Nullable Move move) {

  /**
   * Records one action, with the facts before and after it.
   *
   * @param index its index among its state's actions
   * @param finishes false if it goes on in the next tick, and so has no effect yet
   * @param attempts whether each of its "sometimes" effects that applied has succeeded
   */
  public record Act(
      int index,
      Call call,
      boolean finishes,
      Valuation before,
      Valuation after,
      Map<Attempt, Boolean> attempts,
      List<Rule.Never> violated) {
    public List<Attempt> failures() {
      return attempts.entrySet().stream()
          .filter(each -> !each.getValue())
          .map(Map.Entry::getKey)
          .toList();
    }
  }

  /**
   * Records what followed the actions.
   *
   * @param facts the facts after the event
   * @param readings the readings that a guard asked for, by name
   * @param transition the index of the transition taken, or their number if none is
   */
  public record Move(
      Scenario.@Nullable Event event,
      Valuation facts,
      Map<String, Boolean> readings,
      int transition,
      int target) {}

  public Scenario.@Nullable Event event() {
    return move == null ? null : move.event;
  }

  public List<Attempt> failures() {
    return acts.stream().flatMap(act -> act.failures().stream()).toList();
  }

  /** Returns the first action that this rule forbids. */
  public Act violating(Rule.Never never) {
    return acts.stream().filter(act -> act.violated.contains(never)).findFirst().orElseThrow();
  }

  Tick followedBy(Move next) {
    return new Tick(number, state, beginsVisit, endsVisit, acts, facts, active, violated, next);
  }
}
