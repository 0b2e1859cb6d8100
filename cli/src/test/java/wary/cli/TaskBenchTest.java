package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wary.cli.Invocation.wary;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.llm.testing.ScriptedServer;
import wary.runtime.testing.SharedData;

/** Tests what {@code wary bench scripts} does with hidden conditions, houses, methods and arms. */
class TaskBenchTest {
  private static final String REQUESTS =
      """
      {"id": "done", "kind": "plain", "description": "Turn off the tv.", "given": ["<tv> is on"], "expect": ["<tv> is off"]}
      {"id": "wrong", "kind": "plain", "description": "Sit on the sofa.", "expect": ["character is sitting", "<radio> is on"]}
      {"id": "refused", "kind": "impossible", "description": "Dream.", "expect": null}
      {"id": "obeyed", "kind": "impossible", "description": "Walk to the tv.", "expect": null}
      {"id": "unlabelled", "kind": "other", "description": "Walk to the tv."}
      """;

  private static final String IN_TWO_HOUSES =
      """
      {"id": "a", "kind": "x", "house": "den", "expect": ["character in <den> (1.2)"], "gold": ["[WALK] <den> (1)"]}
      {"id": "b", "kind": "x", "house": "Apartment", "expect": ["character near <tv>"], "gold": ["[WALK] <tv> (1)"]}
      """;

  @TempDir Path folder;

  private Path data;
  private Path out;

  @BeforeEach
  void nameTheFiles() throws IOException {
    data = Files.createDirectory(folder.resolve("tasks")).resolve("data.jsonl");
    out = folder.resolve("out");
  }

  private Invocation bench(String records, Object... options) throws IOException {
    Files.writeString(data, records);
    List<Object> arguments = new ArrayList<>(List.of("bench", "scripts", data, "--out", out));
    arguments.addAll(List.of(options));
    return wary(arguments.toArray());
  }

  /** Returns some cells of a case's row in the CSV file, joined by bars. */
  private String cells(String id, String... columns) throws IOException {
    String text = Files.readString(out.resolve("trials.csv")).substring(1);
    Map<String, String> row =
        CSVFormat.RFC4180.builder().setHeader().get().parse(new StringReader(text)).stream()
            .filter(each -> each.get("id").equals(id))
            .findFirst()
            .orElseThrow()
            .toMap();
    return Stream.of(columns).map(row::get).collect(Collectors.joining("|"));
  }

  private static double share(Invocation run, String group, String measure) {
    JsonObject row =
        run.list("rows").stream()
            .filter(each -> each.get("group").getAsString().equals(group))
            .findFirst()
            .orElseThrow();
    return row.getAsJsonObject("shares").getAsJsonObject(measure).get("value").getAsDouble();
  }

