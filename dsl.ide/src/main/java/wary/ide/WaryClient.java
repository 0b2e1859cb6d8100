package wary.ide;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import wary.llm.session.ModelChoice;

/**
 * What the server asks of a client beyond the standard, if the client said that it chooses the
 * model.
 */
public interface WaryClient extends LanguageClient {
  /**
   * What the user chose. A part that is left out comes from the server's own options. The key is
   * for that address alone.
   */
  record Choices(
      @Nullable String model,
      @Nullable String baseUrl,
      @Nullable String key,
      @Nullable String simulator)
      implements ModelChoice {
    static final Choices NONE = new Choices(null, null, null, null);

    @Override
    public String toString() {
      return model + " at " + baseUrl;
    }
  }

  /** The turns are the user's and the model's, by turns. There is no system role. */
  record Chat(String model, List<String> turns) {}

  @JsonRequest("wary/choices")
  CompletableFuture<Choices> choices();

  @JsonRequest("wary/chat")
  CompletableFuture<String> chat(Chat chat);
}
