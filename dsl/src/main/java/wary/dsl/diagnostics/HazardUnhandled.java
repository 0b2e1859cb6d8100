package wary.dsl.diagnostics;

import java.util.function.IntFunction;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Timing;
import wary.runtime.plans.run.Run;
import wary.runtime.text.Span;

/** Reports a run that ends with a hazard active, or has it active for too long. */
public final class HazardUnhandled {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "hazard-unhandled",
          "Some run ends with the hazard active, or has it active for `within` ticks in a row or, without `within`, for ever.");

  private HazardUnhandled() {}

  /** Builds the error. The subject is "plan" or "script". */
  public static Diagnostic of(
      Rule.Hazard hazard, String subject, Span span, Run run, IntFunction<Span> states) {
    Timing timing = run.machine().scenario().timing();
    String how = "can stay active for ever";
    if (run.ended()) {
      how = "can be active when the " + subject + " ends";
    } else if (hazard.within() == 1 && !timing.equals(Timing.NONE)) {
      how = "can be active for " + timing.describe(1);
    } else if (hazard.within() == 1) {
      how = "can be active after " + (run.machine().isSliced() ? "a step" : "a state's actions");
    } else if (hazard.within() > 1) {
      how = "can stay active for " + timing.describe(hazard.within()) + " in a row";
    }
    String condition = run.machine().scenario().spell(hazard.condition());
    String claim = "the hazard '" + hazard.name() + "' " + how + ": " + condition;
    return CounterexampleMessage.of(CODE, span, claim, run, states);
  }
}
