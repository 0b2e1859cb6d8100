package wary.operations.drafting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wary.dsl.diagnostics.PlanDoesNothing;
import wary.dsl.diagnostics.VerificationIncomplete;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.verify.Verdict;

/** Tries the plans in which the robot never acts, none of which a draft may call safe. */
final class IdlePlans {
  private record IdlePlan(String manner, String states) {}

  private IdlePlans() {}

  static Optional<DraftFault> fault(Checker checker, ScenarioText draft, Scenario scenario) {
    for (IdlePlan plan : plansFor(scenario)) {
      Verdict verdict = verdict(checker, draft, plan);
      String subject = "a plan that does nothing and " + plan.manner;
      if (verdict.passes()) {
        return Optional.of(
            new DraftFault(
                PlanDoesNothing.CODE.name(),
                subject
                    + " is safe; add a goal that takes work, or a hazard that only the robot can end"));
      } else if (verdict != Verdict.UNSAFE) {
        return Optional.of(
            new DraftFault(
                VerificationIncomplete.CODE.name(),
                subject + " could not be checked to the end; use fewer facts, and smaller ranges"));
      }
    }
    return Optional.empty();
  }

  private static List<IdlePlan> plansFor(Scenario scenario) {
    List<Formula> wanted = new ArrayList<>(List.of(Formula.Constant.TRUE));
    scenario.rules(Rule.Goal.class).stream()
        .filter(Rule.Goal::atEnd)
        .forEach(goal -> wanted.add(goal.condition()));
    scenario
        .rules(Rule.Hazard.class)
        .forEach(hazard -> wanted.add(new Formula.Not(hazard.condition())));
    String allIsWell = scenario.spell(new Formula.All(wanted));
    return List.of(
        new IdlePlan("stops at once", "initial final state Done { }"),
        new IdlePlan("waits for ever", "initial state Wait { -> Watch } state Watch { -> Wait }"),
        new IdlePlan(
            "waits until all is well",
            "initial state Wait { when " + allIsWell + " -> Done } final state Done { }"));
  }

  /** The plan goes first in the document, so that no broken declaration can swallow it. */
  private static Verdict verdict(Checker checker, ScenarioText draft, IdlePlan plan) {
    SourceDocument document = draft.document();
    String name = "Idle";
    while (document.text().contains(name)) {
      name += "_";
    }
    String text = "plan " + name + " for " + draft.name() + " { " + plan.states + " }\n";
    return checker
        .only(name)
        .check(document.withText(text + document.text()))
        .answers(CheckedPlan.class)
        .stream()
        .map(CheckedPlan::verdict)
        .findFirst()
        .orElse(Verdict.INVALID);
  }
}
