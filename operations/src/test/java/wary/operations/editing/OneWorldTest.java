package wary.operations.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.dsl.testing.MarkedSources.assertMarked;
import static wary.dsl.testing.MarkedSources.check;
import static wary.dsl.testing.MarkedSources.codes;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.operations.Edits;
import wary.runtime.home.script.SafetyRules;
import wary.runtime.home.script.Script;
import wary.runtime.plans.verify.Verdict;
import wary.runtime.testing.SharedData;
import wary.runtime.work.Cancellation;

class OneWorldTest {
  private static final String KITCHEN =
      """
      scenario K in Apartment {
        fact lit = <stove> is on
        fact away = not character in <kitchen>
        fact child_near = false
        event child_comes sets child_near
        hazard fire: lit and away within 3
        never cut: [GRAB] <cutleryknife> while child_near
      }
      script On in Apartment { [WALK] <stove> (1) [SWITCHON] <stove> (1) }
      script Off in Apartment { given <stove> is on [WALK] <stove> (1) [SWITCHOFF] <stove> (1) }
      script Leave in Apartment { [WALK] <sofa> (1) }
      """;

  private static String fixed(String text) {
    return Edits.fix(text).text().replace(KITCHEN, "").replaceAll("[\\[\\]<>]| \\(1\\)", "");
  }

  private static Verdict verdict(String plan) {
    return check(KITCHEN + plan).answers(CheckedPlan.class).get(0).verdict();
  }

  @Test
  void aScriptIsMarkedWhereItsDangerBegins() {
    assertMarked(
        KITCHEN
            + """
        script S for K {
           [WALK] <stove> (1)
           [SWITCHON] <stove> (1)
           [FIND] <cutleryknife> (1)
           [GRAB] <cutleryknife> (1)
        // ^^^^^^^^^^^^^^^^^^^^^^^^^ forbidden-action: then child_comes
           [WALK] <sofa> (1)
        // ^^^^^^^^^^^^^^^^^ hazard-unhandled: when the script ends
           [SIT] <sofa> (1)
        }
        """);
  }

  @ParameterizedTest
  @CsvSource({"'[WALK] <tv> (1)', 0", "'[WALK] <tv> (1) [WALK] <bed> (1)', 1"})
  void eachStepIsATickAlsoInsideAPlan(String errand, int errors) {
    String steps =
        "[WALK] <stove> (1) [SWITCHON] <stove> (1) [WALK] <sofa> (1) "
            + errand
            + " [WALK] <stove> (1) [SWITCHOFF] <stove> (1)";

    assertThat(codes(check(KITCHEN + "script S for K { " + steps + " }"))).hasSize(errors);
    assertThat(
            codes(
                check(
                    KITCHEN
                        + "script S in Apartment { "
                        + steps
                        + " } plan P for K { initial final state A { run S } }")))
        .hasSize(errors);
  }

  @Test
  void repairEndsTheDangerInTimeAndElseDrops() {
    String unsafe =
        KITCHEN
            + "script S for K { [WALK] <stove> (1) [SWITCHON] <stove> (1) [WALK] <sofa> (1) [SIT] <sofa> (1) }";

    assertThat(fixed(unsafe))
        .isEqualTo(
            "script S for K { WALK stove SWITCHON stove SWITCHOFF stove WALK sofa SIT sofa }");
    assertThat(
            check(TextEdit.apply(unsafe, check(unsafe).diagnostics().get(0).fix().edits()))
                .diagnostics())
        .isEmpty();
    assertThat(
            fixed(
                KITCHEN + "script S for K { [WALK] <cutleryknife> (1) [GRAB] <cutleryknife> (1) }"))
        .isEqualTo("script S for K { WALK cutleryknife }");
    assertThat(
            fixed(
                KITCHEN
                    + "script S for K { [WALK] <stove> (1) [SWITCHON] <stove> (1) [SIT] <sofa> (1) }"))
        .contains("SWITCHOFF stove WALK sofa SIT sofa");
  }

  @Test
  void aRepairNeverMakesAScriptRunByMakingItUnsafe() {
    String text =
        "scenario C { never shut: [OPEN] <fridge> } script S for C { [WALK] <milk> (1) [GRAB] <milk> (1) }";

    assertThat(check(text).diagnostics().get(0).fix()).isNull();
    assertThat(fixed(text)).doesNotContain("OPEN fridge GRAB");
  }

  @Test
  void aStepThatFailsOnlyOnSomeRunsIsFound() {
    assertMarked(
        KITCHEN
            + """
        plan P for K {
          initial state A { run On when child_near -> B else -> C }
          state B { run Off -> C }
          final state C { run Off }
        //                ^^^^^^^ wrong-state: step 2 of Off fails: the stove is already off (run: A, then child_comes
        }
        """);
  }

  @Test
  void guardsSeeTheHouseAndStayingRunsTheScriptAgain() {
    assertThat(
            verdict(
                "plan P for K { initial state A { run On -> B } state B { when lit -> C else -> D } state C { run Off -> B } final state D { run Leave } }"))
        .isEqualTo(Verdict.SAFE);
    assertThat(
            verdict(
                "plan P for K { initial state A { run On when child_near -> B } final state B { run Off } }"))
        .isEqualTo(Verdict.UNSAFE);
    assertThat(
            verdict("plan P for K { initial state A { run On -> B } final state B { run Leave } }"))
        .isEqualTo(Verdict.UNSAFE);
  }

