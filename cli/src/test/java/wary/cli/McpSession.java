package wary.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.cli.terminal.Terminal;
import wary.operations.json.Json;

/** A client of {@code wary mcp} in this process, which writes the protocol's lines itself. */
final class McpSession implements AutoCloseable {
  /** A tool's result. */
  record Reply(JsonObject json) {
    boolean isError() {
      return json.get("isError").getAsBoolean();
    }

    JsonObject data() {
      return json.getAsJsonObject("structuredContent");
    }

    String text() {
      return json.getAsJsonArray("content").asList().stream()
          .map(part -> part.getAsJsonObject().get("text").getAsString())
          .collect(Collectors.joining("\n"));
    }
  }

  final List<Path> roots = new ArrayList<>();
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private final PrintStream toServer;
  private final BufferedReader fromServer;
  private final CompletableFuture<Integer> status;
  private int lastId;

  McpSession(Path folder, String... options) throws IOException {
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    toServer = new PrintStream(Channels.newOutputStream(in.sink()), true, UTF_8);
    fromServer = new BufferedReader(Channels.newReader(out.source(), UTF_8));
    Terminal terminal =
        new Terminal(
            Channels.newInputStream(in.source()),
            new PrintStream(Channels.newOutputStream(out.sink()), false, UTF_8),
            new PrintStream(errors, true, UTF_8),
            Map.of(),
            false);
    String[] arguments =
        Stream.concat(Stream.of("mcp", "--folder", folder.toString()), Stream.of(options))
            .toArray(String[]::new);
    status =
        CompletableFuture.supplyAsync(
            () -> {
              int exit = Main.run(terminal, arguments);
              terminal.out().close();
              return exit;
            },
            work -> new Thread(work).start());
    request(
        "initialize",
        Map.of(
            "protocolVersion", "2025-06-18",
            "capabilities", Map.of("roots", Map.of()),
            "clientInfo", Map.of("name", "test", "version", "1")));
    notice("notifications/initialized", Map.of());
  }

  Reply call(String tool, Map<String, ?> arguments) throws IOException {
    return new Reply(request("tools/call", Map.of("name", tool, "arguments", arguments)));
  }

  JsonObject request(String method, Map<String, ?> parameters) throws IOException {
    int id = begin(method, parameters);
    JsonObject answer = receive();
    assertThat(answer.get("id").getAsInt()).isEqualTo(id);
    assertThat(answer.get("error")).isNull();
    return answer.getAsJsonObject("result");
  }

  /** Sends a request without waiting, and returns its id. */
  int begin(String method, Map<String, ?> parameters) {
    lastId++;
    send(Json.text(Map.of("jsonrpc", "2.0", "id", lastId, "method", method, "params", parameters)));
    return lastId;
  }

  void notice(String method, Map<String, ?> parameters) {
    send(Json.text(Map.of("jsonrpc", "2.0", "method", method, "params", parameters)));
  }

  void send(String line) {
    toServer.print(line + "\n");
  }

  /** Returns the server's next response, and lists the roots whenever it asks. */
  JsonObject receive() throws IOException {
    JsonObject message = next();
    for (; message.has("method"); message = next()) {
      listRoots(message.get("id"));
    }
    return message;
  }

  /** Waits until the server asks for the roots, which it does once a call has begun. */
  void awaitWork() throws IOException {
    listRoots(next().get("id"));
  }

  private JsonObject next() throws IOException {
    String line = fromServer.readLine();
    assertThat(line).as("the server ended: %s", errors).isNotNull();
    return JsonParser.parseString(line).getAsJsonObject();
  }

  private void listRoots(JsonElement id) {
    Object listed = roots.stream().map(root -> Map.of("uri", root.toUri().toString())).toList();
    send(Json.text(Map.of("jsonrpc", "2.0", "id", id, "result", Map.of("roots", listed))));
  }

  /** Ends the server's input, and returns the lines that it writes until it stops. */
  List<String> end() {
    toServer.close();
    List<String> rest = fromServer.lines().toList();
    assertThat(status.join()).isZero();
    return rest;
  }

  @Override
  public void close() {
    assertThat(end()).isEmpty();
  }
}
