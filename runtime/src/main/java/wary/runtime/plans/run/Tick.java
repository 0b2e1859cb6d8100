package wary.runtime.plans.run;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;

/**
 * One visit to a state.
 *
 * @param number counted from 1
 * @param facts after the actions, when hazards and goals are seen
 * @param violated the rules that this tick settles against the plan
 * @param move null if the run ended, or was stopped, here
 */
public record Tick(
    int number,
    int state,
    List<Act> acts,
    BitSet facts,
    List<Rule.Hazard> active,
    List<Rule> violated,
    @Nullable Move move) {

  /** One action, with the facts around it. */
  public record Act(Call call, BitSet before, BitSet after, List<Rule.Never> violated) {}

  /**
   * What followed the actions.
   *
   * @param facts after the event
   * @param readings those that a guard asked for, by name
   * @param transition the index of the one taken, or the number of them if the plan stays
   */
  public record Move(
      Scenario.@Nullable Event event,
      BitSet facts,
      Map<String, Boolean> readings,
      int transition,
      int target) {}

  public Scenario.@Nullable Event event() {
    return move == null ? null : move.event;
  }

  Tick followedBy(Move next) {
    return new Tick(number, state, acts, facts, active, violated, next);
  }
}
