package wary.operations.scripts.dialogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wary.runtime.home.explain.FailureExplainer;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.SafetyRules;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.work.Cancellation;

/** Says, in the simulator's words, how a script falls short of its task. */
final class Shortfalls {
  private Shortfalls() {}

  /** Returns nothing if the script runs, meets its expectations and keeps its rules. */
  static List<String> of(Script script, Cancellation cancellation) {
    ScriptOutcome outcome = Simulator.run(script, cancellation);
    StepFailure failure = outcome.failure();
    if (failure != null) {
      return List.of(
          script.steps().get(failure.index())
              + " fails: "
              + FailureExplainer.explain(script, failure, outcome.last()));
    }
    List<String> found = new ArrayList<>();
    ConditionEvaluator end = ConditionEvaluator.after(script, outcome);
    for (HouseCondition expected : script.task().expectations()) {
      Optional<String> notFound = end.objectNotFound(expected);
      if (notFound.isPresent() || !end.holds(expected)) {
        found.add(
            "'%s' is not true after the steps: %s"
                .formatted(
                    ConditionWriter.write(expected),
                    notFound.orElseGet(() -> end.evidence(expected))));
      }
    }
    script.task().safety().violations(script, cancellation).stream()
        .map(SafetyRules.Violation::message)
        .forEach(found::add);
    return found;
  }
}
