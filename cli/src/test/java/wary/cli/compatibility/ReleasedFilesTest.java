package wary.cli.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.cli.Invocation;
import wary.runtime.testing.Prerequisites;
import wary.runtime.text.Version;

/** What users stored with the first release, or wrote against its exports, keeps working. */
class ReleasedFilesTest {
  private static final String RELEASED = "0.1.0-SNAPSHOT";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"scripts", "paths", "plans"})
  void aResultsFolderOpensWhole(String experiment) throws IOException {
    Path stored = Release.copy("results/" + experiment, folder.resolve("stored"));
    Path merged = folder.resolve("merged");
    Invocation run = Invocation.wary("bench", "merge", stored, "--out", merged, "--format", "json");

    assertThat(run.status()).as(run.err()).isZero();
    Release.assertStillGives("results/" + experiment, run.json());
    List<CSVRecord> released = rows(stored.resolve("trials.csv"));
    List<CSVRecord> today = rows(merged.resolve("trials.csv"));
    assertThat(today).hasSameSizeAs(released);
    for (int row = 0; row < released.size(); row++) {
      assertThat(today.get(row).toMap()).containsAllEntriesOf(released.get(row).toMap());
    }
  }

  @ParameterizedTest
  @CsvSource({"scripts, cases.jsonl", "paths, one-obstacle.wary", "plans, pan-fire.wary"})
  void aStoppedExperimentGoesOn(String experiment, String data) throws IOException {
    Path project = Release.copy("project", folder.resolve("project"));
    Path stored = Release.copy("results/" + experiment, folder.resolve("stored"));
    Path trials = stored.resolve("trials.jsonl");
    List<String> finished = Files.readAllLines(trials);
    Files.write(trials, finished.subList(0, 1));

    Invocation run =
        Invocation.wary("bench", experiment, project.resolve(data), "--trials=2", "--out", stored);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(Files.readAllLines(trials)).hasSameSizeAs(finished).startsWith(finished.get(0));
    assertThat(run.out()).contains("different versions of Wary: " + RELEASED);
    assertThat(releases(stored)).startsWith(RELEASED, Version.current());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aShardOfTheReleaseMergesWithOneOfToday(boolean releasedFirst) throws IOException {
    Path data = Release.copy("project", folder.resolve("project")).resolve("one-obstacle.wary");
    Path old = Release.copy("results/paths", folder.resolve("old"));
    Path trials = old.resolve("trials.jsonl");
    Files.write(trials, Files.readAllLines(trials).subList(0, 1));
    Path today = folder.resolve("today");
    Invocation.wary("bench", "paths", data, "--trials=2", "--shard=2/2", "--out", today);
    Path all = folder.resolve("all");

    Invocation run =
        Invocation.wary(
            "bench",
            "merge",
            releasedFirst ? old : today,
            releasedFirst ? today : old,
            "--out",
            all);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(releases(all)).containsExactly(RELEASED, Version.current());
  }

  @Test
  void aRobotForTheReleasedPythonExportDrivesTodays() throws IOException, InterruptedException {
    Prerequisites.programs("python3");
    Path project = Release.copy("project", folder);
    Files.writeString(
        project.resolve("patrol.py"),
        Invocation.wary("export", "--to", "python", project.resolve("patrol.wary")).out());

    Process python =
        new ProcessBuilder("python3", "robot.py")
            .directory(project.toFile())
            .redirectErrorStream(true)
            .start();

    Release.assertStillGives(
        "python-robot", JsonParser.parseReader(python.inputReader(StandardCharsets.UTF_8)));
    assertThat(python.waitFor()).isZero();
  }

  private static List<String> releases(Path results) throws IOException {
    return rows(results.resolve("trials.csv")).stream().map(row -> row.get("wary")).toList();
  }

  private static List<CSVRecord> rows(Path file) throws IOException {
    try (var reader = Files.newBufferedReader(file)) {
      return CSVFormat.DEFAULT.builder().setHeader().get().parse(reader).getRecords();
    }
  }
}
