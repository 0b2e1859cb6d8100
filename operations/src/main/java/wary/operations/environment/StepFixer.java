package wary.operations.environment;

import java.util.List;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.script.Step;
import wary.runtime.home.stepping.Position;
import wary.runtime.work.Cancellation;

/** Finds the lines that get a failed step done. It offers only what it has seen pass. */
final class StepFixer {
  private StepFixer() {}

  static Environment.Fix fix(Environment environment, Step step, Cancellation cancellation) {
    if (environment.step(step).result().ok()) {
      return Environment.Fix.NONE;
    }
    Position position = environment.position();
    // Repair may count on binding a name to another thing, which a stepped run cannot do.
    for (Position start : List.of(position.settling(step), position)) {
      ScriptRepair repair = ScriptRepairer.repairStep(start.script(step), 0, cancellation);
      if (repair.complete() && !repair.steps().isEmpty() && passes(environment, repair.steps())) {
        return fixOf(repair.steps(), step);
      }
    }
    // Repair knows nothing of the rules so far, but one step is often enough to satisfy one.
    if (position.take(step) instanceof Position.Passed) {
      for (Step first : environment.possibleSteps()) {
        if (passes(environment, List.of(first, step))) {
          return fixOf(List.of(first, step), step);
        }
      }
    }
    return Environment.Fix.NONE;
  }

  private static Environment.Fix fixOf(List<Step> steps, Step failed) {
    boolean replaces = !steps.get(steps.size() - 1).equals(failed);
    return new Environment.Fix(
        steps.stream().limit(steps.size() - (replaces ? 0L : 1L)).map(Step::toString).toList(),
        replaces);
  }

  private static boolean passes(Environment from, List<Step> steps) {
    Environment now = from;
    for (Step step : steps) {
      Environment.Transition taken = now.step(step);
      if (!taken.result().ok()) {
        return false;
      }
      now = taken.next();
    }
    return true;
  }
}
