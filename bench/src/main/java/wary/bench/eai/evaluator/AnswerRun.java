package wary.bench.eai.evaluator;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.environment.GroundSteps;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseState;

/** Runs an answer's steps. It skips additional steps, and ends at the first other failure. */
final class AnswerRun {
  /** One step as it is written, and what came of it in words. */
  record Line(String step, String outcome) {}

  final List<Line> lines = new ArrayList<>();
  final List<GroundStep> passed = new ArrayList<>();
  final List<Integer> additionalSteps = new ArrayList<>();
  @Nullable ErrorClass error;
  @Nullable Integer failingStep;
  @Nullable String message;
  @Nullable String crash;

  private final Rules rules;
  private final List<HouseState> states = new ArrayList<>();

  AnswerRun(House house, List<GroundStep> steps, Rules rules) {
    this.rules = rules;
    states.add(house.initialState());
    for (GroundStep step : steps) {
      lines.add(new Line(step.byId().toString(), error == null ? take(step) : "not reached"));
    }
  }

  HouseState last() {
    return states.get(states.size() - 1);
  }

  private String take(GroundStep step) {
    GroundSteps.Attempt attempt = BenchmarkExecutor.take(last(), step, rules);
    if (attempt instanceof GroundSteps.Passed done) {
      passed.add(step);
      states.add(done.next());
      return done.effects().isEmpty() ? "(no change)" : String.join(", ", done.effects());
    }
    GroundSteps.Failed failed = (GroundSteps.Failed) attempt;
    error = new ErrorClassifier(states).classify(step, failed.unmet()).orElse(null);
    if (error == null) {
      additionalSteps.add(lines.size() + 1);
      return "skipped as an additional step: " + failed.message();
    }
    failingStep = lines.size() + 1;
    message = failed.message();
    crash = ErrorClassifier.crash(step, failed.unmet());
    return "fails (" + error.phrase() + "): " + message;
  }
}
