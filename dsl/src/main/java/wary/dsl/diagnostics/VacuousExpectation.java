package wary.dsl.diagnostics;

import wary.dsl.text.Span;
import wary.runtime.home.script.Absence;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Script;

/** An {@code expect} that may pass only because of a misspelling. */
public final class VacuousExpectation {
  public static final Code CODE =
      new Code(
          "vacuous-expectation",
          Severity.WARNING,
          "An `expect` holds, but names an object that the house lacks.");

  private VacuousExpectation() {}

  public static Diagnostic at(Span span, Script.Task task, Ref absent) {
    return CODE.at(
        span, "this holds, but " + Absence.explain(task.house(), task.numbering(), absent));
  }
}
