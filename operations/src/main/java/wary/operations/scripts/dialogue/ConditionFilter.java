package wary.operations.scripts.dialogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.planning.GoalSearch;
import wary.runtime.home.planning.SearchFailure;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/** Decides which of a model's conditions count. None of them can override a binding one. */
final class ConditionFilter {
  /** This counts simulated steps, for each search. */
  private static final long WORK_LIMIT = 200_000;

  /**
   * The conditions, sorted out.
   *
   * @param overruled why each of those that conflict with a binding condition was set aside
   * @param flaws why each of the others that were set aside can never hold
   */
  record Filtered(List<HouseCondition> kept, List<String> overruled, List<String> flaws) {}

  private final Script.Task task;
  private final ConditionEvaluator atStart;
  private final Cancellation cancellation;

  /** The task's expectations are the binding conditions. */
  ConditionFilter(Script.Task task, Cancellation cancellation) {
    this.task = task;
    this.cancellation = cancellation;
    atStart = ConditionEvaluator.atStart(task);
  }

  /** The run of the model's own steps saves the search, where it shows that conditions can hold. */
  Filtered filter(List<HouseCondition> stated, ConditionEvaluator run) {
    Filtered filtered = new Filtered(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (HouseCondition condition : stated) {
      String quoted = "the condition '" + ConditionWriter.write(condition) + "'";
      Optional<String> flaw = meaningless(condition).or(() -> whyNever(List.of(condition), run));
      if (flaw.isPresent()) {
        filtered.flaws().add(quoted + " cannot be met: " + flaw.get());
      } else if (conflicts(condition, task.expectations(), run)) {
        filtered.overruled().add(quoted + " contradicts what the script must do");
      } else if (conflicts(
          condition,
          Stream.concat(task.expectations().stream(), filtered.kept().stream()).toList(),
          run)) {
        filtered.flaws().add(quoted + " contradicts one before it; conditions hold at the end");
      } else {
        filtered.kept().add(condition);
      }
    }
    return filtered;
  }

  private Optional<String> meaningless(HouseCondition condition) {
    Optional<String> unknownVerb =
        condition
            .tests()
            .flatMap(
                test ->
                    test instanceof HouseCondition.Did did
                        ? did.patterns().stream()
                        : Stream.empty())
            .flatMap(pattern -> pattern.verbs().stream())
            .filter(verb -> ActionTable.ofAnyTarget().find(verb).isEmpty())
            .findFirst()
            .map(verb -> "there is no action [" + verb + "]");
    return unknownVerb.or(
        () ->
            atStart.missingObjects(condition).stream()
                .findFirst()
                .map(atStart.resolver()::explainMissing));
  }

  private boolean conflicts(
      HouseCondition condition, List<HouseCondition> others, ConditionEvaluator run) {
    List<HouseCondition> together = Stream.concat(others.stream(), Stream.of(condition)).toList();
    return !others.isEmpty()
        && !others.contains(condition)
        && failure(together, run).isPresent()
        && failure(others, run).isEmpty();
  }

  private Optional<String> whyNever(List<HouseCondition> goals, ConditionEvaluator run) {
    return failure(goals, run)
        .map(failure -> Objects.requireNonNullElse(failure.cause(), "no steps were found for it"));
  }

  private Optional<SearchFailure> failure(List<HouseCondition> goals, ConditionEvaluator run) {
    if (goals.stream().allMatch(run::holds)) {
      return Optional.empty();
    }
    WorkBudget budget = new WorkBudget(WORK_LIMIT, cancellation);
    return Optional.ofNullable(
        GoalSearch.search(goals, atStart, task.target(), false, budget).failure());
  }
}
