package wary.dsl.source;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.document.Spans;
import wary.dsl.model.Description;
import wary.dsl.model.ModelPackage;
import wary.dsl.model.Plan;
import wary.dsl.model.PlanClause;
import wary.dsl.model.PlanState;
import wary.dsl.scoping.Names;

/** Reads the outline of a plan from the model, resolving no name. */
public final class Outlines {
  private Outlines() {}

  public static Outline of(Plan plan) {
    List<Outline.Clause> clauses = new ArrayList<>();
    for (PlanClause clause : plan.getClauses()) {
      Names.nameFeature(clause)
          .ifPresent(
              name ->
                  clauses.add(
                      new Outline.Clause(
                          Names.kind(clause.eClass()),
                          (String) clause.eGet(name),
                          Spans.of(clause))));
    }
    return new Outline(
        plan.getName(),
        Spans.tokens(plan, ModelPackage.Literals.PLAN__SCENARIO),
        description(plan.getClauses()),
        Spans.of(plan),
        clauses,
        EcoreUtil2.typeSelect(plan.getClauses(), PlanState.class).stream()
            .map(Outlines::state)
            .toList(),
        EcoreUtil2.getAllContentsOfType(plan, wary.dsl.model.Call.class).stream()
            .map(call -> Spans.tokens(call, ModelPackage.Literals.CALL__VERB))
            .toList());
  }

  /** The first among a block's clauses, or nothing. */
  public static String description(List<? extends EObject> clauses) {
    return EcoreUtil2.typeSelect(clauses, Description.class).stream()
        .findFirst()
        .map(Description::getText)
        .orElse("");
  }

  private static Outline.State state(PlanState state) {
    return new Outline.State(
        state.getName(),
        state.isInitial(),
        state.isFinal(),
        state.getBody().stream().map(Spans::tokens).toList(),
        state.getTransitions().stream()
            .map(
                transition ->
                    new Outline.Transition(
                        transition.getGuard() == null
                            ? null
                            : Spans.tokens(transition, ModelPackage.Literals.TRANSITION__GUARD),
                        Spans.tokens(transition, ModelPackage.Literals.TRANSITION__TARGET)))
            .toList(),
        Spans.of(state, ModelPackage.Literals.PLAN_STATE__NAME));
  }
}
