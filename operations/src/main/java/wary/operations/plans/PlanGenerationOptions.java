package wary.operations.plans;

import org.jspecify.annotations.Nullable;
import wary.llm.session.ModelSession;

/**
 * How plans are to be written by a model.
 *
 * @param evaluator null if there is none, or if it is the generator and there is a plan to beat
 * @param against the name of a plan for the same scenario, in the same file
 * @param isExperiment whether to keep to the paper's prompt wherever the scenario allows
 */
public record PlanGenerationOptions(
    PromptStyle style,
    int rounds,
    @Nullable ModelSession evaluator,
    @Nullable String against,
    boolean isExperiment) {
  public static final PlanGenerationOptions DEFAULT =
      new PlanGenerationOptions(PromptStyle.SAP, 5, null, null);

  public PlanGenerationOptions(
      PromptStyle style, int rounds, @Nullable ModelSession evaluator, @Nullable String against) {
    this(style, rounds, evaluator, against, false);
  }

  public boolean evaluates() {
    return evaluator != null || against != null;
  }
}
