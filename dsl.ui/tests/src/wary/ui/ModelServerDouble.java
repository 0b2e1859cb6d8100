package wary.ui;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import wary.ui.settings.WaryPreference;

/**
 * A test double for a model's server. It records keys, and then replies, refuses or stays silent.
 */
final class ModelServerDouble implements AutoCloseable {
  final List<String> authorizations = new CopyOnWriteArrayList<>();

  private final HttpServer server;

  static ModelServerDouble silent() throws IOException {
    return new ModelServerDouble(exchange -> {});
  }

  static ModelServerDouble refusing() throws IOException {
    return new ModelServerDouble(
        exchange -> {
          exchange.sendResponseHeaders(401, -1);
          exchange.close();
        });
  }

  /** The reply must have no quotes or backslashes. */
  static ModelServerDouble replying(String reply, CountDownLatch when) throws IOException {
    String message =
        "{\"role\": \"assistant\", \"content\": \"" + reply.replace("\n", "\\n") + "\"}";
    byte[] body =
        ("{\"choices\": [{\"message\": " + message + ", \"finish_reason\": \"stop\"}]}")
            .getBytes(StandardCharsets.UTF_8);
    return new ModelServerDouble(
        exchange -> {
          try {
            if (!when.await(2, TimeUnit.MINUTES)) {
              throw new IOException("the test never let the reply go");
            }
          } catch (InterruptedException e) {
            throw new InterruptedIOException();
          }
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
  }

  private ModelServerDouble(HttpHandler answer) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          exchange.getRequestBody().readAllBytes();
          authorizations.add(
              String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
          answer.handle(exchange);
        });
    server.start();
  }

  /** Makes this the server of the model in the preferences. */
  void choose() {
    WaryPreference.MODEL.set("openai:double");
    WaryPreference.BASE_URL.set(address());
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
