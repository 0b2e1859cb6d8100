package wary.runtime.home.repair;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.explain.FailureExplainer;
import wary.runtime.home.planning.SearchFailure;
import wary.runtime.home.script.SafetyRules;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.ScriptExecutor;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Makes a script run and meet its expectations. For each failing step it tries, in order: a
 * corrected spelling, an inserted or moved step, another object, and dropping the step.
 */
public final class ScriptRepairer {
  // Both limits count simulated steps.
  private static final long STEP_WORK_LIMIT = 200_000;
  private static final long SCRIPT_WORK_LIMIT = 5_000_000;

  /** Suggests steps to replace one that is about to be dropped. It may suggest none. */
  @FunctionalInterface
  public interface Adviser {
    Adviser NONE = (script, index, reason) -> List.of();

    List<Step> advise(Script script, int index, String reason);
  }

  /**
   * Says how to repair.
   *
   * @param useAoyamaRule whether to use the rule of Aoyama et al. instead of searching
   * @param executor another simulator, whose rejections are then repaired by that rule
   */
  public record Options(boolean useAoyamaRule, Adviser adviser, @Nullable ScriptExecutor executor) {
    public static final Options SEARCH = new Options(false, Adviser.NONE, null);

    public Options withAdviser(Adviser other) {
      return new Options(useAoyamaRule, other, executor);
    }
  }

  private final Script script;
  private final WorkBudget budget;
  private final Cancellation cancellation;
  private final Adviser adviser;
  private final Set<Integer> advised = new HashSet<>();
  private RepairDraft draft;
  private @Nullable SearchFailure searchFailure;

  private ScriptRepairer(Script script, long work, Cancellation cancellation, Adviser adviser) {
    this.script = script;
    this.cancellation = cancellation;
    budget = new WorkBudget(work, cancellation);
    this.adviser = adviser;
    draft = RepairDraft.of(script.steps());
  }

  /** Repairs every step. Expectations that cannot all be met are left as they are. */
  public static ScriptRepair repair(Script script, Options options, Cancellation cancellation) {
    return repair(script, RepairDraft.of(script.steps()), options, cancellation);
  }

  /**
   * Repairs a generated script by the symbolic rules first, and then by its target's. Unity is
   * lenient, and would leave out steps such as walking to a book before reading it.
   */
  public static ScriptRepair repairStrictly(
      Script script, Options options, Cancellation cancellation) {
    Script.Task task = script.task();
    if (task.target() != Target.SYMBOLIC
        && !options.useAoyamaRule
        && accepts(Target.SYMBOLIC, script.steps())) {
      Script symbolic = new Script(Script.Task.of(task.start(), task.numbering()), script.steps());
      ScriptRepairer strict =
          new ScriptRepairer(symbolic, SCRIPT_WORK_LIMIT, cancellation, Adviser.NONE);
      if (strict.repairAll(original -> true) && accepts(task.target(), strict.draft.steps())) {
        return repair(script, strict.draft, options, cancellation);
      }
    }
    return repair(script, options, cancellation);
  }

  private static boolean accepts(Target target, List<Step> steps) {
    return steps.stream().allMatch(step -> ActionTable.of(target).rejection(step).isEmpty());
  }

  private static ScriptRepair repair(
      Script script, RepairDraft start, Options options, Cancellation cancellation) {
    ScriptRepairer repairer =
        new ScriptRepairer(script, SCRIPT_WORK_LIMIT, cancellation, options.adviser);
    repairer.draft = start;
    boolean complete = options.useAoyamaRule || repairer.repairAll(original -> true);
    if (complete && !options.useAoyamaRule) {
      repairer.meetExpectations();
      repairer.makeSafe();
    }
    ScriptExecutor executor = options.executor;
    if (executor == null && options.useAoyamaRule) {
      executor = ScriptExecutor.symbolic(cancellation);
    }
    if (executor != null && complete) {
      repairer.draft = AoyamaRepair.apply(script, repairer.draft, executor);
    }
    return repairer.result(complete);
  }

  /**
   * Repairs one failing step, and leaves later failures. The result is not complete if it might
   * violate a rule that the script kept before.
   */
  public static ScriptRepair repairStep(Script script, int index, Cancellation cancellation) {
    ScriptRepairer repairer =
        new ScriptRepairer(script, STEP_WORK_LIMIT, cancellation, Adviser.NONE);
    boolean complete = repairer.repairAll(original -> original == index);
    if (complete
        && !repairer.isSafe(repairer.draft)
        && Simulator.run(script.withSteps(repairer.draft.steps()), cancellation).executable()) {
      repairer.makeSafe();
    }
    Set<String> broken =
        script.task().safety().violations(script, cancellation).stream()
            .map(SafetyRules.Violation::rule)
            .collect(Collectors.toSet());
    SafetyRules.Findings left =
        script.task().safety().check(script.withSteps(repairer.draft.steps()), cancellation);
    complete &=
        left.complete()
            && left.violations().stream().allMatch(violation -> broken.contains(violation.rule()));
    return repairer.result(complete);
  }

  /** Makes a runnable script meet its expectations, or leaves it as it is. */
  public static ScriptRepair repairExpectations(Script script, Cancellation cancellation) {
    ScriptRepairer repairer =
        new ScriptRepairer(script, STEP_WORK_LIMIT, cancellation, Adviser.NONE);
    repairer.meetExpectations();
    repairer.makeSafe();
    return repairer.result(true);
  }

  private ScriptRepair result(boolean complete) {
    return draft.toRepair(script.steps(), complete, searchFailure);
  }

