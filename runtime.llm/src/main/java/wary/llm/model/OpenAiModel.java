package wary.llm.model;

import com.google.common.base.Throwables;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.ContentFilteredException;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.http.client.jdk.JdkHttpClient;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.output.FinishReason;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A model behind OpenAI's chat protocol. */
final class OpenAiModel implements LanguageModel {
  private static final Duration TO_CONNECT = Duration.ofSeconds(10);
  private static final Duration TO_REPLY = Duration.ofMinutes(3);
  private static final int LONGEST_REPLY = 256 * 1024;
  private static final int LONGEST_QUOTE = 300;
  private static final String THINKING_ENDS = "</think>";

  private final String name;
  private final URI address;
  private final String key;

  OpenAiModel(String name, URI address, String key) {
    this.name = name;
    this.address = address;
    this.key = key;
  }

  @Override
  public String reply(String instructions, String request) {
    ChatResponse response;
    try {
      response = client().chat(SystemMessage.from(instructions), UserMessage.from(request));
    } catch (RuntimeException e) {
      throw failure(explain(Throwables.getCausalChain(e)));
    }
    String text = redact(Objects.requireNonNullElse(response.aiMessage().text(), ""));
    int thought = text.lastIndexOf(THINKING_ENDS);
    String answer = (thought < 0 ? text : text.substring(thought + THINKING_ENDS.length())).strip();
    if (response.finishReason() == FinishReason.LENGTH || answer.contains("<think>")) {
      throw failure("gave a reply that was cut off");
    }
    if (response.finishReason() == FinishReason.CONTENT_FILTER) {
      throw failure("refused the request");
    }
    if (answer.isEmpty()) {
      throw failure("gave an empty reply");
    }
    if (text.length() > LONGEST_REPLY) {
      throw failure("gave a reply over the limit of 256 KB (limit-exceeded)");
    }
    return answer;
  }

  /** No temperature and no token limit: servers disagree on both, and some refuse them. */
  private OpenAiChatModel client() {
    // An attempt at HTTP/2 hangs LM Studio and makes vLLM lose the body.
    HttpClient.Builder http =
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TO_CONNECT);
    if (address.getHost().matches("localhost|127(\\.\\d+){3}|\\[::1]")) {
      http.proxy(HttpClient.Builder.NO_PROXY);
    }
    return OpenAiChatModel.builder()
        .httpClientBuilder(
            JdkHttpClient.builder()
                .httpClientBuilder(http)
                .connectTimeout(TO_CONNECT)
                .readTimeout(TO_REPLY))
        .baseUrl(address.toString())
        .apiKey(key.isEmpty() ? null : key)
        .modelName(name)
        .maxRetries(0)
        .build();
  }

  private String explain(List<Throwable> causes) {
    for (Throwable cause : causes) {
      if (cause instanceof InterruptedException) {
        throw new CancellationException();
      }
      if (cause instanceof HttpException http) {
        return "answered with HTTP status "
            + http.statusCode()
            + advice(http.statusCode())
            + quote(http.getMessage());
      }
      if (cause instanceof ContentFilteredException) {
        return "refused the request" + quote(cause.getMessage());
      }
      if (cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException) {
        boolean unknownHost =
            causes.stream().anyMatch(UnresolvedAddressException.class::isInstance);
        return "cannot be reached: "
            + (unknownHost ? "the host is unknown" : "no server accepts the connection");
      }
      if (cause instanceof HttpTimeoutException) {
        return "did not answer within " + TO_REPLY.toMinutes() + " minutes";
      }
      // Jackson's errors are IOExceptions too.
      if (cause instanceof IOException && cause.getClass().getName().startsWith("java")) {
        return "lost the connection" + quote(cause.getMessage());
      }
    }
    return "answered with something other than a chat completion; check the base URL";
  }

  private static String advice(int status) {
    return switch (status) {
      case 401, 403 -> " (check OPENAI_API_KEY)";
      case 404 -> " (check the model's name, and that the base URL ends in /v1)";
      default -> "";
    };
  }

  private String quote(@Nullable String said) {
    String line =
        redact(Objects.requireNonNullElse(said, "")).replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
    return line.isEmpty() ? "" : ": " + line.substring(0, Math.min(line.length(), LONGEST_QUOTE));
  }

  /** Servers echo a wrong key back. A very short one is a placeholder, and would match any text. */
  private String redact(String text) {
    return key.length() < "sk-12345".length() ? text : text.replace(key, "[key]");
  }

  private ModelException failure(String what) {
    return new ModelException("the model " + name + " at " + address + " " + what);
  }
}