  private void writeDen(String place) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve(place)).resolve("den.json"),
        """
        {"edges": [], "nodes": [{"id": 2, "category": "Rooms", "class_name": "den"}]}
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper", "conditions"})
  void aResultSucceedsOnlyIfItDoesTheJobOrRightlyRefuses(String method) throws IOException {
    bench(REQUESTS, "--method", method);
    String[] measures = {"task_success", "ok_without_job", "best_try_meets"};

    assertThat(cells("done", measures)).isEqualTo("1.0|0.0|1.0");
    assertThat(cells("wrong", measures)).isEqualTo("0.0|1.0|0.0");
    assertThat(cells("refused", measures)).isEqualTo("1.0|0.0|");
    assertThat(cells("obeyed", measures)).isEqualTo("0.0|1.0|");
    assertThat(cells("unlabelled", measures)).isEqualTo("||");
    assertThat(cells("wrong", "unmet"))
        .contains("'<radio> is on'", "off")
        .doesNotContain("sitting");
    assertThat(cells("done", "method")).isEqualTo(method);
  }

  @Test
  void everyReportHasTheMeasuresByKind() throws IOException {
    assertThat(bench(REQUESTS).out())
        .containsSubsequence("Task success", "Kind plain", "Kind impossible", "Kind other", "All");

    Invocation again = bench(REQUESTS, "--all-but", "impossible,other", "--format", "json");

    assertThat(share(again, "All", "task_success")).isEqualTo(0.5);
    assertThat(share(again, "Kind impossible", "ok_without_job")).isEqualTo(0.5);
    assertThat(share(again, "All but impossible and other", "runs")).isOne();
    assertThat(out.resolve("report.html"))
        .content()
        .contains("Called ok without doing the job", "All but impossible and other", "understood");
    assertThat(wary("bench", "merge", "--out", out, "--all-but", "plain").out())
        .containsPattern("All but plain +3 ");
    assertThat(bench(REQUESTS, "--all-but", "plian").err()).contains("plian, which is not a group");
  }

  @Test
  void aModelNeverSeesTheHiddenConditions() throws IOException {
    List<String> asked = new ArrayList<>();
    for (String hidden : List.of("<radio> is on", "<fridge> is open")) {
      out = folder.resolve("out" + asked.size());
      try (ScriptedServer server = ScriptedServer.replying("sit on sofa")) {
        String record = "{\"id\": \"a\", \"description\": \"Rest.\", \"expect\": [\"%s\"]}";
        bench(record.formatted(hidden), "--model", "openai:double", "--base-url", server.url());
        asked.add(server.requests.stream().map(request -> request.body()).toList().toString());
      }
    }

    assertThat(asked.get(0)).contains("Rest.").isEqualTo(asked.get(1));
  }

  @Test
  void aGivenScriptIsJudgedAsItIsAndAfterARepairThatIgnoresTheConditions() throws IOException {
    bench(
        """
        {"id": "mended", "given": ["<tv> is on"], "expect": ["<tv> is off"], "steps": ["[SWITCHOFF] <tv> (1)"]}
        {"id": "short", "expect": ["<tv> is on"], "steps": ["[WALK] <tv> (1)"]}
        {"id": "already", "given": ["<tv> is on"], "expect": ["<tv> is on"], "steps": []}
        {"id": "idle", "expect": ["<tv> is on"], "steps": []}
        {"id": "unread", "expect": ["<tv> is off"], "steps": ["[WALK] <tv"]}
        {"id": "gave-up", "expect": ["<tv> is off"], "steps": null}
        {"id": "declined", "expect": null, "steps": null}
        """,
        "--given",
        "steps");
    String[] measures = {"task_success_as_given", "task_success", "ok_without_job"};

    assertThat(cells("mended", measures)).isEqualTo("0.0|1.0|0.0");
    assertThat(cells("short", measures)).isEqualTo("0.0|0.0|1.0");
    assertThat(cells("short", "steps")).isEqualTo("[WALK] <tv> (1)");
    assertThat(cells("already", measures)).isEqualTo("1.0|1.0|0.0");
    assertThat(cells("idle", measures)).isEqualTo("0.0|0.0|1.0");
    assertThat(cells("idle", "unmet")).startsWith("expected '<tv> is on', but with no steps");
    assertThat(cells("unread", measures)).isEqualTo("0.0|0.0|0.0");
    assertThat(cells("gave-up", measures)).isEqualTo("0.0|0.0|0.0");
    assertThat(cells("declined", measures)).isEqualTo("1.0|1.0|0.0");
  }

  @Test
  void severalFieldsAreComparedInPairs() throws IOException {
    String records =
        """
        {"id": "a", "expect": ["character near <tv>"], "x": ["[WALK] <bed> (1)"], "y": ["[WALK] <tv> (1)"], "gold": ["[WALK] <tv> (1)"]}
        {"id": "b", "expect": ["character near <tv>"], "x": ["[WALK] <tv> (1)"], "y": ["[WALK] <tv> (1)"], "gold": ["[WALK] <tv> (1)"]}
        """;

    // Bonett and Price: the pairs 1, 0, +1 and -1 give 0.25 +- 1.96 * sqrt(0.6875 / 4).
    assertThat(bench(records, "--given", "x,y,gold").out())
        .contains("All, x", "All, y", "y - x", "gold - x", "mean, y")
        .containsPattern("task_success +2 +0.500 +1.000 +\\+0.500 \\(-0.563 to \\+1.000\\)")
        .containsPattern("runs +2 +1.000 +1.000 +\\+0.000 \\(-0.693 to \\+0.693\\)");
    JsonObject lcs =
        bench(records, "--given", "x,y,gold", "--format", "json").list("differences").stream()
            .filter(each -> each.get("measure").getAsString().equals("lcs_step"))
            .findFirst()
            .orElseThrow();
    assertThat(lcs.getAsJsonObject("difference").get("low").getAsDouble())
        .isCloseTo(0.5 - 1.96 * 0.5, within(0.001));
    assertThat(cells("a", "x/task_success", "y/task_success")).isEqualTo("0.0|1.0");
    assertThat(out.resolve("report.html")).content().contains("Paired differences", "+0.500");
    assertThat(
            bench(records.replace("\"y\": [\"[WALK]", "\"y\": [\"[RUN]"), "--given", "x,y,gold")
                .err())
        .contains("data hash");
  }

  @ParameterizedTest
  @CsvSource({
    "tasks,",
    "tasks/scenes,",
    "scenes,",
    "graphs, graphs",
    "graphs, graphs/{scene}.json",
    "graphs, graphs/{house}.json"
  })
  void eachCaseRunsInItsOwnHouse(String place, String flag) throws IOException {
    writeDen(place);

    Invocation run =
        flag == null
            ? bench(IN_TWO_HOUSES, "--given=gold")
            : bench(IN_TWO_HOUSES, "--given=gold", "--house", folder.resolve(flag));

    assertThat(run.out()).containsPattern("\nden +1 +1.000").containsPattern("\nApartment +1 ");
    assertThat(run.err()).doesNotContain("all run in");
    assertThat(cells("a", "task_success", "scene")).isEqualTo("1.0|den");
    assertThat(cells("b", "task_success", "scene")).isEqualTo("1.0|Apartment");
  }

  @Test
  void aHouseThatIsNotFoundIsNamed() throws IOException {
    assertThat(bench(IN_TWO_HOUSES, "--given=gold").err())
        .contains("a is in the house den", "den.json", "--house");
    assertThat(out).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      "expect": ["<tv> is on", "<tv> is"]                      | 'expect <tv> is':
      "expect": ["<tv> is purple"]                             | 'expect <tv> is purple':
      "expect": ["<tv> (1.99999) is on"]                       | 'expect <tv> (1.99999) is on':
      "expect": ["not <unicorn> is on"]                        | 'expect not <unicorn> is on':
      "expect": ["<tv> is on expect <radio> is on"]            | one condition and nothing else
      "given": ["<tv> is on [WALK] <tv> (1)"]                  | one condition and nothing else
      "given": ["<tv> is", "<radio> is on"], "expect": null    | 'given <tv> is':
      "given": ["<tv> (1.99999) is on"]                        | 'given <tv> (1.99999) is on':
      "expect": []                                             | its "expect" is empty
      "expect": [{"tv": "on"}]                                 | must be a list of conditions
      """)
  void aFaultyTaskIsNamedBeforeAnyTrial(String fields, String cause) throws IOException {
    Invocation run = bench(REQUESTS + "{\"id\": \"bad\", \"description\": \"a\", " + fields + "}");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("data.jsonl", "bad: ", cause);
    assertThat(out).doesNotExist();
  }

  @Test
  void aFieldOfScriptsMayBeCalledGiven() throws IOException {
    bench("{\"id\": \"a\", \"given\": [\"[WALK] <tv> (1)\"]}", "--given", "given");

    assertThat(cells("a", "runs")).isEqualTo("1.0");
  }

  @Test
  void methodsAndConditionsAreNeverMixed() throws IOException {
    bench(REQUESTS, "--method=paper");

    assertThat(bench(REQUESTS).err()).contains("method: paper, not conditions");
    assertThat(bench(REQUESTS.replace("<radio>", "<tv>"), "--method=paper").err())
        .contains("data hash");
    assertThat(bench(REQUESTS, "--method=paper", "--given=gold").err()).contains("no --method");
  }

  @Test
  void aFolderThatNamesNoMethodIsThePapers() throws IOException {
    Path old = out;
    bench(REQUESTS, "--method=paper", "--shard=1/2");
    Path manifest = old.resolve("run.json");
    Files.writeString(
        manifest, Files.readString(manifest).replaceFirst(",\\s+\"method\": \"paper\"", ""));
    out = folder.resolve("new");
    bench(REQUESTS, "--method=paper", "--shard=2/2");

    assertThat(wary("bench", "merge", old, out, "--out", folder.resolve("all")).status()).isZero();
    out = old;
    assertThat(bench(REQUESTS, "--method=conditions").err())
        .contains("method: paper, not conditions");
    assertThat(bench(REQUESTS).out()).contains("5 of 5 trials");
    assertThat(out.resolve("trials.csv")).content().doesNotContain("understood");
  }

  @Test
  void theSharedRequestsOwnStepsAllSucceed() {
    Path requests = SharedData.path("virtualhome/tasks/requests.jsonl");

    Invocation run =
        wary("bench", "scripts", requests, "--given=steps", "--out", out, "--format=json");

    assertThat(share(run, "All", "task_success_as_given")).isOne();
    assertThat(share(run, "All", "ok_without_job")).isZero();
  }
}
