package wary.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import wary.cli.terminal.Terminal;
import wary.runtime.work.Cancellation;

/**
 * Carries one session's messages, one a line. The SDK's own transport cannot cancel a request,
 * falls silent after a malformed line, and drops the answers that are due when its input ends.
 */
final class StdioTransport implements McpServerTransportProvider, McpServerTransport {
  private static final String CANCELLATION = "wary.cancellation";

  /** How long requests may go on once the input has ended, and then how long they have to stop. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  /** A request that is not answered yet. */
  private static final class Pending {
    final CompletableFuture<Boolean> answered = new CompletableFuture<>();
    volatile boolean withdrawn;
  }

  private final Terminal terminal;
  private final McpJsonMapper json;
  private final Map<Object, Pending> pending = new ConcurrentHashMap<>();
  private @Nullable McpServerSession session;
  private volatile boolean closed;

  StdioTransport(Terminal terminal, McpJsonMapper json) {
    this.terminal = terminal;
    this.json = json;
  }

  /** Returns what tells a request's handler that its answer is no longer wanted. */
  static Cancellation cancellationIn(McpTransportContext context) {
    return (Cancellation) context.get(CANCELLATION);
  }

  /** Returns once the input has ended, and the last requests are answered or stopped. */
  void serve() {
    BufferedReader lines = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
    try {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!line.isBlank()) {
          receive(line);
        }
      }
    } catch (IOException e) {
      terminal.notice("cannot read standard input: " + e.getMessage());
    }
    awaitAnswers();
    close();
    awaitAnswers();
  }

  private void awaitAnswers() {
    CompletableFuture.allOf(
            pending.values().stream()
                .map(each -> each.answered)
                .toArray(CompletableFuture<?>[]::new))
        .thenApply(all -> true)
        .completeOnTimeout(false, GRACE.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  private void receive(String line) {
    JSONRPCMessage message;
    try {
      message = McpSchema.deserializeJsonRpcMessage(json, line);
    } catch (IOException | RuntimeException e) {
      refuse(line);
      return;
    }
    Mono<Void> handling = session().handle(message);
    if (message instanceof JSONRPCRequest request) {
      Pending call = new Pending();
      pending.put(request.id(), call);
      Cancellation cancellation = () -> closed || call.withdrawn;
      McpTransportContext context = McpTransportContext.create(Map.of(CANCELLATION, cancellation));
      handling =
          handling
              .contextWrite(outer -> outer.put(McpTransportContext.KEY, context))
              .doFinally(
                  signal -> {
                    pending.remove(request.id(), call);
                    call.answered.complete(true);
                  });
    } else if (message instanceof JSONRPCNotification notice
        && notice.method().equals("notifications/cancelled")
        && notice.params() instanceof Map<?, ?> parameters) {
      Pending call = pendingFor(parameters.get("requestId"));
      if (call != null) {
        call.withdrawn = true;
      }
    }
    handling.subscribe(nothing -> {}, terminal::crash);
  }

  /** Answers a line that is no message. The SDK's own response cannot have a null id. */
  private void refuse(String line) {
    Map<String, @Nullable Object> response = new LinkedHashMap<>();
    response.put("jsonrpc", McpSchema.JSONRPC_VERSION);
    try {
      Object value = json.readValue(line, Object.class);
      response.put("id", value instanceof Map<?, ?> fields ? fields.get("id") : null);
      response.put("error", error(ErrorCodes.INVALID_REQUEST, "the line is no JSON-RPC message"));
    } catch (IOException e) {
      response.put("id", null);
      response.put("error", error(ErrorCodes.PARSE_ERROR, "the line is not JSON, or is too long"));
    }
    write(response);
  }

  private static JSONRPCResponse.JSONRPCError error(int code, String message) {
    return new JSONRPCResponse.JSONRPCError(code, message);
  }

  private @Nullable Pending pendingFor(@Nullable Object id) {
    return id == null ? null : pending.get(id);
  }

  @Override
  public Mono<Void> sendMessage(JSONRPCMessage message) {
    return Mono.fromRunnable(
        () -> {
          // The protocol gives a cancelled request no answer.
          Pending call = message instanceof JSONRPCResponse answer ? pendingFor(answer.id()) : null;
          if (call == null || !call.withdrawn) {
            write(message);
          }
        });
  }

  private synchronized void write(Object message) {
    try {
      terminal.out().writeBytes(json.writeValueAsBytes(message));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    terminal.out().write('\n');
    terminal.out().flush();
  }

  @Override
  public void setSessionFactory(McpServerSession.Factory sessions) {
    session = sessions.create(this);
  }

  private McpServerSession session() {
    return Objects.requireNonNull(session);
  }

  @Override
  public Mono<Void> notifyClients(String method, Object parameters) {
    return session().sendNotification(method, parameters);
  }

  @Override
  public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
    return json.convertValue(data, type);
  }

  @Override
  public List<String> protocolVersions() {
    return McpServerTransportProvider.super.protocolVersions();
  }

  @Override
  public void close() {
    closed = true;
  }

  @Override
  public Mono<Void> closeGracefully() {
    return Mono.fromRunnable(this::close);
  }
}
