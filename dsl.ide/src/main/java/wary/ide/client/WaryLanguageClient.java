package wary.ide.client;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import wary.llm.model.ModelException;
import wary.llm.model.ModelSettings;
import wary.llm.session.ModelChoice;

/** Adds the custom requests that the server sends to a client that chooses the model itself. */
public interface WaryLanguageClient extends LanguageClient {
  /**
   * The user's model, simulator and worked examples. A missing part comes from the server's own
   * options. The key may be sent only to this base URL.
   */
  record Choices(
      @Nullable String model,
      @Nullable String baseUrl,
      @Nullable String key,
      @Nullable String simulator,
      @Nullable Integer maxTokens,
      @Nullable Integer timeoutSeconds,
      @Nullable List<String> examples)
      implements ModelChoice {
    public static final Choices NONE = new Choices(null, null, null, null, null, null, null);

    /** Returns the files and folders of examples. A blank one would name the whole workspace. */
    public List<String> examplePaths() {
      return examples == null
          ? List.of()
          : examples.stream().filter(StringUtils::isNotBlank).toList();
    }

    @Override
    public ModelSettings settingsOver(ModelSettings defaults) {
      if (maxTokens != null && (maxTokens < 1 || maxTokens > MAX_TOKENS)) {
        throw ModelException.badSetup("the token limit must be from 1 to " + MAX_TOKENS);
      }
      return defaults.withUserLimit(maxTokens);
    }

    @Override
    public Duration timeout() {
      if (timeoutSeconds != null && timeoutSeconds < 1) {
        throw ModelException.badSetup("the timeout must be 1 second or more");
      }
      return Duration.ofSeconds(
          Objects.requireNonNullElse(timeoutSeconds, DEFAULT_TIMEOUT_SECONDS));
    }

    @Override
    public String toString() {
      return model + " at " + baseUrl;
    }
  }

  /** A conversation. The turns alternate between user and model, and there is no system role. */
  record Chat(String model, List<String> turns) {}

  @JsonRequest("wary/choices")
  CompletableFuture<Choices> choices();

  /** The client gives only a reply that it knows to be finished, and otherwise an error. */
  @JsonRequest("wary/chat")
  CompletableFuture<String> chat(Chat chat);
}
