package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EaiScoringTest {
  private static final String LIGHT =
      "{'WALK': ['light', 9], 'FIND': ['light', 9], 'SWITCHON': ['light', '9']}";

  @TempDir Path folder;

  private Path data;
  private Path out;

  @BeforeEach
  void writeData() throws IOException {
    data = EaiFolder.small(folder.resolve("virtualhome_eval"));
    out = folder.resolve("out");
  }

  private Invocation bench(Object... options) {
    return wary(
        Stream.concat(Stream.of("bench", "eai", data, "--out", out), Stream.of(options)).toArray());
  }

  private Path answers(String model, Map<String, String> answers) throws IOException {
    return EaiFolder.writeAnswers(folder.resolve("answers/" + model + "_outputs.json"), answers);
  }

  private static String verdict(JsonObject fields) {
    String error = fields.get("error").isJsonNull() ? "runs" : fields.get("error").getAsString();
    assertThat(fields.get("executable").getAsBoolean()).isEqualTo(error.equals("runs"));
    return error + (fields.get("success").getAsBoolean() ? " success" : "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      1_1 ! Sure: {'FIND': ['light', 9], 'SWITCHON': ['light', '9'], 'WA           ! runs success ! runs success
      1_1 ! 'FIND': ['light', 9], 'SWITCHON': ['light', 9], 'SWITCHON': ['light', 9] ! runs success ! runs success
      1_1 ! 'WALK': ['light', 9], 'SWITCHON': ['light', 9]                         ! runs ! runs success
      1_1 ! 'WALK': ['light', 9], 'SWITCHON': ['light', 9], 'GRAB': ['light', 9]   ! affordance success ! affordance
      1_1 ! 'SWITCHON': ['light', 9]                                               ! missing_step ! missing_step
      1_1 ! 'WALK': ['light', 9], 'WALK': ['light', 20], 'SWITCHON': ['light', 9]  ! wrong_order ! wrong_order
      1_1 ! 'WALK': ['kitchen', 1], 'WALK': ['light', 9], 'SWITCHON': ['light', 9] ! hallucination ! runs success
      1_1 ! 'WALK': ['light', 21]                                                  ! hallucination ! hallucination
      1_1 ! 'WALK': ['light', 9, 'light', 20], 'FLY': ['light', 9]                 ! hallucination ! hallucination
      1_1 ! 'WALK': ['light', 9, 'light', 20]                                      ! argument_number ! argument_number
      1_1 ! 'FIND': ['light', 9], 'SWITCHON': ['light']                            ! parsing ! runs success
      1_1 ! 'WALK': [light, 9]                                                     ! parsing ! parsing
      1_1 ! [WALK] <light> (9)                                                     ! parsing ! parsing
      1_1 ! 'FIND': ['light'], 'SWITCHON': ['light']                               ! runs ! runs success
      1_1 ! 'FIND': ['light', 9], 'SWITCHON': ['light', 9], 'SIT': []              ! runs success ! argument_number
      2_1 ! 'WALK': ['cup'], 'GRAB': ['cup'], 'WALK': ['table'], 'PUTBACK': ['cup', 'table'] ! runs ! runs
      2_1 ! 'WALK': ['cup'], 'GRAB': ['cup'], 'WALK': ['plate'], 'GRAB': ['plate'], 'WALK': ['table'], 'PUTBACK': ['cup', 'table'], 'PUTBACK': ['plate', 'table'] ! runs ! runs success
      2_1 ! 'WALK': ['fridge'], 'OPEN': ['fridge'], 'CLOSE': ['fridge'], 'GRAB': ['milk'] ! missing_step ! missing_step
      2_1 ! 'WALK': ['cup'], 'GRAB': ['cup'], 'WALK': ['fridge'], 'PUTIN': ['cup', 'fridge'] ! affordance ! affordance
      2_1 ! 'WALK': ['fridge'], 'OPEN': ['fridge'], 'GRAB': ['milk'], 'WALK': ['table'], 'PUTOBJBACK': ['milk'] ! runs ! wrong_order
      3_1 ! 'WALK': ['chair'], 'SIT': ['chair'], 'SLEEP': [ ]                      ! runs success ! runs success
      3_1 ! 'WALK': ['chair'], 'SIT': ['chair'], 'SLEEP': []                       ! runs ! runs success
      3_1 ! 'WALK': ['chair'], 'SIT': ['chair'], 'FIND': ['light']                 ! wrong_order ! wrong_order
      4_1 ! 'WALK': ['computer'], 'TYPE': ['computer'], 'SWITCHOFF': ['computer']  ! runs ! runs success
      4_1 ! 'WALK': ['computer'], 'SWITCHOFF': ['computer'], 'TYPE': ['computer']  ! runs success ! runs
      5_1 ! 'WALK': ['lamp'], 'PLUGIN': ['lamp'], 'SWITCHON': ['lamp']             ! hallucination ! runs success
      """)
  void anAnswerHasAnOfficialAndACorrectedVerdict(
      String task, String answer, String official, String corrected) throws IOException {
    JsonObject result =
        bench("--answers", answers("m", Map.of(task, answer)), "--format=json")
            .list("results")
            .get(0);

    assertThat(verdict(result)).isEqualTo(official);
    assertThat(verdict(result.getAsJsonObject("corrected"))).isEqualTo(corrected);
    assertThat(result.get("scored").getAsBoolean()).isEqualTo(!task.equals("2_1"));
  }

  @Test
  void whereTheEvaluatorCrashesTheVerdictSaysSo() throws IOException {
    Path file =
        answers(
            "m", Map.of("1_1", LIGHT.replace("FIND", "find"), "6_1", "'PUTOBJBACK': ['cup', 30]"));

    Invocation run = bench("--answers", file, "--format=json");

    assertThat(run.list("results"))
        .map(result -> verdict(result) + ", " + result.get("crash").getAsString())
        .containsExactly(
            "runs success, an action that is not in upper case",
            "missing_step, a PUTOBJBACK of what was not grabbed");
    assertThat(bench("--answers", file).out())
        .contains("In 1 answer the official evaluator would crash on an action");
  }

  @Test
  void aFileIsReadInTheFormOfMostOfItsAnswers() throws IOException {
    Path file =
        answers(
            "m", Map.of("1_1", LIGHT, "3_1", "'FIND': ['chair']", "5_1", "'FIND': ['lamp', '70']"));

    assertThat(bench("--answers", file).out())
        .contains("In 1 answer of m the first step has no ids");
    out = folder.resolve("names");
    assertThat(bench("--answers", file, "--answer-form=names", "--format=json").list("results"))
        .map(EaiScoringTest::verdict)
        .containsExactly("hallucination", "runs", "hallucination");
  }

  @Test
  void aMarkAndALastCommaDoNoHarm() throws IOException {
    Path file = answers("m", Map.of("1_1", LIGHT));
    Files.writeString(file, "\uFEFF" + Files.readString(file).replaceFirst("]$", ",\r\n]"));

    assertThat(bench("--answers", file, "--format=json").list("results"))
        .map(EaiScoringTest::verdict)
        .containsExactly("runs success");
  }

  @Test
  void theReportRanksModelsOverTheTasksThatEachAnswered() throws IOException {
    answers(
        "a-poor", Map.of("1_1", "<script>alert(1)</script>", "2_1", "", "3_1", "'SIT': ['chair']"));
    answers("z-good", Map.of("1_1", LIGHT));

    Invocation run = bench("--answers", folder.resolve("answers"));

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsPattern("z-good +1 +100.0% \\(20.7 to 100.0\\).*\na-poor +2 +0.0% .* 3 +0.0% ");
    assertThat(out.resolve("report.html"))
        .content()
        .contains(
            "3_1 Chore: missing step",
            "fails (missing step): the character is not close",
            "parsing: 50.0%")
        .doesNotContain("<script");
    assertThat(out.resolve("trials.csv")).content().contains("\n1_1,z-good,", "\n3_1,a-poor,");
  }

  @Test
  void anExportedTaskIsAWaryFileThatIsNeverOverwritten() throws IOException {
    answers("good.1", Map.of("1_1", LIGHT + "'SWITCHON': ['light', 9]"));
    answers("good-1", Map.of("1_1", "'SWITCHON': ['light', 9]"));
    answers("mute", Map.of("1_1", "No.\r*/ }"));
    Path file = out.resolve("tasks/1_1.wary");

    bench("--answers", folder.resolve("answers"), "--export", "1_1");

    assertThat(wary("run", file, "--format=json").list("results"))
        .map(result -> result.get("name").getAsString() + " " + result.get("ok"))
        .containsExactly("Answer_good_1 false", "Answer_good_1_2 true", "Gold true");
    Files.writeString(file, "// mine");
    assertThat(bench("--answers", folder.resolve("answers"), "--export", "all").err())
        .contains("kept 1 file");
    assertThat(file).hasContent("// mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      [{'identifier': '1_1', 'llm_output': 'x'},   ! not valid JSON (line 1
      [null]                                       ! expected a list of answers
      {'1_1': 'x'}                                 ! expected a list of answers
      [{'identifier': '1_1'}]                      ! entry 1 lacks
      [{'identifier': '9_9', 'llm_output': 'x'}]   ! "9_9", which is not one of
      [{'identifier': '1_1', 'llm_output': {}}]    ! must be the model's text as a string
      [{'identifier': '1_1', 'llm_output': null}, {'identifier': '1_1', 'llm_output': ''}] ! entry 2 answers task 1_1 a second time
      """)
  void aBadFileOfAnswersIsNamedWithItsFault(String text, String fault) throws IOException {
    Invocation run =
        bench("--answers", Files.writeString(folder.resolve("m.json"), text.replace('\'', '"')));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("m.json", fault);
    assertThat(out).doesNotExist();
  }

  @Test
  void aWrongOrDamagedBenchmarkFolderIsRefused() throws IOException {
    assertThat(wary("bench", "eai", folder.resolve("nowhere")).err())
        .contains("no such folder", "pip install");
    assertThat(bench("--tasks", "7_7").err()).contains("--tasks names 7_7");
    Files.writeString(EaiFolder.scene(data, "3_1"), "{\"init_graph\": {\"edges\": [");
    assertThat(bench().err()).contains("file3_1.json: it is damaged");
    assertThat(out).doesNotExist();
  }
}
