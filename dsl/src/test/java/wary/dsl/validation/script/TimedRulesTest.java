package wary.dsl.validation.script;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.codes;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests durations, order and the house in the rules that scripts and plans are held to. */
class TimedRulesTest {
  private static List<String> codesOf(String clauses, String steps) {
    return codes(
        check("scenario K in Apartment { " + clauses + " } script S for K { " + steps + " }"));
  }

  @ParameterizedTest
  @CsvSource({
    "'', false",
    "duration [SLEEP] = 4 min, false",
    "duration [SLEEP] = 1 h, true",
    "duration = 1 min, true"
  })
  void sleepingWithTheStoveOnTakesItsTime(String duration, boolean isUnsafe) {
    String nap =
        "[WALK] <stove> (1) [SWITCHON] <stove> (1) [WALK] <bed> (1) [LIE] <bed> (1) [SLEEP] [STANDUP] [WALK] <stove> (1) [SWITCHOFF] <stove> (1)";

    assertThat(codesOf("tick = 10 s hazard fire: <stove> is on within 5 min " + duration, nap))
        .isEqualTo(isUnsafe ? List.of("hazard-unhandled") : List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          [WALK] <bathroom> while not did [WALK] <livingroom> # [WALK] <bathroom> (1) [WALK] <livingroom> (1) # [WALK] <livingroom> (1) [WALK] <bathroom> (1)
          [WALK] <bed> while did [WALK] <sofa> then [WALK] <tv> # [WALK] <sofa> (1) [WALK] <tv> (1) [WALK] <bed> (1) # [WALK] <tv> (1) [WALK] <sofa> (1) [WALK] <bed> (1)
          [WALK] <bed> while character near <stove>           # [WALK] <stove> (1) [WALK] <bed> (1) # [WALK] <sofa> (1) [WALK] <bed> (1)
          [PUTBACK] _ <sink>                                  # [WALK] <plate> (1) [GRAB] <plate> (1) [WALK] <sink> (1) [PUTBACK] <plate> (1) <sink> (1) # [WALK] <plate> (1) [GRAB] <plate> (1) [WALK] <stove> (1) [PUTBACK] <plate> (1) <stove> (1)
          """)
  void aRuleCanNameOrderTheHouseAndAnyObject(String rule, String forbidden, String allowed) {
    assertThat(codesOf("never n: " + rule, forbidden)).containsExactly("forbidden-action");
    assertThat(codesOf("never n: " + rule, allowed)).isEmpty();
  }

  @Test
  void aGoalAtTheEndMustLastUntilThen() {
    String steps = "[WALK] <stove> (1) [SWITCHON] <stove> (1)";

    assertThat(codesOf("goal off: <stove> is off", steps)).isEmpty();
    assertThat(codesOf("goal off: <stove> is off at end", steps)).containsExactly("goal-unmet");
  }

  @Test
  void aPlansGuardCanTestTheHouseAndWhatWasDone() {
    String text =
        """
        scenario K in Apartment { goal g: did reminding() }
        script On in Apartment { [WALK] <stove> (1) [SWITCHON] <stove> (1) }
        plan P for K {
          initial state A { run On when %s -> B else -> C }
          final state B { reminding() }
          final state C { }
        }
        """;

    assertThat(codes(check(text.formatted("<stove> is on and did [SWITCHON]"))))
        .doesNotContain("goal-unmet");
    assertThat(codes(check(text.formatted("<stove> is off or did [OPEN]")))).contains("goal-unmet");
  }
}
