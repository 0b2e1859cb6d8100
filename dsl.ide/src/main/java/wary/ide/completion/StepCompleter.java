package wary.ide.completion;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.dsl.grammar.Lexeme;
import wary.operations.assist.StateAtCursor;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.Thing;

/** Completes steps and their objects, using the state of the house at that line. */
final class StepCompleter {
  private final CompletionContext context;
  private final CompletionAcceptor acceptor;

  /** The tokens of the step that is being written, from its verb. */
  private final List<Lexeme> step;

  private final @Nullable StateAtCursor house;
  private final ActionTable table;

  StepCompleter(CompletionContext context, CompletionAcceptor acceptor, CursorHouse cursorHouse) {
    this.context = context;
    this.acceptor = acceptor;
    step = context.tokensOfStep();
    house = cursorHouse.state().orElse(null);
    table = cursorHouse.table();
  }

  void offer() {
    String verb = step.isEmpty() ? "" : step.get(0).text().replaceAll("[\\[\\]]", "");
    Action action = table.find(verb.toUpperCase(Locale.ROOT)).orElse(null);
    int position = (int) step.stream().filter(lexeme -> lexeme.kind() == Lexeme.Kind.CLASS).count();
    String clause = context.lastKeywordOnLine("given", "expect", "start");
    if (action != null && position < action.arity()) {
      offerObjects(action, position);
    } else if (context.follows("numbering", "target")) {
      acceptor.values(context.follows("target") ? Target.values() : Numbering.values());
    } else if (context.declarationKeyword().equals("problem")) {
      offerMentions(thing -> thing.isRoom() == context.follows("room"));
    } else if (clause.equals("start") && step.isEmpty()) {
      offerMentions(Thing::isRoom);
    } else if (context.prefix.startsWith("[")
        || (!context.prefix.startsWith("<") && (clause.isEmpty() || !step.isEmpty()))) {
      offerSteps();
    }
  }

  private void offerObjects(Action action, int position) {
    if (house == null) {
      return;
    }
    for (Thing thing : house.nearestFirst().toList()) {
      boolean repeated =
          position > 0 && step.get(1).text().equalsIgnoreCase("<" + thing.className() + ">");
      if (!repeated && house.suits(action, position, thing)) {
        acceptor.thing(house.now, thing, house.namer.refTo(thing));
      }
    }
  }

  private void offerMentions(Predicate<Thing> useful) {
    if (house != null) {
      for (Thing thing : house.nearestFirst().filter(useful).toList()) {
        acceptor.thing(house.now, thing, ObjectRef.any(thing.className()));
      }
    }
  }

  /** Offers whole steps on objects at hand, then actions that can run now, and then the rest. */
  private void offerSteps() {
    List<Action> actions =
        table.all().stream().filter(action -> action.kind() != Action.Kind.UNSUPPORTED).toList();
    boolean verbAlone =
        context.text.text().substring(context.replaced.end()).matches("(?s)\\h*<.*");
    Map<Boolean, List<Action>> possible =
        actions.stream()
            .collect(Collectors.partitioningBy(action -> house == null || house.allows(action)));
    if (house != null && !verbAlone) {
      for (Action action : actions) {
        for (Step whole : house.stepsAtHand(action).toList()) {
          String detail = house.forbids(whole) ? "breaks a rule" : "can be done now";
          acceptor.action(action, whole.toString(), detail, whole.toString());
        }
      }
    }
    for (boolean now : List.of(true, false)) {
      for (Action action : possible.getOrDefault(now, List.of())) {
        String name = "[" + action.name() + "]";
        String inserted = action.arity() == 0 || verbAlone ? name : name + " ";
        acceptor.action(action, name, now ? action.usage() : "not possible yet", inserted);
      }
      if (now && !context.prefix.startsWith("[")) {
        acceptor.snippets(
            "expect", "given", "start in", CompletionProvider.DESCRIPTION, "numbering", "target");
      }
    }
  }
}
