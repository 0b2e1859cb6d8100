package wary.ide.assist;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.check.Answer;
import wary.dsl.source.ScriptSource;
import wary.dsl.text.Span;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.actions.Check;
import wary.runtime.home.explain.Narration;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.Outcome;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Senses;
import wary.runtime.home.world.State;
import wary.runtime.home.world.Thing;
import wary.runtime.home.world.Whereabouts;
import wary.runtime.words.English;

/** What an action needs and does, and how an object stands, at one line of a script. */
final class StepHovers {
  private final Script script;
  private final @Nullable Outcome outcome;

  /** How many steps come before the line. */
  private final int index;

  private final boolean onAStep;

  StepHovers(Answer answer, int offset) {
    ScriptSource source = Objects.requireNonNull(answer.source());
    script = source.script();
    outcome = answer.outcome();
    index = (int) source.sites().stream().filter(site -> site.span().end() < offset).count();
    onAStep = source.sites().stream().anyMatch(site -> site.span().meets(Span.at(offset)));
  }

  static String manual(Action action) {
    return Markdown.code(action.usage())
        + (action.checks().isEmpty()
            ? ""
            : "\n\nNeeds:\n\n" + Markdown.list(action.checks().stream().map(Check::sentence)))
        + "\n\n"
        + Markdown.text(
            action.kind() == Action.Kind.UNSUPPORTED ? "Always fails." : action.effect().summary());
  }

  String ofStep() {
    List<String> changes =
        outcome != null && index + 1 < outcome.states().size()
            ? Narration.ofStep(script, outcome, index)
            : List.of();
    return ActionTable.of(script.task().target())
            .find(script.steps().get(index).verb())
            .map(StepHovers::manual)
            .orElse("")
        + (changes.isEmpty() ? "" : "\n\n**Here:** " + Markdown.text(String.join(", ", changes)));
  }

  String ofObject(Ref ref) {
    int known = outcome == null ? 0 : Math.min(index, outcome.states().size() - 1);
    HouseState now = outcome == null ? script.task().start().state() : outcome.states().get(known);
    String when =
        known < index
            ? "When the script fails"
            : onAStep ? "Before this step" : index == 0 ? "At the start" : "At the end";
    return Stream.concat(
            Stream.ofNullable(outcome).flatMap(run -> Stream.ofNullable(run.binding().get(ref))),
            script.task().start().meanings(ref, script.task().numbering()).stream())
        .findFirst()
        .map(
            thing ->
                "**"
                    + Markdown.text(thing.className())
                    + "**, id "
                    + thing.id()
                    + "\n\n"
                    + when
                    + ":\n\n"
                    + Markdown.list(facts(now, thing))
                    + (thing.spec().properties().isEmpty()
                        ? ""
                        : "\n\nIt has "
                            + Markdown.text(
                                thing.spec().properties().stream()
                                    .sorted()
                                    .map(Property::word)
                                    .collect(Collectors.joining(", ")))
                            + "."))
        .orElse("");
  }

  private static Stream<String> facts(HouseState now, Thing thing) {
    List<String> states =
        Arrays.stream(State.values())
            .filter(state -> now.is(thing, state))
            .map(State::phrase)
            .toList();
    return Stream.of(
            Whereabouts.sentence(now, thing),
            states.isEmpty() ? "" : "it is " + English.all(states),
            thing.isRoom()
                ? Whereabouts.sentence(now, now.me())
                : "the character is " + (Senses.near(now, thing) ? "" : "not ") + "near it")
        .filter(fact -> !fact.isEmpty());
  }
}
