package wary.dsl.validation.scenario;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.RuleNeverApplies;
import wary.dsl.document.Spans;
import wary.dsl.model.Hazard;
import wary.dsl.model.Include;
import wary.dsl.model.Scenario;
import wary.dsl.scoping.ScenarioIncludes;
import wary.runtime.joint.GroundedScenario;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.measure.ReachableValues;

/** Finds the hazards that nothing in a scenario could ever bring about. */
public final class HazardReachValidator {
  private HazardReachValidator() {}

  /** A scenario that another in its file includes may be only a part, so the other is judged. */
  public static List<Diagnostic> warnings(Scenario declaration, GroundedScenario grounded) {
    boolean isAPart =
        EcoreUtil2.typeSelect(declaration.eContainer().eContents(), Scenario.class).stream()
            .flatMap(other -> EcoreUtil2.typeSelect(other.getClauses(), Include.class).stream())
            .anyMatch(include -> include.getScenarios().contains(declaration));
    List<Hazard> written = ScenarioIncludes.clauses(declaration, Hazard.class);
    if (isAPart || written.isEmpty()) {
      return List.of();
    }
    ReachableValues values = new ReachableValues(grounded.scenario(), grounded.ties()::containsKey);
    List<Rule.Hazard> hazards = grounded.scenario().rules(Rule.Hazard.class);
    List<Diagnostic> warnings = new ArrayList<>();
    for (int index = 0; index < hazards.size(); index++) {
      Rule.Hazard hazard = hazards.get(index);
      if (!values.canHold(hazard.condition())) {
        boolean isInThisFile = written.get(index).eResource().equals(declaration.eResource());
        warnings.add(
            RuleNeverApplies.hazard(
                Spans.ofName(isInThisFile ? written.get(index) : declaration),
                hazard.name(),
                grounded.scenario().spell(hazard.condition())));
      }
    }
    return warnings;
  }
}
