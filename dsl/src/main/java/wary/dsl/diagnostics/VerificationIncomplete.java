package wary.dsl.diagnostics;

import java.util.Locale;
import wary.runtime.plans.verify.Verification;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.text.Span;

/** Reports a plan with more runs than were explored. */
public final class VerificationIncomplete {
  public static final DiagnosticCode CODE =
      DiagnosticCode.warning(
          "verification-incomplete",
          "The search stopped at its limit: 100,000 ticks in `check` and the editor, 10 million in `verify`, and fewer if ticks are very large or memory is short. Or the plan is marked as only part of an imported program.");

  private VerificationIncomplete() {}

  public static Diagnostic at(Span span, Verification found, int limit) {
    String advice =
        limit > Verifier.INTERACTIVE_TICK_LIMIT
            ? "fewer unknown facts and events, smaller ranges or a longer tick make it smaller"
            : "Verify, or 'wary verify', goes further";
    if (found.coverage() == Verification.Coverage.MEMORY_LIMIT) {
      advice = "that is all that fits in memory, and WARY_JAVA_OPTS=-Xmx8g gives Java more";
    }
    String stop =
        String.format(Locale.ROOT, "the search stopped after %,d ticks", found.explored());
    return CODE.at(span, stop + ", so other runs may violate a rule; " + advice);
  }

  public static Diagnostic partlyImported(Span span) {
    return CODE.at(
        span,
        "this plan lacks the Python code that is marked as not mapped, so it cannot be called safe; add that code, then delete the comment above the plan");
  }

  public static Diagnostic afterTheEnd(Span span) {
    return CODE.at(
        span,
        "every run was explored, but not all that events can do after the end, so a hazard may be able to return");
  }
}
