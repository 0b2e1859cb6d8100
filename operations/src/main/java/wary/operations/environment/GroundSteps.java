package wary.operations.environment;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.Precondition;
import wary.runtime.home.explain.FailureExplainer;
import wary.runtime.home.explain.StepNarrator;
import wary.runtime.home.planning.GoalSearch;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.home.world.HouseState;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/** Takes and finds steps on particular things, for a caller that keeps its own states. */
public final class GroundSteps {
  private static final long SEARCH_WORK_LIMIT = 1_000_000;

  /** Says what came of a step. */
  public sealed interface Attempt {}

  /** The step passed. Its effects are phrases such as "holds the milk". */
  public record Passed(HouseState next, List<String> effects) implements Attempt {}

  /** The step failed, on a precondition unless the simulator cannot run its action at all. */
  public record Failed(Precondition.@Nullable Unmet unmet, String message) implements Attempt {}

  private GroundSteps() {}

  public static Attempt take(HouseState now, GroundStep step) {
    Script script = new Script(task(now), List.of(step.byId()));
    ScriptOutcome outcome = Simulator.run(script);
    StepFailure failure = outcome.failure();
    return failure == null
        ? new Passed(outcome.last(), StepNarrator.ofStep(script, outcome, 0))
        : new Failed(failure.unmet(), FailureExplainer.explain(script, failure, now));
  }

  /** Searches as {@code generate} does for steps that meet conditions, whose numbers are ids. */
  public static Optional<List<GroundStep>> search(HouseState now, List<HouseCondition> goals) {
    GoalSearch.Result found =
        GoalSearch.search(
            goals,
            ConditionEvaluator.atStart(task(now)),
            Target.SYMBOLIC,
            false,
            new WorkBudget(SEARCH_WORK_LIMIT, Cancellation.NEVER));
    return found.failure() == null
        ? Optional.of(found.errands().stream().flatMap(errand -> errand.steps().stream()).toList())
        : Optional.empty();
  }

  private static Script.Task task(HouseState now) {
    return Script.Task.of(new StartState(now, Map.of(), Set.of()), Numbering.IDS);
  }
}
