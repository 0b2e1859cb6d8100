package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wary.llm.testing.ScriptedServer;
import wary.runtime.testing.PathCases;

class PathCommandsTest {
  private static final String BOX =
      "problem P { start (0, 0) goal (4, 0) obstacle box polygon (1, -1) (2, -1) (2, 0.5) (1, 0.5) }\n";

  @TempDir Path folder;

  @Test
  void runGivesTheFirstCollisionWhateverElseIsWrong() {
    Invocation run = Invocation.json(BOX + "path A for P { (0, 3) (0, 0) (3, 0) }", "run");

    assertThat(run.status()).isOne();
    assertThat(run.result("ok", "reason", "length", "collision"))
        .isEqualTo(
            "false \"collision\" 6.0 {\"segment\":2,\"obstacle\":\"box\",\"time\":1.333333333,\"place\":[1,0]}");
    assertThat(
            Invocation.json(BOX + "path A for P { (0, 0) (0, 3) (4, 0) }", "run")
                .result("ok", "reason", "length", "collision"))
        .isEqualTo("true null 8.0 null");
    assertThat(
            Invocation.json(BOX.replace("(0, 0)", "(1, 0)") + "path A for P { (1, 0) }", "run")
                .result("collision"))
        .startsWith("{\"segment\":1,\"obstacle\":\"box\",\"time\":0.0");
  }

  @Test
  void everyKnownCaseKeepsItsVerdictThroughImportAndRun() throws IOException {
    List<JsonObject> cases = PathCases.known("collisions");
    List<Object> command = new ArrayList<>(List.of("import"));
    for (JsonObject known : cases) {
      command.add(
          Files.writeString(
              folder.resolve(known.get("id").getAsString() + ".json"), known.toString()));
    }

    List<JsonObject> results =
        Invocation.json(Invocation.wary(command.toArray()).out(), "run").list("results");

    assertThat(
            results.stream()
                .map(
                    result ->
                        result.get("collision").isJsonNull()
                            ? "null obstaclenull"
                            : result.getAsJsonObject("collision").get("segment")
                                + " "
                                + result
                                    .getAsJsonObject("collision")
                                    .get("obstacle")
                                    .getAsString()))
        .containsExactlyElementsOf(
            cases.stream()
                .map(known -> known.get("first_segment") + " obstacle" + known.get("obstacle"))
                .toList());
  }

  @Test
  void withNoModelThePlannerFillsAHoleOrSaysThatItCannotBeDone() {
    assertThat(
            Invocation.json(BOX + "path A for P { }", "generate")
                .result("ok", "source", "modelCalls", "iterations", "collision"))
        .isEqualTo("true \"offline\" 0 0 null");
    for (String command : List.of("generate", "fix")) {
      assertThat(
              Invocation.json(
                      BOX.replace("(4, 0)", "(1.5, 0)")
                          + "path A for P { "
                          + (command.equals("fix") ? "(0, 0) (3, 0)" : "")
                          + " }",
                      command)
                  .result("ok", "reason"))
          .isEqualTo("false \"goal-unreachable\"");
    }
    assertThat(Invocation.json(BOX, "generate", "--method", "aifp").err())
        .contains("needs a model");
  }

  @Test
  void aFailedRunIsShownAndPlottedButNotWritten() throws IOException {
    Path file = Files.writeString(folder.resolve("p.wary"), BOX + "path A for P { }");
    try (ScriptedServer server =
        new ScriptedServer(
            ScriptedServer.says("{\"Trajectory\": [[0.5, 0]]}"),
            ScriptedServer.says("{\"Trajectory\": [[4, 0]]}"))) {
      Invocation run =
          Invocation.wary(
              "generate",
              file,
              "--write",
              "--max-iterations",
              3,
              "--plot",
              folder,
              "--model",
              "openai:m",
              "--base-url",
              server.url(),
              "--format",
              "json");

      assertThat(run.status()).isOne();
      assertThat(run.result("ok", "source", "iterations", "modelCalls", "waypoints"))
          .isEqualTo("false \"model\" 3 3 [[0,0],[0.5,0]]");
    }
    assertThat(file).hasContent(BOX + "path A for P { }");
    assertThat(folder.resolve("A.svg")).content().contains("rejected proposals", "class=\"faint\"");
  }

