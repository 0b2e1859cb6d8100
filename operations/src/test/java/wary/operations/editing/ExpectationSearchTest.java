package wary.operations.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.script;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.document.SourceDocument;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.results.EditResult;

/** Tests the steps that {@code generate} and {@code fix} find for {@code expect}s alone. */
class ExpectationSearchTest {
  private static final Operations OPERATIONS = new Operations(FrontEnd.SILENT);
  private static final EditOptions OFFLINE = EditOptions.of(CheckOptions.DEFAULT, null);

  private static EditResult generate(String body) {
    return OPERATIONS
        .generate(SourceDocument.ofText("t.wary", script(body)), OFFLINE)
        .results()
        .get(0);
  }

  /** Returns the steps other than walks, without their numbers. */
  private static String actions(EditResult result) {
    return result.checked().steps().stream()
        .filter(step -> !step.startsWith("[WALK]"))
        .map(step -> step.replaceAll("[\\[\\]<>]| \\(.*?\\)", ""))
        .collect(Collectors.joining(", "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          expect <milk> on <desk> ! OPEN fridge, GRAB milk, CLOSE fridge, PUTBACK milk desk
          expect <milk> on <desk>; expect <fridge> is open ! OPEN fridge, GRAB milk, PUTBACK milk desk
          expect <milk> on <desk>; expect not did [CLOSE] ! OPEN fridge, GRAB milk, PUTBACK milk desk
          expect <microwave> is on; expect <mug> in <microwave> ! GRAB mug, OPEN microwave, PUTIN mug microwave, CLOSE microwave, SWITCHON microwave
          given <dishwasher> is on; expect <mug> in <dishwasher> ! GRAB mug, SWITCHOFF dishwasher, OPEN dishwasher, PUTIN mug dishwasher, CLOSE dishwasher, SWITCHON dishwasher
          expect character on <chair>; expect <toaster> is on ! PLUGIN toaster, SWITCHON toaster, SIT chair
          expect <pen> on <bed>; expect did [SWITCHON] <tv> then [PUTBACK] <pen> ! SWITCHON tv, GRAB pen, PUTBACK pen bed
          expect <wine> on <bed>; given <kitchencabinet> is open; expect did [DRINK] <wine> ! GRAB wine, DRINK wine, PUTBACK wine bed
          expect <tv> is on and <radio> is on; expect not did [SWITCHON] <tv> then [SWITCHON] <radio> ! SWITCHON radio, SWITCHON tv
          expect did [SWITCHON] <tv> then [SWITCHON] <tv>; expect <tv> is off ! SWITCHON tv, SWITCHOFF tv, SWITCHON tv, SWITCHOFF tv
          expect <plate> is clean; expect not did [WASH] ! RINSE plate
          expect <sofa> is open or <radio> is on ! SWITCHON radio
          expect did [CUT] <apple> ! GRAB cutleryknife, CUT apple
          given character holds <pen> and character holds <mug>; expect <fridge> is open ! PUTOBJBACK pen, OPEN fridge
          """)
  void doesTheJobAsAPersonWould(String body, String expected) {
    EditResult result = generate(body);

    assertThat(result.ok()).as(result.message()).isTrue();
    assertThat(actions(result)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "expect <mug> in <bedroom>; expect <book> in <bathroom>; expect <towel> in <kitchen>; expect <milk> in <livingroom>",
        "expect all _ of <fridge> on <kitchentable>; expect all _ of <desk> in <fridge>; expect all <lightswitch> is on",
        "expect at least 3 <lightswitch> is on; expect not at least 4 <lightswitch> is on; expect <lightswitch> of <livingroom> is off",
        "expect <lightswitch> (3) is on; expect <lightswitch> (2) is on; expect <lightswitch> (1) is off",
        "expect <apple> on <plate>; expect <apple> in <fridge>",
        "expect character holds <milk> and character holds <wine>; expect character on <sofa>; expect character facing <clock>",
        "target unity; expect <milk> in <microwave>; expect <microwave> is on; expect character is sitting",
        "target aist; expect <plate> is clean; expect did [CUT] _ <apple>",
        "numbering ids; expect <faucet> of <bathroom> is on"
      })
  void meetsThem(String body) {
    EditResult result = generate(body);

    assertThat(result.ok()).as(result.message()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          expect <tv> is on; expect <sofa> is on ! hit no limit, and found no steps that meet '<sofa> is on'
          expect <mug> on <bed>; expect <tv> is on; expect <tv> is off ! meet both '<tv> is on' and '<tv> is off'
          expect <milk> on <desk>; expect not did [OPEN] ! [OPEN] <fridge> is needed, and is forbidden
          expect at least 30 _ on <bed>; expect at least 60 _ on <desk> ! reached its work limit
          """)
  void saysWhyItFails(String body, String words) {
    EditResult result = generate(body);

    assertThat(result.ok()).isFalse();
    assertThat(result.message()).contains(words);
  }

  @Test
  void fixDropsAForbiddenStepAndAddsAMissingOne() {
    String text =
        script(
            "[WALK] <stove> (1); [SWITCHON] <stove> (1); expect not did [SWITCHON] <stove>; expect <stove> is open");
    EditResult result =
        OPERATIONS.fix(SourceDocument.ofText("t.wary", text), OFFLINE).results().get(0);

    assertThat(result.ok()).isTrue();
    assertThat(actions(result)).isEqualTo("OPEN stove");
  }
}
