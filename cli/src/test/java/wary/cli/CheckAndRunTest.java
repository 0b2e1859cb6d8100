package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckAndRunTest {
  private static final String MILK =
      "script Milk in Apartment {\n  [WALK] <milk> (1)\n  [GRAB] <milk> (1)\n}\n";

  @TempDir Path folder;

  private static Invocation piped(String text, Object... arguments) {
    return Invocation.with(
        text, Map.of(), Stream.concat(Stream.of(arguments), Stream.of("-")).toArray());
  }

  @Test
  void aFailureNamesTheStepTheCauseAndTheFix() {
    Invocation check = piped(MILK, "check");

    assertThat(check.status()).isOne();
    assertThat(check.out())
        .isEqualToNormalizingNewlines(
            """
        error[inside-closed]: the milk is inside the fridge, which is closed
          --> -:3:3
           |
         3 |   [GRAB] <milk> (1)
           |   ^^^^^^^^^^^^^^^^^
           = fix: insert [WALK] <fridge> (1), [OPEN] <fridge> (1)

        """);
  }

  @Test
  void jsonCountsColumnsInUtf16FromOne() {
    assertThat(
            piped(
                    "script S in Apartment { /*\uD83D\uDE00*/ [STANDUP] }",
                    "check",
                    "--format",
                    "json")
                .json())
        .isEqualTo(
            JsonParser.parseString(
                """
        {"version": 1, "diagnostics": [{"file": "-", "line": 1, "column": 32, "endLine": 1, "endColumn": 41, "severity": "error", "code": "posture",
        "message": "[STANDUP] needs the character to be sitting or lying, but the character is standing", "fix": null, "fixes": [], "story": []}]}"""));
  }

  @Test
  void sarifLocatesEachResult() {
    JsonObject sarif = piped(MILK, "check", "--format", "sarif").json();

    assertThat(sarif.get("version").getAsString()).isEqualTo("2.1.0");
    assertThat(sarif.getAsJsonArray("runs").get(0).getAsJsonObject().get("results").toString())
        .contains("\"ruleId\":\"inside-closed\"", "\"level\":\"error\"", "\"startLine\":3");
  }

  @Test
  void strictFailsOnWarnings() {
    assertThat(piped("[WALK] <tv> (1.3101)", "check").status()).isZero();
    assertThat(piped("[WALK] <tv> (1.3101)", "check", "--strict").status()).isOne();
  }

  @Test
  void runReportsWhatTheStepsChangedAndNotTheSetUp() {
    Invocation run =
        piped(
            "script S in Apartment { given <stove> is on [WALK] <fridge> (1) [OPEN] <fridge> (1) } script Hole in Apartment { }",
            "run",
            "--format",
            "json");

    assertThat(run.status()).isZero();
    assertThat(run.result("name", "kind", "ok", "failedStep", "reason"))
        .isEqualTo("\"S\" \"script\" true null null");
    assertThat(run.result("changes"))
        .startsWith("{\"statesAdded\":[[3101,\"OPEN\"]],\"statesRemoved\":[[3101,\"CLOSED\"]]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      script S in Apartment { [WALK] <tv> (1) [SIT] <tv> (1) }            | false 2 "missing-property"
      script S in Apartment { [WALK] <tv> (1) expect <tv> is on }         | false null "expectation-failed"
      house H from "gone.json" script S in H { [SLEEP] }                  | false null "house-unreadable"
      script S in Nowhere { [SLEEP] }                                     | false null "unknown-name"
      scenario C { never n: [WALK] } script S for C { [WALK] <tv> (1) }   | false null "forbidden-action"
      """)
  void everyScriptThatParsesGetsAResult(String text, String expected) {
    Invocation run = piped(text, "run", "--format", "json");

    assertThat(run.status()).isOne();
    assertThat(run.result("ok", "failedStep", "reason")).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "fix", "generate"})
  void aPathGetsAResultThoughItsProblemHasAnError(String command) {
    Invocation result =
        piped(
            "problem P { start near <tv> goal (0, 0) } path Q for P { (0, 0) }",
            command,
            "--format",
            "json");

    assertThat(result.status()).isOne();
    assertThat(result.result("kind", "ok", "message"))
        .contains("\"path\" false", "'near' needs a house");
  }

  @Test
  void oneBadFileDoesNotStopTheOthers() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("sub")).resolve("a.txt"), "[WALK] <tv> (1)");
    Files.writeString(folder.resolve("notes.txt"), "Not a script.");
    Files.write(folder.resolve("binary.wary"), new byte[] {0, 0, 0});
    Invocation run = wary("run", "--format", "json", folder.resolve("gone.wary"), folder);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains("gone.wary: there is no such file", "binary.wary: it is not text");
    assertThat(run.list("results"))
        .map(result -> result.get("name").getAsString() + " " + result.get("ok"))
        .containsExactly("gone false", "binary false", "a true");
  }

  @Test
  void onlyPicksOneDeclaration() {
    String text = MILK + "script Good in Apartment { [WALK] <tv> (1) }";

    assertThat(piped(text, "run", "--only", "Good").status()).isZero();
    assertThat(piped(text, "run", "--only", "Bad").err()).contains("no declaration is named 'Bad'");
  }

  @ParameterizedTest
  @CsvSource({
    "check, PATH",
    "frobnicate, no command",
    "fmt --check --write -, cannot go with",
    "run --render -, needs --simulator",
    "run --format sarif -, only 'wary check'",
    "check --target moon -, moon",
    "fix --write -, needs a file",
    "generate --model tiny -, PROVIDER:NAME",
    "check --house gone.json -, gone.json: there is no such file"
  })
  void badUsageIsExitTwoWithNoStackTrace(String line, String cause) {
    Invocation result = Invocation.with("[SLEEP]", Map.of(), (Object[]) line.split(" ", -1));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(cause).doesNotContain("\tat ", "Exception");
  }
}
