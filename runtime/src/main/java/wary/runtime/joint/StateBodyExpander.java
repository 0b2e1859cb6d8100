package wary.runtime.joint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.GroundAction;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.work.WorkBudget;

/** Runs a state's body in a house, and splits it into slices of one step or segment each. */
final class StateBodyExpander {
  /** Holds a step and the calls after it. The first slice also has the calls before it. */
  record Slice(int firstAction, HouseState house, List<Call> actions) {}

  /** Holds the slices of a body. It is not complete if a work limit was reached. */
  record Expansion(
      List<Slice> slices, HouseState end, StateSlice.@Nullable Failure failure, boolean complete) {}

  /** Collects the slices of one body. */
  private static final class Slices {
    final List<Slice> list = new ArrayList<>();
    HouseState house;
    int action;
    private boolean stepped;

    Slices(HouseState start) {
      house = start;
      list.add(new Slice(0, start, new ArrayList<>()));
    }

    void addCall(Call call) {
      list.get(list.size() - 1).actions.add(call);
      action++;
    }

    void addStep(Call step, HouseState after) {
      if (stepped) {
        list.add(new Slice(action, house, new ArrayList<>()));
      }
      addCall(step);
      stepped = true;
      house = after;
    }
  }

  private final GroundedScenario grounded;
  private final PathFollower follower;
  private final WorkBudget budget;
  private final Map<HouseState, Valuation> tied = new HashMap<>();

  StateBodyExpander(GroundedScenario grounded, WorkBudget budget) {
    this.grounded = grounded;
    this.budget = budget;
    follower = new PathFollower(grounded, this::tiedFacts, budget);
  }

  Valuation tiedFacts(HouseState house) {
    return tied.computeIfAbsent(house, grounded::tiedFacts);
  }

  Expansion expand(List<StateStatement> body, HouseState start) {
    Slices slices = new Slices(start);
    for (StateStatement statement : body) {
      Optional<Expansion> stopped = Optional.empty();
      if (statement instanceof StateStatement.ScriptRun scriptRun) {
        stopped = run(scriptRun, slices);
      } else if (statement instanceof StateStatement.PathFollow follow) {
        stopped = follow(follow, slices);
      } else {
        slices.addCall(((StateStatement.Action) statement).call());
      }
      if (stopped.isPresent()) {
        return stopped.get();
      }
    }
    budget.spend(body.size());
    return new Expansion(slices.list, slices.house, null, true);
  }

  /** Adds a script's steps. Returns the whole expansion if the script fails. */
  private Optional<Expansion> run(StateStatement.ScriptRun run, Slices slices) {
    Script script = run.keepsItsStart() ? run.script() : startingIn(slices.house, run.script());
    ScriptOutcome outcome = Simulator.run(script, Simulator.BINDING_ATTEMPTS, budget);
    StepFailure failure = outcome.failure();
    int first = slices.action;
    for (int index = 0; index + 1 < outcome.states().size(); index++) {
      slices.addStep(groundAction(script, outcome, index), outcome.states().get(index + 1));
    }
    if (failure != null) {
      slices.action = first + failure.index();
      String step = script.steps().get(failure.index()).toString();
      slices.addStep(GroundAction.idle(step, 1), outcome.last());
    }
    int unmet = failure == null ? firstUnmet(script, outcome) : -1;
    if (failure == null && unmet < 0) {
      return Optional.empty();
    }
    StateSlice.Failure failed =
        new StateSlice.ScriptFailure(run.name(), slices.action - 1, script, outcome, unmet);
    return Optional.of(new Expansion(slices.list, slices.house, failed, outcome.complete()));
  }

  /** Adds a path's segments. Returns the whole expansion if the path cannot be followed. */
  private Optional<Expansion> follow(StateStatement.PathFollow follow, Slices slices) {
    StateSlice.Failure failure = follower.failure(follow, slices.action, slices.house).orElse(null);
    if (failure != null) {
      slices.addStep(GroundAction.idle("follow " + follow.name(), 1), slices.house);
      return Optional.of(new Expansion(slices.list, slices.house, failure, true));
    }
    for (Call segment : follower.segments(follow, slices.house)) {
      HouseState after = Objects.requireNonNull(segment.groundAction()).houseAfter().orElseThrow();
      if (follow.ticks() > 0) {
        slices.addStep(segment, after);
      } else {
        slices.addCall(segment);
        slices.house = after;
      }
    }
    return Optional.empty();
  }

  private static int firstUnmet(Script script, ScriptOutcome outcome) {
    ConditionEvaluator evaluator = ConditionEvaluator.after(script, outcome);
    List<HouseCondition> expected = script.task().expectations();
    return IntStream.range(0, expected.size())
        .filter(
            index ->
                !evaluator.holds(expected.get(index))
                    || evaluator.objectNotFound(expected.get(index)).isPresent())
        .findFirst()
        .orElse(-1);
  }

  /** Starts a script in this house. As after a given, what is held or near needs no walk. */
  private Script startingIn(HouseState house, Script script) {
    Script.Task task = script.task();
    Map<ObjectRef, Thing> pinned = new HashMap<>(task.start().pinned());
    Set<ObjectRef> found = new HashSet<>();
    Set<ObjectRef> seen = new HashSet<>();
    for (Step step : script.steps()) {
      int introduced =
          ActionTable.of(task.target())
              .find(step.verb())
              .map(each -> each.boundPosition())
              .orElse(-1);
      for (int at = 0; at < step.objects().size(); at++) {
        ObjectRef ref = step.objects().get(at);
        List<Thing> candidates = task.candidates(ref);
        Optional<Thing> reachable =
            Stream.concat(
                    candidates.stream().filter(thing -> GraphQueries.holds(house, thing)),
                    candidates.stream().filter(thing -> GraphQueries.isNear(house, thing)))
                .findFirst();
        if (seen.add(ref)
            && at != introduced
            && ref.fixedId(task.numbering()) == ObjectRef.NONE
            && reachable.isPresent()) {
          pinned.put(ref, reachable.get());
          found.add(ref);
        }
      }
    }
    StartState start = new StartState(house, pinned, found);
    return new Script(
        new Script.Task(start, task.numbering(), task.target(), "", task.expectations()),
        script.steps());
  }

  private Call groundAction(Script script, ScriptOutcome outcome, int index) {
    Step step = script.steps().get(index);
    HouseState after = outcome.states().get(index + 1);
    return grounded.action(
        step,
        script.task().target(),
        outcome.things(script, step),
        tiedFacts(outcome.states().get(index)),
        tiedFacts(after),
        after);
  }
}
