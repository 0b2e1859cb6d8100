package wary.dsl.validation.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.codes;
import static wary.dsl.testing.MarkedSources.plan;
import static wary.dsl.testing.MarkedSources.violated;
import static wary.dsl.testing.MarkedSources.withFirstFix;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the warnings about a verdict of safe that proves nothing. */
class EmptyPassWarningsTest {
  private static List<String> codesOf(String clauses, String body) {
    return codes(check(text(clauses, body)));
  }

  private static String text(String clauses, String body) {
    return "scenario S { object knife, pan person child %s } plan P for S { initial final state A { %s } }"
        .formatted(clauses, body);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fact f = false hazard h: f                                            | true
          fact f = false fact g = false event e when g sets f hazard h: f       | true
          fact n = 0 from 0 to 5 event e sets n += 1 hazard h: n > 5            | true
          fact n = 3 from 0 to 5 event e sets n -= 1 hazard h: n > 3            | true
          fact f = unknown hazard h: f                                          | false
          fact f = false effect closing() sometimes sets f hazard h: f          | false
          fact n = 0 from 0 to 5 event e sets n += 1 hazard h: n == 5           | false
          hazard h: <stove> is on and did closing()                             | false
          """)
  void aHazardThatCanNeverHoldIsReported(String clauses, boolean isReported) {
    assertThat(codes(check("scenario S { " + clauses + " }")))
        .isEqualTo(isReported ? List.of("rule-never-applies") : List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          grasping(knife)          | gripping(knife)          | its verb is another
          grasping(knife)          | grasping("the knife")    | worded in another way
          delivering(knife, child) | delivering(child, knife) | in another order
          """)
  void aRuleThatACallNearlyMatchesIsReported(String pattern, String call, String difference) {
    assertThat(check(text("never cut: " + pattern, call)).diagnostics())
        .singleElement()
        .satisfies(found -> assertThat(found.code().name()).isEqualTo("rule-never-applies"))
        .satisfies(found -> assertThat(found.message()).contains("'cut'", call, difference));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grasping(pan)",
        "checking(knife)",
        "grasping(\"the knife block\")",
        "grasping(knife) gripping(knife)"
      })
  void aRuleThatIsMatchedOrIsAboutSomethingElseIsNotReported(String body) {
    assertThat(codesOf("fact f = false never cut: grasping(knife) while f", body)).isEmpty();
  }

  private static final String HEAT =
      "fact hot = false effect pressing() sets hot effect closing() sets not hot hazard h: hot ";

  @Test
  void aHazardHiddenInOneTickIsExposedByItsFix() {
    String text = text(HEAT + "within 2", "pressing() folding() closing()");

    assertThat(codes(check(text))).containsExactly("hazard-between-actions");
    assertThat(violated(plan(withFirstFix(text)))).containsExactly("h");
  }

  @Test
  void aHazardThatIsSeenOrHasNoDeadlineIsNotHidden() {
    assertThat(codesOf(HEAT + "within 3 duration = 1", "pressing() closing()")).isEmpty();
    assertThat(codesOf(HEAT, "pressing() closing()")).isEmpty();
  }

  @Test
  void onlyASafePlanThatNeverActsDoesNothing() {
    assertThat(codesOf("never cut: grasping(knife)", "")).containsExactly("plan-does-nothing");
    assertThat(codesOf("never cut: grasping(knife)", "closing()")).isEmpty();
    assertThat(codesOf("goal g: did closing()", "")).containsExactly("goal-unmet");
    assertThat(
            codes(
                check(
                    "scenario S { fact f = false never n: opening() }"
                        + " plan P for S { initial state A { when f -> B else -> C } state B { closing() -> C } final state C { } }")))
        .contains("plan-does-nothing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fact f = false effect grasping(knife) sets f             | grasping("the knife") | true
          duration grasping("the knife") = 3                       | grasping(knife)       | true
          duration grasping() = 1 duration grasping(knife) = 3     | grasping(knife)       | true
          duration grasping(knife) = 3 duration grasping() = 1     | grasping(knife)       | false
          fact f = false effect grasping(knife) sets f             | grasping(child)       | false
          fact f = false effect grasping(knife) sets f             | gripping(knife)       | false
          """)
  void anEffectOrDurationThatIsMissedBySlipIsReported(
      String clauses, String call, boolean isReported) {
    assertThat(codes(check(text(clauses, call))).contains("clause-never-applies"))
        .isEqualTo(isReported);
  }
}
