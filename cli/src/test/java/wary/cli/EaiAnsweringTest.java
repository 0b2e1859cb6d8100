package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;
import static wary.llm.testing.ScriptedServer.says;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wary.llm.testing.ScriptedServer;

class EaiAnsweringTest {
  private static final String FAR = "{\"SWITCHON\": [\"light\", \"9\"]}";
  private static final String RIGHT =
      "{\"FIND\": [\"light\", \"9\"], \"SWITCHON\": [\"light\", \"9\"]}";

  @TempDir Path folder;

  private Path data;
  private Path out;

  @BeforeEach
  void writeData() throws IOException {
    data = EaiFolder.small(folder.resolve("virtualhome_eval"));
    out = folder.resolve("out");
  }

  private Invocation bench(Object... options) {
    return wary(
        Stream.concat(
                Stream.of("bench", "eai", data, "--out", out, "--format=json", "--jobs=1"),
                Stream.of(options))
            .toArray());
  }

  private Invocation ask(ScriptedServer server, Object... options) {
    return bench(
        Stream.concat(
                Stream.of("--model", "openai:lab/double:1", "--base-url", server.url()),
                Stream.of(options))
            .toArray());
  }

  /** Returns each answer's official and corrected success. */
  private static List<String> successes(Invocation run) {
    return run.list("results").stream()
        .map(
            result ->
                result.get("success") + " " + result.getAsJsonObject("corrected").get("success"))
        .toList();
  }

  private static String lastMessage(ScriptedServer server, int request) {
    JsonArray messages = server.requests.get(request).body().getAsJsonArray("messages");
    return messages.get(messages.size() - 1).getAsJsonObject().get("content").getAsString();
  }

  @Test
  void theSearchAnswersFromTheGoalsAndIsNotCalledAModel() {
    Invocation run = bench();

    // The second task is not scored, and the fifth needs PLUGIN.
    List<String> expected =
        List.of("true true", "false true", "true true", "true true", "false true", "true true");
    assertThat(successes(run)).isEqualTo(expected);
    assertThat(run.out()).contains("search on the symbolic goals, and no language model");
    Path saved = out.resolve("wary_outputs.json");
    out = folder.resolve("again");
    assertThat(successes(bench("--answers", saved))).isEqualTo(expected);
  }

  @Test
  void aDescriptionIsAnsweredWithoutTheGoals() {
    Invocation run = bench("--from-descriptions", "--tasks=2_1,5_1");

    assertThat(successes(run)).containsExactly("false false", "false true");
    assertThat(out.resolve("wary-descriptions_outputs.json")).content().contains("PLUGIN");
  }

  @Test
  void aModelAnswersAloneAndThenWithFeedback() throws IOException {
    try (ScriptedServer server = new ScriptedServer(says(FAR), says(RIGHT))) {
      Invocation run = ask(server, "--tasks=1_1");

      assertThat(successes(run)).containsExactly("false false", "true true");
      assertThat(server.requests).hasSize(2);
      assertThat(server.requests.get(0).body().getAsJsonArray("messages")).hasSize(1);
      assertThat(lastMessage(server, 0))
          .contains(
              "light, id: 9, properties: ['HAS_SWITCH']\nlight, id: 20",
              "states: ['OFF']",
              "light is ON\n")
          .doesNotContain("Turn on the light", "table");
      assertThat(lastMessage(server, 1))
          .contains("is not close to the light", "not met: <light> (9) is ON");
    }
    assertThat(out.resolve("lab-double-1_outputs.json")).content().doesNotContain("FIND");
    assertThat(out.resolve("lab-double-1-with-feedback_outputs.json")).content().contains("FIND");
    Path tape = out.resolve("tape.jsonl");
    out = folder.resolve("replayed");
    assertThat(successes(bench("--replay", tape, "--tasks=1_1")))
        .containsExactly("false false", "true true");
  }

  @Test
  void aWorseRevisionIsNotKeptAndARefusalIsAnAnswer() throws IOException {
    String runs = "{\"WALK\": [\"light\", 9]}";
    try (ScriptedServer server =
        new ScriptedServer(says(runs), says("No idea."), says("I cannot help with that."))) {
      assertThat(ask(server, "--tasks=1_1,3_1", "--attempts=2").list("results"))
          .map(result -> result.get("error").toString())
          .containsExactly("null", "\"parsing\"", "null", "\"parsing\"");
    }
  }

  @Test
  void aReplyThatStaysCutOffIsJudgedAsFarAsItGoes() throws IOException {
    try (ScriptedServer server = new ScriptedServer(says(RIGHT.replace("}", ", \"WA"), "length"))) {
      assertThat(successes(ask(server, "--tasks=1_1", "--attempts=1"))).containsOnly("true true");
    }
    assertThat(out.resolve("report.html")).content().contains("cut off");
  }

  @Test
  void answersToThePromptForNamesAreSavedWithIds() throws IOException {
    new EaiFolder(data).writePrompt("['cup']");
    try (ScriptedServer server =
        ScriptedServer.replying("{'WALK': ['chair'], 'SIT': ['chair'], 'SLEEP': []}")) {
      assertThat(successes(ask(server, "--tasks=3_1"))).containsOnly("false true");
    }
    assertThat(out.resolve("lab-double-1_outputs.json"))
        .content()
        .contains("[\\\"chair\\\", \\\"40\\\"]");
  }

  @Test
  void aRunThatRanOutOfBudgetResumesWithoutPayingTwice() throws IOException {
    try (ScriptedServer server = new ScriptedServer(says(FAR), says(RIGHT))) {
      Invocation stopped = ask(server, "--tasks=1_1", "--max-calls=1");
      assertThat(stopped.status()).isEqualTo(1);
      assertThat(stopped.list("results")).isEmpty();

      assertThat(successes(ask(server, "--tasks=1_1"))).containsExactly("false false", "true true");
      assertThat(server.requests).hasSize(2);
    }
  }

  @Test
  void shardsMergeIntoTheWholeRun() {
    List<JsonObject> whole = bench().list("results");
    Path saved = out.resolve("wary_outputs.json");
    out = folder.resolve("shards");
    bench("--shard=1/2");
    bench("--shard=2/2");

    assertThat(wary("bench", "merge", "--out", out, "--format=json").list("results"))
        .isEqualTo(whole);
    assertThat(out.resolve("wary_outputs.json")).hasSameTextualContentAs(saved);
  }

  @Test
  void answersThatNoRunWroteAreNotOverwritten() throws IOException {
    Path mine = EaiFolder.writeAnswers(out.resolve("wary_outputs.json"), Map.of("1_1", "mine"));

    assertThat(bench().err()).contains("has a wary_outputs.json but no run.json");
    assertThat(bench("--answers", mine, "--from-descriptions").err()).contains("choose one of");
    assertThat(mine).content().contains("mine");
  }
}
