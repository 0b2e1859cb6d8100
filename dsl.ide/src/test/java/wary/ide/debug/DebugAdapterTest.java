package wary.ide.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DebugAdapterTest extends DebuggerClient {
  private static final String SCRIPT =
      """
      script Milk in Apartment {
        [WALK] <fridge> (1)
        [OPEN] <fridge> (1)
        [FIND] <milk> (1)
        [GRAB] <milk> (1)
        [SIT] <milk> (1)
      }
      """;
  private static final String PLAN =
      """
      scenario K {
        fact lit = <stove> is on
        fact child = false
        event child_comes when not child sets child
        hazard burn: lit and child within 1
      }
      script On in Apartment {
        [WALK] <stove> (1)
        [SWITCHON] <stove> (1)
      }
      plan P for K {
        routine cook {
          checking()
          run On
        }
        initial state A {
          do cook
          -> B
        }
        final state B { }
      }
      """;

  @Test
  void aScriptStopsAtBreakpointsAndItsFailureAndGoesBack() throws Exception {
    assertThat(launch(SCRIPT, Map.of(), 3)).isEqualTo("breakpoint Milk:3");
    assertThat(variables())
        .contains("place=in the kitchen", "right hand=empty", "fridge (3101)=closed");
    assertThat(resume()).startsWith("exception (step 5 of Milk fails").endsWith("Milk:6");
    assertThat(variables()).contains("right hand=milk");
    assertThat(say("character holds <milk> and <fridge> is open")).startsWith("true");

    assertThat(after(adapter.stepBack(new StepBackArguments()))).isEqualTo("step Milk:5");
    assertThat(say("character holds <milk>")).isEqualTo("false (the character holds nothing)");
    assertThat(after(adapter.reverseContinue(new ReverseContinueArguments())))
        .isEqualTo("breakpoint Milk:3");
    assertThat(after(adapter.reverseContinue(new ReverseContinueArguments())))
        .isEqualTo("entry Milk:2");
    assertThat(breakAt(4, 40)).extracting(Breakpoint::isVerified).containsExactly(true, false);
  }

  @Test
  void aWatchOfDidSeesTheStepsSoFarAndOfSeesTheHouseBeforeThem() throws Exception {
    launch(SCRIPT, Map.of(), 4);
    assertThat(say("did [WALK] | [RUN] <fridge> then [OPEN] _")).startsWith("true (step 1 is");
    assertThat(say("did [FIND]")).isEqualTo("false (no step matches [FIND])");

    resume();
    assertThat(say("character holds <milk> of <fridge> and not did [SIT]")).startsWith("true");
    assertThat(say("did [GRAB] _ of <fridge> of <kitchen>")).startsWith("true (step 4 is");
    assertThat(say("all _ of <fridge> in <fridge>")).startsWith("false").contains("milk");
    assertThat(say("at least 1 _ of <fridge> is not in <fridge>")).startsWith("true");
    assertThat(say("at least 2 _ of <fridge> is not in <fridge>")).startsWith("false");
    assertThat(say("character facing <tv>")).startsWith("false (the character is not facing");

    after(adapter.stepBack(new StepBackArguments()));
    assertThat(say("did [GRAB]")).startsWith("false");
  }

  @Test
  void aWatchWithNoMeaningIsRefused() throws Exception {
    launch(SCRIPT, Map.of());

    assertThatThrownBy(() -> say("not all <sofa> of <fridge> is clean"))
        .hasMessageContaining("no <sofa> starts in or on <fridge>");
    assertThatThrownBy(() -> say("not did [GRAP]")).hasMessageContaining("[GRAB]");
    assertThatThrownBy(() -> say("at least 0 <tv> is on")).hasMessageContaining("from 1 up");
    assertThatThrownBy(() -> say("did [WALK] then")).hasMessageContaining("not a condition");
  }

  @Test
  void aPlansWatchMixesItsStepsWithFactsAlsoAfterAnEventIsFired() throws Exception {
    launch(PLAN, Map.of("line", 17), 9);
    assertThat(say("did [WALK] <stove> and not did [SWITCHON] and not lit")).startsWith("true");

    say("fire child_comes");

    assertThat(say("did [WALK] then [WALK]")).startsWith("false (step 1 is [WALK] <stove>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          did [OPEN] then [WALK]        | step 2 is [OPEN] <fridge>, and no later step matches [WALK]
          not did [OPEN] <fridge>       | step 2 is [OPEN] <fridge>
          all _ of <fridge> in <sink>   | that is true of 0 of
          at least 9 <fridge> is open   | this house has only 1 <fridge>
          <fridge> of <kitchen> is closed | the fridge is open
          character facing <tv>         | the character is not facing the tv
          """)
  void aFalseExpectStopsWithItsEvidence(String condition, String evidence) throws Exception {
    String steps = "script S in Apartment {\n[WALK] <fridge> (1)\n[OPEN] <fridge> (1)\n";
    launch(steps + "expect " + condition + "\n}\n", Map.of());

    assertThat(resume()).startsWith("exception (an expect of S is false: " + evidence);
  }

  @Test
  void aVirtualHomeTextIsReadAsTheEditorReadsIt() throws Exception {
    file =
        Files.writeString(folder.resolve("steps.txt"), "[WALK] <tv> (1)\n[SWITCHOFF] <tv> (1)\n");
    adapter.launch(Map.of("program", file.toString())).join();

    assertThat(after(adapter.configurationDone(new ConfigurationDoneArguments())))
        .startsWith("entry")
        .endsWith(":1");
    assertThat(resume()).startsWith("exception").endsWith(":2");
  }

  @Test
  void aPlanIsSteppedIntoItsRoutinesAndScripts() throws Exception {
    assertThat(launch(PLAN, Map.of("line", 17))).isEqualTo("entry A:16");
    assertThat(List.of(stepIn(), stepIn(), stepIn(), stepIn()))
        .containsExactly(
            "step A:17", "step cook:13 A:17", "step cook:14 A:17", "step On:8 cook:14 A:17");
    assertThat(after(adapter.stepOut(new StepOutArguments()))).isEqualTo("step A:18");
    assertThat(after(adapter.stepBack(new StepBackArguments()))).isEqualTo("step A:17");
    assertThat(after(adapter.next(new NextArguments()))).isEqualTo("step A:18");
    assertThat(say("lit and not (child or burn)")).isEqualTo("true");
    assertThat(resume()).isEqualTo("end");
    assertThat(output.get(output.size() - 1)).contains("violates no rule");
  }

  @Test
  void aFiredEventChangesTheRestOfTheRun() throws Exception {
    assertThat(launch(PLAN, Map.of("answer", "P"), 8)).startsWith("breakpoint On:8");
    assertThatThrownBy(() -> say("fire child_come"))
        .hasMessageContaining("did you mean child_comes");
    assertThatThrownBy(() -> say("lit and")).hasMessageContaining("not a condition");

    say("fire child_comes");

    assertThat(resume()).isEqualTo("exception (this run violates burn) A:18");
    assertThat(variables()).contains("burn=ACTIVE", "child=true");
    assertThatThrownBy(() -> say("fire child_comes")).hasMessageContaining("it needs not child");
  }

  @Test
  void aCounterexampleIsReplayed() throws Exception {
    assertThat(launch(PLAN, Map.of("answer", "P", "counterexample", 0, "stopOnEntry", false)))
        .startsWith("exception (this run violates burn)");
    assertThat(output).anyMatch(line -> line.contains("then child_comes happens"));
  }

  @Test
  void aPathStopsAtItsCollision() throws Exception {
    assertThat(
            launch(
                "problem H { start (0, 0) goal (4, 0) obstacle box circle (3, 0) radius 0.5 }\npath P for H {\n(0, 0)\n(2, 0)\n(4, 0) }",
                Map.of(),
                4))
        .isEqualTo("breakpoint P:4");
    assertThat(variables()).contains("time=1", "clearance=0.5 from box");
    assertThat(resume()).contains("touches box").endsWith("P:5");
  }

  @Test
  void whatCannotRunIsRefusedWithItsCause() {
    assertThatThrownBy(() -> launch("script S in Apartment { [WALK }", Map.of()))
        .hasMessageContaining("line 1 has a syntax error");
    assertThatThrownBy(() -> launch("script S in Apartment { }", Map.of()))
        .hasMessageContaining("no steps yet");
    assertThatThrownBy(
            () -> adapter.launch(Map.of("program", folder.resolve("none.wary").toString())).join())
        .hasMessageContaining("cannot read");
  }

  @Test
  void aWatchMixesTheHouseWithFacts() throws Exception {
    launch(PLAN, Map.of("answer", "P"));

    assertThat(say("not child and (<stove> is on or character in <livingroom>)"))
        .startsWith("true (the stove is off");
    assertThat(say("child or <stove> (1) is not off")).startsWith("false");
  }

  @Test
  void aLaunchWithAnUnknownEventIsRefused() {
    assertThatThrownBy(() -> launch(PLAN, Map.of("answer", "P", "events", List.of("child_goes"))))
        .hasMessageContaining("expected child_comes");
  }

  private static final String TIMED =
      """
      scenario S {
        tick = 10 s
        fact charge = unknown from 0 to 100
        fact held = false
        duration grasping() = 30 s
        effect grasping() sometimes sets held
        effect grasping() sets charge -= 5
        hazard slow: not held within 5 min
        goal got: held at end
      }
      plan P for S {
        initial state Try {
          grasping()
          when held -> Done
          after 2 tries -> Done
        }
        final state Done { }
      }
      """;

  private String stepOver() throws InterruptedException {
    return after(adapter.next(new NextArguments()));
  }

  @Test
  void aLongActionIsSteppedIntoByTicksAndOverAsAWhole() throws Exception {
    launch(TIMED, Map.of("set", Map.of("charge", 50), "outcomes", List.of("fail")), 13);
    assertThat(variables()).contains("charge=50", "time=0 s", "grasping() sets held=fail", "try=1");

    assertThat(stepIn()).isEqualTo("step Try:13");
    assertThat(variables())
        .contains(
            "time=10 s",
            "under way=grasping(), in tick 2 of 30 s (3 ticks)",
            "slow active for=10 s (1 tick), violated at 5 min (30 ticks)");
    assertThat(stepOver()).isEqualTo("step Try:14");
    assertThat(variables()).contains("time=30 s", "charge=45", "grasping() sets held=fail");
    assertThat(say("charge < 46 and not held")).isEqualTo("true (charge is 45)");
    assertThat(resume()).isEqualTo("breakpoint Try:13");
    assertThat(variables()).contains("try=2", "grasping() sets held=ok");
    assertThat(resume()).isEqualTo("end");
  }

  @Test
  void theUserDecidesWhetherAnEffectHappens() throws Exception {
    launch(TIMED, Map.of());
    assertThatThrownBy(() -> say("outcome fail")).hasMessageContaining("stop at the action");
    stepIn();
    say("outcome fail");
    breakAt(13);
    assertThat(resume()).isEqualTo("breakpoint Try:13");

    SetVariableArguments arguments = new SetVariableArguments();
    arguments.setVariablesReference(
        Arrays.stream(adapter.scopes(new ScopesArguments()).join().getScopes())
            .filter(scope -> scope.getName().equals("Outcomes"))
            .findFirst()
            .orElseThrow()
            .getVariablesReference());
    arguments.setName("grasping() sets held");
    arguments.setValue("fail");
    adapter.setVariable(arguments).join();
    assertThat(resume()).startsWith("exception (this run violates slow and got)");
  }

  @Test
  void aCounterexampleIsReplayedWithItsFailuresUntilTheUserTakesOver() throws Exception {
    launch(TIMED, Map.of("counterexample", 1));
    assertThat(resume()).startsWith("exception (this run violates slow and got)");
    assertThat(output).filteredOn(line -> line.contains("fails to set held")).hasSize(2);

    breakAt(13);
    after(adapter.reverseContinue(new ReverseContinueArguments()));
    say("outcome ok");
    assertThat(resume()).isEqualTo("end");
  }

  @Test
  void anOutcomeIsOkOrFail() {
    assertThatThrownBy(() -> launch(TIMED, Map.of("outcomes", List.of("okay"))))
        .hasMessageContaining("takes \"fail\" and \"ok\"");
  }
}
