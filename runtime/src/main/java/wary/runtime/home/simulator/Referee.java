package wary.runtime.home.simulator;

import java.util.Optional;
import wary.runtime.home.actions.Reason;
import wary.runtime.home.script.Script;
import wary.runtime.work.Cancellation;

/** Something that says whether a script runs: this simulator, or Unity. */
@FunctionalInterface
public interface Referee {
  /**
   * The first step that does not run, counted from 0.
   *
   * @param outOfReach whether the cause is an object that was not found or is too far
   */
  record Objection(int index, String message, boolean outOfReach) {}

  Optional<Objection> judge(Script script);

  static Referee symbolic(Cancellation cancellation) {
    return script ->
        Optional.ofNullable(Simulator.run(script, cancellation).failure())
            .map(
                failure ->
                    new Objection(
                        failure.index(),
                        failure.reason().meaning(),
                        failure.reason() == Reason.NOT_CLOSE
                            || failure.reason() == Reason.OBJECT_NOT_FOUND));
  }
}
