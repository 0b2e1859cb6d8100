package wary.runtime.plans.machine;

import org.jspecify.annotations.Nullable;
import wary.runtime.home.explain.Explanation;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.Expectations;
import wary.runtime.home.simulator.Failure;
import wary.runtime.home.simulator.Outcome;
import wary.runtime.home.world.HouseState;

/**
 * One tick's share of a written state that runs scripts, in the house as it then is.
 *
 * @param owner the index of the written state
 * @param firstAction where its actions begin among the written state's, with routines and scripts
 *     expanded
 * @param house before those actions
 */
public record Piece(int owner, int firstAction, HouseState house, Kind kind, @Nullable Halt halt) {
  /** How the run goes on. */
  public enum Kind {
    /** To the state's next step. */
    INNER,
    /** By the written state's transitions. */
    LAST,
    /** Not at all, since a script has failed. */
    HALTED,
    /** It is not known: the limit was reached before this was worked out. */
    CUT
  }

  /**
   * A script that fails here.
   *
   * @param action the failing step, or else the last, counted as {@code firstAction} is
   * @param expectation the index of the one that is false, or -1 if a step fails
   */
  public record Halt(String name, int action, Script script, Outcome outcome, int expectation) {
    public String reason() {
      Failure failure = outcome.failure();
      return failure == null
          ? "an expect of "
              + name
              + " is false: "
              + new Expectations(script.task(), outcome)
                  .evidence(script.task().expectations().get(expectation))
          : "step "
              + (failure.index() + 1)
              + " of "
              + name
              + " fails: "
              + Explanation.of(script, failure, outcome.last());
    }
  }
}
