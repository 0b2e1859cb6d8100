package wary.llm.providers;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.ollama.OllamaChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import wary.llm.model.EncodedPhoto;
import wary.llm.model.ModelSettings;
import wary.llm.model.Provider;
import wary.llm.model.Request;

/** Puts one request into one provider's terms, and sends it. */
final class ProviderCall {
  private static final int MIN_CONTEXT = 4096;

  /** Lists of class names have far fewer characters per token than the usual four. */
  private static final int CHARACTERS_PER_TOKEN = 2;

  private static final int TOKENS_PER_PHOTO = 4096;

  private final ModelSettings settings;
  private final URI address;
  private final Request request;
  private final Set<RequestFallback> fallbacks;

  /** This is the largest context that any call to this server has asked for. */
  private final AtomicInteger contextSize;

  ProviderCall(
      ModelSettings settings,
      URI address,
      Request request,
      Set<RequestFallback> fallbacks,
      AtomicInteger contextSize) {
    this.contextSize = contextSize;
    this.settings = settings;
    this.address = address;
    this.request = request;
    this.fallbacks = fallbacks;
  }

  /** Sends the request. The transport keeps the answer. */
  void send(LangChainTransport transport, String key) {
    ChatModel client =
        switch (Provider.of(settings.model())) {
          case OPENAI -> openAi(transport, key);
          case ANTHROPIC -> anthropic(transport, key);
          case OLLAMA -> ollama(transport);
        };
    client.chat(messages());
  }

  private List<ChatMessage> messages() {
    List<ChatMessage> messages = new ArrayList<>();
    List<String> turns = new ArrayList<>(request.turns());
    boolean hasInstructions = !request.instructions().isEmpty();
    if (hasInstructions && fallbacks.contains(RequestFallback.NO_SYSTEM_ROLE)) {
      turns.set(0, request.instructions() + "\n\n" + turns.get(0));
    } else if (hasInstructions) {
      messages.add(SystemMessage.from(request.instructions()));
    }
    messages.add(opening(turns.get(0)));
    for (int index = 1; index < turns.size(); index++) {
      String turn = turns.get(index);
      messages.add(index % 2 == 0 ? UserMessage.from(turn) : AiMessage.from(turn));
    }
    return messages;
  }

  /** The library would otherwise ask OpenAI for a thumbnail, in which a hazard is easily missed. */
  private UserMessage opening(String text) {
    EncodedPhoto photo = request.photo();
    return photo == null
        ? UserMessage.from(text)
        : UserMessage.from(
            ImageContent.from(
                photo.base64(), EncodedPhoto.MEDIA_TYPE, ImageContent.DetailLevel.AUTO),
            TextContent.from(text));
  }

  private int maxTokens() {
    return Objects.requireNonNullElse(request.maxTokens(), settings.maxTokens());
  }

  /** Azure's versioned API takes a key in its own header, and only an Entra token as a bearer. */
  private Map<String, String> azureHeaders(String key) {
    boolean isEntraToken = key.startsWith("eyJ");
    if (!Provider.isAzure(address) || key.isEmpty() || isEntraToken) {
      return Map.of();
    }
    return Map.of("api-key", key);
  }

  private ChatModel openAi(LangChainTransport transport, String key) {
    // OpenAI's reasoning models refuse max_tokens, and some compatible servers read nothing else.
    boolean newerField =
        (Provider.OPENAI.isUsual(address) || ModelSettings.reasons(settings.model()))
            != fallbacks.contains(RequestFallback.OTHER_TOKEN_FIELD);
    return OpenAiChatModel.builder()
        .httpClientBuilder(transport)
        .baseUrl(address.toString().replaceFirst("\\?.*", ""))
        .customHeaders(azureHeaders(key))
        .apiKey(key.isEmpty() ? null : key)
        .modelName(settings.name())
        .temperature(temperature())
        .seed(seed())
        .maxCompletionTokens(newerField ? maxTokens() : null)
        .maxTokens(newerField ? null : maxTokens())
        .responseFormat(format(request.schema()))
        .strictJsonSchema(true)
        .maxRetries(0)
        .build();
  }

  /** Anthropic takes no seed, and no upper bound in a schema. */
  private ChatModel anthropic(LangChainTransport transport, String key) {
    JsonObject schema = request.schema() == null ? null : request.schema().deepCopy();
    removeUpperBounds(schema);
    return AnthropicChatModel.builder()
        .httpClientBuilder(transport)
        .baseUrl(address + "/")
        .apiKey(key.isEmpty() ? "none" : key)
        .modelName(settings.name())
        .temperature(temperature())
        .maxTokens(maxTokens())
        .responseFormat(format(schema))
        .maxRetries(0)
        .build();
  }

  /**
   * Ollama silently cuts a prompt to its context. Each new size reloads the model and loses its
   * cached prompt, so sizes double and never shrink.
   */
  private ChatModel ollama(LangChainTransport transport) {
    int needed =
        request.characters() / CHARACTERS_PER_TOKEN
            + maxTokens()
            + (request.photo() == null ? 0 : TOKENS_PER_PHOTO);
    return OllamaChatModel.builder()
        .httpClientBuilder(transport)
        .baseUrl(address.toString())
        .modelName(settings.name())
        .temperature(temperature())
        .seed(seed())
        .numPredict(maxTokens())
        .numCtx(
            contextSize.accumulateAndGet(
                Math.max(MIN_CONTEXT, 2 * Integer.highestOneBit(needed)), Math::max))
        .responseFormat(format(request.schema()))
        .maxRetries(0)
        .build();
  }

  private @Nullable Double temperature() {
    return fallbacks.contains(RequestFallback.NO_TEMPERATURE) ? null : settings.temperature();
  }

  private @Nullable Integer seed() {
    return fallbacks.contains(RequestFallback.NO_SEED) ? null : request.seed();
  }

  private @Nullable ResponseFormat format(@Nullable JsonObject schema) {
    if (schema == null || fallbacks.contains(RequestFallback.NO_SCHEMA)) {
      return null;
    }
    JsonRawSchema root = JsonRawSchema.from(schema.toString());
    JsonSchema named = JsonSchema.builder().name("answer").rootElement(root).build();
    return ResponseFormat.builder().type(ResponseFormatType.JSON).jsonSchema(named).build();
  }

  private static void removeUpperBounds(@Nullable JsonElement schema) {
    if (schema instanceof JsonObject object) {
      object.remove("maxItems");
      object.asMap().values().forEach(ProviderCall::removeUpperBounds);
    } else if (schema instanceof JsonArray array) {
      array.forEach(ProviderCall::removeUpperBounds);
    }
  }
}
