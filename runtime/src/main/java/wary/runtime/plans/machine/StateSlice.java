package wary.runtime.plans.machine;

import org.jspecify.annotations.Nullable;
import wary.runtime.home.explain.FailureExplainer;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.home.world.HouseState;

/**
 * Describes the part of a written state that runs one step of a script, in one state of the house.
 *
 * @param owner the index of the written state
 * @param firstAction the index of its first action among the written state's expanded actions
 * @param house the house before those actions
 */
public record StateSlice(
    int owner,
    int firstAction,
    HouseState house,
    Kind kind,
    @Nullable ScriptFailure scriptFailure) {
  /** Says how the run continues after this slice. */
  public enum Kind {
    /** The run continues with the state's next step. */
    INNER,
    /** The run continues by the written state's transitions. */
    LAST,
    /** The run stops, since a script has failed. */
    FAILED,
    /** The work limit was reached before this slice was expanded. */
    UNEXPLORED
  }

  /**
   * Describes a script that fails in this slice.
   *
   * @param action the failing step, or else the last, counted as {@code firstAction} is
   * @param expectation the index of the false expectation, or -1 if a step fails
   */
  public record ScriptFailure(
      String name, int action, Script script, ScriptOutcome outcome, int expectation) {

    public String reason() {
      StepFailure failure = outcome.failure();
      if (failure != null) {
        String cause = FailureExplainer.explain(script, failure, outcome.last());
        return "step " + (failure.index() + 1) + " of " + name + " fails: " + cause;
      }
      ConditionEvaluator evaluator = ConditionEvaluator.after(script, outcome);
      String evidence = evaluator.evidence(script.task().expectations().get(expectation));
      return "an expect of " + name + " is false: " + evidence;
    }
  }
}
