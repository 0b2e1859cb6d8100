package wary.runtime.joint;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.machine.Visit;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Holds a plan as a robot runs it. The verifier's machine lacks the transitions that the simulated
 * house rules out, but a robot's readings can take any of them.
 *
 * @param machine the written states and transitions, with an action for each step and segment. The
 *     only facts in its guards are those of "did"
 * @param conditions the readings that the plan declares, which are the first of the machine's
 * @param visits for each of those states, how it goes in each house that the verifier met it in
 */
public record Controller(
    StateMachine machine,
    List<StateMachine.Reading> conditions,
    List<List<StateMachine.State>> visits) {
  /** Builds the controller from a plan as it is written, and from its merged machine. */
  public static Controller of(
      StateMachine written,
      List<List<StateStatement>> bodies,
      GroundedScenario grounded,
      StateMachine merged) {
    List<List<StateMachine.State>> visits = new ArrayList<>();
    written.states().forEach(any -> visits.add(new ArrayList<>()));
    IntStream.range(0, merged.states().size())
        .filter(index -> merged.states().get(index).is(StateSlice.Kind.LAST))
        .forEach(index -> visits.get(merged.owner(index)).add(merged.states().get(index)));
    GuardReadings readings = new GuardReadings(written);
    List<StateMachine.State> states = new ArrayList<>();
    for (StateMachine.State state : written.states()) {
      List<StateMachine.State> known = visits.get(states.size());
      List<Call> actions =
          known.isEmpty()
              ? bodies.get(states.size()).stream()
                  .flatMap(statement -> unsimulated(statement, grounded))
                  .toList()
              : known.get(0).actions();
      List<StateMachine.Transition> transitions =
          state.transitions().stream()
              .map(
                  each ->
                      new StateMachine.Transition(
                          readings.replaceFacts(each.guard()), each.target()))
              .toList();
      states.add(new StateMachine.State(state.name(), state.isFinal(), actions, transitions));
    }
    return new Controller(
        new StateMachine(
            written.name(), merged.scenario(), readings.all(), states, written.initial()),
        written.readings(),
        visits);
  }

  /** Builds the controller of a machine that runs one script, and then ends. */
  public static Controller ofScript(StateMachine merged) {
    StateMachine.State only = merged.states().get(0);
    StateMachine.State plain = new StateMachine.State(only.name(), true, only.actions(), List.of());
    return new Controller(
        new StateMachine(merged.name(), merged.scenario(), List.of(), List.of(plain), 0),
        List.of(),
        List.of(List.of(only)));
  }

  /** In a state that no simulated run enters, a name means the first thing that it can. */
  private static Stream<Call> unsimulated(StateStatement statement, GroundedScenario grounded) {
    HouseState house = grounded.start().state();
    Valuation tied = grounded.tiedFacts(house);
    if (statement instanceof StateStatement.PathFollow follow) {
      return new PathFollower(
              grounded, any -> tied, new WorkBudget(Long.MAX_VALUE, Cancellation.NEVER))
          .segments(follow, house).stream();
    }
    if (!(statement instanceof StateStatement.ScriptRun run)) {
      return Stream.of(((StateStatement.Action) statement).call());
    }
    Script.Task task = run.script().task();
    return run.script().steps().stream()
        .map(
            step ->
                grounded.action(step, task.target(), firstThings(task, step), tied, tied, house));
  }

  private static List<Thing> firstThings(Script.Task task, Step step) {
    return step.objects().stream().flatMap(ref -> task.candidates(ref).stream().limit(1)).toList();
  }

  /** Returns each form that one action of a state takes, since a step depends on the house. */
  public Stream<Call> variants(int state, int action) {
    return Stream.concat(Stream.of(machine.states().get(state)), visits.get(state).stream())
        .map(visit -> visit.actions().get(action));
  }

  /** Returns a reading for each fact and comparison that a guard tests. */
  public List<StateMachine.Reading> askedFacts() {
    return machine.readings().subList(conditions.size(), machine.readings().size());
  }

  /** Returns the indexes of the facts that stand for a "did", or none if no guard tests one. */
  public List<Integer> didFacts() {
    List<Scenario.Fact> facts = machine.scenario().facts();
    boolean isTested =
        machine.states().stream()
            .flatMap(state -> state.transitions().stream())
            .anyMatch(transition -> transition.guard().facts().findAny().isPresent());
    return IntStream.range(0, facts.size())
        .filter(fact -> isTested && facts.get(fact).isDid())
        .boxed()
        .toList();
  }

  /**
   * Returns whether the robot has to let a tick's time pass in a state. Otherwise a timeout such as
   * "after 2 min" would be over at once, since no action there takes time.
   */
  public boolean waits(StateMachine.State state) {
    return machine.scenario().timing().hasUnits()
        && state.longestTimeout(false) > 0
        && new Visit(state.actions(), machine.scenario()).segments().get(0).timed() < 0;
  }
}
