package wary.dsl.validation.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.assertMarked;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.codes;
import static wary.dsl.testing.MarkedSources.plan;
import static wary.dsl.testing.MarkedSources.withFirstFix;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.exporters.ExportFormat;
import wary.dsl.exporters.NotExportableException;
import wary.dsl.validation.report.CheckedPlan;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.run.TraceFormatter;
import wary.runtime.plans.verify.Verdict;

class TimeAndNumbersTest {
  private static final String CLOSE = " plan P for S { initial final state A { closing() } }";

  private static Scenario lowered(String clauses) {
    return plan("scenario S { " + clauses + " }" + CLOSE).resolvedScenario().scenario();
  }

  @Test
  void aNumberAndATruthAreNotMixedUp() {
    assertMarked(
        """
        scenario S {
          fact n = 1 from 0 to 5
          fact b = true
          event e sets n, b += 1
        //             ^ wrong-type: n = 0, n += 1 or n -= 1
        //                ^^^^^^ wrong-type: write b or not b
          hazard h: n or b > 2
        //          ^ wrong-type: compare it
        //               ^^^^^ wrong-type: no number
        }
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fact n = 6 from 0 to 5                          | from 0 to 5
          fact n = 1 from 5 to 0                          | lower bound first
          fact n = 1 from 0 to 5 goal g: n > 0.5          | a whole number
          tick = 10                                       | a time with a unit
          duration = 0                                    | 1 or more
          tick = 1 s duration = 0 s                       | above 0
          tick = 1 ms duration = 1 h                      | up to 1,000,000 ticks
          """)
  void anImpossibleQuantityIsAnError(String clauses, String advice) {
    assertThat(check("scenario S { " + clauses + " }").diagnostics())
        .singleElement()
        .satisfies(error -> assertThat(error.code().name()).isEqualTo("out-of-range"))
        .satisfies(error -> assertThat(error.message()).contains(advice));
  }

  @ParameterizedTest
  @CsvSource({
    "30 s, 3, 3",
    "35 s, 3, 4",
    "1 ms, 1, 1",
    "1.5 min, 9, 9",
    "1 h, 360, 360",
    "7, 7, 7",
    "7 ticks, 7, 7",
    "1 tick, 1, 1"
  })
  void aDeadlineRoundsDownAndADurationUp(String time, int within, int duration) {
    Scenario scenario =
        lowered(
            "fact f = true hazard h: f within " + time + " duration = " + time + " tick = 10 s");

    assertThat(scenario.rules(Rule.Hazard.class).get(0).within()).isEqualTo(within);
    assertThat(scenario.timing().defaultTicks()).isEqualTo(duration);
  }

  @ParameterizedTest
  @CsvSource({"20 s, SAFE", "21 s, UNSAFE", "2 tries, SAFE", "3 tries, UNSAFE"})
  void aTimeoutRoundsUp(String timeout, Verdict verdict) {
    String text =
        "scenario S { tick = 10 s fact f = true effect closing() sets not f hazard h: f within 30 s }"
            + " plan P for S { initial state A { after %s -> B } final state B { closing() } }";

    assertThat(plan(text.formatted(timeout)).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({"tick = 1 min, 1", "tick = 500 ms, 10", "'', 5"})
  void anIncludedScenariosTicksKeepTheirLength(String ownTick, int within) {
    String text =
        "scenario Part { tick = 1 s fact f = true hazard h: f within 5 } scenario S { include Part %s }";
    Scenario scenario = plan(text.formatted(ownTick) + CLOSE).resolvedScenario().scenario();

    assertThat(scenario.rules(Rule.Hazard.class).get(0).within()).isEqualTo(within);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "scenario S { fact f = true hazard h: f within 2 min }",
        "scenario S { duration closing() = 200 ms }",
        "scenario S { } plan P for S { initial state A { after 3 s -> B } final state B { } }"
      })
  void aUnitNeedsATickWhichItsFixAdds(String text) {
    assertThat(codes(check(text))).containsExactly("missing-tick");
    assertThat(codes(check(withFirstFix(text)))).isEmpty();
  }

  @Test
  void aUnitThatIsSpeltOutIsShortened() {
    assertThat(withFirstFix("scenario S { tick = 2 seconds }"))
        .isEqualTo("scenario S { tick = 2 s }");
  }

  @Test
  void aTimeoutThatIsNeverDueIsDead() {
    assertMarked(
        """
        scenario S { }
        plan P for S {
          initial state A { after 3 tries -> B else -> B }
        //                  ^^^^^^^^^^^^^^^^^^ dead-transition: before this one is due
          final state B { }
        }
        """);
  }

  private static CheckedPlan waitingTooLong() {
    return plan(
        """
        scenario S {
          tick = 500 ms
          fact on = true
          duration pressing() = 2 s
          effect pushing() sometimes sets not on
          hazard h: on within 1 min
        }
        plan P for S {
          initial state Press { pressing() -> Push }
          state Push { pushing() when not on -> Done after 3 tries -> Wait }
          state Wait { after 5 min -> Done }
          final state Done { }
        }
        """);
  }

  @Test
  void aCounterexampleIsToldInUnitsWithOneLineForTicksThatAreAlike() {
    CheckedPlan plan = waitingTooLong();

    assertThat(plan.error().message())
        .contains(
            "for 1 min (120 ticks) in a row",
            "Push, pushing() fails (2 times)",
            "Wait (112 times)");
    assertThat(TraceFormatter.lines(plan.violations().get(0).run()))
        .containsExactly(
            "ticks 1 to 3 (1.5 s), Press: pressing() is under way; h is active",
            "tick 4 (2 s), Press: pressing(); h is active",
            "ticks 5 to 6 (3 s), Push: pushing() fails to set not on; h is active",
            "tick 7 (3.5 s), Push: pushing() fails to set not on; h is active; moves on after 3 tries",
            "ticks 8 to 119 (59.5 s), Wait: no action; h is active",
            "tick 120 (1 min), Wait: no action; h is active, which VIOLATES h");
    assertThat(TraceFormatter.ends(plan.violations().get(0).run(), 4))
        .hasSize(4)
        .contains("...")
        .last()
        .asString()
        .endsWith("VIOLATES h");
  }

  @Test
  void theDiagramShowsDurationsFailureAndTimeouts() throws NotExportableException {
    assertThat(ExportFormat.SVG.write(waitingTooLong()).text())
        .contains(
            ">pressing() [2 s]<", ">pushing() [may fail]<", ">after 3 tries<", ">after 5 min<");
  }
}
