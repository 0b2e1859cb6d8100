package wary.ide.hover;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.edits.ScriptSource;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.VerifiedMachine;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.actions.Precondition;
import wary.runtime.home.explain.StepNarrator;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.text.English;
import wary.runtime.text.Span;

/** Describes an action, or an object's state, at one line of a script. */
public final class StepHovers {
  private final Script script;
  private final @Nullable ScriptOutcome outcome;

  /** The number of steps before the line. */
  private final int index;

  private final boolean onAStep;
  private final @Nullable StateMachine machine;

  StepHovers(CheckedScript answer, int offset) {
    ScriptSource source = answer.source();
    script = source.script();
    outcome = answer.outcome();
    machine = answer.verified().map(VerifiedMachine::machine).orElse(null);
    index = (int) source.locations().stream().filter(step -> step.span().end() < offset).count();
    onAStep = source.locations().stream().anyMatch(step -> step.span().touches(Span.at(offset)));
  }

  public static String documentation(Action action) {
    String needs = Markdown.list(action.preconditions().stream().map(Precondition::sentence));
    String effect =
        action.kind() == Action.Kind.UNSUPPORTED ? "Always fails." : action.effect().summary();
    return Markdown.code(action.usage())
        + (needs.isEmpty() ? "" : "\n\nNeeds:\n\n" + needs)
        + "\n\n"
        + Markdown.escape(effect);
  }

  String ofStep() {
    List<String> changes =
        outcome != null && index + 1 < outcome.states().size()
            ? StepNarrator.ofStep(script, outcome, index)
            : List.of();
    return ActionTable.of(script.task().target())
            .find(script.steps().get(index).verb())
            .map(StepHovers::documentation)
            .orElse("")
        + (changes.isEmpty() ? "" : "\n\n**Here:** " + Markdown.escape(String.join(", ", changes)))
        + (machine == null ? "" : timeAndFailure(machine));
  }

  /** A script's machine has one state for each step. */
  private String timeAndFailure(StateMachine steps) {
    Scenario scenario = steps.scenario();
    return IntStream.range(0, steps.states().size())
        .filter(state -> steps.firstAction(state) == index)
        .mapToObj(steps.states()::get)
        .flatMap(state -> state.actions().stream())
        .findFirst()
        .map(
            step ->
                "\n\nTakes **"
                    + scenario.timing().describe(scenario.ticksOf(step))
                    + "**."
                    + (scenario.consequences(step).canFail() ? " " + TimeHovers.MAY_FAIL : ""))
        .orElse("");
  }

  String ofObject(ObjectRef ref) {
    Thing thing = outcome == null ? null : outcome.binding().get(ref);
    if (thing == null) {
      thing =
          script.task().start().preferredCandidates(ref, script.task().numbering()).stream()
              .findFirst()
              .orElse(null);
    }
    if (thing == null) {
      return "";
    }
    int stepsRun = outcome == null ? 0 : Math.min(index, outcome.states().size() - 1);
    HouseState now =
        outcome == null ? script.task().start().state() : outcome.states().get(stepsRun);
    String properties =
        thing.spec().properties().stream()
            .sorted()
            .map(Property::word)
            .collect(Collectors.joining(", "));
    return ("**" + Markdown.escape(thing.className()) + "**, id " + thing.id())
        + ("\n\n" + when(stepsRun) + ":\n\n" + Markdown.list(facts(now, thing)))
        + (properties.isEmpty() ? "" : "\n\nIt has " + Markdown.escape(properties) + ".");
  }

  private String when(int stepsRun) {
    if (stepsRun < index) {
      return "When the script fails";
    } else if (onAStep) {
      return "Before this step";
    }
    return index == 0 ? "At the start" : "At the end";
  }

  private static Stream<String> facts(HouseState now, Thing thing) {
    List<String> states =
        Arrays.stream(ObjectState.values())
            .filter(state -> now.is(thing, state))
            .map(ObjectState::phrase)
            .toList();
    return Stream.of(
            Locations.sentence(now, thing),
            states.isEmpty() ? "" : "it is " + English.all(states),
            thing.isRoom()
                ? Locations.sentence(now, now.character())
                : "the character is " + (GraphQueries.isNear(now, thing) ? "" : "not ") + "near it")
        .filter(fact -> !fact.isEmpty());
  }
}
