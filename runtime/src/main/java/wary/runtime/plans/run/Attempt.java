package wary.runtime.plans.run;

import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Scenario;

/**
 * Describes one time that a "sometimes" effect applies, and so can succeed or fail.
 *
 * @param number counts the attempts of the run from 1
 * @param action the index of the action among its state's
 * @param position the index of the effect among those that match the action
 */
public record Attempt(
    int number, int tick, int action, int position, Call call, Scenario.Effect effect) {
  /** Returns a text such as "grasping(cup) sets held". */
  public String describe(Scenario scenario) {
    return call + " sets " + scenario.spell(effect.sets());
  }

  /** Returns whether this is the same effect of the same action, in whichever tick. */
  public boolean repeats(Attempt other) {
    return action == other.action && position == other.position;
  }
}
