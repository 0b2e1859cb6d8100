package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;
import static wary.llm.testing.ScriptedServer.says;
import static wary.llm.testing.ScriptedServer.status;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.llm.testing.ScriptedServer;
import wary.runtime.testing.SharedData;

class BenchTest {
  private static final String HOSTILE =
      "=cmd|' /c calc'!A1, \"<script>alert(1)</script>\"\nSit on the bed.";

  @TempDir Path folder;

  private Path data;
  private Path out;

  @BeforeEach
  void writeData() throws IOException {
    List<String> descriptions = List.of("Sit on the sofa.", "Walk to the tv.", "Dream.", HOSTILE);
    data =
        Files.write(
            folder.resolve("data.jsonl"),
            IntStream.range(0, descriptions.size())
                .mapToObj(
                    index ->
                        new Gson()
                            .toJson(
                                Map.of(
                                    "id",
                                    "<b>" + index,
                                    "scene",
                                    "<i>" + index % 2,
                                    "description",
                                    descriptions.get(index),
                                    "gold",
                                    index == 0
                                        ? List.of()
                                        : List.of(
                                            List.of(
                                                    "",
                                                    "[WALK] <tv> (1)",
                                                    "[SIT] <bed> (1)",
                                                    "[WALK] <tv")
                                                .get(index)))))
                .toList());
    out = folder.resolve("out");
  }

  /** Runs the paper's method, whose prompts the scripted replies answer. */
  private Invocation bench(Object... options) {
    List<Object> arguments = new ArrayList<>(List.of("bench", "scripts", data, "--out", out));
    arguments.addAll(List.of(options));
    if (!arguments.contains("--given")) {
      arguments.add("--method=paper");
    }
    return wary(arguments.toArray());
  }

  private Invocation bench(ScriptedServer server, Object... options) {
    return bench(
        Stream.concat(
                Stream.of("--model", "openai:double", "--base-url", server.url()),
                Stream.of(options))
            .toArray());
  }

  private String read(String name) throws IOException {
    return Files.readString(out.resolve(name));
  }

  @Test
  void reportsTheShareThatRunsWithItsInterval() {
    assertThat(bench().out())
        .contains("4 of 4 trials")
        .containsPattern("All +4 +25.0% \\(4.6 to 69.9\\) +75.0% \\(30.1 to 95.4\\)");
  }

  @Test
  void repeatsDoNotNarrowTheInterval() {
    assertThat(bench("--trials", 5).out()).contains("20 of 20 trials", "75.0% (30.1 to 95.4)");
  }

  @Test
  void givenScriptsAreTriedAsTheyAreAndRepaired() throws IOException {
    assertThat(bench("--given", "gold").out()).containsPattern("All +4 +25.0% .* 50.0% ");
    assertThat(read("trials.csv")).contains(",syntax,", ",empty-answer,");
  }

  @Test
  void aUsersTextStaysTextAndTheReportStandsAlone() throws IOException {
    bench();
    List<CSVRecord> rows =
        CSVFormat.RFC4180
            .builder()
            .setHeader()
            .get()
            .parse(new StringReader(read("trials.csv").substring(1)))
            .getRecords();

    assertThat(rows.get(3).get("description")).isEqualTo("'" + HOSTILE);
    assertThat(rows.get(3).get("model")).isEqualTo("none (offline)");
    assertThat(read("report.html"))
        .contains("&lt;script&gt;", "&lt;i&gt;1", "<svg", "99.2%", "none (offline)")
        .doesNotContain("<script", "<b>", "<i>", "http:", "https:", "src=", folder.toString());
  }

  @Test
  void shardsMergeToTheSameReportAsOneRun() throws IOException {
    bench("--trials", 2, "--jobs", 1);
    List<String> whole = List.of(read("trials.csv"), read("report.html"));
    List<Object> merge =
        new ArrayList<>(List.of("bench", "merge", "--out", folder.resolve("merged")));
    for (int shard = 0; shard < 3; shard++) {
      out = folder.resolve("shard" + shard);
      bench("--trials", 2, "--shard", shard + "/3");
      merge.add(out);
      assertThat(wary(merge.toArray()).status()).isEqualTo(shard < 2 ? 1 : 0);
    }
    out = folder.resolve("merged");

    assertThat(List.of(read("trials.csv"), read("report.html"))).isEqualTo(whole);
  }

