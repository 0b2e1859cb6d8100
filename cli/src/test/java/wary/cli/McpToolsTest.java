package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.cli.McpSession.Reply;

/** The tools say what the commands say, and the reference is true. */
@Timeout(300)
class McpToolsTest {
  private static final Path MISTAKES = Path.of("../examples/mistakes").toAbsolutePath().normalize();
  private static final String STICKY_TAP =
      """
      scenario Tap {
        object tap
        fact dripping = unknown
        event starts sets dripping
        effect closing(tap) sometimes sets not dripping
        hazard flood: dripping
      }
      plan Shut for Tap { initial state Try { closing(tap) -> Done } final state Done { } }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"check", "run", "verify", "fix", "generate"})
  void aToolsDataIsTheCommandsJson(String tool) throws IOException {
    try (McpSession session = new McpSession(MISTAKES.getParent())) {
      assertThat(session.call(tool, Map.of("path", MISTAKES.toString())).data())
          .isEqualTo(Invocation.wary(tool, "--format", "json", MISTAKES).json());
      for (String text :
          List.of(
              STICKY_TAP,
              "[GRAB] <milk> (1)",
              "script {",
              "script S in Apartment { expect <tv> is on }")) {
        assertThat(session.call(tool, Map.of("text", text)).data())
            .isEqualTo(Invocation.json(text, tool).json());
      }
    }
  }

  @Test
  void runTakesTheWorldsChoices() throws IOException {
    try (McpSession session = new McpSession(folder)) {
      Map<String, ?> chosen =
          Map.of("text", STICKY_TAP, "set", Map.of("dripping", true), "outcomes", List.of(false));
      assertThat(session.call("run", chosen).data())
          .isEqualTo(
              Invocation.json(STICKY_TAP, "run", "--set=dripping=true", "--outcomes=fail").json());
      assertThat(
              session.call("run", Map.of("text", STICKY_TAP, "events", List.of("starts"))).data())
          .isEqualTo(Invocation.json(STICKY_TAP, "run", "--events=starts").json());
      assertThat(session.call("run", Map.of("text", STICKY_TAP, "rule", "flood")).data())
          .isEqualTo(Invocation.json(STICKY_TAP, "run", "--rule=flood").json());
    }
  }

  @Test
  void whatWasNotCheckedIsNotOk() throws IOException {
    try (McpSession session = new McpSession(folder)) {
      assertThat(session.call("verify", Map.of("text", "[WALK] <tv> (1)")).text())
          .contains("not ok", "found no plan");
      for (Map<String, ?> arguments :
          List.<Map<String, ?>>of(
              Map.of(),
              Map.of("text", ""),
              Map.of("text", 3),
              Map.of("path", "absent.wary"),
              Map.of("path", "a\0b"),
              Map.of("text", STICKY_TAP, "path", "a.wary"),
              Map.of("text", STICKY_TAP, "target", "unity"),
              Map.of("text", STICKY_TAP, "only", "Other"))) {
        Reply reply = session.call("check", arguments);
        assertThat(reply.isError()).as("%s", arguments).isTrue();
        assertThat(reply.data()).isNull();
        assertThat(reply.text()).doesNotContain("Wary failed");
      }
    }
  }

  @Test
  void aHouseIsDescribedAsTheCommandListsIt() throws IOException {
    String den = "house Den { room <den> { <desk> { on <mug> } } }";
    try (McpSession session = new McpSession(folder)) {
      assertThat(session.call("describe_house", Map.of("room", "kitchen")).data())
          .isEqualTo(
              Invocation.wary("house", "Apartment", "--room=kitchen", "--format=json").json());
      assertThat(session.call("describe_house", Map.of("text", den)).data())
          .isEqualTo(Invocation.json(den, "house").json());
      assertThat(session.call("describe_house", Map.of("house", "Den")).isError()).isTrue();
    }
  }

  @Test
  void theReferenceIsShortAndItsExamplesPass() throws IOException {
    try (McpSession session = new McpSession(folder)) {
      String reference = session.call("reference", Map.of()).text();
      JsonObject resource = session.request("resources/read", Map.of("uri", "wary://reference"));
      assertThat(
              resource
                  .getAsJsonArray("contents")
                  .get(0)
                  .getAsJsonObject()
                  .get("text")
                  .getAsString())
          .isEqualTo(reference);
      assertThat(reference).hasSizeLessThan(10_000).contains("wiping").doesNotContain("{{");
      assertThat(new ManualPage(folder, reference).blocks())
          .hasSizeGreaterThan(3)
          .allSatisfy(
              block ->
                  assertThat(Invocation.json(block.content(), "check").list("diagnostics"))
                      .isEmpty());
    }
  }

  @Test
  void theReferenceNamesOnlyRealSteps() throws IOException {
    try (McpSession session = new McpSession(folder)) {
      String actions = Files.readString(Path.of("../docs/actions.md"));
      assertThat(
              Pattern.compile("\\[[A-Z]+]")
                  .matcher(session.call("reference", Map.of()).text())
                  .results())
          .isNotEmpty()
          .allSatisfy(step -> assertThat(actions).contains(step.group()));
    }
  }

  @Test
  void theAnnotationsSayWhatAToolCanChangeAndReach() throws IOException {
    try (McpSession offline = new McpSession(folder);
        McpSession online = new McpSession(folder, "--model", "ollama:never-called")) {
      assertThat(toolsWith("readOnlyHint", offline))
          .contains("check", "run", "verify", "describe_house", "reference")
          .doesNotContain("fix", "generate");
      assertThat(toolsWith("destructiveHint", offline)).containsExactly("fix", "generate");
      assertThat(toolsWith("openWorldHint", offline)).isEmpty();
      assertThat(toolsWith("openWorldHint", online)).containsExactly("fix", "generate");
    }
  }

  private static List<String> toolsWith(String hint, McpSession session) throws IOException {
    return session.request("tools/list", Map.of()).getAsJsonArray("tools").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(tool -> tool.getAsJsonObject("annotations").get(hint).getAsBoolean())
        .map(tool -> tool.get("name").getAsString())
        .toList();
  }
}
