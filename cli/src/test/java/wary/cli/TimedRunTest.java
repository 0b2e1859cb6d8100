package wary.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.cli.Invocation.wary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimedRunTest {
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writePlan() throws IOException {
    file =
        Files.writeString(
            folder.resolve("lift.wary"),
            """
            scenario S {
              tick = 10 s
              fact load = unknown from -5 to 20
              fact held = false
              effect grasping() sometimes sets held, load += 3
              goal g: held or did calling_for_help() at end
            }
            plan P for S {
              initial state Try { grasping() when held -> Done after 2 tries -> GiveUp }
              final state GiveUp { calling_for_help() }
              final state Done { }
            }
            """);
  }

  @Test
  void outcomesAndNumbersSteerARun() {
    assertThat(wary("run", file).out()).contains("load = -5", "ended in Done after 20 s (2 ticks)");
    assertThat(wary("run", file, "--outcomes", "fail,ok", "--set", "load=19").out())
        .contains("load = 19", "fails to set held", "load = 20", "ended in Done after 30 s");
    assertThat(wary("run", file, "--outcomes", "fail,fail", "--format", "json").out())
        .contains(
            "\"failed\":[\"grasping() sets held, load += 3\"]",
            "\"tickMillis\":10000",
            "ended in GiveUp");
  }

  @Test
  void outcomesThatWereNotUsedAreReported() {
    assertThat(wary("run", file, "--outcomes", "fail,ok").out()).doesNotContain("not used");
    assertThat(wary("run", file, "--outcomes", "ok,fail").out())
        .contains("the last outcome was not used");
    assertThat(wary("run", file, "--outcomes", "fail,ok,fail,fail", "--seed", 1).out())
        .contains("the last 2 outcomes were not used");
  }

  @Test
  void aCounterexampleSaysThatItIgnoresOutcomes() throws IOException {
    Files.writeString(file, Files.readString(file).replace(" or did calling_for_help()", ""));

    assertThat(wary("run", file, "--outcomes", "ok", "--counterexample").err())
        .contains("those given were not used");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --set      | load=21   | from -5 to 20, not 21
          --set      | load=true | must be a whole number
          --set      | load=1.5  | true, false or a whole number
          --outcomes | ok,maybe  | takes fail and ok
          """)
  void aChoiceThatTheWorldDoesNotHaveIsRefused(String flag, String value, String message) {
    Invocation run = wary("run", file, flag, value);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [WALK] <stove> (1) [SWITCHON] <stove> (1) [WALK] <chair> (1) [SIT] <chair> (1) [SLEEP] [STANDUP] [WALK] <stove> (1) [SWITCHOFF] <stove> (1) | stove_on_in_sleep
          [WALK] <fridge> (1) [OPEN] <fridge> (1) [WALK] <chair> (1) [SIT] <chair> (1) [SLEEP] [STANDUP] [WALK] <fridge> (1) [CLOSE] <fridge> (1)     | fridge_left_open
          """)
  void theLibraryKnowsThatSleepTakesLong(String steps, String rule) throws IOException {
    Files.writeString(
        file,
        Files.readString(Path.of("../library/household.wary"))
            + "script Nap for Household { "
            + steps
            + " }");

    assertThat(wary("check", file).out()).contains("error[", "'" + rule + "'");
  }

  @Test
  void aTraceLeavesOutTheUnknownFactsThatNothingReads() throws IOException {
    Files.writeString(
        file, Files.readString(file).replace("fact held", "fact noise = unknown fact held"));

    assertThat(wary("run", file).out()).contains("load = -5").doesNotContain("noise");
  }
}
