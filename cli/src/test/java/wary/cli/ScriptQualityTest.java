package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.llm.testing.ScriptedServer;
import wary.runtime.testing.Sampling;
import wary.runtime.testing.SharedData;

class ScriptQualityTest {
  private static final String EXAMPLE =
      "Evening\nI relax in front of the television.\n\n\n[WALK] <home_office> (1.3)\n[WALK] <couch> (1.7)\n[SIT] <couch> (1.7)\n[STANDUP]\n[FIND] <television> (1.9)\n[SWITCHON] <television> (1.9)\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource({
    "vh_class, vh, generated_class",
    "vh_object, vh, generated_object",
    "kgrc_object, kgrc, generated_object"
  })
  void scoresMatchEveryPublishedPairAndMean(String variant, String set, String field) {
    Path data = SharedData.path("virtualhome/datasets/" + set + ".jsonl");
    Invocation scored =
        Invocation.wary("score", "--gold", data, data, "--field", field, "--format", "json");
    Map<String, JsonObject> byId =
        scored.list("results").stream()
            .collect(
                Collectors.toMap(result -> result.get("name").getAsString(), result -> result));

    assertThat(
            SharedData.records(SharedData.path("virtualhome/metrics/pairs.jsonl")).stream()
                .filter(pair -> pair.get("variant").getAsString().equals(variant)))
        .hasSize(byId.size())
        .allSatisfy(pair -> assertSameNumbers(byId.get(pair.get("id").getAsString()), pair));
    JsonParser.parseString(SharedData.text(SharedData.path("virtualhome/metrics/aggregates.json")))
        .getAsJsonObject()
        .getAsJsonObject(variant)
        .asMap()
        .forEach(
            (house, row) ->
                assertSameNumbers(
                    scored.json().getAsJsonObject("aggregates").getAsJsonObject(house),
                    row.getAsJsonObject()));
  }

  @Test
  void scoresMatchTheMeansWithoutTheAbnormalScripts() throws IOException {
    Path data =
        file(
            "normal.jsonl",
            SharedData.records(SharedData.path("virtualhome/datasets/kgrc.jsonl")).stream()
                .filter(record -> !record.get("abnormal").getAsBoolean())
                .map(JsonObject::toString)
                .collect(Collectors.joining("\n")));
    JsonObject aggregates =
        Invocation.wary(
                "score", "--gold", data, data, "--field", "generated_object", "--format", "json")
            .json()
            .getAsJsonObject("aggregates");

    JsonParser.parseString(SharedData.text(SharedData.path("virtualhome/metrics/aggregates.json")))
        .getAsJsonObject()
        .getAsJsonObject("kgrc_object_without_abnormal")
        .asMap()
        .forEach(
            (house, row) ->
                assertSameNumbers(aggregates.getAsJsonObject(house), row.getAsJsonObject()));
  }

  private static void assertSameNumbers(JsonObject actual, JsonObject expected) {
    expected.keySet().stream()
        .filter(key -> !key.matches("id|variant|scene"))
        .forEach(
            key ->
                assertThat(actual.get(key).getAsDouble())
                    .as(key + " of " + expected)
                    .isCloseTo(
                        expected.get(key).getAsDouble(),
                        org.assertj.core.data.Offset.offset(1e-9)));
  }

  @Test
  void scoresOnePairWithItsThreeExecutionRates() throws IOException {
    Path gold = file("gold.txt", "[WALK] <television> (1.9)\n[SWITCHON] <television> (1.9)");
    Path tried =
        file(
            "tried.wary",
            "script S in Apartment { [FIND] <tv> (1) [SIT] <tv> (1) [SWITCHON] <tv> (1) [TOUCH] <tv> (1) }");

    assertThat(
            Invocation.wary("score", "--gold", gold, tried, "--format", "json")
                .result("lcs_action", "f1"))
        .isEqualTo("0.25 0.0");
    assertThat(
            Invocation.wary(
                    "score",
                    "--gold",
                    gold,
                    tried,
                    "--class-names",
                    "--house",
                    "Apartment",
                    "--format",
                    "json")
                .result("precision", "recall", "runs", "steps_run", "leading_steps_run"))
        .isEqualTo("0.5 1.0 0.0 0.75 0.25");
  }

  @Test
  void withExamplesScriptsAreRightAsWellAsExecutable() throws IOException {
    Path data = SharedData.path("virtualhome/datasets/vh.jsonl");
    Path cases = Files.write(folder.resolve("cases.jsonl"), Sampling.of(Files.readAllLines(data)));

    List<List<String>> table =
        Invocation.wary(
                "bench",
                "scripts",
                cases,
                "--examples",
                data,
                "--house",
                SharedData.path("virtualhome/scenes").resolve("furnished_{scene}.json"),
                "--out",
                folder.resolve("results"),
                "--format",
                "json")
            .json()
            .getAsJsonArray("byHouse")
            .asList()
            .stream()
            .map(SharedData::strings)
            .toList();

    List<String> mean =
        table.stream().filter(row -> row.get(0).equals("mean")).findFirst().orElseThrow();
    Map.of("runs", 0.99, "lcs_mean", 0.58, "f1", 0.72)
        .forEach(
            (column, least) ->
                assertThat(Double.valueOf(mean.get(table.get(0).indexOf(column))))
                    .as(column)
                    .isGreaterThanOrEqualTo(least));
  }

  @Test
  void anExperimentKeepsACasesOwnDescriptionFromItsExamples() throws IOException {
    Path data = file("evening.txt", EXAMPLE);

    assertThat(
            Invocation.wary(
                    "bench",
                    "scripts",
                    data,
                    "--examples",
                    file("same.txt", EXAMPLE.replace("I relax", "i  RELAX,")),
                    "--out",
                    folder.resolve("out"))
                .status())
        .isZero();
    assertThat(folder.resolve("out/trials.csv")).content().doesNotContain("adapted from");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      I relax in front of the television.                          | [SIT] <couch> (1)  | <bed>
      Relax in front of the television. Sit on the bed.            | [SIT] <bed> (1)    | <couch>
      Relax in front of the television. Do not turn on the tv.     | [SIT] <couch> (1)  | SWITCHON
      Open the fridge.                                             | [OPEN] <fridge> (1) | SIT
      """)
  void examplesAreAdaptedToWhatTheDescriptionSays(String description, String has, String lacks)
      throws IOException {
    assertThat(
            Invocation.json(
                    "script S in Apartment { description \"" + description + "\" }",
                    "generate",
                    "--examples",
                    file("evening.txt", EXAMPLE))
                .result("ok", "steps"))
        .startsWith("true")
        .contains(has)
        .doesNotContain(lacks);
  }

  @Test
  void aHoleWithOnlyExpectationsIsSolvedBySearch() {
    assertThat(
            Invocation.json("script S in Apartment { expect <tv> is on }", "generate")
                .result("ok", "steps"))
        .isEqualTo("true [\"[WALK] <tv> (1)\",\"[SWITCHON] <tv> (1)\"]");
  }

  @Test
  void aModelSeesExamplesAndWhatSearchCannotMend() throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("grab the apple, eat the apple")) {
      Invocation fixed =
          Invocation.json(
              "script S in Apartment { [WALK] <tv> (1) [EAT] <durian> (1) [SWITCHON] <tv> (1) }",
              "fix",
              "--model",
              "openai:m",
              "--base-url",
              server.url());
      Invocation.json(
          "script S in Apartment { description \"Relax by the television.\" }",
          "generate",
          "--examples",
          file("evening.txt", EXAMPLE),
          "--model",
          "openai:m",
          "--base-url",
          server.url());

      assertThat(fixed.result("ok", "source", "modelCalls", "dropped", "steps"))
          .startsWith("true \"model\" 1 0")
          .contains("[EAT] <apple> (1)")
          .endsWith("[SWITCHON] <tv> (1)\"]");
      assertThat(server.requests.get(0).body().toString()).contains("this house has no <durian>");
      assertThat(server.requests.get(1).body().toString())
          .contains("sit on couch, stand up, find television");
    }
  }

  @Test
  void thePapersRuleAddsOneWalkOrDrops() {
    assertThat(
            Invocation.json(
                    "script S in Apartment { [SWITCHON] <tv> (1) [GRAB] <milk> (1) }",
                    "fix",
                    "--repair",
                    "paper")
                .result("steps", "inserted", "dropped"))
        .isEqualTo("[\"[WALK] <tv> (1)\",\"[SWITCHON] <tv> (1)\"] 1 1");
  }

  @Test
  void everyPublishedTextFileGoesThereAndBackWithNothingLost() {
    for (JsonObject entry : SharedData.records(SharedData.path("virtualhome/raw/index.jsonl"))) {
      Path file =
          SharedData.path("virtualhome/raw")
              .resolve(entry.get("file").getAsString().replaceFirst("^raw/", ""));
      Invocation imported = Invocation.wary("import", file);
      if (imported.status() != 0) {
        assertThat(imported.err()).contains("line " + entry.get("syntax_error_line"));
        continue;
      }
      List<String> before =
          SharedData.text(file)
              .lines()
              .map(line -> line.replaceAll("\\s+", " ").strip())
              .filter(line -> !line.isEmpty())
              .toList();

      assertThat(
              Invocation.with(imported.out(), Map.of(), "export", "--to", "virtualhome", "-")
                  .out()
                  .lines()
                  .map(line -> line.replaceAll("\\s+", " ").strip())
                  .filter(line -> !line.isEmpty() && !line.startsWith("# wary:"))
                  .toList())
          .as(imported.out())
          .endsWith(before.toArray(String[]::new))
          .hasSizeLessThanOrEqualTo(before.size() + 1);
    }
  }

  @Test
  void warysOwnClausesSurviveTheTextFormat() {
    String script =
        "script Imported in Apartment {\n  // title: Evening\n  description \"Watch \\\"TV\\\".\"\n  target unity\n  start in <bedroom>\n  # at last\n  <char0> [walk] <tv> (1) [0]\n  expect character near <tv>\n}\n";

    String text = Invocation.with(script, Map.of(), "export", "--to", "virtualhome", "-").out();

    assertThat(text).startsWith("Evening\nWatch \"TV\".\n\n\n# wary: target unity\n");
    assertThat(Invocation.with(text, Map.of(), "import", "-").out()).isEqualTo(script);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "description \"# 1 thing\"",
        "description \"[WALK] <sofa> (1), I say\"",
        "description \"Two\\nlines\""
      })
  void aDescriptionThatTheHeaderCannotHoldComesBackAsItWas(String description) {
    String script =
        "script Imported in Apartment {\n  " + description + "\n  [WALK] <kitchen> (3100)\n}\n";
    String text = Invocation.with(script, Map.of(), "export", "--to", "virtualhome", "-").out();
    assertThat(
            Invocation.with(text, Map.of(), "import", "-")
                .out()
                .lines()
                .map(String::strip)
                .filter(line -> line.matches("(description|numbering).*")))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(description, "numbering instances").filter(line -> !line.isEmpty()).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Put the apple in the fridge. | [GRAB] <apple> (1) | food_food",
        "Go to the stove and turn it off. | [WALK] | SWITCHON"
      })
  void anExampleNeverOverridesWhatWasSaid(String description, String has, String lacks) {
    assertThat(
            Invocation.json(
                    "script S in Apartment { description \"" + description + "\" }",
                    "generate",
                    "--examples",
                    SharedData.path("virtualhome/datasets/vh.jsonl"))
                .result("steps"))
        .contains(has)
        .doesNotContain(lacks);
  }

  @ParameterizedTest
  @CsvSource({"<tv> is off, holds already", "<tv> is on and <tv> is off, found no steps"})
  void aHoleThatSearchLeavesEmptySaysWhy(String expectation, String cause) {
    assertThat(
            Invocation.with(
                    "script S in Apartment { expect " + expectation + " }",
                    Map.of(),
                    "generate",
                    "-")
                .err())
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource({"description, Evening2, true", "activity, Evening2, false", "activity, Rest, true"})
  void anExperimentCanKeepACasesWholeActivityFromItsExamples(
      String holdOut, String title, boolean adapted) throws IOException {
    Path example =
        file("other.txt", EXAMPLE.replace("I relax", "I like to relax").replace("Evening", title));

    Invocation bench =
        Invocation.wary(
            "bench",
            "scripts",
            file("evening.txt", EXAMPLE),
            "--examples",
            example,
            "--hold-out",
            holdOut,
            "--out",
            folder.resolve("out"));

    assertThat(bench.status()).isZero();
    assertThat(Files.readString(folder.resolve("out/trials.csv")).contains("adapted from"))
        .isEqualTo(adapted);
  }

  @Test
  void anActivityCannotBeHeldOutWithoutItsTitle() throws IOException {
    Path untitled =
        file(
            "untitled.jsonl",
            "{\"id\":\"a\",\"description\":\"Relax.\",\"gold\":[\"[WALK] <sofa> (1)\"]}");

    Invocation bench =
        Invocation.wary(
            "bench",
            "scripts",
            file("evening.txt", EXAMPLE),
            "--examples",
            untitled,
            "--hold-out",
            "activity",
            "--out",
            folder.resolve("out"));

    assertThat(bench.status()).isEqualTo(2);
    assertThat(bench.err()).contains("goes by titles, and a has none");
  }
}
