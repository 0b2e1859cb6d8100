package wary.dsl.diagnostics;

import java.util.function.IntFunction;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.run.Run;
import wary.runtime.text.Span;

/** Reports a run in which a goal never holds. */
public final class GoalUnmet {
  public static final DiagnosticCode CODE =
      DiagnosticCode.error(
          "goal-unmet",
          "Some run ends, or goes on for ever, and the goal holds in none of its ticks. For a goal `at end`, some run ends without it, or never ends.");

  private GoalUnmet() {}

  public static Diagnostic of(
      Rule.Goal goal, String subject, Span span, Run run, IntFunction<Span> states) {
    String how = run.ended() ? "end" : "go on for ever";
    String unmet = "'" + goal.name() + "': " + run.machine().scenario().spell(goal.condition());
    String claim = "the " + subject + " can " + how + " without meeting the goal " + unmet;
    if (goal.atEnd() && !run.ended()) {
      claim = "the " + subject + " can go on for ever, but must end with the goal " + unmet;
    }
    return CounterexampleMessage.of(CODE, span, claim, run, states);
  }
}
