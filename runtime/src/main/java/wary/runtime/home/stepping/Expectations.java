package wary.runtime.home.stepping;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StartState;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.world.Thing;

/**
 * Judges a task's expectations along a run.
 *
 * @param milestones the steps so far that took a {@code did} further. Keeping no others makes each
 *     step cost the same, however long the run is
 * @param met whether each expectation holds now
 */
public record Expectations(Script.Task task, List<GroundStep> milestones, List<Boolean> met) {
  public static Expectations atStart(Script.Task task) {
    return new Expectations(task, List.of(), List.of()).judged(ConditionEvaluator.atStart(task));
  }

  /** Returns the expectations after a step, which led to that position. */
  public Expectations after(GroundStep step, Position position) {
    if (task.expectations().isEmpty()) {
      return this;
    }
    // "Of" names where a thing was before step 1, so names are resolved in the first state.
    StartState start = task.start();
    Map<ObjectRef, Thing> binding = position.here().pinned();
    ScriptOutcome outcome = new ScriptOutcome(List.of(start.state()), binding, null, true);
    ConditionEvaluator evaluator = ConditionEvaluator.after(new Script(task, List.of()), outcome);
    List<GroundStep> longer = Stream.concat(milestones.stream(), Stream.of(step)).toList();
    ConditionEvaluator now = evaluator.at(position.state(), longer);
    boolean furthers =
        task.expectations().stream()
            .flatMap(HouseCondition::tests)
            .anyMatch(
                test ->
                    test instanceof HouseCondition.Did did
                        && now.matchedSteps(did).contains(milestones.size()));
    return new Expectations(task, furthers ? longer : milestones, met).judged(now);
  }

  private Expectations judged(ConditionEvaluator now) {
    List<Boolean> holding =
        task.expectations().stream()
            .map(each -> now.holds(each) && now.objectNotFound(each).isEmpty())
            .toList();
    return new Expectations(task, milestones, holding);
  }
}
