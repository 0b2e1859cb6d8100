package wary.llm.providers;

import com.google.common.base.Throwables;
import com.google.gson.JsonObject;
import dev.failsafe.ExecutionContext;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import wary.llm.model.LanguageModel;
import wary.llm.model.ModelException;
import wary.llm.model.ModelSettings;
import wary.llm.model.Provider;
import wary.llm.model.Reply;
import wary.llm.model.Request;
import wary.llm.model.Usage;
import wary.runtime.work.Cancellation;
import wary.runtime.work.UserOption;

/** A model on a server. It retries transient failures, and drops settings that are refused. */
public final class ModelServer implements LanguageModel {
  private static final Duration FIRST_WAIT = Duration.ofMillis(500);
  private static final Duration MAX_WAIT = Duration.ofSeconds(16);
  private static final double JITTER = 0.25;
  private static final int POLL_MILLISECONDS = 50;
  private static final int MAX_REPLY_BYTES = 256 * 1024;
  private static final int MAX_QUOTE_LENGTH = 500;
  private static final Pattern TOKEN_COMPLAINT = Pattern.compile("(?i)tokens|context|memory");
  private static final Pattern JPEG_IN_BASE64 =
      Pattern.compile("/9j\\\\?/4AAQ[A-Za-z0-9+/=\\\\]*+");

  /** A shorter key is a placeholder, such as "x", and would match any text. */
  private static final int MIN_KEY_LENGTH = 6;

  private final ModelSettings settings;
  private final AtomicInteger contextSize = new AtomicInteger();
  private final ConnectionOptions connection;
  private final Provider provider;
  private final String key;
  private final HttpPoster http;

  /** These are remembered, so that a refused setting costs one request and not one per call. */
  private final Set<RequestFallback> knownFallbacks = ConcurrentHashMap.newKeySet();

  /** The constructor makes no call. */
  public ModelServer(ModelSettings settings, ConnectionOptions connection) {
    this.settings = settings;
    this.connection = connection;
    provider = Provider.of(settings.model());
    key = provider.key(connection.environment(), connection.address());
    http = new HttpPoster(connection);
  }

