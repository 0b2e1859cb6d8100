package wary.llm.model;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the model from what the user named. Nothing in a project's files has a say. */
public final class Models {
  private static final String OPENAI = "https://api.openai.com/v1";

  private Models() {}

  /**
   * Empty when no model is named. Makes no call.
   *
   * @param named {@code PROVIDER:NAME}, or null for {@code WARY_MODEL}
   * @param baseUrl or null for {@code WARY_BASE_URL}
   * @throws ModelException when the choice is malformed or incomplete
   */
  public static Optional<LanguageModel> choose(
      @Nullable String named, @Nullable String baseUrl, Map<String, String> environment) {
    String model = setting(named, environment, "WARY_MODEL");
    if (model.isEmpty()) {
      return Optional.empty();
    }
    String[] parts = model.split(":", 2);
    if (parts.length < 2 || parts[1].isBlank()) {
      throw new ModelException("name the model as PROVIDER:NAME, such as openai:" + parts[0]);
    }
    if (!parts[0].equals("openai")) {
      String problem =
          Set.of("anthropic", "ollama").contains(parts[0]) ? "is not supported yet" : "is unknown";
      throw new ModelException(
          "the provider '"
              + parts[0]
              + "' "
              + problem
              + "; use openai:NAME, with a base URL for any OpenAI-compatible server");
    }
    String url = setting(baseUrl, environment, "WARY_BASE_URL");
    String key = setting(null, environment, "OPENAI_API_KEY");
    if (url.isEmpty() && key.isEmpty()) {
      throw new ModelException(
          model + " needs OPENAI_API_KEY, or the base URL of a compatible server");
    }
    if (!key.matches("\\p{Graph}*")) {
      throw new ModelException(
          "OPENAI_API_KEY holds a space or a character that a key cannot have");
    }
    return Optional.of(new OpenAiModel(parts[1], address(url.isEmpty() ? OPENAI : url), key));
  }

  private static String setting(
      @Nullable String given, Map<String, String> environment, String variable) {
    return (given == null ? environment.getOrDefault(variable, "") : given).strip();
  }

  private static URI address(String url) {
    String advice =
        "the base URL must look like http://127.0.0.1:8000/v1, with no password or query";
    try {
      URI address = new URI(url);
      if (!url.matches("(?i)https?://.*")
          || address.getHost() == null
          || address.getUserInfo() != null
          || address.getQuery() != null) {
        throw new ModelException(advice);
      }
      return address;
    } catch (URISyntaxException e) {
      throw new ModelException(advice);
    }
  }
}
