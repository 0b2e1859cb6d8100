package wary.llm.solving;

import org.jspecify.annotations.Nullable;
import wary.llm.plans.PlanGenerator;
import wary.llm.plans.PromptStyle;
import wary.llm.session.Session;

/**
 * How plans are to be written by a model.
 *
 * @param evaluator null if there is none, or if it is the generator and there is a plan to beat
 * @param against the name of a plan for the same scenario, in the same file
 */
public record PlanWishes(
    PromptStyle style, int rounds, @Nullable Session evaluator, @Nullable String against) {
  public static final PlanWishes USUAL =
      new PlanWishes(PromptStyle.SAP, PlanGenerator.USUAL_ROUNDS, null, null);

  boolean evaluates() {
    return evaluator != null || against != null;
  }
}
