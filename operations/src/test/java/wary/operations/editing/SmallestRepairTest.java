package wary.operations.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.edits.TextEdit;
import wary.dsl.testing.MarkedSources;
import wary.operations.Edits;
import wary.operations.results.EditResult;
import wary.runtime.home.repair.StepChange;

class SmallestRepairTest {
  private static EditResult fix(String text) {
    return Edits.fix(text).results().get(0);
  }

  private static String gist(EditResult result) {
    return String.join("; ", Edits.script(result).steps()).replaceAll("[\\[\\]<>]| \\(1\\)", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [WALK] <fridge> (1); [FIND] <milk> (1); [GRAB] <milk> (1); [OPEN] <fridge> (1) | WALK fridge; FIND milk; OPEN fridge; GRAB milk | MOVE
      [WALK] <tv> (1); [SWITCHOFF] <tv> (1); [SWITCHON] <tv> (1)                     | WALK tv; SWITCHON tv; SWITCHOFF tv             | MOVE
      [WALK] <plate> (1); [WATCH] <plate> (1)                                        | WALK plate; TURNTO plate; LOOKAT plate         | REPLACE
      [WALK] <travel_mug> (1); [GRAB] <travel_mug> (1)                               | WALK mug; GRAB mug                             | REPLACE
      [SIT] <sofa> (1); [WALK] <sofa> (1)                                            | WALK sofa; SIT sofa                            | MOVE
      [WALK] <fridge> (1); [GRAB] <milk> (1); [OPEN] <fridge> (1)                    | WALK fridge; OPEN fridge; WALK milk; GRAB milk | MOVE
      [WALK] <fan> (1); [SWITCHON] <fan> (1)                                         | WALK stovefan; SWITCHON stovefan               | REPLACE
      [WALK] <sofa> (1); [WALK] <pineapple> (1)                                      | WALK sofa                                      | DROP
      [WALK] <sofa> (1); [WALK] <submarine> (1)                                      | WALK sofa                                      | DROP
      """)
  void takesTheSmallestEditAndGivesItsReason(String steps, String expected, StepChange.Kind kind) {
    EditResult result = fix(MarkedSources.script(steps));

    assertThat(gist(result)).isEqualTo(expected);
    assertThat(result.ok()).isTrue();
    assertThat(Edits.script(result).edits())
        .anyMatch(change -> change.kind().equals(kind.word()))
        .noneMatch(change -> change.reason().isBlank());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      <tv> is on                                                    | 2
      character is sitting and <tv> (1) is on                       | 4
      <milk> on <kitchentable> and <fridge> is closed               | 7
      <plate> in <microwave> and <microwave> is on                  | 7
      <book> in <kitchen> and character in <bedroom>                | 5
      character holds <mug> or <submarine> is on                    | 2
      not <milk> in <fridge> and not character holds <milk>         | 7
      <apple> on <sofa> and <mug> on <sofa>                         | 8
      <plate> in <dishwasher> and <mug> in <dishwasher>             | 12
      <apple> on <plate> and <plate> on <coffeetable>               | 8
      character near <sink> and character in <bathroom>             | 1
      character on <bed> and character is lying                     | 2
      """)
  void aSearchMeetsExpectationsInFewSteps(String expectation, int most) {
    String text = MarkedSources.script("[WALK] <bathroom> (1) // first; expect " + expectation);

    EditResult result = fix(text);

    assertThat(result.summary().reason()).as(result.text()).isNull();
    assertThat(Edits.script(result).steps()).as(result.text()).hasSizeLessThanOrEqualTo(1 + most);
    assertThat(result.text())
        .contains("[WALK] <bathroom> (1) // first\n  [")
        .endsWith("\n  expect " + expectation + "\n}");
    assertThat(
            MarkedSources.check(
                    TextEdit.apply(
                        text, MarkedSources.check(text).diagnostics().get(0).fix().edits()))
                .answers()
                .get(0)
                .ok())
        .isTrue();
  }

  @Test
  void whatCannotBeMetIsLeftAlone() {
    EditResult result =
        fix(MarkedSources.script("[WALK] <tv> (1); expect <tv> is on and <tv> is off"));

    assertThat(result.summary().reason()).isEqualTo("expectation-failed");
    assertThat(Edits.script(result).steps()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [GRAB] <plate> (1); [PUTBACK] <plate> (1) <desk> (1); [SIT] <sofa> (1); [WATCH] <tv> (1); [WALK] <bed> (1) |
      [PUTBACK] <plate> (1) <desk> (1)                                                                          | object-not-found
      [SIT] <tv> (1)                                                                                            | missing-property
      [WALK] <bed> (1); [LIE] <bed> (1)                                                                         | action-not-in-target
      """)
  void unityWalksTheLastStretchItself(String steps, String code) {
    assertThat(
            MarkedSources.codes(
                MarkedSources.check(MarkedSources.script("target unity; " + steps))))
        .containsExactlyElementsOf(Stream.ofNullable(code).toList());
  }

  @Test
  void aSeatThatIsTakenGivesWayToAnother() {
    String house = "house H { room <den> { <chair> { on <book> } <chair> } } ";

    assertThat(
            gist(
                fix(
                    house
                        + "script S in H { numbering ids [WALK] <chair> (3) [SIT] <chair> (3) }")))
        .endsWith("WALK chair (5); SIT chair (5)");
  }

  @Test
  void aFullHandLetsGoOfWhatIsNotExpected() {
    assertThat(
            Edits.script(
                    fix(
                        MarkedSources.script(
                            "given character holds <mug> and character holds <apple>; [WALK] <tv> (1); expect character holds <book> and character holds <mug>")))
                .steps())
        .hasSizeBetween(4, 5);
  }

  @Test
  void anApplianceIsLoadedBeforeItIsStarted() {
    assertThat(
            gist(
                fix(
                    MarkedSources.script(
                        "[WALK] <tv> (1); expect <milk> in <microwave> and <microwave> is on"))))
        .endsWith("SWITCHON microwave");
  }
}
