package wary.llm.model;

import org.jspecify.annotations.Nullable;

/**
 * All that decides what a model answers. Tapes and reports carry it, so it never holds a key.
 *
 * @param model {@code PROVIDER:NAME}
 * @param maxTokens the most for one reply, reasoning included
 * @param constrained whether requests carry a schema
 */
public record ModelSettings(
    String model, double temperature, int maxTokens, @Nullable Integer seed, boolean constrained) {
  private static final int USUAL_TOKENS = 4096;
  private static final int REASONING_TOKENS = 16_384;

  public static ModelSettings defaults(String model) {
    return new ModelSettings(
        model, 0, reasons(model) ? REASONING_TOKENS : USUAL_TOKENS, null, true);
  }

  /** Without the provider. */
  public String name() {
    return model.substring(model.indexOf(':') + 1);
  }

  /** One of OpenAI's reasoning models, as far as its name tells. */
  static boolean reasons(String model) {
    return model.matches("(?i)openai:(o\\d|gpt-[5-9]).*");
  }
}
