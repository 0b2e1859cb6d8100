package wary.dsl.diagnostics;

import wary.runtime.plans.machine.Rule;
import wary.runtime.text.Span;

/** Reports a rule that passes only because nothing can bring it into play. */
public final class RuleNeverApplies {
  public static final DiagnosticCode CODE =
      DiagnosticCode.warning(
          "rule-never-applies",
          "No event or effect could ever make a hazard hold. Or a `never` matches no call of the plan, although a call nearly matches it.");

  private RuleNeverApplies() {}

  public static Diagnostic hazard(Span span, String name, String condition) {
    return CODE.at(span, neverHolds("hazard", name, condition));
  }

  /** Says that the condition of a hazard, or of another kind of rule, is always false. */
  public static String neverHolds(String kind, String name, String condition) {
    return "the %s '%s' can never hold, since no start, event or effect gives %s; add one that does, or make a fact unknown"
        .formatted(kind, name, condition);
  }

  /** The difference says why the call does not match, as in "its verb is another". */
  public static Diagnostic nearMiss(Span span, Rule.Never never, String call, String difference) {
    return CODE.at(
        span,
        "the rule '%s' matches no call of this plan: %s is nearly its %s, but %s; change the call or the rule if they mean the same"
            .formatted(never.name(), call, never.pattern(), difference));
  }
}
