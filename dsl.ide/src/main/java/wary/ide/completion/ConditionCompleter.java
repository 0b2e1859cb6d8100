package wary.ide.completion;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItemKind;
import wary.dsl.grammar.Lexeme;
import wary.ide.completion.ConditionPrefixParser.Argument;
import wary.ide.completion.ConditionPrefixParser.Clause;
import wary.ide.completion.ConditionPrefixParser.Place;
import wary.ide.completion.ConditionPrefixParser.Slot;
import wary.ide.completion.ConditionPrefixParser.Tested;
import wary.operations.assist.StateAtCursor;
import wary.runtime.home.actions.Action;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Selector;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;
import wary.runtime.text.English;

/** Completes a condition on the house, or a step pattern in a scenario's rule. */
final class ConditionCompleter {
  private final CompletionContext context;
  private final CompletionAcceptor acceptor;
  private final CursorHouse house;

  ConditionCompleter(CompletionContext context, CompletionAcceptor acceptor, CursorHouse house) {
    this.context = context;
    this.acceptor = acceptor;
    this.house = house;
  }

  /** Returns false, and offers nothing, if the cursor is in no condition or step pattern. */
  boolean offer() {
    return parse().map(this::offer).orElse(false);
  }

  /** Offers the keywords, steps and objects that can stand where a parser has stopped. */
  boolean offer(ConditionPrefixParser parsed) {
    if (!parsed.reachesCursor() || (context.prefix.startsWith("[") && !parsed.takesVerb)) {
      return false;
    }
    if (parsed.takesVerb && !context.prefix.startsWith("<")) {
      offerVerbs();
    }
    if (!context.prefix.matches("[<\\[].*")) {
      offerWords(parsed);
    }
    Slot slot = parsed.slot;
    if (slot != null) {
      house.state().ifPresent(state -> offerObjects(slot, state));
    }
    return true;
  }

  private Optional<ConditionPrefixParser> parse() {
    List<Lexeme> tokens = context.tokensOfClause();
    if (context.declarationKeyword().equals("script")) {
      for (int at = tokens.size() - 1; at >= 0; at--) {
        if (tokens.get(at).is("given", "expect")) {
          return parse(tokens.get(at).is("given") ? Clause.GIVEN : Clause.EXPECT, tokens, at + 1);
        }
      }
      return Optional.empty();
    }
    for (int at = tokens.size() - 1; at >= 0; at--) {
      if (at >= 2 && tokens.get(at - 2).is("fact") && tokens.get(at).is("=")) {
        return parse(Clause.FACT, tokens, at + 1);
      } else if (at >= 2 && tokens.get(at - 2).is("never") && tokens.get(at).is(":")) {
        return parse(Clause.NEVER, tokens, at + 1);
      } else if (tokens.get(at).is("duration")) {
        return parse(Clause.DURATION, tokens, at + 1);
      } else if (tokens.get(at).is("given", "effect")) {
        return parse(tokens.get(at).is("given") ? Clause.GIVEN : Clause.EFFECT, tokens, at + 1);
      }
    }
    return Optional.empty();
  }

  private static Optional<ConditionPrefixParser> parse(
      Clause clause, List<Lexeme> tokens, int first) {
    return Optional.of(new ConditionPrefixParser(clause, tokens.subList(first, tokens.size())));
  }

  private void offerVerbs() {
    for (Action action : house.table().all()) {
      if (action.kind() != Action.Kind.UNSUPPORTED) {
        String name = "[" + action.name() + "]";
        acceptor.action(action, name, action.usage(), name);
      }
    }
  }

  private void offerWords(ConditionPrefixParser parsed) {
    if (parsed.takesState) {
      acceptor.values(ObjectState.values());
    }
    acceptor.keywords(parsed.keywords.toArray(String[]::new));
    Place place = parsed.afterOf;
    if (place != null && house.state().map(state -> isAnywhere(place, state)).orElse(true)) {
      acceptor.keywords("of");
    }
  }

  private static boolean isAnywhere(Place place, StateAtCursor state) {
    return classes(state).anyMatch(each -> !contents(place, each, state).isEmpty());
  }

  private void offerObjects(Slot slot, StateAtCursor state) {
    if (slot instanceof Place place) {
      classes(state).forEach(each -> offerPlace(place, each, state));
      return;
    }
    List<Thing> things = state.nearestFirst().filter(thing -> fits(slot, thing, state)).toList();
    things.forEach(thing -> acceptor.thing(state.now, thing, ObjectRef.any(thing.className())));
    // It is seldom meant that something is in, on or near just any thing that can be grabbed.
    boolean takesAnyClass = !(slot instanceof Tested tested) || tested.relation().matches("|holds");
    if (takesAnyClass && !context.prefix.startsWith("<")) {
      String detail = slot instanceof Argument ? "any object" : "anything that can be grabbed";
      acceptor.add("_", CompletionItemKind.Variable, detail, "_");
    }
  }

  private void offerPlace(Place place, Selector candidate, StateAtCursor state) {
    int count = contents(place, candidate, state).size();
    if (count > 0) {
      Selector things = place.contents().get(0);
      String held = things.isOfAnyClass() ? English.count(count, "thing") : count + " " + things;
      String label = candidate.toString();
      acceptor.add(label, CompletionItemKind.Variable, "has " + held, label);
    }
  }

  private static Stream<Selector> classes(StateAtCursor state) {
    return state.nearestFirst().map(Thing::className).distinct().map(Selector::any);
  }

  /** Returns the things that the selection would name if it ended with this candidate. */
  private static List<Thing> contents(Place place, Selector candidate, StateAtCursor state) {
    Selector whole = candidate;
    for (Selector inner : Lists.reverse(place.contents())) {
      whole = inner.within(whole);
    }
    return state.things(whole);
  }

  private boolean fits(Slot slot, Thing thing, StateAtCursor state) {
    if (slot instanceof Argument argument) {
      return argument.verbs().stream()
          .flatMap(verb -> house.table().find(verb).stream())
          .filter(action -> argument.position() < action.arity())
          .anyMatch(action -> state.suits(action, argument.position(), thing));
    }
    return switch (((Tested) slot).relation()) {
      case "holds" -> thing.has(Property.GRABBABLE);
      case "on" -> !thing.isRoom();
      default -> true;
    };
  }
}
