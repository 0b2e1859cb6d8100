package wary.operations.drafting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.RuleNeverApplies;
import wary.dsl.diagnostics.VacuousRule;
import wary.dsl.scoping.ScenarioIncludes;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.report.ResolvedScenario;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.measure.ReachableValues;
import wary.runtime.plans.synthesis.PlanSynthesis;

/** Finds what keeps a drafted scenario from being a real test of a plan. */
final class DraftValidator {
  private final Checker checker;
  private final ScenarioText original;
  private final Scenario before;

  /** The scenario is that of the text, before anything was drafted. */
  DraftValidator(Checker checker, ScenarioText original, Scenario before) {
    this.checker = checker;
    this.original = original;
    this.before = before;
  }

  Draft check(ScenarioText draft) {
    Report report = draft.check(checker);
    List<DraftFault> faults = new ArrayList<>();
    for (Diagnostic found : report.diagnostics()) {
      boolean counts = found.isError() || found.code().equals(VacuousRule.CODE);
      if (counts && isInDraft(found, draft)) {
        faults.add(DraftFault.of(found, draft.document().source()));
      }
    }
    Optional<ResolvedScenario> resolved = draft.resolvedIn(report);
    if (resolved.isEmpty()) {
      return Draft.faulty(
          draft,
          faults.isEmpty() ? List.of(incomplete("the scenario has errors with it")) : faults);
    }
    GroundedScenario grounded = resolved.get().grounded();
    Scenario scenario = grounded.scenario();
    if (addedRules(scenario).isEmpty()) {
      return Draft.faulty(draft, List.of(incomplete("it adds no hazard, never or goal")));
    }
    addedRules(scenario).forEach(rule -> neverApplies(rule, grounded).ifPresent(faults::add));
    if (scenario.timing().durations().isEmpty() && scenario.timing().defaultTicks() == 0) {
      faults.add(
          incomplete(
              "no action has a duration, so a plan could do all its work in one tick; add `duration = TIME`, and a duration for each slow action"));
    }
    IdlePlans.fault(checker, draft, scenario).ifPresent(faults::add);
    faults.addAll(brokenIncluders(draft));
    return faults.isEmpty() ? searched(draft, grounded) : Draft.faulty(draft, faults);
  }

  /** The search knows no scripts, so in a house its failure proves nothing. */
  private Draft searched(ScenarioText draft, GroundedScenario grounded) {
    int rules = addedRules(grounded.scenario()).size();
    if (grounded.usesHouse()) {
      return new Draft(draft, List.of(), rules, List.of());
    }
    PlanSynthesis search = PlanSynthesis.of(grounded.scenario(), checker.cancellation());
    if (search.impossible()) {
      String message =
          "no plan can keep these rules; each hazard and goal needs an effect that is sure to work in time";
      return Draft.faulty(draft, List.of(new DraftFault("no-plan-found", message)));
    }
    String doubt =
        "the search found no plan that keeps these rules, so there may be none; check the deadlines against the durations";
    return new Draft(draft, List.of(), rules, search.plan().isEmpty() ? List.of(doubt) : List.of());
  }

  /** A warning on one of the author's own lines is not the model's to mend. */
  private boolean isInDraft(Diagnostic found, ScenarioText draft) {
    String line = DraftFault.lineOf(found, draft.document().source());
    return draft.extent().contains(found.span())
        && (found.isError() || !original.text().contains(line));
  }

  private List<Rule> addedRules(Scenario scenario) {
    List<String> known = before.rules().stream().map(Rule::name).toList();
    return scenario.rules().stream().filter(rule -> !known.contains(rule.name())).toList();
  }

  private static Optional<DraftFault> neverApplies(Rule rule, GroundedScenario grounded) {
    Scenario scenario = grounded.scenario();
    String condition = scenario.spell(rule.condition());
    ReachableValues ever = new ReachableValues(scenario, grounded.ties()::containsKey);
    String message = null;
    if (!ever.canHold(rule.condition())) {
      message = RuleNeverApplies.neverHolds("rule", rule.name(), condition);
    } else if (rule instanceof Rule.Goal goal) {
      Scenario frozen = scenario.with(scenario.facts(), List.of(), List.of());
      ReachableValues values = goal.atEnd() ? ever : new ReachableValues(frozen, fact -> false);
      if (!values.canHold(new Formula.Not(goal.condition()))) {
        message =
            "the goal '%s' is met before the robot acts, since %s holds at the start; ask for what takes work"
                .formatted(goal.name(), condition);
      }
    }
    return Optional.ofNullable(message)
        .map(text -> new DraftFault(RuleNeverApplies.CODE.name(), text));
  }

  /** A scenario that includes this one may already have a name that the draft declares. */
  private List<DraftFault> brokenIncluders(ScenarioText draft) {
    var own = draft.parse(checker.files());
    List<DraftFault> faults = new ArrayList<>();
    for (var other : EcoreUtil2.getSiblingsOfType(own, wary.dsl.model.Scenario.class)) {
      Checker ofOther = checker.only(other.getName());
      if (ScenarioIncludes.of(other).contains(own)
          && !ofOther.check(original.document()).scenarios().isEmpty()) {
        Report report = ofOther.check(draft.document());
        if (report.scenarios().isEmpty()) {
          report.diagnostics().stream()
              .filter(Diagnostic::isError)
              .forEach(error -> faults.add(DraftFault.of(error, draft.document().source())));
        }
      }
    }
    return faults;
  }

  private static DraftFault incomplete(String message) {
    return new DraftFault(DraftFault.INCOMPLETE, message);
  }
}
