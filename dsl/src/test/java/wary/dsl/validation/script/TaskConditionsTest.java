package wary.dsl.validation.script;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.codes;
import static wary.dsl.testing.MarkedSources.script;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.validation.report.Report;

/** Tests {@code of}, {@code all}, {@code at least}, {@code _}, {@code did} and {@code facing}. */
class TaskConditionsTest {
  private static final Map<String, String> STEPS =
      Map.of(
          "LIGHT", "[WALK] <lightswitch> (1); [SWITCHON] <lightswitch> (1)",
          "CARRY",
              "[WALK] <mug> (1); [GRAB] <mug> (1); [WALK] <bed> (1); [PUTBACK] <mug> (1) <bed> (1)",
          "IDLE", "[WALK] <tv> (1)");

  private static String expanded(String body) {
    String text = body;
    for (Map.Entry<String, String> steps : STEPS.entrySet()) {
      text = text.replace(steps.getKey(), steps.getValue());
    }
    return script(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          LIGHT ! <lightswitch> of <kitchen> is on and <lightswitch> of <bedroom> is off
          LIGHT ! not all <lightswitch> is on and at least 3 <lightswitch> is not on
          LIGHT ! at least 1 <lightswitch> is on and not at least 2 <lightswitch> is on
          CARRY ! <mug> of <kitchentable> on <bed> and _ of <kitchen> in <bedroom>
          CARRY ! at least 2 _ on <bed> and not <mug> of <bed> on <bed> of <kitchen> or <tv> is off
          CARRY ! did [GRAB] <mug> then [PUTIN] | [PUTBACK] _ <bed> of <bedroom>
          CARRY ! did [WALK] then [WALK] and not did [WALK] then [WALK] then [WALK]
          CARRY ! not did [PUTBACK] then [GRAB] and not did [GRAB] _ of <fridge>
          IDLE  ! all _ of <fridge> in <kitchen> and all _ of <fridge> is not on <desk>
          IDLE  ! <toy> of <box> of <bedroom> in <box> and <faucet> of <sink> in <kitchen>
          IDLE; [TURNTO] <tv> (1) ! character facing <tv> and character is not facing <bed>
          given character facing <tv>; given character near <tv>; [LOOKAT] <tv> (1) ! character is facing <tv>
          given <lightswitch> of <bedroom> is on; IDLE ! not at least 2 <lightswitch> is on and <lightswitch> of <bedroom> is on
          given all <lightswitch> is on; given <lightswitch> of <kitchen> is off; IDLE ! at least 3 <lightswitch> is on and <lightswitch> is off
          given at least 2 <lightswitch> is on; IDLE ! at least 2 <lightswitch> is on and at least 2 <lightswitch> is off
          given all _ of <fridge> on <desk>; IDLE ! at least 10 _ of <desk> on <desk> and not _ in <fridge>
          given <mug> on <desk>; given <mug> of <desk> is dirty; IDLE ! <mug> is dirty
          given <pen> in <sink> of <bathroom>; IDLE ! <pen> in <bathroom>
          """)
  void holdsAndItsNegationFails(String body, String condition) {
    assertThat(check(expanded(body + "; expect " + condition)).diagnostics())
        .noneMatch(Diagnostic::isError);
    assertThat(codes(check(expanded(body + "; expect not (" + condition + ")"))))
        .containsExactly("expectation-failed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          LIGHT; expect all <lightswitch> is off             ! expectation-failed ! true of 3 of 4: the lightswitch in the kitchen (node 31
          LIGHT; expect at least 2 <lightswitch> is on       ! expectation-failed ! true of 1 of 4: the lightswitch in the livingroom
          LIGHT; expect <lightswitch> of <bedroom> is on     ! expectation-failed ! the lightswitch in the bedroom (node 33
          IDLE; expect at least 2 <plate> on <kitchentable>  ! expectation-failed ! has only 1 <plate>
          IDLE; expect <mug> of <bed> on <bed>               ! expectation-failed ! no <mug> starts in or on <bed>
          IDLE; expect did [DRINK]                           ! expectation-failed ! but no step matches [DRINK]
          CARRY; expect did [PUTBACK] then [GRAB] <mug>      ! expectation-failed ! step 4 is [PUTBACK] <mug> <bed>, and no later step matches [GRAB] <mug>
          CARRY; expect not did [GRAB]                       ! expectation-failed ! but step 2 is [GRAB] <mug>
          IDLE; expect character facing <tv>                 ! expectation-failed ! the character is not facing the tv
          IDLE; expect all <piano> is off                    ! object-not-found   ! no <piano>
          IDLE; expect not all _ of <bathtub> on <bed>       ! object-not-found   ! nothing that can be grabbed starts in or on <bathtub>
          IDLE; expect <tv> (1.9) is on                      ! object-not-found   ! no node 9
          IDLE; expect not did [GRAB] <mug> of <desk> (1.9)  ! object-not-found   ! no node 9
          IDLE; expect not did [SWITCHON] <stoev>            ! vacuous-expectation ! did you mean <stove>?
          IDLE; expect not did [SWICHON] <stove>             ! unknown-action     ! [SWITCHON]
          IDLE; expect not did [GRAB] <mug> <desk>           ! syntax             ! [GRAB] takes 1 object
          IDLE; expect at least 0 <tv> is on                 ! out-of-range       ! from 1 up
          IDLE; expect at least 1.5 <tv> is on               ! out-of-range       ! a whole number
          IDLE; expect <mug> of is on                        ! syntax             ! an object such as <tv>
          given did [SLEEP]; IDLE                            ! bad-given          ! 'did'
          given <mug> of <desk> is dirty; given <mug> on <desk>; IDLE ! object-not-found ! no <mug> starts in or on <desk>
          given at least 2 <mug> on <desk>; IDLE             ! bad-given          ! only 1 <mug>
          """)
  void saysWhatFallsShort(String body, String code, String words) {
    Report report = check(expanded(body));

    assertThat(codes(report)).containsExactly(code);
    assertThat(report.diagnostics().get(0).message()).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          never n: [PUTBACK] _ <bed>                       ! forbidden-action
          never n: [GRAB] _ of <kitchentable>              ! forbidden-action
          never n: [GRAB] _ of <fridge>                    !
          never n: [GRAB] <mug> of <desk>                  ! vacuous-rule
          fact f = _ of <kitchen> on <bed> hazard h: f     ! hazard-unhandled
          fact f = all <piano> is on                       ! object-not-found
          fact f = did [SLEEP]                             ! syntax
          """)
  void aScenarioTakesThemToo(String clauses, String code) {
    String steps = STEPS.get("CARRY").replace(';', '\n');
    Report report =
        check("scenario S in Apartment { " + clauses + " }\nscript X for S { " + steps + " }");

    assertThat(codes(report)).containsExactlyElementsOf(Stream.ofNullable(code).toList());
  }

  @Test
  void theNewKeywordsAreStillNames() {
    String text =
        "scenario all { object _, of fact did = true fact then = false goal least: did or then }";

    assertThat(check(text).diagnostics()).isEmpty();
  }

  @Test
  void aLongChainOfPlacesIsRefused() {
    assertThat(codes(check(expanded("IDLE; expect <tv>" + " of <tv>".repeat(5_000) + " is on"))))
        .containsExactly("limit-exceeded");
  }
}
