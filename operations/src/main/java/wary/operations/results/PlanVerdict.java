package wary.operations.results;

import java.util.List;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.plans.verify.Verification;

/**
 * What exploring every run of a plan found.
 *
 * @param verdict safe, unsafe, unchecked, incomplete or invalid
 * @param canReturn the hazards that events can bring back after the plan has ended
 * @param explored how many different ticks were explored
 */
public record PlanVerdict(
    String verdict,
    List<Violation> violations,
    List<ScriptFailure> failures,
    List<String> canReturn,
    int explored) {
  public static final PlanVerdict INVALID =
      new PlanVerdict(Verdict.INVALID.word(), List.of(), List.of(), List.of(), 0);

  /** A rule, and a run that violates it. */
  public record Violation(String rule, TraceRecord trace) {}

  /** A script that the plan runs, or a path that it follows, and a run in which that fails. */
  public record ScriptFailure(String script, String message, TraceRecord trace) {}

  public static PlanVerdict of(Answer answer) {
    if (!(answer instanceof CheckedPlan plan) || plan.explored() == null) {
      return INVALID;
    }
    Verification found = plan.explored().verification();
    return new PlanVerdict(
        plan.verdict().word(),
        found.violations().stream()
            .map(each -> new Violation(each.rule().name(), TraceRecord.of(each.run())))
            .toList(),
        found.failures().stream().map(PlanVerdict::failure).toList(),
        found.returningHazards().stream().map(each -> each.hazard().name()).toList(),
        found.explored());
  }

  private static ScriptFailure failure(Run run) {
    StateSlice.Failure halt = run.failure().orElseThrow();
    return new ScriptFailure(halt.name(), halt.reason(), TraceRecord.of(run));
  }
}
