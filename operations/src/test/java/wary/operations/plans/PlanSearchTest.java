package wary.operations.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.operations.Edits;
import wary.operations.results.EditResult;

/** Fixes plans offline, as a front end does. */
class PlanSearchTest {
  private static final String DOOR =
      """
      scenario S {
        object door, hall, study, cup, tap
        person child
        fact open = false
        fact noise = unknown
        effect opening(door) sets open
        effect closing(door) sets not open
        %s
      }
      """;
  private static final String CHILD =
      DOOR.formatted(
          """
          fact near = unknown
          event leaves when near eventually sets not near
          event comes sets near
          sensor monitoring(child) = near
          never bump: pushing(cup) while near
          """);
  private static final String STOVE =
      """
      script Light in Apartment { [WALK] <stove> (1) [SWITCHON] <stove> (1) }
      script Rest in Apartment { [WALK] <sofa> (1) [SIT] <sofa> (1) }
      scenario S in Apartment {
        start in <kitchen>
        hazard fire: <stove> is on and not character in <kitchen> within 1
        goal warm: <stove> is on
        goal rested: character is sitting at end
      }
      """;

  private static EditResult fix(String text) {
    return Iterables.getLast(Edits.fix(text).results());
  }

  private static String fixed(String text) {
    EditResult result = fix(text);
    assertThat(result.ok()).as(result.message()).isTrue();
    return result.text();
  }

  private static String patrol(String second, String last) {
    return """
        plan P for S {
          initial state A { checking(hall) -> B }
          state B { %s -> C } // fresh air
          state C { checking(study) -> D }
          state D { checking(cup) -> E }
          state E { checking(hall) -> F }
          state F { checking(study) -> G }
          state G { checking(cup) -> H }
          %s
        }"""
        .formatted(second, last);
  }

  @Test
  void aPatrolThatLacksOneActionGainsOnlyThat() {
    String scenario = DOOR.formatted("hazard draught: open");

    assertThat(fixed(scenario + patrol("opening(door)", "final state H { checking(hall) }")))
        .isEqualTo(patrol("opening(door)", "final state H { checking(hall) closing(door) }"));
  }

  @Test
  void anEventThatCanComeAtAnyTimeIsAnsweredOnlyAsOftenAsItsDeadlineAsks() {
    String scenario = DOOR.formatted("event gust sets open hazard draught: open within 4");

    EditResult result = fix(scenario + patrol("checking(tap)", "state H { checking(hall) -> A }"));

    assertThat(result.notes())
        .containsExactlyInAnyOrder(
            "inserted closing(door) at the end of D", "inserted closing(door) at the end of H");
  }

  @Test
  void twoActionsInTheWrongOrderChangePlaces() {
    String scenario = DOOR.formatted("never stuck: pushing(cup) while not open");

    assertThat(
            fixed(
                scenario + "plan P for S { initial final state A { pushing(cup) opening(door) } }"))
        .isEqualTo("plan P for S { initial final state A { opening(door) pushing(cup) } }");
  }

