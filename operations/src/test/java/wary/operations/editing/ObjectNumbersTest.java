package wary.operations.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.codes;
import static wary.dsl.testing.MarkedSources.script;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.dsl.lowering.Apartment;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Report;
import wary.operations.Edits;
import wary.runtime.home.script.Target;

/** The kitchen has the first light switch, and node 3319 is the third, in the bedroom. */
class ObjectNumbersTest {
  private static String expanded(String text) {
    return text.replaceAll("ON(\\(.*?\\))", "[WALK] <l> $1 [SWITCHON] <l> $1")
        .replace("<l>", "<lightswitch>");
  }

  private static String codesOf(String text) {
    return String.join(" ", codes(check(expanded(text))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ON(1); expect <l> (1.3319) is on | expectation-failed
      ON(1); expect <l> (1.3319) is off | ''
      ON(1); expect <l> (3319) is on | expectation-failed
      ON(1); expect <l> (2) is on | expectation-failed
      ON(1); expect <l> (9) is off | expectation-failed
      ON(1); expect character near <l> (1.3319) | expectation-failed
      ON(1); expect <l> (1.9999) is on | object-not-found
      ON(1); expect <tv> (1.3319) is off | object-not-found
      ON(1.3319); expect <l> (1) is off | expectation-failed
      ON(1.3319); expect <l> (3) is on | ''
      ON(3319); expect <l> (1.3319) is on | ''
      numbering instances; ON(3319); expect <l> (3319) is on and <l> (1.3319) is off | ''
      numbering ids; ON(3319); expect <l> (3319) is on | ''
      numbering ids; ON(3319); expect not <l> (1) is on | object-not-found
      given <l> (3) is off; ON(1); expect <l> (3) is on | expectation-failed
      given <l> (3319) is on; [WALK] <tv> (1); expect <l> (1.3319) is on | ''
      given <l> (9999) is on; [WALK] <tv> (1) | object-not-found
      given <l> (9) is on; [WALK] <l> (9); [SWITCHOFF] <l> (9) | ''
      given <l> (1.3319) is on; ON(1) | wrong-state
      given <l> (1) is on; ON(1.3319) | wrong-state
      given character near <l> (1.3319); [SWITCHON] <l> (1); expect <l> (3) is on | ''
      given <milk> (3102) on <desk>; [WALK] <tv> (1); expect not <milk> in <fridge> | ''
      given <tv> (1.3319) is on; [WALK] <tv> (2) | object-not-found
      start in <kitchen> (1.3300); [WALK] <tv> (1) | object-not-found
      start in <kitchen> (3300); [WALK] <tv> (1) | object-not-found
      start in <kitchen> (3100); [WALK] <tv> (1) | ''
      [WALK] <l> (1.3319); ON(1); expect <l> (3) is on | ''
      [WALK] <faucet> (1.3403); [WALK] <faucet> (1.3130); expect character near <faucet> (1.3130) | ''
      [WALK] <faucet> (1.3403); [WALK] <faucet> (1.3130); expect <faucet> (1) is off | object-not-found
      """)
  void aScriptHonoursEachNumberOrRefusesIt(String body, String code) {
    assertThat(codesOf(script(body))).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      fact f = <l> (1.3319) is on goal g: f | ON(1) | goal-unmet
      fact f = <l> (1.3319) is on goal g: f | ON(1.3319) | ''
      fact f = <l> (2) is on goal g: f | ON(1) | ambiguous-number
      fact f = <l> (1.9999) is on hazard h: f | ON(1) | object-not-found
      fact f = <tv> (1.3319) is on hazard h: f | ON(1) | object-not-found
      given <l> (1.3319) is off fact f = <l> (1) is on goal g: f | ON(2) | goal-unmet
      given <l> (3319) is on fact f = <l> (1.3319) is on goal g: f | [WALK] <tv> (1) | ''
      given <l> (9999) is on | [WALK] <tv> (1) | object-not-found
      never n: [SWITCHON] <l> (3319) | ON(3319) | forbidden-action
      never n: [SWITCHON] <l> (3319) | ON(1) | ''
      never n: [SWITCHON] <l> (1) | ON(1) | ambiguous-number forbidden-action
      never n: [WALK] <stove> (1) | [WALK] <stove> (1) | forbidden-action
      never n: [WALK] <stove> (2) | [WALK] <stove> (1) | object-not-found
      """)
  void aScenarioHonoursEachNumberOrRefusesIt(String clauses, String steps, String code) {
    assertThat(
            codesOf("scenario V in Apartment { " + clauses + " } script S for V { " + steps + " }"))
        .isEqualTo(code);
  }

  @Test
  void aPlanKeepsTheNumbersOfAScriptThatItRuns() {
    assertThat(
            codesOf(
                script("[WALK] <l> (1.3319); ON(1); expect <l> (3) is on")
                    + "scenario V { } plan P for V { initial final state A { run S } }"))
        .isEmpty();
  }

  @Test
  void plainTextTakesAnInstanceForTheNodeThatItWasWrittenWith() {
    String steps =
        expanded(
            "[WALK] <l> (1.3319)\n[SWITCHON] <l> (1.3319)\n[WALK] <l> (1)\n[SWITCHON] <l> (1)\n");

    assertThat(
            codes(
                new Checker()
                    .forTextScript(new TextScriptOptions(Apartment.house(), null, Target.SYMBOLIC))
                    .check(SourceDocument.ofText("a.txt", steps))))
        .containsExactly("wrong-state");
  }

  @Test
  void repairMeetsAnExpectationOnTheNodeThatItNames() {
    Report fixed = Edits.fix(expanded(script("ON(1); expect <l> (1.3319) is on"))).report();

    assertThat(fixed.diagnostics()).isEmpty();
    assertThat(fixed.input().text()).contains("[SWITCHON] <lightswitch> (2.3319)");
  }

  @Test
  void anExpectCannotPassBecauseItsIdNamesNothing() {
    assertThat(codesOf("script S in Apartment { [WALK] <tv> (1) expect <tv> (1.99999) is not on }"))
        .isEqualTo("object-not-found");
  }
}
