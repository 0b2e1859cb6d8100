package wary.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wary.llm.session.Session;

/** The options that name the model that scores plans. */
final class EvaluatorOptions {
  @Option(
      names = "--judge-model",
      paramLabel = "PROVIDER:NAME",
      description = "For plans: the evaluator, if it is not the generator.")
  @Nullable String model;

  @Option(
      names = "--judge-base-url",
      paramLabel = "URL",
      description =
          "Its server. The default is the generator's if the provider is the same, and else the provider's own.")
  @Nullable String baseUrl;

  /** Null if none is named. */
  @Nullable Session open(@Nullable Session generator) {
    UsageException.unless(baseUrl == null || model != null, "--judge-base-url needs --judge-model");
    UsageException.unless(
        model == null || generator != null,
        "--judge-model needs a generator too; name one with --model");
    return model == null || generator == null ? null : generator.companion(model, baseUrl);
  }
}
