package wary.runtime.home.setup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Atom;
import wary.runtime.home.script.HouseCondition.Counted;
import wary.runtime.home.script.Selector;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.Thing;

/** Rewrites a given's {@code of}, {@code _}, {@code all} and {@code at least} to name nodes. */
final class GivenResolver {
  private final GivenStatement statement;
  private final ConditionEvaluator before;

  /** The evaluator is for the house as the earlier givens left it. */
  GivenResolver(GivenStatement statement, ConditionEvaluator before) {
    this.statement = statement;
    this.before = before;
  }

  static boolean isNeededFor(GivenStatement statement) {
    return (statement.count() != 1 && !givesEveryThingAState(statement))
        || statement.condition().selectors().anyMatch(GivenResolver::dependsOnTheHouse);
  }

  /** A state that is given to a bare name goes to all such things as it is. */
  private static boolean givesEveryThingAState(GivenStatement statement) {
    return statement.count() == Counted.EVERY && statement.condition() instanceof HouseCondition.Is;
  }

  private static boolean dependsOnTheHouse(Selector selector) {
    return selector.place() != null || selector.isOfAnyClass();
  }

  List<GivenStatement> statements() throws SetupException {
    Atom atom = statement.condition();
    if (atom instanceof HouseCondition.Related related && dependsOnTheHouse(related.other())) {
      Selector other = Selector.node(existing(related.other()).get(0), 1);
      atom = new HouseCondition.Related(related.subject(), related.link(), other);
    }
    if (statement.count() == 1 && !dependsOnTheHouse(atom.subject())) {
      return List.of(statement.about(atom));
    }
    List<GivenStatement> statements = new ArrayList<>();
    for (Thing thing : subjects(atom)) {
      statements.add(statement.about(atom.about(Selector.node(thing, 1))));
    }
    return statements;
  }

  /** Takes first the things of which the statement is true already, so that the fewest change. */
  private List<Thing> subjects(Atom atom) throws SetupException {
    List<Thing> all = existing(atom.subject());
    int count = statement.count();
    if (count == Counted.EVERY || (count == 1 && atom instanceof HouseCondition.Is)) {
      return all;
    }
    if (all.size() < count) {
      throw statement.error("this house has only " + all.size() + " " + atom.subject());
    }
    return all.stream()
        .sorted(Comparator.comparing(thing -> before.passes(atom, thing) != statement.wanted()))
        .limit(count)
        .toList();
  }

  private List<Thing> existing(Selector selector) throws SetupException {
    List<Thing> things = before.things(selector);
    if (things.isEmpty()) {
      throw new SetupException(statement.given(), true, before.resolver().explainMissing(selector));
    }
    return things;
  }
}
