package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.llm.testing.ScriptedServer.says;
import static wary.llm.testing.ScriptedServer.status;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.llm.testing.ScriptedServer;

class ModelCommandsTest {
  private static final String KEY = "sk-not-a-real-key";
  private static final String HOLE = "script S in Apartment { description \"Rest.\" }";
  private static final String TWO_HOLES = HOLE + " script T in Apartment { description \"Nap.\" }";

  @TempDir Path folder;

  private static Invocation with(ScriptedServer server, String input, Object... arguments) {
    return Invocation.with(
        input,
        Map.of("WARY_MODEL", "openai:double", "WARY_BASE_URL", server.url(), "OPENAI_API_KEY", KEY),
        arguments);
  }

  @ParameterizedTest
  @ValueSource(strings = {"openai:double", "anthropic:double", "ollama:double"})
  void eachProviderGeneratesAndTheResultSaysWhatItUsed(String model) throws IOException {
    try (ScriptedServer server =
        ScriptedServer.replying("{\"steps\": [{\"action\": \"sit\", \"object\": \"sofa\"}]}")) {
      assertThat(
              with(server, HOLE, "generate", "--model", model, "--format", "json", "-")
                  .result("ok", "modelCalls", "inputTokens", "outputTokens", "model"))
          .startsWith("true 1 100 7 {\"model\":\"" + model + "\"");
    }
  }

  @Test
  void aReplayRepeatsTheRunWithNoServerAndNoKey() throws IOException {
    Path tape = folder.resolve("tape.jsonl");
    Invocation recorded;
    try (ScriptedServer server =
        new ScriptedServer(
            says("your key is " + KEY), says("sit on sofa"), status(401, "bad " + KEY))) {
      recorded =
          with(
              server,
              TWO_HOLES,
              "generate",
              "--no-constraints",
              "--seed",
              5,
              "--record",
              tape,
              "--debug",
              "--format",
              "json",
              "-");
      assertThat(server.requests.get(0).body().keySet())
          .contains("seed")
          .doesNotContain("response_format");
    }
    Invocation replayed =
        Invocation.with(TWO_HOLES, Map.of(), "generate", "--replay", tape, "--format", "json", "-");

    assertThat(recorded.list("results"))
        .map(result -> result.get("reason").toString())
        .containsExactly("null", "\"model-failed\"");
    assertThat(List.of(replayed.status(), replayed.out())).containsExactly(2, recorded.out());
    assertThat(Files.readString(tape) + recorded.out() + recorded.err())
        .doesNotContain(KEY)
        .contains("\"version\":1", "openai:double");
  }

  @Test
  void aRequestThatIsNotOnTheTapeIsNotSent() throws IOException {
    Path tape = folder.resolve("tape.jsonl");
    try (ScriptedServer server = ScriptedServer.replying("sit on sofa")) {
      with(server, HOLE, "generate", "--record", tape, "-");
      Invocation otherText =
          with(server, HOLE.replace("Rest", "Read"), "generate", "--replay", tape, "-");
      Invocation otherSettings =
          with(server, HOLE, "generate", "--replay", tape, "--temperature", 1, "-");

      assertThat(List.of(otherText.status(), otherSettings.status())).containsOnly(2);
      assertThat(otherText.err()).contains("not on the tape", "description");
      assertThat(otherSettings.err()).contains("not on the tape", "these settings");
      assertThat(server.requests).hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource({"--max-calls, 1", "--max-total-tokens, 107"})
  void aBudgetStopsTheCallsAndKeepsWhatWasPaidFor(String option, int budget) throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("sit on sofa")) {
      Invocation result =
          with(server, TWO_HOLES, "generate", option, budget, "--format", "json", "-");

      assertThat(result.status()).isOne();
      assertThat(result.list("results"))
          .map(each -> each.get("reason") + " " + each.get("modelCalls"))
          .containsExactly("null 1", "\"budget-exhausted\" 0");
      assertThat(server.requests).hasSize(1);
    }
  }

  @Test
  void promptsCanBeWrittenOutAndOverridden() throws IOException {
    Path mine = Files.writeString(folder.resolve("script-steps-json.txt"), "Mine: {{ objects }}");
    assertThat(Invocation.wary("prompts", folder).err())
        .contains("kept " + mine, "wrote " + folder.resolve("try-again.txt"));
    try (ScriptedServer server = ScriptedServer.replying("sit on sofa")) {
      with(server, HOLE, "generate", "--method", "paper", "--prompts", folder, "-");
      Files.writeString(mine, "{{objcts}}");

      assertThat(with(server, HOLE, "generate", "--prompts", folder, "-").err())
          .contains("it has {{objcts}}", "{{objects}}");
      assertThat(server.requests).singleElement().asString().contains("Mine: apple, bananas");
    }
  }

  @Test
  void doctorIsContentOffline() {
    Invocation doctor = Invocation.wary("doctor", "--format", "json");

    assertThat(doctor.status()).isZero();
    assertThat(doctor.list("checks"))
        .map(check -> check.get("name").getAsString())
        .containsExactly("java", "simulator", "matching", "model");
  }

  @Test
  void doctorSaysWhatToChange() throws IOException {
    try (ScriptedServer server =
        new ScriptedServer(says("{\"status\": \"wary-ready\"}"), says("hello"), status(401, KEY))) {
      assertThat(with(server, "", "doctor").out())
          .contains("openai:double answers", "the server keeps replies to a schema");
      assertThat(with(server, "", "doctor").out()).contains("does not keep replies to a schema");
      Invocation refused = with(server, "", "doctor");

      assertThat(refused.status()).isEqualTo(2);
      assertThat(refused.out()).contains("check OPENAI_API_KEY").doesNotContain(KEY);
    }
  }
}