  @Test
  void aResumedRunLosesNothingAndPaysForNothingTwice() throws IOException {
    // The second trial's first call is answered and its second is not.
    try (ScriptedServer server =
        new ScriptedServer(
            says("sit on sofa"), says("hm"), status(401, "expired"), says("sit on bed"))) {
      Invocation stopped = bench(server, "--jobs", 1);
      assertThat(stopped.status()).isEqualTo(2);
      assertThat(read("report.html")).contains("not complete", "3 of 4 trials");
      Files.writeString(
          out.resolve("trials.jsonl"), read("trials.jsonl") + "{\"format\":\"wary-trial\",\"vers");

      assertThat(bench(server).out()).contains("4 of 4 trials finished, with 5 model calls");
      assertThat(bench(server).status()).isZero();
      assertThat(server.requests).hasSize(6);
      assertThat(server.requests.stream().map(request -> request.body().get("seed")).distinct())
          .hasSize(4);
      assertThat(read("trials.jsonl").lines()).hasSize(4);
    }
  }

  @Test
  void aBudgetPausesTheRunAndItsTapeReplaysIt() throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("sit on sofa")) {
      assertThat(bench(server, "--max-calls", 3, "--seed", 9).status()).isOne();
      assertThat(bench(server, "--max-calls", 3, "--seed", 9).status()).isZero();
      assertThat(server.requests).hasSize(4);
    }
    String report = read("report.html");
    Path tapes = out;
    out = folder.resolve("again");

    assertThat(bench("--replay", tapes).status()).isZero();
    assertThat(read("report.html")).isEqualTo(report).contains("openai:double", "temperature");
  }

  @Test
  void aServerThatIsDownStopsTheRunSoon() throws IOException {
    try (ScriptedServer server = new ScriptedServer(status(401, "expired"))) {
      assertThat(bench(server, "--trials", 10, "--jobs", 1).out()).contains("0 of 40 trials");
      assertThat(server.requests).hasSize(5);
    }
  }

  @Test
  void theReportSaysWhatReallyAnsweredAndWithWhichSettings() throws IOException {
    try (ScriptedServer server =
        new ScriptedServer(status(400, "no temperature"), says("sit on sofa"))) {
      bench("--model", "openai:alias", "--base-url", server.url(), "--jobs", 1);
    }

    assertThat(read("report.html"))
        .contains(
            "In 4 trials, the server answered as double",
            "In 4 trials, the server refused the temperature");
  }

  @Test
  void casesWithNoDescriptionAreLeftOutAndCounted() throws IOException {
    Files.writeString(data, Files.readString(data).replace("Dream.", ""));
    Invocation result = bench();

    assertThat(result.err()).contains("left out 1 case with no description");
    assertThat(result.out()).contains("3 of 3 trials");
  }

  @Test
  void resultsOfDifferentRunsAreNeverMixed() throws IOException {
    bench();
    String before = read("trials.jsonl");

    assertThat(bench("--seed", 3).err()).contains("holds another run (seed: 0, not 3)");
    Files.writeString(data, Files.readString(data).replace("sofa", "bench"));
    assertThat(bench().err()).contains("data hash");
    assertThat(read("trials.jsonl")).isEqualTo(before);
  }

  @Test
  void aFixedTokenLimitIsAnotherRunThanTheSameLimitByDefault() throws IOException {
    try (ScriptedServer server = ScriptedServer.replying("sit on sofa")) {
      assertThat(bench(server, "--max-tokens", 4096).status()).isZero();
      assertThat(bench(server).err()).contains("holds another run (token limit: fixed, not raised");
      assertThat(bench(server, "--max-tokens", 4096).status()).isZero();

      // Version 1 did not store the kind of limit.
      Files.writeString(
          out.resolve("run.json"),
          read("run.json")
              .replace("\"tokenLimit\": \"fixed\",", "")
              .replace("\"version\": 2", "\"version\": 1"));
      assertThat(bench(server).status()).isZero();
      assertThat(bench(server, "--max-tokens", 4096).status()).isZero();
    }
  }

  @Test
  void eachCommandAddsItsOwnFlagToAMessage() throws IOException {
    Files.writeString(Files.createDirectory(out).resolve("report.html"), "mine");
    assertThat(bench().err()).contains("has a report.html but no run.json; choose another --out");

    data = Files.writeString(folder.resolve("go.txt"), "[WALK] <tv> (1)");
    assertThat(bench("--given", "mine").err()).contains("only its own steps, --given gold");
    assertThat(wary("score", "--gold", data, data, "--field", "mine").err())
        .contains("only its own steps, --field gold");
  }

  @Test
  void aTrialHasTheStepsThatGenerateWrites() throws IOException {
    wary("bench", "scripts", data, "--out", out, "--limit", 1);
    Invocation generated =
        Invocation.json("script S in Apartment { description \"Sit on the sofa.\" }", "generate");
    List<String> steps = SharedData.strings(generated.list("results").get(0).get("steps"));

    assertThat(steps).hasSize(2);
    assertThat(read("trials.csv")).contains('"' + String.join("\n", steps) + '"');
  }

  @Test
  void versionOneResultsOpen() throws IOException {
    Files.writeString(
        Files.createDirectory(out).resolve("run.json"),
        """
        {"format":"wary-run","version":1,"design":{"name":"scripts","groupTitle":"Scene","settings":{"data":"d"},"measures":[{"key":"runs","title":"Runs"}],
        "published":[{"measure":"runs","source":"Paper","share":0.5}],"caveat":"c"},"release":"0.1.0",
        "model":{"model":"ollama:m","temperature":0.5,"maxTokens":9,"seed":4,"constrained":true},"attempts":3,"seed":4,"repeats":1,"cases":1,"data":"a","prompts":"b"}
        """);
    Files.writeString(
        out.resolve("trials.jsonl"),
        """
        {"format":"wary-trial","version":1,"number":0,"id":"x","group":"1","repeat":1,"seed":7,"measures":{"runs":1.0},"details":{"steps":"[SLEEP]"},\
        "usage":{"calls":1,"inputTokens":2,"outputTokens":3,"estimated":false}}
        """);

    assertThat(wary("bench", "merge", "--out", out).status()).isZero();
    assertThat(read("trials.csv"))
        .contains("x,1,1,7,1.0,1,2,3,[SLEEP],scripts,ollama:m,0.5,9,yes,3,b,d,1,1,4,a,0.1.0,1");
  }

  @Test
  void aFolderOfTextFilesRunsInEachScenesHouse() throws IOException {
    data = Files.createDirectory(folder.resolve("set"));
    for (String scene : List.of("1", "2")) {
      Files.writeString(
          Files.createDirectory(data.resolve("scene" + scene)).resolve("go.txt"),
          "Go\nWalk to the den.\n\n[WALK] <den> (1)");
      Files.writeString(
          folder.resolve("house" + scene + ".json"),
          "{\"edges\":[],\"nodes\":[{\"id\":2,\"category\":\"Rooms\",\"class_name\":\""
              + (scene.equals("1") ? "den" : "zoo")
              + "\"}]}");
    }

    assertThat(bench("--given", "gold", "--house", folder.resolve("house{scene}.json")).out())
        .containsPattern("Scene 1 +1 +100.0%")
        .containsPattern("Scene 2 +1 +0.0%");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {"description": "a"}\\n{"description":                                 | line 2: it is not a JSON object
      {"text": "a"}                                                         | line 1: it has no text "description"; its fields are text
      {"id": 1, "description": "a"}\\n{"id": 1, "description": "b"}          | line 2: an earlier case has the id
      ``                                                                    | no JSON Lines record
      """)
  void badDataIsNamedBeforeAnythingIsRun(String text, String cause) throws IOException {
    Files.writeString(data, text.replace("\\n", "\n"));
    Invocation result = bench();

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(cause);
    assertThat(out).doesNotExist();
  }
}
