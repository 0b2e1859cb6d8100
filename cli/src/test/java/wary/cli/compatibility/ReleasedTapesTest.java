package wary.cli.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.cli.Invocation;
import wary.llm.tape.Tape;
import wary.llm.testing.ScriptedServer;

/** The first release's tapes give its results, whatever has become of the wording since. */
class ReleasedTapesTest {
  private static final Path TAPES = Release.FOLDER.resolve("tapes");
  private static final RewordedProgram REWORDED = new RewordedProgram();

  @TempDir Path project;

  @BeforeEach
  void copyTheProject() throws IOException {
    try (Stream<Path> files = Files.list(TAPES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.copy(file, project.resolve(file.getFileName()));
      }
    }
    Release.copy("tapes/own-prompts", project.resolve("own-prompts"));
  }

  static Stream<String> recordings() throws IOException {
    return commands().keySet().stream().sorted();
  }

  @ParameterizedTest
  @MethodSource("recordings")
  void aTapeGivesTheReleasesResults(String name) throws IOException {
    assertSameResults(name, replay(Invocation::wary, name, commands().get(name)));
  }

  @ParameterizedTest
  @MethodSource("recordings")
  void aTapeGivesThemWithEveryPromptReworded(String name) throws IOException {
    Invocation replayed = replay(REWORDED::wary, name, commands().get(name));

    assertSameResults(name, replayed);
    if (name.startsWith("bench")) {
      assertThat(Files.readAllLines(project.resolve("out/trials.jsonl")))
          .allSatisfy(trial -> assertThat(trial).containsOnlyOnce(Tape.REWORDED));
    } else if (!name.matches("own-prompts|doctor")) {
      assertThat(replayed.list("results"))
          .filteredOn(result -> result.get("modelCalls").getAsInt() > 0)
          .allSatisfy(
              result -> {
                String field = result.get("ok").getAsBoolean() ? "notes" : "message";
                assertThat(result.get(field).toString()).containsOnlyOnce(Tape.REWORDED);
              });
    }
  }

  @Test
  void theDoctorsTapeOutlivesItsSchema() throws IOException {
    String recorded = Files.readString(recording("doctor").resolve("tape.jsonl"));
    Path tape = project.resolve("other-schema.jsonl");
    Files.writeString(tape, recorded.replace("additionalProperties", "other"));

    Invocation replayed = run(Invocation::wary, "doctor", "--replay", tape.toString());

    assertThat(replayed.status()).isZero();
    assertThat(replayed.out()).contains(Tape.REWORDED);
  }

  @Test
  void aTapeOfTheUsersPromptsOutlivesTheSchema() throws IOException {
    String recorded = Files.readString(recording("own-prompts").resolve("tape.jsonl"));
    Path tape = project.resolve("other-schema.jsonl");
    Files.writeString(tape, recorded.replace("\"maxItems\":40", "\"maxItems\":7"));

    Invocation replayed =
        run(Invocation::wary, commands().get("own-prompts"), "--replay", tape.toString());

    assertSameResults("own-prompts", replayed);
    assertThat(replayed.result("notes")).contains(Tape.REWORDED);
  }

