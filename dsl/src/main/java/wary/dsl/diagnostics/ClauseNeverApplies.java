package wary.dsl.diagnostics;

import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.CallPattern;
import wary.runtime.text.Span;

/** Reports an effect or a duration that the verdict leaves out, although it was meant to count. */
public final class ClauseNeverApplies {
  public static final DiagnosticCode CODE =
      DiagnosticCode.warning(
          "clause-never-applies",
          "A call misses an `effect` or a `duration` only by the wording of an argument. Or an earlier `duration` matches every call that a later one does.");

  private ClauseNeverApplies() {}

  /** The keyword is "effect" or "duration". */
  public static Diagnostic nearMiss(Span span, Call call, String keyword, CallPattern pattern) {
    return CODE.at(
        span,
        "%s has no %s, since it words an argument in another way than the %s of %s; change one of them if they mean the same"
            .formatted(call, keyword, keyword, pattern));
  }

  public static Diagnostic shadowed(Span span, CallPattern later, CallPattern earlier) {
    return CODE.at(
        span,
        "the duration of %s is never used, since the earlier one of %s matches first; put this one before it"
            .formatted(later, earlier));
  }
}
