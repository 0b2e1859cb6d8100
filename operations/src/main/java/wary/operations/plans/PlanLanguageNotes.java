package wary.operations.plans;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import wary.dsl.validation.report.ResolvedScenario;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Timing;

/** Tells a model of what plans can do beyond the paper's state machines. */
final class PlanLanguageNotes {
  private PlanLanguageNotes() {}

  /** An experiment keeps to the paper's prompt, unless that would mislead about its scenario. */
  static List<String> of(Prompts prompts, ResolvedScenario resolved, boolean isExperiment) {
    if (isExperiment && !usesTimeNumbersOrFailure(resolved.scenario())) {
      return List.of();
    }
    List<String> notes = new ArrayList<>(List.of(prompts.fill(Prompt.PLAN_TIME, Map.of())));
    if (!resolved.scripts().isEmpty()) {
      notes.add(
          prompts.fill(Prompt.PLAN_RUN, Map.of("scripts", String.join(", ", resolved.scripts()))));
    }
    if (!resolved.paths().isEmpty()) {
      List<String> paths =
          resolved.paths().stream()
              .map(path -> path.purpose() + " (" + path.route() + ")")
              .toList();
      notes.add(prompts.fill(Prompt.PLAN_FOLLOW, Map.of("paths", String.join("\n", paths))));
    }
    return notes;
  }

  /** JSON has no form for what the notes tell of. */
  static boolean fitsJson(ResolvedScenario resolved) {
    return resolved.scripts().isEmpty()
        && resolved.paths().isEmpty()
        && !usesTimeNumbersOrFailure(resolved.scenario());
  }

  private static boolean usesTimeNumbersOrFailure(Scenario scenario) {
    return !scenario.timing().equals(Timing.NONE)
        || scenario.facts().stream().anyMatch(Scenario.Fact::isNumber)
        || scenario.effects().stream().anyMatch(Scenario.Effect::sometimes)
        || scenario.rules(Rule.Goal.class).stream().anyMatch(Rule.Goal::atEnd);
  }
}