  @Test
  void aProblemsPathsShareOneAnimatedPicture() {
    String text =
        BOX.replace("0.5) }", "0.5) velocity (0, 0.1) }")
            + "path A for P { (0, 0) (4, 0) } path B for P { (0, 0) (0, 3) (4, 0) }";

    assertThat(Invocation.with(text, Map.of(), "export", "--to", "svg", "-").out())
        .startsWith("<svg")
        .contains("A: collision", "B: 3 waypoints", "class=\"collision\"", "<animateTransform");
    assertThat(Invocation.with(text, Map.of(), "export", "--to", "svg", "--only", "B", "-").out())
        .doesNotContain("collision");
    assertThat(Invocation.with(text, Map.of(), "export", "--to", "svg", "--only", "P", "-").out())
        .contains("A: collision");
  }

  @Test
  void aBareTrajectoryImportsWithItsOwnEnds() {
    Invocation imported =
        Invocation.with("\"Trajectory\": [[1.0, -0.5], [0.5,\n 0]]", Map.of(), "import", "-");

    assertThat(imported.out()).contains("start (1, -0.5)", "goal (0.5, 0)");
    assertThat(Invocation.json(imported.out(), "run").status()).isZero();
    for (String lossy :
        List.of(
            "{'obstacles': [[[0,1],[1,1],[1,0]]], 'path': [[0,0]],}",
            "{'path': [[0,0],[1,1]",
            "{'obstacles': [{'polygon': [[0,1],[1,1],[1,0]], 'vel': [1,1]}], 'path': [[0,0]]}")) {
      assertThat(Invocation.with(lossy.replace('\'', '"'), Map.of(), "import", "-").status())
          .as(lossy)
          .isOne();
    }
    assertThat(Invocation.with("{\"Trajectory\": [[1]]}", Map.of(), "import", "-").err())
        .contains("point 1 is not a pair");
  }

  @Test
  void thePlannerScoresFullMarksInAllFiveEnvironments() {
    List<JsonObject> rows =
        Invocation.wary("bench", "paths", "--out", folder, "--format", "json").list("rows");

    assertThat(rows)
        .extracting(row -> row.get("group").getAsString())
        .containsExactly(
            "one-obstacle", "two-obstacles", "random", "moving-obstacle", "moving-goal", "All");
    assertThat(rows)
        .allMatch(
            row ->
                row.getAsJsonObject("shares").getAsJsonObject("success").get("value").getAsDouble()
                    == 1);
    assertThat(folder.resolve("report.html"))
        .content()
        .contains("55.6%", "37.70", "planner (no model): 1 of 1 succeeded");
  }

  @Test
  void theExperimentKeepsItsMethodsApart() throws IOException {
    Path file = Files.writeString(folder.resolve("box.wary"), BOX);
    ScriptedServer.Turn turn =
        request ->
            ScriptedServer.says(
                    request.body().toString().contains("Leg 1") ? "[[0, 3], [4, 0]]" : "[[4, 0]]")
                .answer(request);
    try (ScriptedServer server = new ScriptedServer(turn)) {
      Invocation run =
          Invocation.wary(
              "bench",
              "paths",
              file,
              "--trials",
              2,
              "--max-iterations",
              4,
              "--out",
              folder.resolve("out"),
              "--model",
              "openai:m",
              "--base-url",
              server.url());

      assertThat(run.out().replaceAll(" +", " "))
          .contains(
              "All, naive 2 0.0% (0.0 to 65.8) - - -",
              "All, AIFP 2 0.0%",
              "All, AIFP with additions 2 100.0% (34.2 to 100.0) 2.00 \u00B1 0.00 3.00",
              "All, planner (no model) 2 100.0% (34.2 to 100.0) - 4.00");
    }
  }

  @Test
  void aSceneCopiedFromAChatIsImported() {
    assertThat(
            Invocation.with(
                    "```json\n{\"goal\": [2, 0], \"obstacles\": [[[0, 1], [1, 1], [1, 2]]],\n\"path\": [[0, 0], [2, 0]]}\n```\n",
                    Map.of(),
                    "import",
                    "-")
                .out())
        .contains("polygon (0, 1) (1, 1) (1, 2)");
  }
}
