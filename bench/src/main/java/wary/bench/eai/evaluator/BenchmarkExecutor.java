package wary.bench.eai.evaluator;

import java.util.List;
import java.util.stream.Stream;
import wary.operations.environment.GroundSteps;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.actions.Precondition;
import wary.runtime.home.actions.PreconditionKind;
import wary.runtime.home.explain.FailureExplainer;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.HouseStateBuilder;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Takes a step in Wary's simulator, and then applies the ways in which the benchmark differs. */
final class BenchmarkExecutor {
  private static final Action TOUCH = ActionTable.of(Target.SYMBOLIC).find("TOUCH").orElseThrow();
  private static final Precondition NOT_ENCLOSED =
      TOUCH.preconditions().stream()
          .filter(each -> each.kind() == PreconditionKind.NOT_ENCLOSED)
          .findFirst()
          .orElseThrow();

  private BenchmarkExecutor() {}

  static GroundSteps.Attempt take(HouseState now, GroundStep step, Rules rules) {
    GroundSteps.Attempt attempt = GroundSteps.take(now, step);
    if (!(attempt instanceof GroundSteps.Passed passed)) {
      return rules == Rules.OFFICIAL && passesInSilence(now, step)
          ? new GroundSteps.Passed(now, List.of("cannot be done, but the evaluator lets it pass"))
          : attempt;
    }
    if (step.verb().equals("GRAB")) {
      return new GroundSteps.Passed(
          withBenchmarkOrigin(now, passed.next(), step.things().get(0)), passed.effects());
    }
    if (step.verb().equals("WATCH") && !NOT_ENCLOSED.test().test(now, step.things().get(0))) {
      Precondition.Unmet unmet = new Precondition.Unmet(NOT_ENCLOSED, step.things().get(0));
      return new GroundSteps.Failed(unmet, FailureExplainer.unmet(step.byId(), unmet, now));
    }
    return passed;
  }

  /** The benchmark tests whether a grabbed thing can be put back, and then ignores a failure. */
  private static boolean passesInSilence(HouseState now, GroundStep failed) {
    return failed.verb().equals("PUTOBJBACK") && now.origin(failed.things().get(0)).isPresent();
  }

  /**
   * A grab brings the character close to the first thing that the object was on, in or close to.
   * For Wary that is the lowest id, and for the benchmark the first in a Python set.
   */
  private static HouseState withBenchmarkOrigin(
      HouseState before, HouseState after, Thing grabbed) {
    Edge lowest = after.origin(grabbed).orElse(null);
    if (lowest == null) {
      return after;
    }
    List<Thing> present = before.targets(grabbed, lowest.relation());
    // Edges that have since been removed still take up their places in the set.
    List<Thing> initial = before.house().initialState().targets(grabbed, lowest.relation());
    List<Thing> added = present.stream().filter(thing -> !initial.contains(thing)).toList();
    Thing first =
        PythonSet.ofIds(Stream.concat(added.stream(), initial.stream()).toList()).toList().stream()
            .filter(thing -> !thing.isRoom() && present.contains(thing))
            .findFirst()
            .orElseThrow();
    if (first.equals(lowest.to())) {
      return after;
    }
    Thing character = before.character();
    HouseStateBuilder next = after.edit();
    if (!before.has(character, Relation.CLOSE, lowest.to())) {
      next.remove(character, Relation.CLOSE, lowest.to());
      next.remove(lowest.to(), Relation.CLOSE, character);
    }
    next.makeClose(character, first);
    next.rememberOrigin(new Edge(grabbed, lowest.relation(), first));
    return next.build();
  }
}