  @ParameterizedTest
  @CsvSource({
    "scripts, Glance, 3",
    "scripts, Drink, 1",
    "targets, InAist, 1",
    "instead, Untold, 1"
  })
  void oneTaskOfSeveralGetsItsOwnReplies(String name, String only, int index) throws IOException {
    Invocation replayed = replay(REWORDED::wary, name, commands().get(name) + " --only " + only);

    JsonElement released =
        answer(name).getAsJsonObject("output").getAsJsonArray("results").get(index);
    assertThat(Release.differences(released, replayed.list("results").get(0))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      examples      | one-script.wary     | mug on the desk     | mug on the chair
      examples      | den.wary            | <chair>             | <chair> <bed>
      examples      | worked.wary         | [WALK] <sink>       | [RUN] <sink>
      own-prompts   | den.wary            | <chair>             | <chair> <bed>
      own-prompts   | own-prompts/script-steps-json.txt | Say   | Give
      own-prompts   | one-script.wary     | in Den {            | in Den { target unity
      scripts       | scripts.wary        | hazard noise        | hazard din
      instead       | broken-scripts.wary | [SWITCHON] <desk>   | [SWITCHON] <chair>
      instead       | broken-scripts.wary | [WALK] <sink>       | [RUN] <sink>
      plan-rounds   | hole.wary           | on fire             | alight
      plan-rounds   | hole.wary           | Keep calm           | Hurry
      plan-rounds   | hole.wary           | action smothering   | action dousing action smothering
      plan-fix      | unsafe.wary         | monitoring          | checking
      judge-pairs   | plans.wary          | checking            | monitoring
      judge-singly  | plans.wary          | checking            | monitoring
      judge-against | plans.wary          | smothering(pan) }   | smothering(pan) wiping(pan) }
      draft         | prose.wary          | running             | dripping
      naive         | path.wary           | start (0, 0)        | start (0, 1)
      naive         | path.wary           | velocity (-0.1, 0)  | velocity (0.1, 0)
      aifp          | path.wary           | (2.5, 0.5)          | (2.5, 0.6)
      aifp          | path.wary           | radius 0.1          | radius 0.15
      aifp          | path.wary           | tolerance 0.1       | tolerance 0.2
      aifp          | path.wary           | max 2.5             | max 3
      aifp          | path.wary           | (5, 3)              | (6, 3)
      aifp          | path.wary           | Cross the hall      | Cross the yard
      """)
  void anotherTaskIsNotOnTheTape(String name, String file, String recorded, String other)
      throws IOException {
    String text = Files.readString(project.resolve(file));
    assertThat(text).contains(recorded);
    Files.writeString(project.resolve(file), text.replace(recorded, other));

    assertNotOnTape(replay(REWORDED::wary, name, commands().get(name)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      examples       | generate one-script.wary
      examples       | generate one-script.wary --examples worked.wary --prompts own-prompts
      examples       | generate one-script.wary --examples worked.wary --no-constraints
      own-prompts    | generate one-script.wary
      scripts-plain  | generate one-script.wary --seed 8
      scripts-plain  | generate one-script.wary --model openai:other
      plan-rounds    | generate hole.wary --prompt format-sap
      plan-fix       | fix unsafe.wary --prompt ep05
      judge-pairs    | judge plans.wary --singly
      judge-singly   | judge plans.wary --against Quick
      naive          | generate path.wary
      aifp           | generate path.wary --method naive
      aifp           | generate path.wary --horizon 4
      aifp           | generate path.wary --without detail
      aifp           | generate path.wary --without memory
      aifp           | generate path.wary --without stuck
      aifp-published | generate path.wary
      bench-paths    | bench paths field.wary --seed 1
      """)
  void anotherCommandIsNotOnTheTape(String name, String command) {
    assertNotOnTape(replay(REWORDED::wary, name, command));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bench-scripts", "bench-paths", "bench-plans"})
  void aFolderOfTheReleaseIsMergedAndResumedAfterThePromptsChange(String name) throws IOException {
    Path out = Release.copy("tapes/recorded/" + name, project.resolve("out"));
    assertThat(REWORDED.wary("bench", "merge", out, "--out", project.resolve("all")).status())
        .isZero();
    Files.writeString(out.resolve("trials.jsonl"), "");
    String manifest = Files.readString(out.resolve("run.json"));

    // With a budget of no calls, every reply has to come from the folder's tape.
    Invocation resumed;
    try (ScriptedServer server = new ScriptedServer()) {
      resumed =
          run(
              REWORDED::wary,
              commands().get(name),
              "--model",
              "openai:double",
              "--base-url",
              server.url(),
              "--max-calls",
              "0");
    }

    assertSameResults(name, resumed);
    assertThat(out.resolve("run.json")).hasContent(manifest);
  }

  @Test
  void aNewTapeAlsoKnowsTheLayoutOfItsHouseAndTheUsersPrompts() throws IOException {
    String tape = project.resolve("new.jsonl").toString();
    String command = "generate one-script.wary";
    try (ScriptedServer server =
        ScriptedServer.replying("open cabinet, grab mug, put mug on desk")) {
      run(
          Invocation::wary,
          command,
          "--model",
          "openai:double",
          "--base-url",
          server.url(),
          "--record",
          tape);
    }

    assertThat(run(Invocation::wary, command, "--replay", tape).result("ok", "notes"))
        .isEqualTo("true []");
    assertThat(run(REWORDED::wary, command, "--replay", tape).result("ok", "notes"))
        .startsWith("true")
        .contains(Tape.REWORDED);
    assertNotOnTape(run(Invocation::wary, command + " --prompts own-prompts", "--replay", tape));
    Path house = project.resolve("den.wary");
    Files.writeString(house, Files.readString(house).replace("{ in <mug> }", "<mug>"));
    assertNotOnTape(run(REWORDED::wary, command, "--replay", tape));
  }

  private static void assertNotOnTape(Invocation replayed) {
    assertThat(replayed.err()).contains("not on the tape");
    assertThat(replayed.status()).isEqualTo(2);
  }

  private void assertSameResults(String name, Invocation today) throws IOException {
    JsonObject released = answer(name);
    assertThat(today.status()).as(today.err()).isEqualTo(released.get("status").getAsInt());
    assertThat(Release.differences(released.get("output"), today.json())).isEmpty();
    if (name.startsWith("bench")) {
      assertThat(Release.differences(trials(recording(name)), trials(project.resolve("out"))))
          .isEmpty();
    }
  }

  private static JsonArray trials(Path folder) throws IOException {
    JsonArray trials = new JsonArray();
    Files.readAllLines(folder.resolve("trials.jsonl")).stream()
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .sorted(Comparator.comparing(trial -> trial.get("number").getAsLong()))
        .forEach(trials::add);
    return trials;
  }

  private Invocation replay(Function<Object[], Invocation> program, String name, String command) {
    return run(program, command, "--replay", recording(name).toString());
  }

  private Invocation run(Function<Object[], Invocation> program, String command, String... more) {
    List<Object> arguments = new ArrayList<>();
    for (String word : command.split(" ", -1)) {
      arguments.add(
          word.matches("[\\w-]+\\.(wary|jsonl?)|own-prompts") ? project.resolve(word) : word);
    }
    if (command.startsWith("bench")) {
      arguments.addAll(List.of("--out", project.resolve("out")));
    }
    arguments.addAll(List.of("--format", "json"));
    arguments.addAll(List.of(more));
    return program.apply(arguments.toArray());
  }

  private static JsonObject answer(String name) throws IOException {
    return JsonParser.parseString(Files.readString(recording(name).resolve("answer.json")))
        .getAsJsonObject();
  }

  private static Path recording(String name) {
    return TAPES.resolve("recorded").resolve(name);
  }

  private static Map<String, String> commands() throws IOException {
    return Files.readAllLines(TAPES.resolve("commands.txt")).stream()
        .map(line -> line.split(": ", 2))
        .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
  }
}
