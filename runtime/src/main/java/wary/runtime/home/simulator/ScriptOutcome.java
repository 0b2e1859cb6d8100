package wary.runtime.home.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Step;
import wary.runtime.home.world.GraphDiff;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/**
 * Describes the first full run of a script, or else the first run that got furthest.
 *
 * @param states the house before step 1, then after each step that passed
 * @param binding what each instance-numbered name stood for by the last state
 * @param complete false when the search hit its limit, so that the failure is not proven
 */
public record ScriptOutcome(
    List<HouseState> states,
    Map<ObjectRef, Thing> binding,
    @Nullable StepFailure failure,
    boolean complete) {
  /** Returns the outcome of a run in which no step has passed. */
  public static ScriptOutcome atStart(StartState start, @Nullable StepFailure failure) {
    return new ScriptOutcome(List.of(start.state()), Map.of(), failure, true);
  }

  public boolean executable() {
    return failure == null;
  }

  public HouseState last() {
    return states.get(states.size() - 1);
  }

  public GraphDiff changes() {
    return GraphDiff.between(states.get(0), last());
  }

  /** Returns the steps that passed, with the things that their names stood for. */
  public List<GroundStep> stepsRun(Script script) {
    return script.steps().stream()
        .limit(states.size() - 1L)
        .map(step -> new GroundStep(step.verb(), things(script, step)))
        .toList();
  }

  /** Returns the things that a step's names stand for, as far as the house has them. */
  public List<Thing> things(Script script, Step step) {
    List<Thing> things = new ArrayList<>();
    for (ObjectRef ref : step.objects()) {
      List<Thing> candidates = script.task().candidates(ref);
      if (binding.containsKey(ref)) {
        things.add(binding.get(ref));
      } else if (!candidates.isEmpty()) {
        things.add(candidates.get(0));
      }
    }
    return things;
  }
}
