package wary.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class EditorCommandsTest {
  private static final String UNTIDY = "script S in Apartment{[SIT]<sofa>(1)}";

  @TempDir Path folder;

  @Test
  void fmtShowsChecksAndWrites() throws IOException {
    Path file = Files.writeString(folder.resolve("a.wary"), UNTIDY);

    assertThat(Invocation.wary("fmt", file).out())
        .contains("+script S in Apartment { [SIT] <sofa> (1) }");
    assertThat(Invocation.wary("fmt", "--check", file).status()).isOne();
    assertThat(Invocation.wary("fmt", "--write", file).status()).isZero();
    assertThat(Invocation.wary("fmt", "--check", file).status()).isZero();
  }

  @Test
  void fmtLeavesAFileThatDoesNotParse() throws IOException {
    Path file = Files.writeString(folder.resolve("a.wary"), UNTIDY + " script {");

    assertThat(Invocation.wary("fmt", "--write", file).out()).contains("error[syntax]");
    assertThat(file).hasContent(UNTIDY + " script {");
  }

  @Test
  void aScriptIsExportedAsAFloorPlan() {
    assertThat(
            Invocation.with(
                    "script S in Apartment { [WALK] <tv> (1) }",
                    Map.of(),
                    "export",
                    "--to",
                    "svg",
                    "-")
                .out())
        .contains("After step 1", "class=\"route\"");
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theServerSpeaksOverRealStandardStreamsAndEndsWithThem() throws Exception {
    Process server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "lsp")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (OutputStream requests = server.getOutputStream()) {
      String document = "'textDocument': {'uri': 'untitled:1'";
      assertThat(ask(server, 1, "initialize", "'capabilities': {}"))
          .contains("semanticTokensProvider");
      send(
          requests,
          "'method': 'textDocument/didOpen', 'params': {"
              + document
              + ", 'languageId': 'wary', 'version': 1, 'text': '"
              + UNTIDY
              + " // é'}}");
      assertThat(
              ask(
                  server,
                  2,
                  "wary/picture",
                  document + "}, 'position': {'line': 0, 'character': 0}"))
          .contains("At step 1");
      assertThat(ask(server, 3, "wary/answers", "'uri': 'untitled:1'"))
          .contains("\"kind\":\"script\"");
      assertThat(
              ask(server, 4, "wary/import", "'uri': 'file:///go.txt', 'text': '[WALK] <tv> (1)'"))
          .contains("script Go in Apartment");
    }
    assertThat(server.waitFor()).isOne();
  }

  private static void send(OutputStream stream, String fields) throws IOException {
    byte[] body = ("{'jsonrpc': '2.0', " + fields + "}").replace('\'', '"').getBytes(UTF_8);
    stream.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
    stream.write(body);
    stream.flush();
  }

  private static String ask(Process server, int id, String method, String params)
      throws IOException {
    send(
        server.getOutputStream(),
        "'id': " + id + ", 'method': '" + method + "', 'params': {" + params + "}");
    while (true) {
      String header = "";
      while (!header.endsWith("\r\n\r\n")) {
        header += (char) server.getInputStream().readNBytes(1)[0];
      }
      assertThat(header).startsWith("Content-Length: ");
      String message =
          new String(
              server.getInputStream().readNBytes(Integer.parseInt(header.replaceAll("\\D", ""))),
              UTF_8);
      if (message.contains("\"id\":" + id + ",")) {
        return message;
      }
    }
  }
}
