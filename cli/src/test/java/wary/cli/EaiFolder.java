package wary.cli;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes tasks in the layout of the benchmark's folder. */
final class EaiFolder {
  private static final String DATA_SET =
      "dataset/programs_processed_precond_nograb_morepreconds/%s/TrimmedTestScene1_graph/results_intentions_march-13-18/file%s";
  private static final String NODES =
      """
      1 kitchen; 2 bedroom; 65 character; 9 light HAS_SWITCH OFF; 20 light HAS_SWITCH OFF; 21 table SURFACES
      30 cup GRABBABLE RECIPIENT; 31 plate GRABBABLE; 32 water DRINKABLE POURABLE; 40 chair SITTABLE; 50 fridge CAN_OPEN CLOSED
      51 milk GRABBABLE; 60 computer HAS_SWITCH ON; 70 lamp HAS_SWITCH HAS_PLUG OFF PLUGGED_OUT; 80 book GRABBABLE""";
  private static final String EDGES =
      """
      65 INSIDE 2; 9 INSIDE 1; 20 INSIDE 1; 21 INSIDE 1; 30 INSIDE 1; 31 INSIDE 1; 32 INSIDE 1; 40 INSIDE 1; 50 INSIDE 1
      51 INSIDE 1; 51 INSIDE 50; 60 INSIDE 2; 70 INSIDE 2; 80 INSIDE 2""";

  final Path root;
  private final JsonObject tasks = new JsonObject();

  EaiFolder(Path root) {
    this.root = root;
  }

  /** Writes six small tasks of our own, with a prompt that has only the placeholders. */
  static Path small(Path root) throws IOException {
    EaiFolder folder = new EaiFolder(root);
    folder.add(
        "1_1", "Turn on the light.", "9 ON", "", "9 ON; 20 ON", "WALK light 9; SWITCHON light 9");
    folder.add(
        "2_1",
        "Lay the table.",
        "30 ON 21; 31 ON 21",
        "",
        "30 ON 21; 31 ON 21; 65 CLOSE 50; 65 CLOSE 51",
        "WALK cup 30");
    folder.add(
        "3_1",
        "Sleep on the chair.",
        "65 SITTING",
        "SLEEP",
        "65 SITTING; 65 ON 40; 65 CLOSE 9",
        "WALK chair 40");
    folder.add("4_1", "Write.", "", "TYPE,SWITCHOFF", "60 OFF", "WALK computer 60");
    folder.add("5_1", "Turn on the lamp.", "70 ON", "", "70 ON", "WALK lamp 70");
    folder.add(
        "6_1",
        "Pour.",
        "65 HOLDS_LH 30",
        "POUR",
        "65 HOLDS_RH 31; 65 HOLDS_LH 30; 32 INSIDE 30",
        "WALK cup 30");
    folder.writeGoals();
    folder.writePrompt("[\"cup\", \"cup_id\"]");
    return root;
  }

  void writePrompt(String example) throws IOException {
    String placeholders = "<object_in_scene><cur_change><node_goals><edge_goals><action_goals>";
    write(
        "evaluation/action_sequencing/prompts/one_shot.py",
        "prompt = \"\"\"" + example + "\n" + placeholders + "\"\"\"\n");
  }

  void add(String id, String description, Object goals, List<String> gold, String graphs)
      throws IOException {
    tasks.add(id, new Gson().toJsonTree(Map.of("vh_goal", goals)));
    write(
        DATA_SET.formatted("executable_programs", id + ".txt"),
        "Chore\n" + description + "\n\n\n" + String.join("\n", gold) + "\n");
    Files.writeString(created(scene(root, id)), graphs);
  }

  static Path scene(Path root, String id) {
    return root.resolve(DATA_SET.formatted("init_and_final_graphs", id + ".json"));
  }

  void writeGoals() throws IOException {
    write(
        "resources/virtualhome/task_state_LTL_formula_accurate.json",
        new Gson().toJson(Map.of("scene_1", Map.of("Chore", tasks))));
  }

  static Path writeAnswers(Path file, Map<String, String> answers) throws IOException {
    List<Map<String, String>> entries =
        answers.entrySet().stream()
            .map(each -> Map.of("identifier", each.getKey(), "llm_output", each.getValue()))
            .toList();
    return Files.writeString(created(file), new Gson().toJson(entries));
  }

  /** A goal or a change is an id and a state, or else an edge. */
  private void add(
      String id, String description, String goals, String actions, String changes, String gold)
      throws IOException {
    List<Map<String, Object>> stated =
        rows(goals)
            .map(
                row ->
                    row.length == 3
                        ? edge(row)
                        : Map.<String, Object>of("id", Long.valueOf(row[0]), "state", row[1]))
            .toList();
    List<String> lines =
        rows(gold).map(row -> "[%s] <%s> (1.%s)".formatted((Object[]) row)).toList();
    add(
        id,
        description,
        Map.of(
            "goal",
            stated,
            "actions",
            actions.isEmpty() ? List.of() : List.of(actions.split(",", -1))),
        lines,
        new Gson().toJson(Map.of("init_graph", graph(""), "final_graph", graph(changes))));
  }

  private static Map<String, Object> graph(String changes) {
    List<Map<String, Object>> nodes = new ArrayList<>();
    for (String[] row : rows(NODES).toList()) {
      Map<Boolean, List<String>> words =
          Stream.of(row)
              .skip(2)
              .collect(
                  Collectors.partitioningBy(word -> word.matches("ON|OFF|CLOSED|PLUGGED_OUT")));
      List<String> changed =
          rows(changes)
              .filter(change -> change.length == 2 && change[0].equals(row[0]))
              .map(change -> change[1])
              .toList();
      nodes.add(
          Map.of(
              "id",
              Long.valueOf(row[0]),
              "class_name",
              row[1],
              "category",
              row[0].matches("[12]") ? "Rooms" : "Props",
              "properties",
              words.get(false),
              "states",
              changed.isEmpty() ? words.get(true) : changed));
    }
    return Map.of(
        "nodes",
        nodes,
        "edges",
        rows(EDGES + ";" + changes).filter(row -> row.length == 3).map(EaiFolder::edge).toList());
  }

  private static Map<String, Object> edge(String[] row) {
    return Map.of(
        "from_id", Long.valueOf(row[0]), "relation_type", row[1], "to_id", Long.valueOf(row[2]));
  }

  private static Stream<String[]> rows(String text) {
    return Stream.of(text.split("[;\\n]", -1))
        .filter(row -> !row.isBlank())
        .map(row -> row.strip().split(" ", -1));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(created(root.resolve(name)), text);
  }

  private static Path created(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return file;
  }
}
