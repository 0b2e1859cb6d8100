package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.runtime.testing.SharedData;

/** Properties of the whole command, on seeded damage. {@code -Dwary.rounds=N} tries more. */
class DamagedFilesTest {
  private static final int ROUNDS = Integer.getInteger("wary.rounds", 3);
  private static final Pattern WORD = Pattern.compile("-?\\d+(\\.\\d+)?|\\[\\w+]|<\\w+>|\\w+");

  @TempDir Path folder;

  static Stream<Path> examples() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../examples"))) {
      return files.filter(file -> file.toString().endsWith(".wary")).sorted().toList().stream();
    }
  }

  /** Mostly leaves the syntax whole, so that the damage reaches the rules and the engines. */
  private static String damaged(String text, Random random) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    for (int left = 1 + random.nextInt(2); left > 0; left--) {
      int at = random.nextInt(lines.size());
      switch (random.nextInt(5)) {
        case 0 -> lines.set(at, "");
        case 1 -> lines.add(at, lines.get(at));
        case 2 -> Collections.swap(lines, at, Math.max(0, at - 1));
        default -> lines.set(at, withAnotherWord(lines.get(at), text, random));
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static String withAnotherWord(String line, String text, Random random) {
    List<MatchResult> words = WORD.matcher(line).results().toList();
    if (words.isEmpty()) {
      return line;
    }
    MatchResult old = words.get(random.nextInt(words.size()));
    List<String> alike =
        WORD.matcher(text)
            .results()
            .map(MatchResult::group)
            .filter(
                word ->
                    Character.getType(word.charAt(0)) == Character.getType(old.group().charAt(0)))
            .toList();
    return alike.isEmpty()
        ? line
        : line.substring(0, old.start())
            + alike.get(random.nextInt(alike.size()))
            + line.substring(old.end());
  }

  private static Invocation survives(Path file, Object... command) {
    Invocation run = wary(Stream.concat(Stream.of(command), Stream.of("--debug", file)).toArray());
    assertThat(run.err())
        .as(() -> List.of(command) + " on\n" + SharedData.text(file))
        .doesNotContain("internal error");
    return run;
  }

  private static List<String> codes(Path file) {
    return survives(file, "check", "--format", "json").list("diagnostics").stream()
        .map(found -> found.get("code").getAsString())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void nothingCrashesAndFormattingAndFixingComeToRest(Path example) throws IOException {
    Files.copy(Path.of("../library/household.wary"), folder.resolve("household.wary"));
    String source = Files.readString(example).replaceAll("(\\.\\./)+library/", "");
    Random random = new Random(example.getFileName().toString().hashCode());
    for (int round = 0; round < ROUNDS; round++) {
      String text = damaged(source, random);
      Path file = Files.writeString(folder.resolve("damaged.wary"), text);
      List<String> before = codes(file);
      survives(file, "run");
      for (String format :
          List.of(
              "json",
              "svg",
              "mermaid",
              "scxml",
              "python",
              "promela",
              "behaviortree",
              "ros-path",
              "virtualhome")) {
        survives(file, "export", "--to", format);
      }
      if (before.contains("syntax")) {
        continue;
      }

      survives(file, "fmt", "--write");
      assertThat(survives(file, "fmt").out()).as(text).isEmpty();
      assertThat(codes(file)).as(text).isEqualTo(before);

      for (JsonObject result :
          survives(file, "fix", "--write", "--format", "json").list("results")) {
        if (result.get("ok").getAsBoolean()) {
          assertThat(wary("check", "--only", result.get("name").getAsString(), file).status())
              .as(text)
              .isZero();
        }
      }
      String fixed = Files.readString(file);
      survives(file, "fix", "--write");
      assertThat(Files.readString(file)).as(text).isEqualTo(fixed);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tea\nMake tea.\n\n[WALK] <kitchen> (1)\n<char0> [PUTIN] <milk> (1.31) <fridge> (2) [1]\n",
        """
    {"start": [0, 0], "goal": [2.5, 1e1], "tolerance": 0.1, "Trajectory": [[0, 0], [1, -1]], "obstacles":
     [[[0, 1], [1, 1], [1, 2]], {"polygon": [[3, 1], [4, 1], [4, 2]], "velocity": [0, 1]}]}
    """,
        """
    def main():
        state = "A"
        while True:
            if state == "A":
                robot.wiping('floor')
                if wet() and not dry(x):
                    state = "B"
            elif state == "B":
                break
    """
      })
  void anImportIsWaryThatParsesOrAMessage(String sample) throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 30 * ROUNDS; round++) {
      Path file = Files.writeString(folder.resolve("sample.txt"), slipped(sample, random));

      Invocation imported = survives(file, "import");

      if (imported.status() == 0) {
        assertThat(codes(Files.writeString(folder.resolve("imported.wary"), imported.out())))
            .as(SharedData.text(file))
            .doesNotContain("syntax");
      } else {
        assertThat(imported.err()).contains("sample.txt");
      }
    }
  }

  @Test
  void aGraphIsReadOrRefused() throws IOException {
    String graph =
        """
        {"nodes": [{"id": 1, "class_name": "character", "category": "Characters", "properties": [], "states": []},
        {"id": 2, "class_name": "kitchen", "category": "Rooms", "properties": [], "states": [], "bounding_box": {"center": [0, 1, 0], "size": [4, 2, 4]}},
        {"id": 3, "class_name": "tv", "category": "Electronics", "properties": ["HAS_SWITCH"], "states": ["OFF"], "bounding_box": {"center": [1, 0.5, 1], "size": [1, 1, 1]}}],
        "edges": [{"from_id": 1, "relation_type": "INSIDE", "to_id": 2}, {"from_id": 3, "relation_type": "INSIDE", "to_id": 2}]}
        """;
    Path file =
        Files.writeString(
            folder.resolve("home.wary"),
            """
        house H from "graph.json"
        script S in H { [WALK] <tv> (1) [SWITCHON] <tv> (1) }
        problem Q in H { room <kitchen> start (0, 0) goal near <tv> }
        path R for Q { (0, 0) (0.2, 1) }
        """);
    Files.writeString(folder.resolve("graph.json"), graph);
    assertThat(codes(file)).isEmpty();
    Random random = new Random(1);
    for (int round = 0; round < 30 * ROUNDS; round++) {
      Files.writeString(
          folder.resolve("graph.json"),
          round % 2 == 0 ? slipped(graph, random) : damaged(graph, random));

      assertThat(survives(file, "run").status()).isLessThan(2);
    }
  }

  private static String slipped(String text, Random random) {
    List<String> slips =
        List.of(
            "",
            "null",
            "[]",
            "{}",
            "\"",
            "\\",
            "-",
            "1e999",
            "99999999999999999999",
            "*/",
            ",",
            "\n",
            "\r",
            "(",
            "]",
            "<",
            "é",
            "\u00A0",
            "\u2028");
    int at = random.nextInt(text.length());
    return text.substring(0, at)
        + slips.get(random.nextInt(slips.size()))
        + text.substring(Math.min(text.length(), at + random.nextInt(7)));
  }
}
