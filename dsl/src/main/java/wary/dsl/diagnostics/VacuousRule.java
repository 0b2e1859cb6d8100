package wary.dsl.diagnostics;

import wary.dsl.text.Span;
import wary.runtime.home.script.Absence;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Ref;
import wary.runtime.home.world.House;

/** A fact or rule that a misspelling may have turned off. */
public final class VacuousRule {
  public static final Code CODE =
      new Code(
          "vacuous-rule",
          Severity.WARNING,
          "A tied fact, rule or effect names an object that the scenario's house lacks.");

  private VacuousRule() {}

  public static Diagnostic at(Span span, House house, Ref absent) {
    return CODE.at(span, Absence.explain(house, Numbering.INSTANCES, absent));
  }
}
