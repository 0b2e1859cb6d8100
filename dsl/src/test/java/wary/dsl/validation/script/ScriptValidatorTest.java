package wary.dsl.validation.script;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.assertMarked;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.codes;
import static wary.dsl.testing.MarkedSources.script;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.document.SourceDocument;
import wary.dsl.runs.RunFormatter;
import wary.dsl.testing.MarkedSources;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.Report;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.Target;

class ScriptValidatorTest {
  @ParameterizedTest
  @ValueSource(strings = {"[SWITCHON] <stove> (1)", "[WALK] <stove> (1) expect <stove> is on"})
  void aFixIsNotOfferedUnlessItIsKnownToKeepTheRules(String body) {
    String text =
        """
        scenario Big {
          fact a = unknown from 0 to 400
          fact b = unknown from 0 to 400
          fact lit = <stove> is on
          hazard h: lit and a == 400 and b == 400
        }
        script S for Big { %s }
        """
            .formatted(body);

    assertThat(new Checker().check(SourceDocument.ofText("big", text)).diagnostics())
        .filteredOn(found -> found.isError())
        .singleElement()
        .satisfies(error -> assertThat(error.fixes()).isEmpty());
  }

  @Test
  void onlyTheFirstFailingStepIsAnError() {
    assertMarked(
        """
        script FetchMilk in Apartment {
          [WALK] <milk> (1)
          [GRAB] <milk> (1)
        //^^^^^^^^^^^^^^^^^ inside-closed: the milk is inside the fridge, which is closed
          [SLEEP]
          expect <tv> is on
        }
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      [GRAB] <plate> (1)                                     | object-not-found     | not been walked to or found yet; the plate is on the kitchentable in the kitchen
      [WALK] <frigde> (1)                                    | object-not-found     | this house has no <frigde>; did you mean <fridge>?
      numbering ids; [WALK] <fridge> (7)                     | object-not-found     | no node 7; the fridge is node 3101
      [WALK] <tv> (1); [WALK] <bed> (1); [SWITCHON] <tv> (1) | not-close            | the tv is on the tvstand in the livingroom, and the character is in the bedroom
      [WALK] <tv> (1); [SWITCHOFF] <tv> (1)                  | wrong-state          | the tv is already off
      [WALK] <sofa> (1); [GRAB] <sofa> (1)                   | missing-property     | marked grabbable
      [WALK] <sofa> (1); [SIT] <sofa> (1); [WALK] <tv> (1)   | posture              | the character is sitting on the sofa
      [WALK] <book> (1); [READ] <book> (1)                   | not-holding          | on the bookshelf
      [WALK] <tv> (1); [WATCH] <tv> (1)                      | not-facing           | not facing the tv
      [SLEEP]; [WLAK] <tv> (1)                               | unknown-action       | did you mean [WALK]?
      [FOLD]                                                 | unknown-action       | target aist accepts this step
      [PUTIN] <mug> (1)                                      | wrong-arity          | takes 2 objects
      [LOOKAT_LONG] <tv> (1)                                 | unsupported-action   | use [LOOKAT]
      target unity; [SLEEP]                                  | action-not-in-target | not an action of target unity
      <char1> [WALK] <tv> (1)                                | action-not-in-target | one character
      target unity; <char1> [WALK] <tv> (1)                  | not-supported        | one character
      numbering ids; [WALK] <tv> (3101)                      | id-name-mismatch     | node 3101 is the fridge
      [WALK] <tv> (1.3101)                                   | id-name-mismatch     | node 3101 is the fridge
      description "Nothing yet."                             | empty-answer         | no steps
      """)
  void saysWhatIsWrongAndHowThingsAre(String body, String code, String words) {
    Report report = check(script(body));

    assertThat(codes(report)).containsExactly(code);
    assertThat(report.diagnostics().get(0).message()).contains(words);
  }

  @Test
  void anAistScriptUsesTheForksArities() {
    assertThat(
            codes(
                check(
                    script(
                        "target aist; [WALK] <towel> (1); [GRAB] <towel> (1); [WALK] <plate> (1); [WIPE] <towel> (1) <plate> (1); [FOLD]; expect <plate> is clean"))))
        .isEmpty();
  }

  @Test
  void aSearchThatHitsItsLimitIsAWarningAndNotOk() {
    String walks =
        IntStream.range(0, 10)
            .mapToObj(n -> "[WALK] <lightswitch> (" + n + ");")
            .collect(Collectors.joining());
    Report report = check(script(walks + "[STANDUP];" + walks));

    assertThat(codes(report)).containsExactly("search-incomplete");
    assertThat(report.answers().get(0).ok()).isFalse();
  }

  @Test
  void aRunTellsWhatEachStepChanged() {
    Answer answer =
        check(
                script(
                    "[WALK] <mug> (1); [GRAB] <mug> (1); [DRINK] <mug> (1); [DROP] <mug> (1); [SLEEP]"))
            .answers()
            .get(0);

    assertThat(RunFormatter.lines(answer))
        .containsExactly(
            "   1  [WALK] <mug> (1)   in the kitchen, at the mug",
            "   2  [GRAB] <mug> (1)   holds the mug in the right hand",
            "   3  [DRINK] <mug> (1)  (no change)",
            "   4  [DROP] <mug> (1)   lets go of the mug",
            "   5  [SLEEP]            FAILS");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "WASH", "LIE", "PLUGIN", "PLUGOUT", "PUSH", "PULL", "MOVE", "GREET", "PUTON", "PUTOFF",
        "RELEASE", "SEW", "WALKTO"
      })
  void neitherBuildHasTheAction(String verb) {
    for (String target : List.of("unity", "aist")) {
      assertThat(
              MarkedSources.codes(
                  MarkedSources.check(
                      MarkedSources.script(
                          "target "
                              + target
                              + "; [WALK] <plate> (1); ["
                              + verb
                              + "] <plate> (1)"))))
          .containsExactly("action-not-in-target");
    }
    assertThat(MarkedSources.codes(MarkedSources.check("scenario V { never n: [" + verb + "] }")))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      target aist; [WALK] <mug> (1); [PICKUP] <mug> (1); expect character holds <mug> | ''
      target aist; [LAYDOWN]; [SLEEP]; expect character is lying | ''
      target unity; [WALK] <book> (1); [READ] <book> (1); expect character holds <book> | ''
      target unity; given <magazine> on <desk>; [WALK] <magazine> (1); [READ] <magazine> (1) | action-not-in-target
      target unity; [WALK] <mug> (1); [DRINK] <mug> (1); [PUTBACK] <mug> (1) <sofa> (1) | ''
      target unity; [GRAB] <mug> (1); [GRAB] <plate> (1); [DRINK] <mug> (1) | ''
      target unity; [GRAB] <mug> (1); [GRAB] <plate> (1); [WALK] <book> (1); [READ] <book> (1) | no-free-hand
      target unity; [GRAB] <mug> (1); [PUTBACK] <mug> (1) <fridge> (1); expect <mug> (1) in <fridge> and not <mug> (1) on <fridge> | ''
      target unity; [GRAB] <mug> (1); [PUT] <mug> (1) <fridge> (1); expect <mug> (1) on <fridge> | ''
      target unity; [OPEN] <fridge> (1); [OPEN] <fridge> (1) | wrong-state
      target aist; [CLOSE] <fridge> (1); [CLOSE] <fridge> (1) | wrong-state
      target unity; [CLOSE] <fridge> (1); [OPEN] <fridge> (1); [CLOSE] <fridge> (1) | ''
      target unity; [OPEN] <fridge> (1); [GRAB] <mug> (1); [GRAB] <plate> (1); [CLOSE] <fridge> (1) | no-free-hand
      """)
  void theUnityTargetsFollowTheirSources(String body, String code) {
    assertThat(
            String.join(" ", MarkedSources.codes(MarkedSources.check(MarkedSources.script(body)))))
        .isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({
    "aist, WASH, RINSE",
    "aist, RELEASE, DROP",
    "unity, WALKTO, WALK",
    "symbolic, PICKUP, GRAB",
    "symbolic, LAYDOWN, LIE"
  })
  void anActionThatTheTargetLacksMeansItsEquivalent(String target, String written, String meant) {
    assertThat(
            ActionTable.of(Target.valueOf(target.toUpperCase(Locale.ROOT)))
                .meantBy(written)
                .map(Action::name))
        .contains(meant);
  }

  @Test
  void aRuleSeesThePutThatUnityPerforms() {
    assertThat(
            MarkedSources.codes(
                MarkedSources.check(
                    "scenario V { never n: [PUTIN] <mug> <fridge> } script S for V { target unity [GRAB] <mug> (1) [PUTBACK] <mug> (1) <fridge> (1) }")))
        .containsExactly("forbidden-action");
  }
}
