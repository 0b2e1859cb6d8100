package wary.dsl.validation.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.dsl.testing.MarkedSources;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.Report;
import wary.runtime.plans.verify.Verdict;

class PlanValidatorTest {
  private static String source(String scenario, String plan) {
    return "scenario W { object hot_pot, hotpot, door fact a = false fact b = false "
        + scenario
        + " }\nplan P for W { "
        + plan
        + " }";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '\'',
      textBlock =
          """
      never r: opening(hot_pot)                                   ; initial final state S { opening("Hot Pot", door) }        ; r
      never r: opening(hot_pot)                                   ; initial final state S { opening(hotpot) opening() }       ; ''
      never r: opening|closing("DOOR")                            ; routine x { closing(door) } routine y { do x } initial final state S { do y } ; r
      effect opening() sets a, not a hazard r: a                  ; initial final state S { opening() }                       ; ''
      effect opening() sets a effect opening() when a sets b hazard r: b ; initial final state S { opening() }                ; ''
      effect opening() sets a effect closing() sets not a hazard r: a within 1 goal g: a ; initial final state S { opening() closing() } ; g
      effect opening() sets a never r: opening() while a          ; initial final state S { opening() }                       ; ''
      effect opening() sets a never r: opening() while a          ; initial state S { opening() }                             ; r
      event e sets a hazard r: a                                  ; initial final state S { }                                 ; ''
      event e sets a goal r: a                                    ; initial state S { when a -> T } final state T { }         ; r
      event e eventually sets a goal r: a                         ; initial state S { when a -> T } final state T { }         ; ''
      event e eventually sets a hazard r: not a within 900        ; initial state S { when a -> T } final state T { }         ; r
      event e when b eventually sets a effect opening() sets b effect closing() sets not b goal r: a ; initial state S { opening() -> T } state T { closing() -> S } ; r
      effect opening() sets a effect closing() sets not a hazard r: a ; initial state S { opening() -> T } state T { closing() -> S } ; ''
      effect opening() sets a hazard r: not a within 2            ; initial state S { -> T } final state T { opening() }      ; ''
      effect opening() sets a hazard r: not a within 1            ; initial state S { -> T } final state T { opening() }      ; r
      never r: opening() sensor checking(door) = a                ; condition c = checking(door, "x") initial state S { when c -> T } final state T { opening() } ; ''
      never r: opening() sensor checking(door) = a                ; condition c = checking() initial state S { when c -> T } final state T { opening() } ; r
      never r: opening()                                          ; condition c = checking() initial state S { when c and not c -> T } final state T { opening() } ; ''
      never r: checking()                                         ; condition c = checking() initial state S { when c -> T } final state T { } ; ''
      fact u = unknown hazard r: u or false                       ; initial final state S { }                                 ; r
      """)
  void aTickMeansWhatTheLanguageSays(String scenario, String plan, String violated) {
    CheckedPlan found = MarkedSources.plan(source(scenario, plan));

    assertThat(String.join(",", MarkedSources.violated(found))).isEqualTo(violated);
    assertThat(found.verdict()).isEqualTo(violated.isEmpty() ? Verdict.SAFE : Verdict.UNSAFE);
  }

  @Test
  void withNoRulesAPlanIsUnchecked() {
    assertThat(MarkedSources.plan(source("", "initial final state S { opening() }")).verdict())
        .isEqualTo(Verdict.UNCHECKED);
  }

  @Test
  void aCutSearchIsIncompleteUntilItIsAskedFor() {
    String facts =
        IntStream.range(0, 17)
            .mapToObj(index -> "fact u" + index + " = unknown ")
            .collect(Collectors.joining());
    String all =
        IntStream.range(0, 17).mapToObj(index -> " and u" + index).collect(Collectors.joining());
    String text =
        source(
            facts + "effect closing() sets a  hazard r: a" + all,
            "initial state S { when a -> S -> T } final state T { wiping() }");

    assertThat(MarkedSources.codes(MarkedSources.check(text)))
        .containsExactly("verification-incomplete");
    assertThat(MarkedSources.plan(text).verdict()).isEqualTo(Verdict.INCOMPLETE);
    Report thorough = new Checker().thorough().check(SourceDocument.ofText("test.wary", text));
    assertThat(MarkedSources.codes(thorough)).containsExactly("dead-transition");
    assertThat(thorough.answers(CheckedPlan.class).get(0).explored().verification().explored())
        .isEqualTo(2 << 17);
  }

