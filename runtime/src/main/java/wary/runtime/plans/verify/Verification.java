package wary.runtime.plans.verify;

import java.util.BitSet;
import java.util.List;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.run.Run;

/**
 * Reports what exploring a plan found.
 *
 * @param violations one for each rule that is violated, in the scenario's order
 * @param failures a run to each step or expect of a script that can fail
 * @param explored the number of ticks that were explored, summed over the cones
 * @param transitionsTaken for each state, the indexes of the transitions that some run takes
 * @param afterEndComplete whether all that events can do after the end was explored
 */
public record Verification(
    Verdict verdict,
    List<Violation> violations,
    List<Run> failures,
    int explored,
    Coverage coverage,
    BitSet statesReached,
    List<BitSet> transitionsTaken,
    List<UnseenHazard> unseenHazards,
    List<ReturningHazard> returningHazards,
    boolean afterEndComplete) {

  /** Says whether every reachable tick was explored or, if not, what stopped the search. */
  public enum Coverage {
    COMPLETE,
    WORK_LIMIT,
    MEMORY_LIMIT
  }

  /** Pairs a rule with a short run that violates it. */
  public record Violation(Rule rule, Run run) {}

  /** In this state, a hazard with a deadline can hold between two actions, and never be seen. */
  public record UnseenHazard(Rule.Hazard hazard, int state) {}

  /** After the plan has ended in a state, these events bring a hazard back. */
  public record ReturningHazard(Rule.Hazard hazard, int state, List<String> events) {}

  public boolean complete() {
    return coverage == Coverage.COMPLETE;
  }
}
