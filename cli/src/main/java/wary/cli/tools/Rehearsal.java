package wary.cli.tools;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.operations.json.Json;
import wary.runtime.text.BundledText;

/** Has a language server check one document, which loads nearly all that any start needs. */
final class Rehearsal {
  private static final String FAILING_SCRIPT =
      "script S in Apartment { [GRAB] <milk> (1) expect <tv> is on }\n";

  private Rehearsal() {}

  /** Starts the command line, which must be that of a language server, and sees it to its end. */
  static void run(List<String> command) throws IOException, InterruptedException {
    String text =
        FAILING_SCRIPT
            + Stream.of(
                    "/wary/cli/project/household.wary",
                    "/wary/bench/plans/pan-fire.wary",
                    "/wary/bench/paths/one-obstacle.wary")
                .map(name -> BundledText.text(Rehearsal.class, name))
                .collect(Collectors.joining());
    Process server =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try (BufferedReader replies = server.inputReader(StandardCharsets.UTF_8)) {
      try (OutputStream requests = server.getOutputStream()) {
        send(
            requests,
            Map.of("id", 1, "method", "initialize", "params", Map.of("capabilities", Map.of())));
        send(
            requests,
            Map.of(
                "method",
                "textDocument/didOpen",
                "params",
                Map.of(
                    "textDocument",
                    Map.of(
                        "uri", "untitled:a", "languageId", "wary", "version", 1, "text", text))));
        // A reply does not end its line, so the diagnostics are known by the second header.
        var unused =
            replies.lines().filter(line -> line.contains("Content-Length")).limit(2).count();
      }
      replies.transferTo(Writer.nullWriter());
    }
    server.waitFor();
  }

  private static void send(OutputStream requests, Map<String, Object> message) throws IOException {
    byte[] body = Json.text(message).getBytes(StandardCharsets.UTF_8);
    requests.write(
        ("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
    requests.write(body);
    requests.flush();
  }
}
