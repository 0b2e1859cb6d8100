package wary.operations.environment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.dsl.document.SourceDocument;
import wary.dsl.lowering.Apartment;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.stepping.ThingNamer;
import wary.runtime.home.world.Thing;

class EnvironmentTest {
  static final Operations OPERATIONS = new Operations(FrontEnd.SILENT);
  private static final EnvironmentOptions.Source APARTMENT =
      new EnvironmentOptions.Named("Apartment");
  private static final String TWO_PLATES =
      "house H { room <kitchen> { <fridge> { in <plate> } <kitchentable> { on <plate> } } }";

  private static Environment expecting(String... goals) {
    return OPERATIONS.open(new EnvironmentOptions(APARTMENT, List.of(), List.of(goals), null));
  }

  static Environment declared(String text) {
    return OPERATIONS.open(
        EnvironmentOptions.of(
            new EnvironmentOptions.Declared(SourceDocument.ofText("text", text), null)));
  }

  static Environment after(Environment start, List<String> lines) {
    Environment now = start;
    for (String line : lines) {
      Environment.Transition taken = now.step(line);
      assertThat(taken.result().message()).as(line).isEqualTo("ok");
      now = taken.next();
    }
    return now;
  }

  @Test
  void aFailedStepChangesNothingAndItsFixMendsIt() {
    Environment start = expecting("character holds <milk>");
    Environment.Transition failed = start.step("[GRAB] <milk> (1)");
    assertThat(failed.result().code()).isEqualTo("object-not-found");
    assertThat(failed.next()).isSameAs(start);
    Environment.Fix fix = start.fix("[GRAB] <milk> (1)");
    assertThat(fix.replaces()).isFalse();
    assertThat(after(start, fix.lines()).step("[GRAB] <milk> (1)").result())
        .isEqualTo(new StepResult(true, null, "ok", true, 1, 1, List.of()));
    assertThat(start.fix("[WALKK] <sofa> (1)"))
        .isEqualTo(new Environment.Fix(List.of("[WALK] <sofa> (1)"), true));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "hello",
        "# note",
        "[WALK] <sofa>",
        "[WALK] <sofa> (1)\n[SIT] <sofa> (1)",
        "[WALK] <sofa> (1), [SIT] <sofa> (1)"
      })
  void whatIsNotOneStepIsRefused(String line) {
    assertThat(expecting().step(line).result().code()).isEqualTo("syntax");
  }

  @Test
  void readsMarkupButOnlyOneCharacter() {
    assertThat(expecting().step("1. <char0> [Walk] <sofa> (1)").result().ok()).isTrue();
    assertThat(expecting().step("<char1> [Walk] <sofa> (1)").result().code())
        .isEqualTo("action-not-in-target");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<milk> is",
        "<tv> is on [WALK] <tv> (1)",
        "<tv> is on } script B {",
        "<tv> is blue",
        "<tv> is on\nand"
      })
  void aBadConditionIsNamed(String goal) {
    assertThatThrownBy(() -> expecting("<tv> is on", goal))
        .isInstanceOf(EnvironmentException.class)
        .hasMessageContaining(goal);
  }

  @Test
  void warnsOfAGoalAboutNothing() {
    assertThat(expecting("<mlik> on <kitchentable>").warnings())
        .singleElement()
        .asString()
        .contains("mlik");
  }

  @Test
  void remembersOnlyWhatADidNeeds() {
    Environment now = expecting("did [WALK] <sofa> then [WALK] <fridge>", "not did [SIT] _");
    now = after(now, List.of("[WALK] <fridge> (1)", "[WALK] <sofa> (1)"));
    assertThat(now.status().goalsMet()).isEqualTo(1);
    now = after(now, List.of("[WALK] <fridge> (1)", "[WALK] <sofa> (1)"));
    assertThat(now.status().done()).isTrue();
    assertThat(now.step("[SIT] <sofa> (1)").result().done()).isFalse();
    assertThat(now.reset().status().goalsMet()).isEqualTo(1);
  }

  @Test
  void aNameKeepsItsThingWhereAWholeScriptWouldChooseAgain() {
    Environment start = declared(TWO_PLATES);
    List<String> lines = List.of("[WALK] <plate> (1)", "[GRAB] <plate> (1)");
    assertThat(start.runAll(List.of(lines), false).get(0).ok()).isTrue();
    Environment walked = after(start, lines.subList(0, 1));
    assertThat(walked.step(lines.get(1)).result().code()).isEqualTo("inside-closed");
    after(walked, List.of("[WALK] <plate> (2)", "[GRAB] <plate> (2)"));
    after(after(start, start.fix(lines.get(1)).lines()), lines.subList(1, 2));
  }

  @Test
  void listsJustTheLinesThatPass() {
    Environment now =
        after(
            expecting(),
            List.of(
                "[WALK] <fridge> (1)",
                "[OPEN] <fridge> (1)",
                "[FIND] <milk> (1)",
                "[GRAB] <milk> (1)"));
    List<String> passing = new ArrayList<>();
    ThingNamer namer = new ThingNamer(now.position());
    for (Action action : ActionTable.of(Target.SYMBOLIC).all()) {
      List<Thing> things = new ArrayList<>(Apartment.house().things());
      things.remove(Apartment.house().character());
      for (List<Thing> objects :
          Lists.cartesianProduct(Collections.nCopies(action.arity(), things))) {
        Step step =
            new Step(
                action.name(),
                Lists.transform(objects, action.walksOrFinds() ? namer::destination : namer::name));
        if (now.step(step).result().ok()) {
          passing.add(step.toString());
        }
      }
    }
    assertThat(now.actions()).isEqualTo(passing).contains("[PUTIN] <milk> (1) <fridge> (1)");
  }

  @Test
  void seesIntoAContainerOnceItIsOpen() {
    Environment before = after(expecting("<tv> is on"), List.of("[WALK] <fridge> (1)"));
    assertThat(before.observation().text())
        .contains("<fridge> (1) is closed", "Goals not met yet: <tv> is on")
        .doesNotContain("<milk>");
    assertThat(after(before, List.of("[OPEN] <fridge> (1)")).observation().visible())
        .anyMatch(
            seen -> seen.className().equals("milk") && "inside <fridge> (1)".equals(seen.place()));
  }

  @Test
  void aGraphOpensAsTheStateThatItWasWrittenFrom() {
    JsonObject graph =
        after(expecting(), List.of("[WALK] <fridge> (1)", "[OPEN] <fridge> (1)")).graph();
    Environment again =
        OPERATIONS.open(
            EnvironmentOptions.of(new EnvironmentOptions.Graph("graph", graph.toString())));
    assertThat(again.graph()).isEqualTo(graph).isNotEqualTo(expecting().graph());
    after(again, List.of("[WALK] <milk> (1)", "[GRAB] <milk> (1)"));
  }

  @Test
  void aBatchSaysWhereEachScriptGoesWrong() {
    List<List<String>> scripts =
        List.of(
            List.of("[WALK] <tv> (1)", "", "[SWITCHON] <tv> (1)"),
            List.of("[WALK] <tv> (1)"),
            List.of("hello", "[GRAB] <milk> (1)", "[WALK] <tv> (1)", "[FLY]"),
            List.of());
    assertThat(expecting("<tv> is on").runAll(scripts, true))
        .map(
            verdict ->
                verdict.ok()
                    + " "
                    + verdict.errors().stream()
                        .map(each -> each.step() + " " + each.code())
                        .toList())
        .containsExactly(
            "true []",
            "false [null expectation-failed]",
            "false [1 syntax, 2 object-not-found, 4 unknown-action]",
            "false [null empty-answer]");
  }

  @Test
  void aDocumentMustSayWhichScenario() {
    assertThatThrownBy(() -> declared("scenario A {} scenario B {}"))
        .hasMessageContaining("name A or B");
    assertThatThrownBy(() -> declared("scenario A {\n hazard h: nothing }"))
        .hasMessageStartingWith("text:2: ");
  }
}
