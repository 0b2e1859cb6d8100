package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wary.bench.eai.answers.GoalAnswerer;
import wary.bench.eai.evaluator.AnswerForm;
import wary.bench.eai.evaluator.AnswerVerdict;
import wary.bench.eai.evaluator.BenchmarkFolder;
import wary.bench.eai.evaluator.EaiTask;
import wary.bench.eai.evaluator.Evaluator;
import wary.bench.eai.evaluator.GoalCounts;
import wary.bench.eai.evaluator.Rules;
import wary.operations.json.Json;
import wary.runtime.testing.Sampling;
import wary.runtime.testing.SharedData;

/** Holds Wary to the recorded verdicts of the benchmark's own evaluator. */
class EaiOracleTest {
  /** The two shirts of this task share a slot in a Python set, so 1.0.4's choice varies by seed. */
  private static final String UNSTABLE = "509_2";

  private static final Map<String, EaiTask> TASKS = new LinkedHashMap<>();

  @BeforeAll
  static void expandTheCompactCopies(@TempDir Path root) throws IOException {
    Map<String, JsonObject> scenes = new HashMap<>();
    unzipped("eai/scenes.jsonl.gz")
        .forEach(scene -> scenes.put(scene.get("id").getAsString(), scene));
    EaiFolder folder = new EaiFolder(root);
    for (JsonObject task : Sampling.of(SharedData.records(SharedData.path("eai/tasks.jsonl")))) {
      JsonObject scene = scenes.get(task.get("scene").getAsString());
      Graph graph = new Graph(scenes.get("base"));
      String before = graph.apply(scene.getAsJsonObject("init"));
      String after = graph.apply(scene.getAsJsonObject("final"));
      JsonArray goals = task.getAsJsonArray("node_goals");
      goals.addAll(task.getAsJsonArray("edge_goals"));
      folder.add(
          task.get("id").getAsString(),
          task.get("description").getAsString(),
          Map.of("goal", goals, "actions", task.get("action_goals")),
          SharedData.strings(task.get("gold")),
          "{\"init_graph\": " + before + ", \"final_graph\": " + after + "}");
    }
    folder.writeGoals();
    BenchmarkFolder read = new BenchmarkFolder(root);
    read.tasks(read.taskIds()).forEach(task -> TASKS.put(task.id(), task));
  }

  @Test
  void theOfficialVerdictsAgree() throws IOException {
    List<JsonObject> rows =
        unzipped("eai/verdicts.jsonl.gz").stream()
            .filter(row -> TASKS.containsKey(row.get("task").getAsString()))
            .toList();
    assertThat(rows).hasSizeGreaterThan(1000);
    for (JsonObject row : rows) {
      EaiTask task = TASKS.get(row.get("task").getAsString());
      AnswerForm form =
          row.get("evaluator").getAsString().equals("1.0.4") ? AnswerForm.NAMES : AnswerForm.IDS;
      AnswerVerdict ours =
          new Evaluator(task, form)
              .judge(row.get("answer").getAsString(), Rules.OFFICIAL)
              .verdict();
      assertThat(task.scored()).isEqualTo(row.get("scored").getAsBoolean());
      assertThat(ours.crash() != null).as("%s", row).isEqualTo(row.has("crash"));
      if (!row.has("crash")) {
        GoalCounts met = ours.goalsMet();
        Map<String, Object> fields = new HashMap<>();
        fields.put("executable", ours.executable());
        fields.put("success", ours.success());
        fields.put("error", ours.error());
        fields.put("additional_steps", ours.additionalSteps());
        fields.put("met", List.of(met.nodes(), met.edges(), met.actions()));
        if (form == AnswerForm.IDS || !task.id().equals(UNSTABLE)) {
          fields.put("failing_step", ours.failingStep());
        }
        fields.forEach(
            (name, value) ->
                assertThat(Json.tree(value)).as("%s of %s", name, row).isEqualTo(row.get(name)));
      }
    }
  }

  @Test
  void theSearchPassesEveryScoredTaskThatNeedsNoPlug() {
    for (EaiTask task : TASKS.values()) {
      String answer = new GoalAnswerer().answer(task, 0).all().get(0).text();
      if (task.scored()) {
        Rules rules = answer.contains("PLUGIN") ? Rules.CORRECTED : Rules.OFFICIAL;
        assertThat(new Evaluator(task, AnswerForm.IDS).judge(answer, rules).verdict().success())
            .as(task.id())
            .isTrue();
        assertThat(rules == Rules.CORRECTED)
            .isEqualTo(List.of("125_2", "715_2", "173_1", "134_1").contains(task.id()));
      }
    }
  }

  private static List<JsonObject> unzipped(String name) throws IOException {
    try (InputStream stream = new GZIPInputStream(Files.newInputStream(SharedData.path(name)))) {
      return new String(stream.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(line -> JsonParser.parseString(line).getAsJsonObject())
          .toList();
    }
  }

  /** A graph to which the compact copy's differences are applied in turn. */
  private static final class Graph {
    private final Map<String, JsonObject> nodes = new LinkedHashMap<>();
    private final Set<JsonElement> edges = new HashSet<>();

    Graph(JsonObject base) {
      base.getAsJsonArray("nodes").forEach(this::put);
      edges.addAll(base.getAsJsonArray("edges").asList());
    }

    private void put(JsonElement node) {
      nodes.put(node.getAsJsonObject().get("id").getAsString(), node.getAsJsonObject().deepCopy());
    }

    String apply(JsonObject diff) {
      diff.getAsJsonArray("remove_nodes").forEach(id -> nodes.remove(id.getAsString()));
      diff.getAsJsonArray("put_nodes").forEach(this::put);
      diff.getAsJsonObject("states")
          .asMap()
          .forEach((id, states) -> nodes.get(id).add("states", states));
      diff.getAsJsonArray("remove_edges").forEach(edges::remove);
      edges.addAll(diff.getAsJsonArray("add_edges").asList());
      return edges.stream()
          .map(JsonElement::getAsJsonArray)
          .map(
              edge ->
                  "{\"from_id\":"
                      + edge.get(0).getAsString()
                      + ",\"relation_type\":\""
                      + edge.get(1).getAsString()
                      + "\",\"to_id\":"
                      + edge.get(2).getAsString()
                      + "}")
          .collect(
              Collectors.joining(",", "{\"nodes\": " + nodes.values() + ", \"edges\": [", "]}"));
    }
  }
}
