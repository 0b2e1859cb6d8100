package wary.ide.debug;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EndlessRunTest extends DebuggerClient {
  /** The tap drips again after each wipe, or the plan ends. */
  private static final String WIPING =
      """
      scenario W {
        fact wet = true
        fact rung = false
        event drip when not wet sets wet
        effect wiping() sets not wet
        goal answered: did opening()
      }
      plan P for W {
        initial state Wipe { wiping() when rung -> Wait when not wet -> Done }
        state Wait { }
        final state Done { opening() }
      }
      """;

  private static final String WAITING =
      """
      scenario W {
        fact wet = true
        fact helped = false
        event help %s sets helped
        hazard slip: wet %s
      }
      plan P for W {
        initial state Wait { when helped -> Done %s }
        final state Done { }
      }
      """;

  private String verdict() throws InterruptedException {
    assertThat(resume()).isEqualTo("end");
    return Iterables.getLast(output).strip();
  }

  @Test
  void aLoopingCounterexampleNamesItsRuleAndEnds() throws Exception {
    launch(WIPING, Map.of("counterexample", 0));

    assertThat(resume()).contains("for ever, which violates answered");
    assertThat(verdict()).isEqualTo("P goes round for ever; this run violates answered");
    assertThat(output).hasSizeLessThan(12);
  }

  @Test
  void firingItsOwnEventKeepsTheCounterexample() throws Exception {
    launch(WIPING, Map.of("counterexample", 0));
    say("fire drip");

    assertThat(resume()).contains("for ever, which violates answered");
  }

  @Test
  void aLoopIsFoundAfterTheUserHasTakenOver() throws Exception {
    launch(WIPING.replace("effect", "event bell sets rung effect"), Map.of("counterexample", 0));
    say("fire bell");

    assertThat(resume()).startsWith("exception (tick 2 repeats for ever, which violates answered)");
    assertThat(verdict()).endsWith("this run violates answered");
    assertThat(output).hasSizeLessThan(12);
  }

  @Test
  void aLoopCanBeSteppedThroughAndLeft() throws Exception {
    launch(WAITING.formatted("", "", ""), Map.of());
    assertThat(resume()).contains("tick 2 repeats for ever, which violates slip");
    stepIn();
    assertThat(variables()).contains("tick=3");

    say("fire help");

    assertThat(resume()).isEqualTo("exception (this run violates slip) Done:9");
  }

  @Test
  void aRunThatATimeoutOrAListedEventWillEndIsNoLoop() throws Exception {
    launch(WAITING.formatted("", "", "after 500 -> Done"), Map.of());
    assertThat(resume()).isEqualTo("exception (this run violates slip) Done:9");
    assertThat(output).hasSize(201).anyMatch(line -> line.contains("lines left out"));

    launch(WAITING.formatted("", "", ""), Map.of("events", List.of("-", "-", "-", "help")));
    assertThat(resume()).isEqualTo("exception (this run violates slip) Done:9");
  }

  @Test
  void aLoopThatShutsOutAnEventuallyEventViolatesOnlyADeadline() throws Exception {
    Map<String, Object> noEvents = Map.of("events", List.of());
    launch(WAITING.formatted("eventually", "", ""), noEvents);
    assertThat(resume()).startsWith("exception (tick 2 repeats for ever)");

    launch(WAITING.formatted("eventually", "within 50000", ""), noEvents);
    assertThat(resume()).contains("which violates slip");
  }
}
