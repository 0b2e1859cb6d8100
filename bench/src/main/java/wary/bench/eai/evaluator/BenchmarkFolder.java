package wary.bench.eai.evaluator;

import com.google.common.hash.Hashing;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import wary.bench.RunManifest;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.StepLine;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.GraphDiff;
import wary.runtime.home.world.House;
import wary.runtime.home.world.InvalidHouseException;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Reads the benchmark's own folder, {@code virtualhome_eval}. */
public final class BenchmarkFolder {
  private static final String PACKAGE = "virtualhome_eval";
  private static final String GOALS = "resources/virtualhome/task_state_LTL_formula_accurate.json";
  private static final String DATA_SET =
      "dataset/programs_processed_precond_nograb_morepreconds/%s/TrimmedTestScene1_graph/results_intentions_march-13-18/file%s";
  private static final String PROMPT = "evaluation/action_sequencing/prompts/one_shot.py";

  /** A task as the list of goals has it. */
  private record Listing(String name, JsonObject goals) {}

  private final Path root;
  private final Map<String, Listing> listings = new LinkedHashMap<>();

  /** Takes the folder itself, the one that pip put it in, or a clone of the benchmark. */
  public BenchmarkFolder(Path folder) throws IOException {
    root =
        Stream.of(folder, folder.resolve(PACKAGE), folder.resolve("src").resolve(PACKAGE))
            .filter(candidate -> Files.exists(candidate.resolve(GOALS)))
            .findFirst()
            .orElseThrow(() -> notTheBenchmark(folder));
    Path file = root.resolve(GOALS);
    String text = text(file);
    try {
      JsonObject scene = JsonParser.parseString(text).getAsJsonObject().getAsJsonObject("scene_1");
      scene.asMap().forEach((name, tasks) -> list(name, tasks.getAsJsonObject()));
    } catch (RuntimeException e) {
      throw fault(file, "it is damaged, or is not the benchmark's list of goals");
    }
  }

  private static IOException notTheBenchmark(Path folder) {
    String cause = Files.exists(folder) ? "it has no " + GOALS : "there is no such folder";
    return fault(
        folder,
        cause
            + "; give the folder virtualhome_eval, which 'pip install --no-deps --target eai eai-eval' puts in eai");
  }

  private void list(String name, JsonObject tasks) {
    for (String id : tasks.keySet()) {
      JsonObject goals = tasks.getAsJsonObject(id).getAsJsonObject("vh_goal");
      listings.put(id, new Listing(name, Objects.requireNonNull(goals)));
    }
  }

  /** Returns the ids of all tasks, in the benchmark's order. */
  public List<String> taskIds() {
    return List.copyOf(listings.keySet());
  }

  /** Reads tasks on every core. */
  public List<EaiTask> tasks(List<String> ids) throws IOException {
    try {
      return ids.parallelStream().map(this::uncheckedTask).toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  public PromptTemplate prompt() throws IOException {
    Path file = root.resolve(PROMPT);
    return PromptTemplate.inSource(text(file))
        .orElseThrow(() -> fault(file, "it has no prompt with the benchmark's placeholders"));
  }

  private EaiTask uncheckedTask(String id) {
    try {
      return task(id, Objects.requireNonNull(listings.get(id)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private EaiTask task(String id, Listing listing) throws IOException {
    Path programFile = root.resolve(DATA_SET.formatted("executable_programs", id + ".txt"));
    Path sceneFile = root.resolve(DATA_SET.formatted("init_and_final_graphs", id + ".json"));
    List<String> program = text(programFile).lines().toList();
    List<Step> gold = gold(programFile, program);
    byte[] graphs = Files.readAllBytes(sceneFile);
    try {
      Scene scene = SceneReader.read(graphs);
      String checksum = Hashing.crc32().hashBytes(graphs).toString();
      return new EaiTask(
          id,
          listing.name,
          program.get(1).strip(),
          scene,
          goals(id, listing.goals, scene.house()),
          gold,
          scene.listedThings(),
          RunManifest.hash(List.of(id, listing.goals.toString(), program.toString(), checksum)));
    } catch (InvalidHouseException e) {
      throw fault(sceneFile, String.valueOf(e.getMessage()));
    }
  }

  /** A program is a title, a description and then steps, which give their ids after a dot. */
  private static List<Step> gold(Path file, List<String> program) throws IOException {
    List<Step> steps = new ArrayList<>();
    for (String line : program.stream().skip(2).filter(each -> each.startsWith("[")).toList()) {
      try {
        Step step = StepLine.parsePrefix(line, 0).steps().get(0).step();
        steps.add(
            step.withObjects(ref -> ObjectRef.numbered(ref.name(), ref.fixedId(Numbering.IDS))));
      } catch (StepLine.MalformedException e) {
        throw fault(file, "in '" + line + "', " + e.getMessage());
      }
    }
    if (steps.isEmpty()) {
      throw fault(file, "it has no steps after its title and description");
    }
    return steps;
  }

  private Goals goals(String id, JsonObject written, House house)
      throws IOException, InvalidHouseException {
    Goals goals = new Goals(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    try {
      written.getAsJsonArray("actions").forEach(each -> goals.actions().add(each.getAsString()));
      for (JsonElement each : written.getAsJsonArray("goal")) {
        JsonObject goal = each.getAsJsonObject();
        if (goal.has("state")) {
          ObjectState state = ObjectState.valueOf(goal.get("state").getAsString());
          goals.nodes().add(new GraphDiff.ThingState(thing(house, goal, "id"), state));
        } else {
          Relation relation = Relation.valueOf(goal.get("relation_type").getAsString());
          goals
              .edges()
              .add(new Edge(thing(house, goal, "from_id"), relation, thing(house, goal, "to_id")));
        }
      }
    } catch (RuntimeException e) {
      throw fault(
          root.resolve(GOALS), "task " + id + " has a goal that is no state, edge or action");
    }
    return goals;
  }

  private static Thing thing(House house, JsonObject goal, String key)
      throws InvalidHouseException {
    return SceneReader.thing(house, goal.get(key).getAsLong());
  }

  static String text(Path file) throws IOException {
    try {
      return TextFile.read(file).text();
    } catch (UnreadableException e) {
      throw fault(file, String.valueOf(e.getMessage()));
    }
  }

  static IOException fault(Path file, String cause) {
    return new IOException("cannot read " + file + ": " + cause);
  }
}
