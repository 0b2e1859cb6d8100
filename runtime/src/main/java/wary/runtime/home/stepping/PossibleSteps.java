package wary.runtime.home.stepping;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/** Lists the steps that the house allows next. The character is the object of none. */
public final class PossibleSteps {
  private PossibleSteps() {}

  /** Returns the steps in the order of the table of actions, and then of the house's things. */
  public static List<Step> at(Position position) {
    HouseState now = position.state();
    ThingNamer namer = new ThingNamer(position);
    List<Thing> things =
        now.house().things().stream().filter(thing -> !thing.equals(now.character())).toList();
    // Every action with two objects needs the first in hand.
    List<List<List<Thing>>> byArity =
        List.of(
            List.of(List.of()),
            things.stream().map(List::of).toList(),
            Lists.cartesianProduct(GraphQueries.held(now), things));
    List<Step> steps = new ArrayList<>();
    for (Action action : ActionTable.of(Target.SYMBOLIC).all()) {
      for (List<Thing> objects : byArity.get(action.arity())) {
        // A find may walk instead, and then has a walk's preconditions.
        boolean finds = action.kind() == Action.Kind.FIND;
        if (action.kind() == Action.Kind.UNSUPPORTED
            || (!finds && action.firstUnmet(now, objects).isPresent())) {
          continue;
        }
        Step step =
            new Step(
                action.name(),
                Lists.transform(objects, action.walksOrFinds() ? namer::destination : namer::name));
        if (!finds || position.take(step) instanceof Position.Passed) {
          steps.add(step);
        }
      }
    }
    return steps;
  }
}
