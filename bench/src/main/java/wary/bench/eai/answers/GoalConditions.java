package wary.bench.eai.answers;

import java.util.ArrayList;
import java.util.List;
import wary.bench.eai.evaluator.Goals;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.HouseBuilder;
import wary.runtime.home.world.Thing;

/** States a task's goals as Wary's conditions, whose numbers are ids. */
public final class GoalConditions {
  private GoalConditions() {}

  /** Returns the conditions. They do not say which hand holds a thing, and the goals do. */
  public static List<HouseCondition> of(Goals written) {
    Goals goals = written.distinct();
    List<HouseCondition> conditions = new ArrayList<>();
    goals
        .nodes()
        .forEach(
            goal -> conditions.add(new HouseCondition.Is(selector(goal.thing()), goal.state())));
    goals.edges().forEach(goal -> conditions.add(related(goal)));
    if (!goals.actions().isEmpty()) {
      conditions.add(did(goals.actions()));
    }
    return conditions;
  }

  static HouseCondition did(List<String> actionGoals) {
    return new HouseCondition.Did(
        actionGoals.stream()
            .map(goal -> new StepPattern(Goals.alternatives(goal), List.of()))
            .toList());
  }

  static HouseCondition related(Edge edge) {
    HouseCondition.Relationship link =
        switch (edge.relation()) {
          case ON, SITTING -> HouseCondition.Relationship.ON;
          case INSIDE -> HouseCondition.Relationship.IN;
          case CLOSE, BETWEEN -> HouseCondition.Relationship.NEAR;
          case FACING -> HouseCondition.Relationship.FACING;
          case HOLDS_RH, HOLDS_LH -> HouseCondition.Relationship.HOLDS;
        };
    return new HouseCondition.Related(selector(edge.from()), link, selector(edge.to()));
  }

  static Selector selector(Thing thing) {
    return thing.className().equals(HouseBuilder.CHARACTER)
        ? HouseCondition.CHARACTER
        : Selector.of(ObjectRef.byId(thing));
  }
}
