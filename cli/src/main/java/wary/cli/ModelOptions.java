package wary.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wary.llm.model.LanguageModel;
import wary.llm.model.Models;

/** The options that choose a model. */
final class ModelOptions {
  @Option(
      names = "--model",
      paramLabel = "openai:NAME",
      description = "The model that generates. The default is WARY_MODEL, and else none.")
  @Nullable String name;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description =
          "An OpenAI-compatible server. The default is WARY_BASE_URL. A key comes from OPENAI_API_KEY.")
  @Nullable String baseUrl;

  Optional<LanguageModel> choose(Terminal terminal) {
    return Models.choose(name, baseUrl, terminal.environment());
  }
}
