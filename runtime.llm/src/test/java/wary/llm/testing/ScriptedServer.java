package wary.llm.testing;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A test double on the loopback address that answers as an OpenAI-compatible server. It is no
 * model.
 */
public final class ScriptedServer implements AutoCloseable {
  /** What the product sent. */
  public record Request(String path, String authorization, String upgrade, JsonObject body) {}

  public final List<Request> requests = new CopyOnWriteArrayList<>();

  private final HttpServer server;
  private volatile Runnable beforeReplying = () -> {};

  public ScriptedServer(int status, String body) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.add(
              new Request(
                  exchange.getRequestURI().getPath(),
                  exchange.getRequestHeaders().getFirst("Authorization"),
                  exchange.getRequestHeaders().getFirst("Upgrade"),
                  JsonParser.parseString(
                          new String(
                              exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8))
                      .getAsJsonObject()));
          beforeReplying.run();
          byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
          exchange.sendResponseHeaders(status, bytes.length);
          exchange.getResponseBody().write(bytes);
          exchange.close();
        });
    server.start();
  }

  public static ScriptedServer replying(String content) throws IOException {
    return replying(content, "stop");
  }

  public static ScriptedServer replying(String content, String finishReason) throws IOException {
    Object choice =
        Map.of(
            "index",
            0,
            "finish_reason",
            finishReason,
            "message",
            Map.of("role", "assistant", "content", content));
    return new ScriptedServer(
        200, new Gson().toJson(Map.of("id", "1", "model", "double", "choices", List.of(choice))));
  }

  public void beforeReplying(Runnable action) {
    beforeReplying = action;
  }

  public String url() {
    return "http://localhost:" + server.getAddress().getPort() + "/v1";
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
