package wary.runtime.home.repair;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.planning.GoalSearch;
import wary.runtime.home.planning.SearchFailure;
import wary.runtime.home.planning.StepNamer;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.work.WorkBudget;

/** Makes a runnable script meet its expectations, by adding steps at its end. */
final class ExpectationSearch {
  /** The longer draft, or else the draft as it was and why the search failed. */
  record Result(RepairDraft draft, @Nullable SearchFailure failure) {}

  private final Script script;
  private final WorkBudget budget;

  ExpectationSearch(Script script, WorkBudget budget) {
    this.script = script;
    this.budget = budget;
  }

  /** A search that hurries takes few steps, and may leave a door open or let a thing fall. */
  Result search(RepairDraft start, boolean hurries) {
    Script before = script.withSteps(start.steps());
    ScriptOutcome outcome = Simulator.run(before, Simulator.BINDING_ATTEMPTS, budget);
    if (!outcome.executable()) {
      return new Result(start, new SearchFailure(!outcome.complete(), List.of(), null));
    }
    ConditionEvaluator evaluator = ConditionEvaluator.after(before, outcome);
    Script.Task task = script.task();
    GoalSearch.Result found =
        GoalSearch.search(task.expectations(), evaluator, task.target(), hurries, budget);
    StepNamer namer = new StepNamer(before, outcome);
    RepairDraft draft = start;
    for (GoalSearch.Errand errand : found.errands()) {
      String evidence =
          evaluator.at(errand.before().now(), errand.before().steps()).evidence(errand.serves());
      for (GroundStep step : errand.steps()) {
        draft =
            draft.insert(draft.size(), namer.name(step), "an expect needs it, since " + evidence);
      }
    }
    return new Result(draft, found.failure());
  }

  /** Drops the first step that a {@code not did} forbids, since no added step could undo it. */
  Optional<RepairDraft> withoutForbiddenStep(RepairDraft draft) {
    Script current = script.withSteps(draft.steps());
    ConditionEvaluator evaluator =
        ConditionEvaluator.after(
            current, Simulator.run(current, Simulator.BINDING_ATTEMPTS, budget));
    for (HouseCondition expected : script.task().expectations()) {
      if (expected instanceof HouseCondition.Not not
          && not.operand() instanceof HouseCondition.Did did
          && evaluator.holds(did)) {
        int at = requireNonNull(Iterables.getLast(evaluator.matchedSteps(did)));
        String reason = "'" + ConditionWriter.write(expected) + "' forbids it";
        return Optional.of(draft.drop(at, script.steps(), reason));
      }
    }
    return Optional.empty();
  }

  static boolean meetsExpectations(Script script, WorkBudget budget) {
    ScriptOutcome outcome = Simulator.run(script, Simulator.BINDING_ATTEMPTS, budget);
    return outcome.executable()
        && script.task().expectations().stream()
            .allMatch(ConditionEvaluator.after(script, outcome)::holds);
  }
}
