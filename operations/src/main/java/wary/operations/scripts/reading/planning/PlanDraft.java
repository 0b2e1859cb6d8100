package wary.operations.scripts.reading.planning;

import java.util.List;
import wary.runtime.home.planning.BlockedException;
import wary.runtime.home.planning.PartialPlan;
import wary.runtime.home.planning.StepPlanner;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/** Holds the steps so far, and adds an action with the steps that it needs first. */
final class PlanDraft {
  private final ConditionEvaluator atStart;
  private final StepPlanner planner;
  private PartialPlan plan;

  PlanDraft(Script.Task task, Prohibitions prohibitions) {
    atStart = ConditionEvaluator.atStart(task);
    planner = new StepPlanner(task.target(), prohibitions);
    plan = PartialPlan.empty(task.start().state());
  }

  PartialPlan current() {
    return plan;
  }

  void resetTo(PartialPlan earlier) {
    plan = earlier;
  }

  HouseState start() {
    return atStart.state();
  }

  HouseState now() {
    return plan.now();
  }

  List<GroundStep> steps() {
    return plan.steps();
  }

  ConditionEvaluator evaluator() {
    return atStart.at(plan.now(), plan.steps());
  }

  boolean meets(Goal goal, Thing thing) {
    return goal.test(Selector.node(thing, 1)).filter(evaluator()::holds).isPresent();
  }

  void perform(GroundStep step) throws BlockedException {
    plan = planner.perform(plan, step);
  }

  void hold(Thing thing) throws BlockedException {
    if (!GraphQueries.holds(now(), thing)) {
      perform(GroundStep.of("GRAB", thing));
    }
  }
}
