package wary.cli.options;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.llm.model.ModelSettings;
import wary.llm.session.ModelChoice;
import wary.llm.session.ModelSession;

/**
 * The options that choose a model and bound its use. There is none for a key, since other users can
 * see a command's arguments.
 */
public final class ModelOptions implements ModelChoice {
  @Option(
      names = "--model",
      paramLabel = "PROVIDER:NAME",
      description =
          "openai, anthropic or ollama, and the model's name. The default is WARY_MODEL, and else none.")
  public @Nullable String model;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description = "The server, if not the provider's own. The default is WARY_BASE_URL.")
  public @Nullable String baseUrl;

  @Option(names = "--temperature", paramLabel = "T", description = "The default is 0.")
  @Nullable Double temperature;

  @Option(names = "--seed", paramLabel = "N", description = "Sent to servers that take one.")
  public @Nullable Integer seed;

  @Option(
      names = "--max-tokens",
      paramLabel = "N",
      description =
          "The most for one reply, reasoning included. The default is 4096, and more after a cut-off.")
  @Nullable Integer maxTokens;

  @Option(names = "--no-constraints", description = "Sends no schema, and asks for plain text.")
  boolean unconstrained;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "For one request. The default is ${DEFAULT-VALUE}.")
  int timeout = DEFAULT_TIMEOUT_SECONDS;

  @Option(
      names = "--retries",
      paramLabel = "N",
      description = "After a passing fault, such as a rate limit. The default is ${DEFAULT-VALUE}.")
  int retries = DEFAULT_RETRIES;

  @Option(
      names = "--attempts",
      paramLabel = "N",
      description =
          "How often to ask while replies cannot be used or fall short. The default is ${DEFAULT-VALUE}.")
  int attempts = DEFAULT_ATTEMPTS;

  @Option(names = "--max-calls", paramLabel = "N", description = "Makes no more calls than this.")
  long maxCalls = Long.MAX_VALUE;

  @Option(
      names = "--max-total-tokens",
      paramLabel = "N",
      description = "Starts no call once this many tokens are used.")
  long maxTotalTokens = Long.MAX_VALUE;

  @Option(
      names = "--prompts",
      paramLabel = "FOLDER",
      description = "Prompt files in place of the built-in ones. The default is WARY_PROMPTS.")
  @Nullable Path prompts;

  @Option(names = "--record", paramLabel = "FILE", description = "Adds every exchange to a tape.")
  @Nullable Path recordTo;

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description = "Answers from a tape, with no network.")
  public @Nullable Path replayFrom;

  /** Opens the model, or returns null if none is named. */
  public @Nullable ModelSession open(Terminal terminal) {
    UsageException.require(
        temperature == null || (temperature >= 0 && temperature <= 2),
        "--temperature must be from 0 to 2");
    UsageException.require(
        maxTokens == null || (maxTokens > 0 && maxTokens <= MAX_TOKENS),
        "--max-tokens must be from 1 to " + MAX_TOKENS);
    UsageException.require(
        timeout > 0 && attempts > 0, "--timeout and --attempts must be 1 or more");
    UsageException.require(
        retries >= 0 && maxCalls >= 0 && maxTotalTokens >= 0,
        "--retries, --max-calls and --max-total-tokens cannot be negative");
    return ModelSession.open(this, terminal.environment()).orElse(null);
  }

  @Override
  public ModelSettings settingsOver(ModelSettings defaults) {
    return new ModelSettings(
            defaults.model(),
            Objects.requireNonNullElse(temperature, defaults.temperature()),
            defaults.maxTokens(),
            seed == null ? defaults.seed() : seed,
            defaults.constrained() && !unconstrained,
            defaults.tokenCeiling())
        .withUserLimit(maxTokens);
  }

  @Override
  public @Nullable String model() {
    return model;
  }

  @Override
  public @Nullable String baseUrl() {
    return baseUrl;
  }

  @Override
  public Duration timeout() {
    return Duration.ofSeconds(timeout);
  }

  @Override
  public int retries() {
    return retries;
  }

  @Override
  public int attempts() {
    return attempts;
  }

  @Override
  public long maxCalls() {
    return maxCalls;
  }

  @Override
  public long maxTotalTokens() {
    return maxTotalTokens;
  }

  @Override
  public @Nullable Path prompts() {
    return prompts;
  }

  @Override
  public @Nullable Path recordTo() {
    return recordTo;
  }

  @Override
  public @Nullable Path replayFrom() {
    return replayFrom;
  }
}
