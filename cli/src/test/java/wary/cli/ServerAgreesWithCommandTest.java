package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wary.ide.documents.DaemonExecutors;
import wary.ide.server.WaryLanguageServer;

/** On every example, an editor shows the diagnostics and verdicts that the command prints. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerAgreesWithCommandTest {
  private static final Path EXAMPLES = Path.of("../examples").toAbsolutePath().normalize();
  private static final List<String> SEVERITIES = List.of("error", "warning", "info", "hint");

  private static Pipe toServer;
  private static LspSession editor;

  @BeforeAll
  static void startServer() throws IOException {
    toServer = Pipe.open();
    Pipe toEditor = Pipe.open();
    DaemonExecutors.single("server")
        .execute(
            () ->
                WaryLanguageServer.serve(
                    Channels.newInputStream(toServer.source()),
                    Channels.newOutputStream(toEditor.sink()),
                    Optional::empty));
    editor =
        new LspSession(
            Channels.newInputStream(toEditor.source()),
            Channels.newOutputStream(toServer.sink()),
            EXAMPLES);
  }

  @AfterAll
  static void stopServer() throws IOException {
    toServer.sink().close();
  }

  static List<String> examples() throws IOException {
    try (Stream<Path> files = Files.walk(EXAMPLES)) {
      return files
          .map(file -> EXAMPLES.toUri().relativize(file.toUri()).toString())
          .filter(name -> name.matches(".*\\.(wary|txt)"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void diagnosticsAndVerdictsAreTheSame(String name) throws IOException {
    Path file = EXAMPLES.resolve(name);
    editor.open(file);

    assertThat(editor.diagnostics(name).asList())
        .map(ServerAgreesWithCommandTest::asTheCommandHasIt)
        .containsExactlyInAnyOrderElementsOf(
            wary("check", "--format", "json", file).list("diagnostics").stream()
                .map(ServerAgreesWithCommandTest::fields)
                .toList());
    assertSameVerdicts("run", name, " ");
    assertSameVerdicts("verify", name, " is ");
  }

  private static void assertSameVerdicts(String command, String name, String verb)
      throws IOException {
    String request =
        "{method: 'workspace/executeCommand', params: {command: 'wary.%s', arguments: ['FOLDER/%s', '%s']}}";
    for (JsonObject printed :
        wary(command, "--format", "json", EXAMPLES.resolve(name)).list("results")) {
      String answer = printed.get("name").getAsString();
      JsonObject shown =
          editor.ask(request.formatted(command, name, answer)).getAsJsonObject("result");

      assertThat(shown.get("ok")).as(command + " " + answer).isEqualTo(printed.get("ok"));
      assertThat(shown.get("message").getAsString())
          .isEqualTo(answer + verb + printed.get("message").getAsString());
    }
  }

  private static List<String> fields(JsonObject printed) {
    return Stream.of("line", "column", "endLine", "endColumn", "severity", "code", "message")
        .map(field -> printed.get(field).getAsString())
        .toList();
  }

  private static List<String> asTheCommandHasIt(JsonElement published) {
    JsonObject diagnostic = published.getAsJsonObject();
    Stream<String> place =
        Stream.of("start", "end")
            .map(diagnostic.getAsJsonObject("range")::getAsJsonObject)
            .flatMap(position -> Stream.of(position.get("line"), position.get("character")))
            .map(number -> String.valueOf(number.getAsInt() + 1));
    return Stream.concat(
            place,
            Stream.of(
                SEVERITIES.get(diagnostic.get("severity").getAsInt() - 1),
                diagnostic.get("code").getAsString(),
                diagnostic.get("message").getAsString()))
        .toList();
  }
}
