package wary.cli;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wary.llm.plans.PlanGenerator;
import wary.llm.plans.PromptStyle;
import wary.llm.session.Session;
import wary.llm.solving.PlanWishes;
import wary.runtime.words.English;

/** The options of the loop in which a model writes a plan. */
final class PlanOptions {
  @Option(
      names = "--prompt",
      paramLabel = "NAME",
      description =
          "For plans: sap (the default), baseline, format, format-sap, cot, ep05 or ep09.")
  String prompt = PromptStyle.SAP.word();

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "For plans: the most drafts. The default is ${DEFAULT-VALUE}.")
  int rounds = PlanGenerator.USUAL_ROUNDS;

  @Option(
      names = "--against",
      paramLabel = "PLAN",
      description = "The benchmark plan for the evaluator to compare with, in the same file.")
  @Nullable String against;

  @Mixin EvaluatorOptions evaluator;

  static PromptStyle style(String name) {
    return PromptStyle.named(name)
        .orElseThrow(
            () ->
                new UsageException(
                    "there is no prompt '"
                        + name
                        + "'; expected "
                        + English.either(
                            Arrays.stream(PromptStyle.values()).map(PromptStyle::word).toList())));
  }

  PlanWishes wishes(@Nullable Session session) {
    UsageException.unless(rounds > 0, "--rounds must be 1 or more");
    UsageException.unless(
        against == null || session != null,
        "--against needs a model to compare with it; name one with --model");
    return new PlanWishes(style(prompt), rounds, evaluator.open(session), against);
  }
}
