package wary.operations.plans;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import wary.dsl.document.Builtins;
import wary.dsl.outline.PlanOutline;
import wary.dsl.validation.report.ResolvedScenario;
import wary.dsl.validation.report.ResolvedScenario.KnownPath;
import wary.llm.tape.HouseFacts;
import wary.llm.tape.Topic;
import wary.operations.editing.PlanDraft;

/** Says what each request on plans and rules is about, in the form that tapes store. */
public final class PlanTopics {
  private PlanTopics() {}

  static Topic firstDraft(ResolvedScenario resolved, PromptStyle style, PlanDraft.Parsed hole) {
    PlanOutline outline = hole.outline();
    return plan(resolved, style, outline)
        .with("turn", "first")
        .with("name", outline.name())
        .with("given", outline.clauses().isEmpty() ? "" : hole.text());
  }

  /**
   * The checker's findings are left out, since they follow from the scene and the plan.
   *
   * @param evaluation the evaluator's, if the generator is told it
   * @param repeated whether the model had written the previous plan before
   */
  static Topic revision(
      ResolvedScenario resolved,
      PromptStyle style,
      PlanOutline outline,
      PlanDraft previous,
      @Nullable PlanScores evaluation,
      boolean repeated) {
    return plan(resolved, style, outline)
        .with("turn", "revision")
        .with("previous", previous.text())
        .with("evaluation", evaluation == null ? List.of() : evaluation(evaluation))
        .with("repeated", String.valueOf(repeated));
  }

  /** There are one or two plans. */
  static Topic judgement(ResolvedScenario resolved, List<String> plans, String benchmark) {
    return of("judgement", resolved)
        .with("benchmark", benchmark)
        .with("plan1", plans.get(0))
        .with("plan2", plans.subList(1, plans.size()));
  }

  static Topic rules(ResolvedScenario resolved) {
    return of("rules", resolved);
  }

  private static Topic plan(ResolvedScenario resolved, PromptStyle style, PlanOutline outline) {
    return of("plan", resolved)
        .with("style", style.word())
        .with("purpose", outline.description())
        .with("paths", resolved.paths().stream().map(KnownPath::purpose).toList())
        .with("routes", resolved.paths().stream().map(KnownPath::route).toList());
  }

  /** Begins a topic with the scene, the declared verbs and the house. */
  public static Topic of(String kind, ResolvedScenario resolved) {
    List<String> declared = new ArrayList<>(resolved.verbs());
    declared.removeAll(Builtins.verbs());
    List<String> house =
        resolved.scripts().isEmpty()
            ? List.of()
            : HouseFacts.of(resolved.grounded().start().state());
    return Topic.of(kind)
        .with("scene", ScenarioPrompt.of(resolved))
        .with("verbs", declared.stream().sorted().toList())
        .withDigest("house", house);
  }

  private static List<String> evaluation(PlanScores evaluation) {
    List<String> scores =
        evaluation.scores().values().stream()
            .map(score -> String.format(Locale.ROOT, "%.1f", score))
            .toList();
    return List.of(String.join(" ", scores), evaluation.feedback());
  }
}
