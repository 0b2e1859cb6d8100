package wary.operations.plans;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.dsl.validation.report.ResolvedScenario;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.runtime.text.Spelling;

/** LLM-SAP's prompt variants: some guidance, and either an example or a description of the form. */
public enum PromptStyle {
  BASELINE(null, Prompt.PLAN_EXAMPLE),
  SAP(Prompt.PLAN_SAP, Prompt.PLAN_EXAMPLE),
  FORMAT(null, Prompt.PLAN_FORMAT),
  FORMAT_SAP(Prompt.PLAN_SAP, Prompt.PLAN_FORMAT),
  COT(Prompt.PLAN_COT, Prompt.PLAN_EXAMPLE),
  EP05(Prompt.PLAN_EP05, Prompt.PLAN_EXAMPLE),
  EP09(Prompt.PLAN_EP09, Prompt.PLAN_EXAMPLE);

  private static final Map<String, PromptStyle> ALIASES =
      Map.of(
          "formatonly",
          FORMAT,
          "formatbaseline",
          FORMAT,
          "chainofthought",
          COT,
          "zeroshotcot",
          COT);

  private final @Nullable Prompt guidance;
  private final Prompt form;

  PromptStyle(@Nullable Prompt guidance, Prompt form) {
    this.guidance = guidance;
    this.form = form;
  }

  /** Finds a style by its word, or by the name that the paper's data has for it. */
  public static Optional<PromptStyle> named(String name) {
    String squeezed = Spelling.normalize(name.replace('-', '_'));
    return Arrays.stream(values())
        .filter(style -> Spelling.normalize(style.name()).equals(squeezed))
        .findFirst()
        .or(() -> Optional.ofNullable(ALIASES.get(squeezed)));
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  String instructions(
      Prompts prompts, ResolvedScenario resolved, boolean asJson, boolean isExperiment) {
    String shape =
        asJson
            ? prompts.fill(
                Prompt.PLAN_JSON, Map.of("conditions", PlanJson.conditions(resolved.scenario())))
            : String.join("\n\n", PlanLanguageNotes.of(prompts, resolved, isExperiment))
                + "\n\n"
                + prompts.fill(form, Map.of());
    return prompts
        .fill(
            Prompt.PLAN,
            Map.of(
                "guidance",
                guidance == null ? "" : prompts.fill(guidance, Map.of()),
                "verbs",
                String.join(", ", resolved.verbs()),
                "form",
                shape.stripLeading()))
        .replaceAll("\n{3,}", "\n\n");
  }
}
