package wary.cli.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wary.cli.Invocation;
import wary.runtime.text.Version;

/** A program that was written against the first release's command line keeps working. */
class ReleasedCommandsTest {
  private static final Pattern FILE = Pattern.compile(".*\\.(wary|txt|jsonl?|csv|py)");
  private static final Set<String> TAKE_A_FOLDER = Set.of("--out", "new", "prompts");

  /** These are the values that are meant to differ from the release's, by command. */
  private static final Map<String, List<String>> CORRECTED =
      Map.of(
          // The release repaired this plan by putting a whole other plan before it.
          "fix wrong-order.wary", List.of(".json.results[0].text", ".json.results[0].explored"),
          // The release let "follow" take no time, so its runs were one tick too short.
          "run supper.wary", List.of(".json.results[4].trace.ticks"),
          "verify pan-fire.wary patrol.wary supper.wary", List.of(".json.results[2].explored"),
          // The release refused to export a script.
          "export --to python quickstart.wary", List.of(".status", ".prints"));

  static List<String> commands() throws IOException {
    return Files.readAllLines(Release.FOLDER.resolve("commands.txt"));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandGivesTheSameStatusAndJson(String command, @TempDir Path temporary)
      throws IOException {
    Path project = Release.copy("project", temporary);
    List<Object> arguments = new ArrayList<>();
    String previous = "";
    for (String word : command.split(" ", -1)) {
      boolean isPath = FILE.matcher(word).matches() || TAKE_A_FOLDER.contains(previous);
      arguments.add(isPath ? project.resolve(word) : word);
      previous = word;
    }
    // The default method drafts other steps, so the values are those of the release's method.
    if (command.matches("generate .*|bench scripts (?!.*--given).*")) {
      arguments.addAll(List.of("--method", "paper"));
    }
    Invocation run = Invocation.wary(arguments.toArray());

    JsonObject answer = new JsonObject();
    answer.addProperty("status", run.status());
    answer.addProperty("prints", !run.out().isEmpty());
    if (run.out().startsWith("{")) {
      String json =
          run.out()
              .replace(project.toUri().toString(), "")
              .replace(project + File.separator, "")
              .replace('"' + Version.current() + '"', "\"VERSION\"");
      answer.add("json", JsonParser.parseString(json));
    } else if (command.startsWith("import")) {
      answer.addProperty("text", run.out().replaceAll("(?m)^\\s*//.*\\n", ""));
    }
    String[] corrected =
        CORRECTED
            .getOrDefault(command.replace(" --format json", ""), List.of())
            .toArray(String[]::new);
    Release.assertStillGives("commands/" + command.replaceAll("[^\\w.]+", "-"), answer, corrected);
  }

  @Test
  void everyFlagIsStillThere() throws IOException {
    for (String line : Files.readAllLines(Release.FOLDER.resolve("flags.txt"))) {
      String[] commandAndFlags = line.split(": ", -1);
      Invocation help = Invocation.wary((Object[]) (commandAndFlags[0] + " --help").split(" "));
      assertThat(help.out().split("[\\s=,\\[\\]]+"))
          .as(commandAndFlags[0])
          .contains(commandAndFlags[1].split(" "));
    }
  }

  @Test
  void theComparisonAllowsNewFieldsAndWordsButNoLossOrChange() {
    Map.of(
            "{ok: true, message: 'b', list: [1], added: 2}", List.of(),
            "{ok: false, message: 'a', list: [1]}", List.of(".ok was true, and is false"),
            "{ok: true, list: [1]}", List.of(".message is gone"),
            "{ok: true, message: null, list: [1]}", List.of(".message has another type"),
            "{ok: true, message: 'a', list: []}", List.of(".list was [1], and is []"))
        .forEach(
            (today, expected) ->
                assertThat(
                        Release.differences(
                            JsonParser.parseString("{ok: true, message: 'a', list: [1]}"),
                            JsonParser.parseString(today)))
                    .isEqualTo(expected));
  }
}
