package wary.runtime.home.repair;

import java.util.Optional;
import java.util.function.IntPredicate;
import wary.runtime.home.explain.Explanation;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.Failure;
import wary.runtime.home.simulator.Outcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.work.Budget;
import wary.runtime.work.Cancellation;

/** Makes a script run: corrects a spelling, else inserts what is missing, and only then drops. */
public final class Repairer {
  // Both count simulated steps.
  private static final long WORK_FOR_ONE_STEP = 200_000;
  private static final long WORK_FOR_A_SCRIPT = 5_000_000;

  private final Script script;
  private final Budget budget;
  private Draft draft;

  private Repairer(Script script, Budget budget) {
    this.script = script;
    this.budget = budget;
    draft = Draft.of(script.steps());
  }

  /** Repairs every step. */
  public static Repair repair(Script script, Cancellation cancellation) {
    return new Repairer(script, new Budget(WORK_FOR_A_SCRIPT, cancellation)).run(original -> true);
  }

  /** Repairs one failing step, and leaves what fails after it. */
  public static Repair repairStep(Script script, int index, Cancellation cancellation) {
    return new Repairer(script, new Budget(WORK_FOR_ONE_STEP, cancellation))
        .run(original -> original == index);
  }

  private Repair run(IntPredicate inScope) {
    while (!budget.exhausted()) {
      Script current = script.withSteps(draft.steps());
      Outcome outcome = Simulator.run(current, Simulator.BINDING_ATTEMPTS, budget);
      Failure failure = outcome.failure();
      if (!outcome.complete()) {
        break;
      }
      if (failure == null || !inScope.test(draft.lines().get(failure.index()).original())) {
        return draft.toRepair(script.steps(), true);
      }
      mend(failure, Explanation.of(current, failure, outcome.last()));
      budget.spend(current.steps().size());
    }
    return draft.toRepair(script.steps(), false);
  }

  private void mend(Failure failure, String reason) {
    InsertionSearch search = new InsertionSearch(script.task(), budget);
    Optional<Draft> mended =
        Respelling.mend(script.task(), draft, failure, reason)
            .or(() -> search.mend(draft, failure.index()));
    if (mended.isPresent()) {
      draft = mended.get();
    } else if (!budget.exhausted()) {
      draft = draft.drop(failure.index(), script.steps(), search.obstacle().orElse(reason));
    }
  }
}