  private void meetExpectations() {
    if (script.task().expectations().isEmpty()) {
      return;
    }
    RepairDraft before = draft;
    ExpectationSearch search = new ExpectationSearch(script, budget);
    // Repair may put a dropped step back for a later one's sake, so the rounds are counted.
    for (int round = 0; round < before.size(); round++) {
      RepairDraft shorter = search.withoutForbiddenStep(draft).orElse(null);
      if (shorter == null) {
        break;
      }
      draft = shorter;
      repairAll(original -> true);
    }
    ExpectationSearch.Result found = search.search(draft, false);
    searchFailure = found.failure();
    draft = searchFailure == null ? found.draft() : before;
  }

  private List<SafetyRules.Violation> violations(RepairDraft of) {
    return script.task().safety().violations(script.withSteps(of.steps()), cancellation);
  }

  /** Makes the draft safe. The adviser is asked before a forbidden step is dropped. */
  private void makeSafe() {
    RepairDraft unsafe = draft;
    RepairDraft safer = safetySearch().makeSafe(unsafe);
    boolean repairedWithoutDrops = safer.drops().size() == unsafe.drops().size() && isSafe(safer);
    List<SafetyRules.Violation> violations = repairedWithoutDrops ? List.of() : violations(unsafe);
    if (violations.isEmpty() || violations.get(0).step() >= unsafe.size()) {
      draft = safer;
      return;
    }
    draft =
        advice(violations.get(0).step(), violations.get(0).message())
            .map(this::runnable)
            .map(safetySearch()::makeSafe)
            .filter(advised -> isSafe(advised) && !safetySearch().resetsACount(advised, unsafe))
            .orElse(safer);
  }

  private boolean isSafe(RepairDraft other) {
    return violations(other).isEmpty();
  }

  private SafetySearch safetySearch() {
    return new SafetySearch(script, budget, cancellation, this::runnable);
  }

  private RepairDraft runnable(RepairDraft other) {
    ScriptRepairer inner = new ScriptRepairer(script, STEP_WORK_LIMIT, cancellation, Adviser.NONE);
    inner.draft = other;
    if (inner.repairAll(original -> true)) {
      inner.meetExpectations();
    }
    return inner.draft;
  }

  /** Returns false if the work limit was reached first. */
  private boolean repairAll(IntPredicate inScope) {
    while (!budget.exhausted()) {
      Script current = script.withSteps(draft.steps());
      ScriptOutcome outcome = Simulator.run(current, Simulator.BINDING_ATTEMPTS, budget);
      StepFailure failure = outcome.failure();
      if (!outcome.complete()) {
        break;
      }
      if (failure == null || !inScope.test(draft.lines().get(failure.index()).original())) {
        return true;
      }
      repairFailure(failure, FailureExplainer.explain(current, failure, outcome.last()));
      budget.spend(current.steps().size());
    }
    return false;
  }

  private void repairFailure(StepFailure failure, String reason) {
    Script.Task task = script.task();
    int at = failure.index();
    InsertionSearch search = new InsertionSearch(task, budget);
    Optional<RepairDraft> repaired =
        SpellingRepair.repair(task, draft, failure, reason)
            .or(() -> preferMove(search.repair(draft, at), failure, reason))
            .or(() -> substitute(failure, reason));
    if (repaired.isPresent()) {
      int movedTo = at + repaired.get().size() - draft.size();
      draft = StepReorderer.mergeRepeatedStep(task, repaired.get(), movedTo, budget);
    } else if (!budget.exhausted()) {
      String cause = search.rootCause().orElse(reason);
      draft = advice(at, cause).orElseGet(() -> draft.drop(at, script.steps(), cause));
    }
  }

  /** Prefers a move if no insertion was found, or if the insertion repeats a later step. */
  private Optional<RepairDraft> preferMove(
      Optional<RepairDraft> inserted, StepFailure failure, String reason) {
    int at = failure.index();
    if (failure.unmet() == null || (inserted.isPresent() && !addsNothingNew(inserted.get(), at))) {
      return inserted;
    }
    return StepReorderer.repair(script.task(), draft, at, reason, budget).or(() -> inserted);
  }

  private boolean addsNothingNew(RepairDraft longer, int failing) {
    int added = longer.size() - draft.size();
    List<Step> later = draft.steps().subList(failing + 1, draft.size());
    for (RepairDraft.Line line : longer.lines().subList(0, failing + added)) {
      boolean isNew = line.inserted() && !draft.lines().contains(line);
      if (isNew && !line.step().verb().matches("WALK|FIND|TURNTO") && later.contains(line.step())) {
        return true;
      }
    }
    return added == 0;
  }

  private Optional<RepairDraft> substitute(StepFailure failure, String reason) {
    Script.Task task = script.task();
    return StepSubstitutes.of(task, draft, failure, reason)
        .flatMap(other -> new InsertionSearch(task, budget).repair(other, failure.index()).stream())
        .findFirst();
  }

  /** Returns the draft with the adviser's steps, but only if they can all be made to run. */
  private Optional<RepairDraft> advice(int at, String cause) {
    RepairDraft.Line line = draft.lines().get(at);
    if (line.inserted() || !advised.add(line.original())) {
      return Optional.empty();
    }
    List<Step> steps = adviser.advise(script.withSteps(draft.steps()), at, cause);
    String reason = "suggested by the model, since " + cause;
    Optional<RepairDraft> result = steps.isEmpty() ? Optional.empty() : Optional.of(draft);
    for (int index = 0; index < steps.size() && result.isPresent(); index++) {
      Step step = steps.get(index);
      int place = at + result.get().size() - draft.size();
      RepairDraft changed =
          index == steps.size() - 1
              ? result.get().replace(place, place + 1, old -> step, reason)
              : result.get().insert(place, step, reason);
      result = new InsertionSearch(script.task(), budget).repair(changed, place);
    }
    return result;
  }
}
