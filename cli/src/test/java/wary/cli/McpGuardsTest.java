package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import wary.cli.McpSession.Reply;
import wary.llm.testing.ScriptedServer;

/** What {@code wary mcp} may read, write and call, and how it stops. */
@Timeout(300)
class McpGuardsTest {
  private static final String BROKEN = "script Private in Apartment { [SWITCHON] <tv> (1) }\n";
  private static final String HOLE = "script S in Apartment { description \"Unwind.\" }\n";
  private static final String SITS = "{\"steps\": [{\"action\": \"sit\", \"object\": \"sofa\"}]}";

  @TempDir Path top;
  private Path inside;
  private Path outside;

  @BeforeEach
  void makeTwoFolders() throws IOException {
    inside = Files.createDirectory(top.resolve("project"));
    outside = Files.createDirectory(top.resolve("project-private"));
    Files.writeString(outside.resolve("a.wary"), BROKEN);
    Invocation.wary("house", "Apartment", "--out", outside.resolve("house.json"));
    Files.createSymbolicLink(inside.resolve("link.wary"), outside.resolve("a.wary"));
    Files.createSymbolicLink(inside.resolve("door"), outside);
  }

  @Test
  void noPathLeadsOutOfTheFolder() throws IOException {
    try (McpSession session = new McpSession(inside)) {
      for (String path :
          List.of(
              outside.resolve("a.wary").toString(),
              "../project-private/a.wary",
              "../project-private/absent.wary",
              "link.wary",
              "door/a.wary",
              "door/../project-private/a.wary",
              "door",
              "..",
              ".")) {
        assertRefused(session.call("check", Map.of("path", path)));
        assertRefused(session.call("fix", Map.of("path", path, "write", true)));
      }
      assertThat(session.call("check", Map.of("path", "no/../../project-private/a.wary")).isError())
          .isTrue();
      assertRefused(session.call("describe_house", Map.of("path", "door/house.json")));
      assertRefused(
          session.call("run", Map.of("text", "[WALK] <tv> (1)", "house", "door/house.json")));
    }
    assertThat(outside.resolve("a.wary")).hasContent(BROKEN);
  }

  private static void assertRefused(Reply reply) {
    assertThat(reply.isError()).isTrue();
    assertThat(reply.text()).contains("outside the folders").doesNotContain("Private");
  }

  @Test
  void noDocumentNamesAFileOutsideTheFolder() throws IOException {
    try (McpSession session = new McpSession(inside)) {
      for (String text :
          List.of(
              "import \"link.wary\"",
              "import \"../project-private/a.wary\"",
              "house H from \"door/house.json\"",
              "scenario S { photo \"door/a.jpg\" }")) {
        Files.writeString(inside.resolve("own.wary"), text);
        for (String tool : List.of("check", "run", "verify", "fix", "generate")) {
          assertThat(session.call(tool, Map.of("text", text)).text()).contains("it is outside");
          assertThat(session.call(tool, Map.of("path", "own.wary")).text())
              .contains("it is outside");
        }
      }
      assertRefusedHouse(
          session.call("describe_house", Map.of("text", "house H from \"door/house.json\"")));
    }
  }

  private static void assertRefusedHouse(Reply reply) {
    assertThat(reply.text()).contains("it is outside").doesNotContain("fridge");
  }

  @Test
  void aRootIsOpenForAsLongAsTheClientListsIt() throws IOException {
    try (McpSession session = new McpSession(inside)) {
      session.roots.add(outside);
      assertThat(session.call("run", Map.of("path", "a.wary")).text()).contains("Private");
      assertThat(session.call("check", Map.of("text", "import \"link.wary\"\n" + HOLE)).text())
          .endsWith("\nok");
      session.roots.clear();
      assertRefused(session.call("run", Map.of("path", "link.wary")));
    }
  }

  @Test
  void theTopOfTheDiskIsNoWorkspace() throws IOException {
    try (McpSession session = new McpSession(top.getRoot())) {
      assertThat(session.call("check", Map.of("path", outside.resolve("a.wary").toString())).text())
          .contains("this server has no folder");
    }
  }

  @Test
  void aFileChangesOnlyIfTheCallSaysSo() throws IOException {
    Path file = Files.writeString(inside.resolve("own.wary"), BROKEN);
    try (McpSession session = new McpSession(inside)) {
      assertThat(session.call("fix", Map.of("path", "own.wary")).text())
          .contains("Nothing was written");
      assertThat(session.call("fix", Map.of("text", BROKEN, "write", true)).isError()).isTrue();
      assertThat(session.call("check", Map.of("path", "own.wary", "write", true)).isError())
          .isTrue();
      assertThat(file).hasContent(BROKEN);
      assertThat(session.call("fix", Map.of("path", "own.wary", "write", true)).text())
          .contains("wrote own.wary");
      assertThat(Invocation.wary("check", file).status()).isZero();
    }
  }

  @Test
  void onlyTheServersOwnOptionsNameAModel() throws IOException {
    try (ScriptedServer named = ScriptedServer.replying(SITS);
        ScriptedServer other = ScriptedServer.replying(SITS);
        McpSession session = withModelAt(named)) {
      for (String argument : List.of("model", "base_url", "simulator")) {
        assertThat(session.call("generate", Map.of("text", HOLE, argument, other.url())).isError())
            .isTrue();
      }
      assertThat(named.requests).isEmpty();
      assertThat(session.call("generate", Map.of("text", HOLE)).text())
          .contains("\"source\":\"model\"");
      assertThat(other.requests).isEmpty();
    }
  }

  private McpSession withModelAt(ScriptedServer server) throws IOException {
    return new McpSession(inside, "--model", "ollama:double", "--base-url", server.url());
  }

  @Test
  void aCancelledCallGetsNoAnswerAndWritesNothing() throws Exception {
    Path file = Files.writeString(inside.resolve("own.wary"), HOLE);
    CountDownLatch asked = new CountDownLatch(1);
    CountDownLatch cancelled = new CountDownLatch(1);
    ScriptedServer.Turn late =
        request -> {
          asked.countDown();
          cancelled.await();
          return ScriptedServer.says(SITS).answer(request);
        };
    try (ScriptedServer server = new ScriptedServer(late);
        McpSession session = withModelAt(server)) {
      Map<String, ?> arguments = Map.of("path", "own.wary", "write", true);
      int id = session.begin("tools/call", Map.of("name", "generate", "arguments", arguments));
      session.awaitWork();
      asked.await();
      session.notice("notifications/cancelled", Map.of("requestId", id));
      assertThat(session.call("check", Map.of("text", BROKEN)).isError()).isFalse();
      cancelled.countDown();
    }
    assertThat(file).hasContent(HOLE);
  }

  @Test
  void aLineThatIsNoMessageGetsAnErrorAndTheSessionGoesOn() throws IOException {
    try (McpSession session = new McpSession(inside)) {
      session.send("{\"jsonrpc\": ");
      assertThat(session.receive().toString()).contains("\"id\":null", "-32700");
      session.send("{\"id\": 77}");
      assertThat(session.receive().toString()).contains("\"id\":77", "-32600");
      assertThat(session.call("check", Map.of("text", "// é\n" + HOLE)).text()).endsWith("\nok");
    }
  }

  @Test
  void aRequestJustBeforeTheEndOfInputIsAnswered() throws IOException {
    try (McpSession session = new McpSession(inside)) {
      session.begin("tools/call", Map.of("name", "reference"));
      assertThat(session.end()).singleElement().asString().contains("The Wary language");
    }
  }
}