  @Test
  void aRoutineIsRepairedInItsOwnBody() {
    String plan =
        "plan P for S { routine go { pushing(cup) closing(door) pushing(cup) } initial final state A { opening(door) do go } }";
    String scenario =
        DOOR.formatted("never stuck: pushing(cup) while not open goal shut: not open at end");

    assertThat(fixed(scenario + plan))
        .contains(
            "routine go { pushing(cup) pushing(cup) closing(door) }", "A { opening(door) do go }");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void aForbiddenActionWaitsForItsReadingAndKeepsItsComments(String lineEnd) {
    String plan =
        """
        plan P for S {
          condition close = monitoring(child)
          initial state Go {
            grasping(cup)
            // the risky part
            pushing(cup) // slowly
            -> Done
          }
          final state Done { checking(hall) }
        }""";

    assertThat(fixed((CHILD + plan).replace("\n", lineEnd)))
        .isEqualTo(
            """
            plan P for S {
              condition close = monitoring(child)
              initial state Go {
                grasping(cup)
                -> WaitBeforePushingCup
              }
              state WaitBeforePushingCup {
                when not close -> PushingCup
              }
              state PushingCup {
                // the risky part
                pushing(cup) // slowly
                -> Done
              }
              final state Done { checking(hall) }
            }"""
                .replace("\n", lineEnd));
  }

  @Test
  void aWaitBeforeTheFirstActionBecomesTheInitialState() {
    assertThat(fixed(CHILD + "plan P for S {\n  initial final state A { pushing(cup) }\n}"))
        .isEqualTo(
            """
            plan P for S {
              initial state WaitBeforePushingCup {
                when not near -> A
              }
              final state A { pushing(cup) }
            }""");
  }

  @Test
  void aRetryThatCanFailForEverGetsATimeout() {
    String scenario =
        DOOR.formatted(
            """
            fact held = false
            fact helped = false
            effect grasping(cup) sometimes sets held
            effect calling_for_help() sets helped
            goal done: held or helped at end
            """);

    assertThat(
            fixed(
                scenario
                    + "plan P for S { initial state A { grasping(cup) when held -> B } final state B { delivering(cup) } }"))
        .containsSubsequence(
            "grasping(cup)", "when held -> B", "after 3 tries", "calling_for_help()")
        .contains("delivering(cup)")
        .doesNotContain("noise");
  }

  @Test
  void aPlanRetriesAnActionWhereNoEventCouldEndAWait() {
    String scenario =
        DOOR.formatted(
            "fact full = false effect loading(cup) sometimes sets full never dry: wiping(hall) while not full");

    assertThat(
            fix(scenario
                    + "plan P for S { initial state Fill { loading(cup) -> Go } final state Go { wiping(hall) } }")
                .notes())
        .containsExactly("added 'when not full -> Fill' to Fill");
  }

  @Test
  void aTimeoutThatMissesADeadlineGetsShorter() {
    String plan =
        "plan P for S { initial state A { opening(door) -> B } state B { after %s -> C } final state C { closing(door) } }";

    assertThat(
            fixed(
                DOOR.formatted("tick = 1 min hazard cold: open within 10 min")
                    + plan.formatted("15 min")))
        .isEqualTo(plan.formatted("8 min"));
  }

  @Test
  void anActionIsNotHiddenInAStateThatNoRunEnters() {
    String scenario = DOOR.formatted("duration = 3 hazard cold: open within 2");

    assertThat(
            fix(scenario + "plan P for S { initial final state A { opening(door) closing(door) } }")
                .ok())
        .isFalse();
  }

  @Test
  void aMovedActionTakesItsCommentsAlongAndTabsStayTabs() {
    String plan =
        "plan P for S {\n\tinitial final state A {\n\t\twiping(hall)\n\t\tpushing(cup) /* one */ // two\n\t}\n}";

    assertThat(fixed(CHILD + plan))
        .contains("state PushingCup {\n\t\tpushing(cup) /* one */ // two\n\t}")
        .doesNotContain("\t ");
  }

  @Test
  void anActionIsRemovedOnlyIfNothingAllowsIt() {
    String scenario =
        DOOR.formatted("never spill: pushing(cup) never gust: wiping(hall) while not open");

    assertThat(
            fixed(
                scenario + "plan P for S { initial final state A { pushing(cup) wiping(hall) } }"))
        .isEqualTo("plan P for S { initial final state A { opening(door) wiping(hall) } }");
  }

  @Test
  void aPlanThatDoesNothingIsNeverAnOkResult() {
    String scenario = DOOR.formatted("never spill: pushing(cup)");

    assertThat(
            fix(scenario + "plan P for S { initial final state A { pushing(cup) } }")
                .summary()
                .reason())
        .isEqualTo("no-plan-found");
    assertThat(fix(scenario + "plan P for S { initial final state A { } }").summary().reason())
        .isEqualTo("plan-does-nothing");
    assertThat(
            Edits.generate(null, scenario + "plan P for S { }").results().get(0).summary().reason())
        .isEqualTo("plan-does-nothing");
  }

  @Test
  void inAHouseTheMissingScriptIsWrittenAndChecksOnItsOwn() {
    String text = fixed(STOVE + "plan P for S { initial final state A { run Light run Rest } }");

    assertThat(text)
        .isEqualTo(
            """
            plan P for S { initial final state A { run Light run PSwitchOffStove run Rest } }

            script PSwitchOffStove in Apartment {
              given <stove> is on
              [WALK] <stove> (1)
              [SWITCHOFF] <stove> (1)
            }""");
    assertThat(Edits.fix(STOVE + text).results()).hasSize(4).allMatch(EditResult::ok);
  }

  @Test
  void twoPlansInOneFileEachGetTheirScript() {
    String plan = "plan %s for S { initial final state A { run Light run Rest } }\n";

    assertThat(Edits.fix(STOVE + plan.formatted("P") + plan.formatted("Q")).results())
        .allMatch(EditResult::ok)
        .last()
        .matches(result -> result.text().contains("script QSwitchOffStove"));
  }

  @Test
  void inAHouseAHoleIsFilledWithScripts() {
    EditResult result =
        Iterables.getLast(Edits.generate(null, STOVE + "plan P for S { }").results());

    assertThat(result.ok()).as(result.message()).isTrue();
    assertThat(result.text()).containsSubsequence("run Light", "run PSit", "script PSit");
  }
}
