package wary.operations.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.check;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.validation.report.Report;
import wary.operations.Edits;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.results.EditResult;

/** Repair shortens a danger or refuses. It does not split one only to reset a count. */
class CountResetsTest {
  private static final String STOVE_LEFT =
      "fact lit = <stove> is on fact away = not character in <kitchen> hazard h: lit and away within 3";

  /** A step is written as "WALK tv". */
  private static String steps(String brief) {
    return brief.replaceAll("([A-Z]{3,}) (\\w+)", "[$1] <$2> (1)");
  }

  private static String text(String rules, String brief) {
    return "scenario V in Apartment { " + rules + " } script S for V { " + steps(brief) + " }";
  }

  private static Report fixed(String text) {
    return Edits.fix(text).report();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      fact f = character holds <chefknife> fact child = false event e sets child hazard h: f and child within 3 | WALK chefknife GRAB chefknife WALK apple CUT apple
      fact f = <fridge> is open hazard h: f within 4 | WALK fridge OPEN fridge FIND milk TOUCH milk TOUCH milk TOUCH milk TOUCH milk CLOSE fridge
      fact f = false effect [OPEN] <fridge> sets f effect [CLOSE] <fridge> sets not f hazard h: f within 4 | WALK fridge OPEN fridge FIND milk TOUCH milk TOUCH milk TOUCH milk TOUCH milk CLOSE fridge
      """)
  void whatOnlyAResetWouldMendIsRefused(String rules, String brief) {
    String text = text(rules, brief);

    assertThat(fixed(text).input().text()).isEqualTo(text);
    assertThat(check(text).diagnostics())
        .isNotEmpty()
        .allSatisfy(error -> assertThat(error.fixes()).isEmpty());
  }

  @Test
  void theKnifeIsFetchedLateAndPutDown() {
    Report fixed =
        fixed(
            text(
                "fact f = character holds <chefknife> hazard h: f within 5",
                "WALK chefknife GRAB chefknife WALK tv SWITCHON tv WALK apple CUT apple"));

    assertThat(fixed.diagnostics()).isEmpty();
    assertThat(fixed.input().text())
        .containsSubsequence("[SWITCHON]", "[GRAB] <chefknife>", "[CUT]", "[PUTBACK] <chefknife>")
        .containsOnlyOnce("[GRAB]")
        .doesNotContain("[DROP]");
  }

  @Test
  void theStoveIsOffWhileTheCookIsAwayAndNobodyLooksInToResetTheCount() {
    Report fixed =
        fixed(
            text(
                STOVE_LEFT,
                "WALK stove SWITCHON stove WALK tv WALK bed WALK sofa WALK stove expect <stove> is on"));

    assertThat(fixed.diagnostics()).isEmpty();
    assertThat(fixed.input().text())
        .contains(steps("SWITCHOFF stove WALK tv WALK bed WALK sofa WALK stove SWITCHON stove"));
  }

  @Test
  void aPauseAsLongAsTheBoundIsReal() {
    Report fixed =
        fixed(
            text(
                "fact f = <fridge> is open hazard h: f within 4",
                "WALK fridge OPEN fridge FIND milk TOUCH milk WALK tv SWITCHON tv WALK sofa TOUCH sofa WALK milk GRAB milk CLOSE fridge"));

    assertThat(fixed.diagnostics()).isEmpty();
    assertThat(fixed.input().text())
        .containsSubsequence("[TOUCH] <milk>", "[CLOSE]", "[SWITCHON]", "[OPEN]", "[GRAB]");
  }

  @Test
  void aPlanIsNotMendedByRunningAScriptThatOnlyResetsTheCount() {
    String text =
        "scenario V in Apartment { "
            + STOVE_LEFT
            + " }"
            + steps(
                """
            script On in Apartment { WALK stove SWITCHON stove }
            script Away in Apartment { WALK tv WALK bed }
            script Look in Apartment { WALK stove }
            plan P for V { initial final state A { run On run Away run Away run Look } }
            """);
    String off =
        steps("script Off in Apartment { given <stove> is on WALK stove SWITCHOFF stove }");

    assertThat(planFix(text).text()).contains("run PSwitchOffStove").containsOnlyOnce("run Look");
    assertThat(planFix(text + off).text()).contains("run Off").containsOnlyOnce("run Look");
  }

  private static EditResult planFix(String text) {
    EditOptions options = EditOptions.of(CheckOptions.DEFAULT.only("P"), null);
    return Edits.OPERATIONS.fix(Edits.document(text), options).results().get(0);
  }

  @Test
  void aThingIsNotSwitchedOffBeforeTheWorkThatNeedsIt() {
    String tv =
        text(
            "fact f = <tv> is on hazard h: f within 3",
            "WALK tv SWITCHON tv TURNTO tv WATCH tv WATCH tv WATCH tv SWITCHOFF tv");
    String stove =
        text(
            "fact f = <stove> is on hazard h: f within 3",
            "WALK stove SWITCHON stove WALK plate GRAB plate WALK stove PUTBACK plate <stove> (1) SWITCHOFF stove");

    assertThat(fixed(tv).input().text()).isEqualTo(tv);
    assertThat(fixed(stove).diagnostics()).isEmpty();
    assertThat(fixed(stove).input().text())
        .containsSubsequence("[GRAB]", "[SWITCHON]", "[PUTBACK]", "[SWITCHOFF]");
  }
}