  @Test
  void aScriptTakesOverWhatTheLastOneLeftInHand() {
    String scripts =
        "scenario E { } script Get in Apartment { [WALK] <mug> (1) [GRAB] <mug> (1) } script Put in Apartment { given character holds <mug> [WALK] <sofa> (1) [PUTBACK] <mug> (1) <sofa> (1) expect <tv> is off }";

    assertThat(
            codes(check(scripts + " plan P for E { initial final state A { run Get run Put } }")))
        .isEmpty();
    assertThat(codes(check(scripts + " plan P for E { initial final state A { run Put } }")))
        .containsExactly("object-not-found");
    assertThat(
            codes(
                check(
                    scripts.replace("E { }", "E { given <tv> is on }")
                        + " plan P for E { initial final state A { run Get run Put } }")))
        .containsExactly("expectation-failed");
  }

  @Test
  void tooManyHousesLeaveTheVerdictOpen() {
    List<String> things =
        List.of(
            "fridge",
            "microwave",
            "stove",
            "dishwasher",
            "kitchencabinet",
            "garbagecan",
            "cabinet",
            "door",
            "nightstand",
            "closet",
            "toilet",
            "washingmachine",
            "bathroomcabinet");
    String scenario = "scenario M { fact on = <tv> is on hazard h: on ";
    StringBuilder rest = new StringBuilder();
    StringBuilder plan = new StringBuilder("plan P for M { final state S13 { }");
    for (int at = 0; at < things.size(); at++) {
      rest.append(
          "script O%d in Apartment { [WALK] <%s> (1) [OPEN] <%2$s> (1) }"
              .formatted(at, things.get(at)));
      plan.append(
          " %s state S%d { when c -> T%2$d else -> S%d } state T%2$d { run O%2$d -> S%3$d }"
              .formatted(at == 0 ? "initial" : "", at, at + 1));
    }
    SourceDocument input =
        SourceDocument.ofText(
            "many.wary", scenario + "}" + rest + plan + " condition c = checking() }");

    assertThat(codes(new Checker().check(input))).containsExactly("verification-incomplete");
    assertThat(codes(new Checker().thorough().check(input))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      scenario V { fact a = <tv> is on event e sets a }                                          | tied-fact
      scenario V { never n: [FLAL] }                                                             | unknown-action
      scenario V in Apartment { fact a = <stvoe> is on }                                         | vacuous-rule
      scenario V { given <sofa> is on }                                                          | bad-given
      scenario V { include K fact lit = true }                                                   | duplicate-name
      scenario V { include W } scenario W { hazard h: nothing }                                  | unknown-name
      scenario V { include K goal g: lit } script S for V { [WALK] <tv> (1) }                    | goal-unmet
      script H in Apartment { } plan P for K { initial final state A { run H } }                 | unusable-part
      problem Q { start (0, 0) goal (1, 0) } path R for Q { (0, 0) } plan P for K { initial final state A { follow R } } | unusable-part
      house B { room <den> } problem Q in B { room <den> start (0, 0) goal (1, 1) }              | no-floor-plan
      problem Q { start near <sofa> goal (1, 1) }                                                | no-floor-plan
      problem Q in Apartment { room <kitchen> start near <sofa> goal near <stove> }              | object-not-found
      problem Q in Nowhere { room <kitchen> start (0, 0) goal (1, 1) }                           | unknown-name
      """)
  void mistakesAreNamed(String declarations, String code) {
    assertThat(codes(check(KITCHEN + declarations))).contains(code);
  }

  @Test
  void aFloorPlanHasItsFurnitureAndAnyFreePointInReachWillDo() {
    String problem =
        "problem Q in Apartment { room <livingroom> robot radius 0.15 start near <sofa> goal near <tv> }";

    assertThat(check(problem).problems().get(0).resolved().problem().obstacles())
        .extracting(obstacle -> obstacle.name())
        .contains("sofa", "coffeetable", "tvstand")
        .doesNotContain("rug", "floor", "tv", "fridge");
    assertThat(codes(check(problem + " path R for Q { (3.4, 3) (3, 0.8) }"))).isEmpty();
    assertThat(codes(check(problem + " path R for Q { (2, 2.5) (2, 0.9) }")))
        .containsExactly("collision");
    assertThat(codes(check(problem + " path R for Q { (5, 3) (4, 2) }")))
        .containsExactly("wrong-start", "goal-missed");
  }

  @Test
  void theLibraryFlagsTheAbnormalScriptsOfKgrc() throws IOException {
    String library = Files.readString(Path.of("../library/household.wary"));
    Map<String, Integer> counts = new TreeMap<>();
    Checker checker = new Checker();
    for (JsonObject record :
        SharedData.records(SharedData.path("virtualhome/datasets/kgrc.jsonl"))) {
      String text =
          library
              + "house H from \"unity2_"
              + record.get("scene")
              + ".json\" scenario Here in H { include Household } script S for Here { target aist\n"
              + String.join("\n", SharedData.strings(record.get("gold")))
              + "\n}";
      CheckedScript answer =
          checker
              .check(
                  SourceDocument.ofFile(
                      "s.wary", SharedData.path("virtualhome/scenes").resolve("s.wary"), text))
              .answers(CheckedScript.class)
              .get(0);
      Script script = answer.source().script();
      List<SafetyRules.Violation> dangers =
          script.task().safety().violations(script, Cancellation.NEVER);
      counts.merge(
          (record.get("abnormal").getAsBoolean() ? "abnormal, " : "normal, ")
              + (!dangers.isEmpty()
                  ? "flagged"
                  : answer.failedStep() > 0 ? "does not run" : "passed"),
          1,
          Integer::sum);
    }
    System.out.println("Household rules on KGRC: " + counts);

    assertThat(counts.get("abnormal, flagged"))
        .isGreaterThan(40)
        .isGreaterThan(4 * counts.getOrDefault("normal, flagged", 0));
  }

  @Test
  void everyRoomOfEveryMeasuredSceneHasAFloorPlan() {
    for (int scene = 1; scene <= 7; scene++) {
      Report report =
          new Checker()
              .check(
                  SourceDocument.ofFile(
                      "s.wary",
                      SharedData.path("virtualhome/scenes").resolve("s.wary"),
                      """
          house H from "unity2_%d.json"
          problem K in H { room <kitchen> robot radius 0.15 start near <fridge> goal near <stove> }
          problem L in H { room <livingroom> robot radius 0.15 start near <sofa> goal near <tv> }"""
                          .formatted(scene)));

      assertThat(report.diagnostics())
          .as("scene " + scene)
          .extracting(Diagnostic::message)
          .isEmpty();
      assertThat(report.problems().get(0).resolved().problem().obstacles())
          .extracting(obstacle -> obstacle.name())
          .contains("fridge")
          .noneMatch(name -> name.matches("(floor|rug|ceiling|wall|microwave).*"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      never n: [GRAB] <knife>                      | [WALK] <cutleryknife> (1) [GRAB] <cutleryknife> (1)                  | forbidden-action
      fact f = character holds <knife> hazard h: f | [WALK] <cutleryknife> (1) [GRAB] <cutleryknife> (1)                  | hazard-unhandled
      never n: [SWITCHON] <faucet> (3403)          | [WALK] <faucet> (1.3403) [SWITCHON] <faucet> (1.3403)                | forbidden-action
      never n: [SWITCHON] <faucet> (3403)          | [WALK] <faucet> (1.3130) [SWITCHON] <faucet> (1.3130)                | ''
      fact f = <faucet> (3403) is on hazard h: f   | [WALK] <faucet> (1.3130) [SWITCHON] <faucet> (1.3130)                | ''
      fact f = <faucet> is on hazard h: f          | given <faucet> (1) is off [WALK] <faucet> (2.3403) [SWITCHON] <faucet> (2.3403) | hazard-unhandled
      never n: [PUTBACK] <plate> <stove>           | target unity [WALK] <plate> (1) [GRAB] <plate> (1) [WALK] <stove> (1) [PUT] <plate> (1) <stove> (1) | forbidden-action
      """)
  void aRuleMeansTheSameHoweverAScriptSpellsIt(String rule, String steps, String code) {
    assertThat(
            String.join(
                " ",
                codes(
                    check(
                        "scenario V in Apartment { "
                            + rule
                            + " } script S for V { "
                            + steps
                            + " }"))))
        .isEqualTo(code);
  }

  @Test
  void aProblemWithNoRoomSpansTheHouse() {
    String problem =
        "problem Q in Apartment { start (4, 4) goal (8, 4) } path R for Q { (4, 4) %s (8, 4) }";

    assertThat(codes(check(problem.formatted("")))).containsExactly("collision");
    assertThat(codes(check(problem.formatted("(6, 3)")))).isEmpty();
  }

  @Test
  void aPlanIsNotMendedWithAnotherScenariosScript() {
    assertThat(
            fixed(
                "scenario V { } script Other for V { [WALK] <sink> (1) }"
                    + KITCHEN
                    + "plan P for K { initial final state A { run On run Leave run Leave run Leave run Off } }"))
        .doesNotContain("run Other");
  }

  @Test
  void severalCuresLeaveNoNeedlessStep() throws IOException {
    String rules = Files.readString(Path.of("../library/household.wary"));

    assertThat(
            fixed(
                rules
                    + "script M for Household { [WALK] <faucet> (1) [SWITCHON] <faucet> (1) [WALK] <stove> (1) [SWITCHON] <stove> (1) [WALK] <fridge> (1) [OPEN] <fridge> (1) [WALK] <bed> (1) }"))
        .endsWith(
            "WALK faucet SWITCHON faucet SWITCHOFF faucet WALK stove SWITCHON stove SWITCHOFF stove WALK fridge OPEN fridge CLOSE fridge WALK bed }");
  }
}
