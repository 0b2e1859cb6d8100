package wary.dsl.outline;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Spans;
import wary.dsl.model.Description;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanClause;
import wary.dsl.model.PlanState;
import wary.dsl.scoping.NamedElements;

/** Reads the outline of a plan from the model, resolving no name. */
public final class PlanOutlineBuilder {
  private PlanOutlineBuilder() {}

  public static PlanOutline of(Plan plan) {
    List<PlanOutline.Clause> clauses = new ArrayList<>();
    for (PlanClause clause : plan.getClauses()) {
      String name = NamedElements.name(clause);
      if (name != null) {
        String keyword = NamedElements.kind(clause.eClass());
        clauses.add(new PlanOutline.Clause(keyword, name, Spans.of(clause)));
      }
    }
    return new PlanOutline(
        plan.getName(),
        Spans.tokenText(plan, Literals.PLAN__SCENARIO),
        description(plan.getClauses()),
        Spans.of(plan),
        clauses,
        EcoreUtil2.typeSelect(plan.getClauses(), PlanState.class).stream()
            .map(PlanOutlineBuilder::state)
            .toList(),
        EcoreUtil2.getAllContentsOfType(plan, wary.dsl.model.Call.class).stream()
            .map(call -> Spans.tokenText(call, Literals.CALL__VERB))
            .toList());
  }

  /** Returns the first description among a block's clauses, or an empty string. */
  public static String description(List<? extends EObject> clauses) {
    return EcoreUtil2.typeSelect(clauses, Description.class).stream()
        .findFirst()
        .map(Description::getText)
        .orElse("");
  }

  private static PlanOutline.State state(PlanState state) {
    return new PlanOutline.State(
        state.getName(),
        state.isInitial(),
        state.isFinal(),
        state.getBody().stream().map(Spans::tokenText).toList(),
        state.getTransitions().stream().map(PlanOutlineBuilder::transition).toList(),
        Spans.ofName(state));
  }

  private static PlanOutline.Transition transition(wary.dsl.model.Transition written) {
    String target = Spans.tokenText(written, Literals.TRANSITION__TARGET);
    if (written.getTries() != null) {
      return new PlanOutline.Transition("after " + written.getTries() + " tries", target, true);
    }
    if (written.getAfter() != null) {
      return new PlanOutline.Transition(
          "after " + Spans.tokenText(written.getAfter()), target, true);
    }
    String guard =
        written.getGuard() == null ? null : Spans.tokenText(written, Literals.TRANSITION__GUARD);
    return new PlanOutline.Transition(guard, target);
  }
}
