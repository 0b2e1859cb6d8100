package wary.runtime.joint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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

/** Runs a state's body in a house, and splits it into slices of one step each. */
final class StateBodyExpander {
  /** Holds a step and the calls after it. The first slice also has the calls before it. */
  record Slice(int firstAction, HouseState house, List<Call> actions) {}

  /** Holds the slices of a body. It is not complete if a work limit was reached. */
  record Expansion(
      List<Slice> slices,
      HouseState end,
      StateSlice.@Nullable ScriptFailure failure,
      boolean complete) {}

  private final GroundedScenario grounded;
  private final WorkBudget budget;
  private final Map<HouseState, Valuation> tied = new HashMap<>();

  StateBodyExpander(GroundedScenario grounded, WorkBudget budget) {
    this.grounded = grounded;
    this.budget = budget;
  }

  Valuation tiedFacts(HouseState house) {
    return tied.computeIfAbsent(house, grounded::tiedFacts);
  }

  Expansion expand(List<StateStatement> body, HouseState start) {
    List<Slice> slices = new ArrayList<>(List.of(new Slice(0, start, new ArrayList<>())));
    HouseState house = start;
    int action = 0;
    boolean stepped = false;
    for (StateStatement statement : body) {
      if (!(statement instanceof StateStatement.ScriptRun scriptRun)) {
        slices.get(slices.size() - 1).actions.add(((StateStatement.Action) statement).call());
        action++;
        continue;
      }
      Script script =
          scriptRun.keepsItsStart() ? scriptRun.script() : startingIn(house, scriptRun.script());
      ScriptOutcome outcome = Simulator.run(script, Simulator.BINDING_ATTEMPTS, budget);
      StepFailure failure = outcome.failure();
      for (int index = 0; index < outcome.states().size() - (failure == null ? 1 : 0); index++) {
        boolean fails = index + 1 == outcome.states().size();
        int step = failure != null && fails ? failure.index() : index;
        if (stepped) {
          slices.add(new Slice(action + step, outcome.states().get(index), new ArrayList<>()));
        }
        Call call =
            fails
                ? GroundAction.idle(script.steps().get(step).toString(), 1)
                : groundAction(script, outcome, step);
        slices.get(slices.size() - 1).actions.add(call);
        stepped = true;
      }
      house = outcome.last();
      int unmet = failure == null ? firstUnmet(script, outcome) : -1;
      if (failure != null || unmet >= 0) {
        int last = action + (failure == null ? script.steps().size() - 1 : failure.index());
        return new Expansion(
            slices,
            house,
            new StateSlice.ScriptFailure(scriptRun.name(), last, script, outcome, unmet),
            outcome.complete());
      }
      action += script.steps().size();
    }
    budget.spend(body.size());
    return new Expansion(slices, house, null, true);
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