  @Test
  void routinesThatDoubleReachALimit() {
    String routines =
        IntStream.range(0, 80)
            .mapToObj(
                index -> "routine r" + (index + 1) + " { do r" + index + " do r" + index + " } ")
            .collect(Collectors.joining());

    assertThat(
            MarkedSources.codes(
                MarkedSources.check(
                    source(
                        "",
                        "routine r0 { opening() } "
                            + routines
                            + "initial final state S { do r80 }"))))
        .containsExactly("limit-exceeded");
  }

  @Test
  void marksEachViolationAndTellsItsRun() {
    String text =
        """
        scenario W {
          fact near = true
          event returns sets near
          effect pushing() sets not near
          hazard burn: near
          never scald: lifting() while near
        }
        plan P for W {
          initial state Push { pushing() -> Lift }
          final state Lift { lifting() }
        //            ^^^^ hazard-unhandled: 'burn' can be active when the plan ends
        //                   ^^^^^^^^^ forbidden-action: (run: Push, then returns -> Lift)
        }
        """;

    MarkedSources.assertMarked(text);
    assertThat(MarkedSources.check(text).diagnostics().get(1).trace())
        .extracting(Diagnostic.TraceLine::text)
        .containsExactly(
            "tick 1, Push: pushing() (now not near); then returns happens (now near)",
            "tick 2, Lift: lifting() VIOLATES scald; burn is active; the run ends, which VIOLATES burn");
  }

  @Test
  void marksWhatIsUnusedOrCanReturn() {
    MarkedSources.assertMarked(
        """
        scenario W { fact a = false fact b = false event e sets a effect closing() sets not a hazard h: a within 2 }
        plan P for W {
          initial state S {
            when b -> Never
        //  ^^^^^^^^^^^^^^^ dead-transition
            -> Done
          }
          final state Never { }
        //            ^^^^^ unreachable-state
          final state Done { closing() }
        //            ^^^^ hazard-can-return: comes back if e happens
        }
        """);
  }

  @Test
  void marksFaultsOfForm() {
    MarkedSources.assertMarked(
        """
        scenario W { level 5 }
        //                 ^ out-of-range
        plan P for W {
          routine r { do r }
        //            ^^^^ recursive-routine
          initial state S { flying() }
        //              ^ dead-end
        //                  ^^^^^^ unknown-action
          initial final state T { -> S }
        //^^^^^^^ several-initial-states
        //                        ^^^^ final-state-continues
        }
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '\'',
      textBlock =
          """
      initial final state S { wipe(door) }      ; write wiping            ; wiping(door)
      initial final state S { flying(door) }    ; declare the action      ; action flying
      initial state S { -> Rest }               ; create the state Rest   ; final state Rest { }
      initial final state S { wiping(cat) }     ; declare the animal cat  ; animal cat
      initial final state S { wiping(cat) }     ; write "cat" as a string ; wiping("cat")
      final state S { }                         ; make S                  ; initial final state S
      initial state S { wiping() }              ; make S final            ; initial final state S
      """)
  void aQuickFixLeavesNothingWrong(String plan, String summary, String expected) {
    String text = source("", plan);
    QuickFix fix =
        MarkedSources.check(text).diagnostics().stream()
            .flatMap(diagnostic -> diagnostic.fixes().stream())
            .filter(each -> each.summary().startsWith(summary))
            .findFirst()
            .orElseThrow();

    String fixed = TextEdit.apply(text, fix.edits());

    assertThat(fixed).contains(expected);
    assertThat(MarkedSources.codes(MarkedSources.check(fixed))).isEmpty();
  }

  @Test
  void everyBlockMayHaveOneDescription() {
    assertThat(
            MarkedSources.codes(
                MarkedSources.check(
                    source(
                            "",
                            "routine r { description \"a\" wiping() } initial state S { do r -> T description \"b\" } final state T { description \"c\" description \"d\" }")
                        + " house H { room <hall> { description \"e\" <box> } }")))
        .containsExactly("duplicate-clause");
  }
}