  /** The work has a thread of its own, so that cancelling can interrupt a wait of any kind. */
  @Override
  public Reply reply(Request request, Cancellation cancellation) {
    cancellation.check();
    FutureTask<Reply> work =
        new FutureTask<>(() -> Failsafe.with(retryPolicy()).get(() -> withinServerLimit(request)));
    Thread thread = new Thread(work, "wary-model-call");
    thread.setDaemon(true);
    thread.start();
    try {
      while (true) {
        try {
          return work.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
          cancellation.check();
        }
      }
    } catch (ExecutionException e) {
      throw failure(
          e.getCause() instanceof RequestFailure failure
              ? failure
              : RequestFailure.permanent("could not be called: " + e.getCause()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      work.cancel(true);
    }
  }

  private RetryPolicy<Reply> retryPolicy() {
    return RetryPolicy.<Reply>builder()
        .handleIf(
            (Throwable error) -> error instanceof RequestFailure failure && failure.isRetryable())
        .withMaxRetries(connection.retries())
        .withDelayFn(ModelServer::delay)
        .build();
  }

  /** Waits as the server asked, or else doubles the wait, with jitter to spread parallel trials. */
  private static Duration delay(ExecutionContext<Reply> context) {
    if (context.getLastException() instanceof RequestFailure failure
        && failure.retryAfter != null) {
      return failure.retryAfter;
    }
    double doubled =
        Math.min(
            (double) MAX_WAIT.toMillis(),
            (double) FIRST_WAIT.toMillis() * Math.pow(2, context.getAttemptCount() - 1));
    return Duration.ofMillis((long) (doubled * (1 + JITTER * Math.random())));
  }

  /** A limit that Wary raised may be more than the model has, so it is halved until it is taken. */
  private Reply withinServerLimit(Request request) {
    Request current = request;
    List<String> notes = List.of();
    while (true) {
      try {
        return withFallbacks(current, notes);
      } catch (RequestFailure failure) {
        Integer raised = current.maxTokens();
        if (raised == null || failure.status == 429 || !failure.mentions(TOKEN_COMPLAINT)) {
          throw failure;
        }
        int lower = Math.max(raised / 2, settings.maxTokens());
        current = current.withMaxTokens(lower > settings.maxTokens() ? lower : null);
        notes = List.of("the server refused a higher token limit, so it was " + lower);
      }
    }
  }

  /** Each fallback is tried once, and remembered only if a reply then comes. */
  private Reply withFallbacks(Request request, List<String> notes) {
    Set<RequestFallback> fallbacks = EnumSet.noneOf(RequestFallback.class);
    fallbacks.addAll(knownFallbacks);
    while (true) {
      try {
        Reply reply = attempt(request, fallbacks, notes);
        knownFallbacks.addAll(fallbacks);
        return reply;
      } catch (RequestFailure failure) {
        if (failure.isContentFilter()) {
          return new Reply(
              quote(failure), Reply.Ending.REFUSED, new Usage(1, 0, 0, false), List.of(), "");
        }
        fallbacks.add(
            Arrays.stream(RequestFallback.values())
                .filter(next -> !fallbacks.contains(next) && next.mayCure(failure, request))
                .findFirst()
                .orElseThrow(() -> failure));
      }
    }
  }

  private Reply attempt(
      Request request, Set<RequestFallback> fallbacks, List<String> earlierNotes) {
    List<String> notes = new ArrayList<>(earlierNotes);
    fallbacks.forEach(fallback -> notes.add(fallback.note()));
    Request sent = request;
    JsonObject schema = request.schema();
    if (provider == Provider.OPENAI && schema != null) {
      SchemaLimits.Fitted fitted = SchemaLimits.fit(schema);
      sent = request.withSchema(fitted.schema());
      if (fitted.loosened()) {
        notes.add("the server may refuse so many names in a schema, so they were left out of it");
      }
    }
    int tokenLimit = Objects.requireNonNullElse(request.maxTokens(), settings.maxTokens());
    Reply reply = new ResponseEnvelope(send(sent, fallbacks), tokenLimit).toReply(request, notes);
    if (reply.text().getBytes(StandardCharsets.UTF_8).length > MAX_REPLY_BYTES) {
      throw RequestFailure.permanent("gave a reply over the limit of 256 KB (limit-exceeded)");
    }
    return new Reply(
        redact(reply.text()),
        reply.ending(),
        reply.usage(),
        reply.adjustments(),
        redact(reply.model()));
  }

  /** Returns the body of the answer. */
  private String send(Request request, Set<RequestFallback> fallbacks) {
    LangChainTransport transport = new LangChainTransport(http, connection.address());
    try {
      new ProviderCall(settings, connection.address(), request, fallbacks, contextSize)
          .send(transport, key);
    } catch (RuntimeException e) {
      // The library wraps our faults. It also throws on many answers that ResponseEnvelope reads.
      Throwables.getCausalChain(e)
          .forEach(cause -> Throwables.throwIfInstanceOf(cause, RequestFailure.class));
      if (transport.answer() == null) {
        throw e;
      }
    }
    return Objects.requireNonNull(transport.answer());
  }

  private String quote(RequestFailure failure) {
    String serverText =
        redact(ErrorBody.message(failure.serverText)).replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
    return serverText.substring(0, Math.min(serverText.length(), MAX_QUOTE_LENGTH));
  }

  private ModelException failure(RequestFailure failure) {
    String serverText = quote(failure);
    String tries =
        failure.isRetryable() && connection.retries() > 0
            ? ", after " + (connection.retries() + 1) + " tries"
            : "";
    String model = "the model " + settings.name() + " at " + connection.address();
    String message = redact(model + " " + failure.getMessage() + tries + advice(failure));
    UserOption option = failure.isUnauthorized() ? provider.keyOption() : failure.option;
    return new ModelException(
        ModelException.Kind.MODEL_FAILED,
        serverText.isEmpty() ? message : message + ": " + serverText,
        option);
  }

  private String advice(RequestFailure failure) {
    if (failure.isOutOfQuota()) {
      return " (the account's quota is used up; add credit)";
    }
    if (failure.status == 404 && Provider.isAzure(connection.address())) {
      return " (check the deployment's name and the api-version in the base URL)";
    }
    return switch (failure.status) {
      case 401, 403 -> key.isEmpty() && provider.keyOption() != null ? " (no key was sent)" : "";
      case 404 ->
          provider == Provider.OLLAMA
              ? " (try 'ollama pull " + settings.name() + "')"
              : " (check the model's name, and that the base URL ends in /v1)";
      case 301, 302, 307, 308 -> " (a redirect is not followed; name the final address)";
      default -> "";
    };
  }

  /** Servers echo a wrong key back, and a request that they refuse. Neither may reach a tape. */
  private String redact(String text) {
    String keyless = key.length() < MIN_KEY_LENGTH ? text : text.replace(key, "[key]");
    return JPEG_IN_BASE64.matcher(keyless).replaceAll("[photo]");
  }
}
