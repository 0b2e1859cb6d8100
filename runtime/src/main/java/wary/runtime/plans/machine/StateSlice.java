package wary.runtime.plans.machine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.explain.FailureExplainer;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/**
 * Describes the part of a written state that runs one step of a script, or one segment of a path,
 * in one state of the house.
 *
 * @param owner the index of the written state
 * @param firstAction the index of its first action among the written state's expanded actions
 * @param house the house before those actions
 */
public record StateSlice(
    int owner, int firstAction, HouseState house, Kind kind, @Nullable Failure failure) {
  /** Says how the run continues after this slice. */
  public enum Kind {
    /** The run continues with the state's next step. */
    INNER,
    /** The run continues by the written state's transitions. */
    LAST,
    /** The run stops, since a script or a path has failed. */
    FAILED,
    /** The work limit was reached before this slice was expanded. */
    UNEXPLORED
  }

  /** Describes a statement that fails in this slice. */
  public sealed interface Failure {
    /** Returns the name of the script or path. */
    String name();

    /** Returns the failing action, or else the last, counted as {@code firstAction} is. */
    int action();

    /** Returns the index of a script's false expectation, or -1 if an action fails. */
    default int expectation() {
      return -1;
    }

    String reason();
  }

  /**
   * Describes a path that cannot be followed.
   *
   * @param start the room that it begins in; two on a wall's line, and none outside the rooms
   */
  public record PathFailure(
      String name, int action, Cause cause, String why, List<Thing> start, HouseState house)
      implements Failure {
    /** Lists what can keep the character from following a valid path. */
    public enum Cause {
      OTHER_ROOM,
      POSTURE,
      NOT_IN_THE_HOUSE
    }

    @Override
    public String reason() {
      return "the path " + name + " cannot be followed: " + why;
    }
  }

  /** Describes a script whose step or expectation fails. */
  public record ScriptFailure(
      String name, int action, Script script, ScriptOutcome outcome, int expectation)
      implements Failure {
    @Override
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
