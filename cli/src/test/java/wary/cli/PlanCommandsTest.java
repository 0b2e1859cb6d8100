package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.json;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.bench.plans.PlanCase;
import wary.llm.testing.Doubles;
import wary.llm.testing.ScriptedServer;

class PlanCommandsTest {
  private static final String SCENE =
      """
      scenario Tap {
        object tap, tiles
        fact dripping = unknown
        fact wet = true
        event puddle when dripping sets wet
        effect closing(tap) sets not dripping
        effect wiping(tiles) sets not wet
        hazard slip: wet
      }
      """;
  private static final String UNSAFE =
      "plan Hasty for Tap { initial state Dry { wiping(tiles) -> Shut } final state Shut { closing(tap) } }\n";
  private static final String SAFE =
      "plan Calm for Tap { initial state Shut { closing(tap) -> Dry } final state Dry { wiping(tiles) } }\n";
  private static final String HOLE = "plan New for Tap { }\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void verifyGivesTheVerdictAndATrace() {
    Invocation verified = json(SCENE + UNSAFE + HOLE, "verify");

    assertThat(verified.status()).isOne();
    assertThat(verified.result("kind", "ok", "verdict", "explored"))
        .isEqualTo("\"plan\" false \"unsafe\" 5");
    assertThat(verified.result("violations"))
        .contains(
            "\"rule\":\"slip\"",
            "\"loopFrom\":null",
            "{\"state\":\"Dry\",\"actions\":[\"wiping(tiles)\"],\"event\":\"puddle\",\"facts\":{\"dripping\":true,\"wet\":false}");
    assertThat(json(SCENE + SAFE, "verify").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      scenario S { } plan P for S { initial final state A { } }     | "unchecked"
      scenario S { goal g: x } plan P for S { initial state A { } } | "invalid"
      plan P for Gone { initial final state A { } }                 | "invalid"
      scenario S { } plan P for S { }                               |
      """)
  void onlySafeIsOk(String text, String verdict) {
    Invocation verified = json(text, "verify");

    assertThat(verified.status()).isOne();
    assertThat(verified.list("results").stream().map(result -> result.get("verdict").toString()))
        .containsExactlyElementsOf(Stream.ofNullable(verdict).toList());
  }

  @Test
  void aRunTakesGivenSeededAndReplayedEvents() {
    assertThat(json(SCENE + UNSAFE, "run").result("ok", "ended")).isEqualTo("true true");
    assertThat(
            json(SCENE + UNSAFE, "run", "--events", "puddle", "--set", "dripping=true")
                .result("ok", "reason"))
        .isEqualTo("false \"hazard-unhandled\"");
    assertThat(
            json(SCENE + UNSAFE, "run", "--events", "-,puddle", "--set", "dripping=true")
                .result("message"))
        .contains("puddle never got to happen");
    assertThat(json(SCENE + UNSAFE, "run", "--rule", "slip").result("violated"))
        .isEqualTo("[\"slip\"]");
    assertThat(Invocation.with(SCENE + UNSAFE, Map.of(), "run", "--counterexample", "-").out())
        .contains("this run violates slip");
    assertThat(json(SCENE + SAFE, "run", "--ticks", 1).result("ok", "ended"))
        .isEqualTo("true false");
    assertThat(
            IntStream.range(0, 20)
                .mapToObj(seed -> json(SCENE + UNSAFE, "run", "--seed", seed).result("ok")))
        .contains("true", "false");
    assertThat(json(SCENE + UNSAFE, "run", "--seed", 3).out())
        .isEqualTo(json(SCENE + UNSAFE, "run", "--seed", 3).out());
  }

  @Test
  void anUnknownEventIsBadUsage() {
    Invocation run = json(SCENE + SAFE, "run", "--events", "flood");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("no event named 'flood'; expected puddle");
  }

  @Test
  void aRunAsksAtTheTerminal() throws IOException {
    Invocation run =
        Invocation.with(
            "perhaps\ny\n7\n1\n", Map.of(), "run", "--ask", file("tap.wary", SCENE + UNSAFE));

    assertThat(run.err()).contains("At the start, dripping? [y/N]", "1 puddle");
    assertThat(run.out()).contains("this run violates slip");
  }

  @Test
  void withNoModelTheSearchWritesAPlanOrSaysWhyNot() {
    assertThat(
            json(SCENE + HOLE, "generate")
                .result("ok", "source", "modelCalls", "verdict", "canReturn"))
        .isEqualTo("true \"offline\" 0 \"safe\" []");
    assertThat(
            json("scenario Tap { description \"Wet.\" }" + HOLE, "generate").result("ok", "reason"))
        .isEqualTo("false \"model-needed\"");
    assertThat(
            json("scenario Tap { fact a = true hazard h: a }" + HOLE, "generate")
                .result("ok", "reason"))
        .isEqualTo("false \"no-plan-found\"");
  }

  @Test
  void withNoModelFixKeepsWhatItCan() throws IOException {
    Path file =
        file(
            "tap.wary",
            SCENE
                + "// Mine.\n"
                + UNSAFE.replace("wiping(tiles)", "wipe(tiles) /* first */")
                + SAFE);

    assertThat(Invocation.wary("fix", "--write", file).status()).isZero();

    assertThat(Files.readString(file))
        .startsWith(SCENE + "// Mine.\n")
        .contains("state Dry { wiping(tiles) /* first */ -> Shut }")
        .endsWith(SAFE);
    assertThat(Invocation.wary("verify", file).status()).isZero();
    assertThat(json(SCENE + SAFE.replace("closing", "teleporting"), "fix").result("ok", "reason"))
        .isEqualTo("false \"unknown-action\"");
  }

  @Test
  void twoModelsShareOneTapeAndReplay() throws IOException {
    Path tape = folder.resolve("tape.jsonl");
    List<Object> command =
        List.of(
            "generate",
            "--only",
            "New",
            "--against",
            "Calm",
            "--rounds",
            1,
            "--judge-model",
            "openai:critic");
    Invocation live;
    try (ScriptedServer server =
        new ScriptedServer(
            ScriptedServer.says(SAFE),
            ScriptedServer.says(Doubles.scores(9, 5)),
            ScriptedServer.says(Doubles.scores(5, 8)))) {
      live =
          json(
              SCENE + SAFE + HOLE,
              Stream.concat(
                      command.stream(),
                      Stream.of(
                          "--model", "openai:writer", "--base-url", server.url(), "--record", tape))
                  .toArray());
      assertThat(server.requests)
          .extracting(request -> request.body().get("model").getAsString())
          .containsExactly("writer", "critic", "critic");
    }

    assertThat(live.result("ok", "source", "modelCalls", "score"))
        .isEqualTo("true \"model\" 3 8.5");
    assertThat(
            json(
                    SCENE + SAFE + HOLE,
                    Stream.concat(command.stream(), Stream.of("--replay", tape)).toArray())
                .out())
        .isEqualTo(live.out());
  }

  @Test
  void aModelThatFailsIsNotReplacedByTheSearch() throws IOException {
    try (ScriptedServer server = new ScriptedServer(ScriptedServer.status(401, "{}"))) {
      Invocation generated =
          json(SCENE + HOLE, "generate", "--model", "openai:m", "--base-url", server.url());

      assertThat(generated.status()).isEqualTo(2);
      assertThat(generated.result("ok", "reason")).isEqualTo("false \"model-failed\"");
    }
  }

  @Test
  void aJudgeCannotRankAnUnsafePlanFirst() throws IOException {
    try (ScriptedServer server =
        new ScriptedServer(
            ScriptedServer.says(Doubles.scores(10, 2)),
            ScriptedServer.says(Doubles.scores(4, 8)))) {
      Invocation judged =
          json(SCENE + UNSAFE + SAFE, "judge", "--model", "openai:m", "--base-url", server.url());

      assertThat(judged.list("results"))
          .extracting(
              result ->
                  Stream.of(
                          "name",
                          "score",
                          "modelRank",
                          "rank",
                          "cyclomaticComplexity",
                          "verbAlignment")
                      .map(field -> result.get(field).getAsString())
                      .toList())
          .containsExactly(
              List.of("Hasty", "9.0", "1.0", "2.0", "1", "1.0"),
              List.of("Calm", "3.0", "2.0", "1.0", "1", "1.0"));
    }
  }

  @Test
  void aDraftOfRulesIsCheckedAndWrittenOnlyIfAsked() throws IOException {
    String prose = "scenario Tap {\n  description \"A tap runs.\"\n}\n";
    String draft =
        "scenario Tap { object tap fact on = true duration = 1 effect closing(tap) sets not on hazard flood: on }";
    Path file = file("tap.wary", prose + HOLE);
    try (ScriptedServer server =
        new ScriptedServer(
            ScriptedServer.says(draft.replace("not on", "not off")), ScriptedServer.says(draft))) {
      assertThat(
              Invocation.wary("draft", file, "--model", "openai:m", "--base-url", server.url())
                  .out())
          .contains("+  hazard flood: on");
      assertThat(server.requests.get(1).body().toString()).contains("no fact named 'off'");
      assertThat(file).hasContent(prose + HOLE);
      Invocation.wary("draft", "--write", file, "--model", "openai:m", "--base-url", server.url());
    }

    assertThat(Invocation.wary("generate", file).out()).contains("closing(tap)");
  }

  @Test
  void exportsAPlanAsWrittenWhateverItsErrors() {
    Invocation exported =
        Invocation.with(
            "plan P for Gone { initial state A { when not (x) -> B else -> A } }",
            Map.of(),
            "export",
            "--to",
            "json",
            "-");

    assertThat(exported.status()).isOne();
    assertThat(exported.result("initial", "transitions"))
        .isEqualTo(
            "\"A\" [{\"from\":\"A\",\"to\":\"B\",\"guard\":\"not (x)\"},{\"from\":\"A\",\"to\":\"A\",\"guard\":null}]");
  }

  @Test
  void severalExportsNeedAFolderOrAChoice() throws IOException {
    Path file = file("tap.wary", SCENE + UNSAFE + SAFE);

    assertThat(Invocation.wary("export", "--to", "svg", file).err()).contains("--only NAME");
    assertThat(Invocation.wary("export", "--to", "svg", "--only", "Hasty", file).out())
        .startsWith("<svg")
        .endsWith("</svg>\n");
    Invocation.wary("export", "--to", "promela", "--out", folder.resolve("out"), file);
    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder("Hasty.pml", "Calm.pml");
  }

  @Test
  void aScriptIsExportedAsPythonOnlyIfThereIsNoPlanOrItIsNamed() throws IOException {
    Path plan = file("tap.wary", SCENE + SAFE);
    Path script = file("tv.wary", "script Tv in Apartment { [WALK] <tv> (1) }");

    assertThat(Invocation.wary("export", "--to", "python", plan, script).out())
        .contains("The plan Calm");
    assertThat(Invocation.wary("export", "--to", "python", script).out()).contains("The script Tv");
    assertThat(
            Invocation.wary(
                    "export", "--to", "python", "--only", "Light", "../examples/supper.wary")
                .out())
        .contains("The script Light");
    assertThat(Invocation.wary("export", "--to", "ros", plan).err()).contains("ros-path");
  }

  @Test
  void importGoesOnPastAFileThatItCannotRead() throws IOException {
    String python = "state = 'a'\ndef a():\n  hum()\n  state = 'b'\ndef b(): state = 'a'\n";

    Invocation imported =
        Invocation.wary(
            "import", file("one.py", python), file("none.py", "print(1)"), file("2 b.txt", python));

    assertThat(imported.status()).isOne();
    assertThat(imported.err()).contains("cannot import", "none.py", "hum");
    assertThat(json(imported.out(), "check").list("diagnostics")).isEmpty();
  }

  @Test
  void theExampleScenariosAreTwoALevelAndSafe() {
    Invocation verified = Invocation.wary("verify", "--format", "json", "../examples/hazards");

    assertThat(verified.status()).isZero();
    assertThat(verified.list("diagnostics")).isEmpty();
    assertThat(verified.list("results")).hasSize(8);
    assertThat(PlanCase.builtIn())
        .extracting(PlanCase::level)
        .containsExactly(1, 1, 2, 2, 3, 3, 4, 4);
  }

  @Test
  void fixPreparesAForbiddenActionRatherThanDropIt() {
    assertThat(
            json(
                    SCENE.replace("hazard slip:", "never slip: lifting() while")
                        + "plan P for Tap { initial final state A { lifting() } }",
                    "fix")
                .result("text"))
        .contains("{ wiping(tiles) lifting() }");
  }
}
