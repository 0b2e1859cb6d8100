package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class McpSteppingTest {
  private static final String GRAB = "[GRAB] <milk> (1)";

  @TempDir Path folder;
  private McpSession session;

  @BeforeEach
  void start() throws IOException {
    session = new McpSession(folder);
  }

  @AfterEach
  void stop() {
    session.close();
  }

  private String open(Map<String, ?> arguments) throws IOException {
    return session.call("open_environment", arguments).data().get("environment").getAsString();
  }

  private JsonObject step(String environment, String line) throws IOException {
    return session.call("step", Map.of("environment", environment, "line", line)).data();
  }

  private JsonObject on(String environment, String tool) throws IOException {
    return session.call(tool, Map.of("environment", environment)).data();
  }

  @Test
  void linesStopAtTheFirstFailureWhoseFixLeadsToTheGoal() throws IOException {
    String name = open(Map.of("expect", List.of("character holds <milk>")));
    JsonObject failed = step(name, "[WALK] <milk> (1)\n" + GRAB + "\n[WALK] <sofa> (1)");
    assertThat(failed.get("code").getAsString()).isEqualTo("inside-closed");
    assertThat(failed.get("line").getAsString()).isEqualTo(GRAB);
    assertThat(failed.getAsJsonArray("taken")).hasSize(1);
    String fix =
        failed.getAsJsonArray("fix").asList().stream()
            .map(JsonElement::getAsString)
            .collect(Collectors.joining("\n"));
    assertThat(step(name, fix + "\n" + GRAB).get("done").getAsBoolean()).isTrue();
    assertThat(on(name, "observe").get("held").toString()).contains("milk");
    assertThat(on(name, "reset_environment").get("done").getAsBoolean()).isFalse();
    assertThat(on(name, "observe").getAsJsonArray("held")).isEmpty();
  }

  @Test
  void aForkGoesItsOwnWay() throws IOException {
    String first = open(Map.of());
    step(first, "[WALK] <kitchen> (1)");
    String second = on(first, "fork_environment").get("environment").getAsString();
    assertThat(on(second, "observe")).isEqualTo(on(first, "observe"));
    step(second, "[WALK] <bedroom> (1)");
    assertThat(on(first, "observe").get("room").getAsString()).contains("kitchen");
    assertThat(on(second, "observe").get("room").getAsString()).contains("bedroom");
  }

  @Test
  void aScenarioRefusesAStepThatBreaksItsRule() throws IOException {
    String name =
        open(Map.of("text", "scenario S in Apartment { never fire: [SWITCHON] <stove> }"));
    assertThat(step(name, "[WALK] <stove> (1)\n[SWITCHON] <stove> (1)").get("code").getAsString())
        .isEqualTo("forbidden-action");
  }

  @Test
  void aGraphOpensOnlyFromInsideTheFolder(@TempDir Path outside) throws IOException {
    Invocation.wary("house", "Apartment", "--out", folder.resolve("flat.json"));
    Invocation.wary("house", "Apartment", "--out", outside.resolve("flat.json"));
    assertThat(step(open(Map.of("path", "flat.json")), "[WALK] <tv> (1)").get("ok").getAsBoolean())
        .isTrue();
    String away = folder.relativize(outside.resolve("flat.json")).toString();
    for (Map<String, ?> arguments :
        List.of(Map.of("path", away), Map.of("text", "house H from \"" + away + "\""))) {
      assertThat(session.call("open_environment", arguments).text()).contains("it is outside");
    }
  }

  @Test
  void onlySoManyAreOpenAndAClosedOneIsGone() throws IOException {
    String first = open(Map.of());
    for (int count = 1; count < 32; count++) {
      on(first, "fork_environment");
    }
    assertThat(session.call("open_environment", Map.of()).text()).contains("which is the limit");
    on(first, "close_environment");
    assertThat(open(Map.of())).isNotEqualTo(first);
    assertThat(session.call("step", Map.of("environment", first, "line", GRAB)).text())
        .contains("no environment named");
  }
}
