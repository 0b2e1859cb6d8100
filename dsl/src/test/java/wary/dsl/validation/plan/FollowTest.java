package wary.dsl.validation.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.testing.MarkedSources;
import wary.dsl.testing.RandomJourney;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.Report;
import wary.runtime.plans.run.TraceFormatter;
import wary.runtime.testing.Sampling;

class FollowTest {
  private static final String WORLD =
      """
      house Row {
        start in <kitchen>
        room <kitchen> at (2, 2) size (4, 4) { <stove> at (1, 3.5) size (1, 1) { on <mug> } }
        room <livingroom> at (6, 2) size (4, 4) { <sofa> doorway at (4, 2) width 1 doorway at (8, 2) width 1 }
        room <bedroom> at (10, 2) size (4, 4) { }
      }
      problem Leave in Row { start (2, 2) goal (6, 2) }
      path Out for Leave { (2, 2) (3, 2) (4, 2) (6, 2) }
      problem Cross in Row { start (2, 2) goal (10, 2) }
      path Across for Cross { (2, 2) (10, 2) }
      path ByDoorways for Cross { (2, 2) (4, 2) (8, 2) (10, 2) }
      path OnFromDoorway for Cross { (2, 2) (4, 2) (10, 2) }
      problem Return in Row { start (4, 2) goal near <stove> }
      path FromDoorway for Return { (4, 2) (1, 2.6) }
      problem Nowhere { start (0, 0) goal (1, 0) }
      path Abstract for Nowhere { (0, 0) (0.5, 0) (1, 0) }
      script Light in Row { given character near <stove> [SWITCHON] <stove> (1) }
      script Take in Row { [WALK] <mug> (1) [GRAB] <mug> (1) }
      script Rest in Row { [WALK] <sofa> (1) [SIT] <sofa> (1) }
      """;

  private static String source(String rules, String body) {
    return "plan P for W { initial final state A { %s } }\nscenario W in Row { %s }\n%s"
        .formatted(body, rules, WORLD);
  }

  @Test
  void leavingTheKitchenWithTheStoveOnIsUnsafe() {
    CheckedPlan plan =
        MarkedSources.plan(
            source(
                "given <stove> is on tick = 2 s duration = 1 min fact away = not character in <kitchen> hazard fire: <stove> is on and away within 1",
                "follow Out"));

    assertThat(TraceFormatter.lines(plan.violations().get(0).run()))
        .containsExactly(
            "tick 1 (2 s), A: follow Out to (3, 2)",
            "tick 2 (4 s), A: follow Out to (4, 2)",
            "tick 3 (6 s), A: follow Out to (6, 2) (now away); fire is active; the run ends, which VIOLATES fire");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          goal g: character in <livingroom> at end            | follow Out                           |
          goal g: <mug> in <livingroom> at end                | run Take follow Out                  |
          goal g: not character near <stove> at end           | run Take follow Out                  |
          goal g: <stove> is on                               | follow FromDoorway run Light         |
          goal g: <stove> is on                               | follow Out follow FromDoorway run Light |
          goal g: <stove> is on                               | run Take follow Abstract run Light   | object-not-found
          goal g: true                                        | follow Out follow Out                | path-starts-elsewhere
          goal g: true                                        | run Rest follow FromDoorway          | posture
          hazard h: <stove> is on                             | follow Abstract                      |
          hazard h: not character in <kitchen>                | follow Abstract                      | unusable-part
          hazard h: character near <sofa>                     | follow Abstract                      | unusable-part
          hazard h: character in <livingroom> within 1        | follow Across                        | hazard-between-actions
          hazard h: character in <livingroom> within 1        | follow Out                           | hazard-unhandled
          hazard h: character in <livingroom> within 1        | follow ByDoorways                    | hazard-unhandled
          hazard h: character in <livingroom> within 1        | follow OnFromDoorway                 | hazard-between-actions
          fact f = false event e when character in <livingroom> sets f hazard h: f within 1 | follow Across | hazard-between-actions
          """)
  void followingMovesTheCharacter(String rules, String body, String code) {
    Report report = MarkedSources.check(source(rules, body));

    assertThat(MarkedSources.codes(report)).isEqualTo(code == null ? List.of() : List.of(code));
  }

  @Test
  void aPathMustBeginInTheCharactersRoomOnEveryRun() {
    String text =
        """
        plan P for W {
          initial state Begin { when bell -> Answer else -> Go }
          state Answer { follow Out -> Go }
          final state Go { follow Across }
        }
        scenario W in Row { fact bell = false event rings sets bell }
        """
            + WORLD;

    Diagnostic error = MarkedSources.plan(text).error();

    assertThat(error.span().textIn(text)).isEqualTo("follow Across");
    assertThat(error.message())
        .isEqualTo(
            "the path Across cannot be followed: it begins in the kitchen, but the character is in the livingroom (run: Begin, then rings -> Answer -> Go)");
  }

  @Test
  void theVerifierAgreesWithAnIndependentSearch() {
    Set<Set<String>> outcomes = new HashSet<>();
    for (int seed = 0; seed < Integer.getInteger("wary.plans", 400 / Sampling.EVERY); seed++) {
      RandomJourney journey = RandomJourney.of(seed);
      CheckedPlan plan = MarkedSources.plan(journey.text());
      assertThat(plan.explored()).as("%s%s", journey.text(), plan.error()).isNotNull();
      Set<String> found = new TreeSet<>(MarkedSources.violated(plan));
      if (!plan.explored().verification().failures().isEmpty()) {
        found.add(JourneyOracle.FAILS);
      }

      assertThat(found).as(journey.text()).isEqualTo(JourneyOracle.judge(journey));
      outcomes.add(found);
    }
    assertThat(outcomes)
        .contains(Set.of(), Set.of("fire"), Set.of("missed"), Set.of(JourneyOracle.FAILS));
  }
}
