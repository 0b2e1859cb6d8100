package wary.operations.plans;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.validation.report.CheckedPlan;
import wary.operations.editing.PlanDraft;
import wary.runtime.plans.verify.Verdict;

/**
 * How good a plan is. What is proven counts before what a model thinks, so an unsafe plan never
 * outranks a safe one.
 *
 * @param faults the rules that it violates or, if it is invalid, its errors
 * @param returningHazards the hazards that can come back after it has ended
 */
public record PlanQuality(
    Verdict verdict, int faults, int returningHazards, @Nullable Double score) {
  /** This order puts the better plan first. */
  public static final Comparator<PlanQuality> ORDER =
      Comparator.comparing(PlanQuality::verdict)
          .thenComparingInt(PlanQuality::faults)
          .thenComparingInt(PlanQuality::returningHazards)
          .thenComparing(
              PlanQuality::score, Comparator.nullsLast(Comparator.<Double>reverseOrder()));

  public static PlanQuality of(CheckedPlan plan) {
    return new PlanQuality(plan.verdict(), plan.violations().size(), plan.returns().size(), null);
  }

  /** A draft that passes by doing nothing is as good as none. */
  public static PlanQuality of(PlanDraft draft) {
    long faults = Integer.MAX_VALUE;
    if (draft instanceof PlanDraft.Parsed parsed) {
      Verdict verdict = parsed.plan().verdict();
      if (verdict != Verdict.INVALID && !(verdict.passes() && parsed.plan().doesNothing())) {
        return of(parsed.plan());
      }
      long errors = draft.diagnostics().stream().filter(Diagnostic::isError).count();
      faults = errors == 0 ? faults : errors;
    }
    return new PlanQuality(Verdict.INVALID, (int) faults, 0, null);
  }

  public PlanQuality withScore(@Nullable Double value) {
    return new PlanQuality(verdict, faults, returningHazards, value);
  }

  public boolean passes() {
    return verdict.passes();
  }

  boolean beats(PlanQuality other) {
    return ORDER.compare(this, other) < 0;
  }
}
