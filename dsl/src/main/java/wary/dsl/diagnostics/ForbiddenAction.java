package wary.dsl.diagnostics;

import java.util.function.IntFunction;
import wary.dsl.text.Span;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.run.Run;

/** An action that some run does while a {@code never} forbids it. */
public final class ForbiddenAction {
  public static final Code CODE =
      new Code(
          "forbidden-action",
          Severity.ERROR,
          "Some run does the action or step while a `never` rule forbids it. The fix removes a call, and repairs a script.");

  private ForbiddenAction() {}

  public static Diagnostic of(
      Rule.Never never, String call, Span span, Run run, IntFunction<Span> states) {

    String claim =
        never.condition().equals(Formula.Constant.TRUE)
            ? "the rule '" + never.name() + "' forbids " + call
            : call
                + " can be done while "
                + run.machine().scenario().spell(never.condition())
                + ", which the rule '"
                + never.name()
                + "' forbids";
    return Counterexample.of(CODE, span, claim, run, states);
  }
}
