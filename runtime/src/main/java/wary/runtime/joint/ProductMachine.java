package wary.runtime.joint;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.HouseState;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.PossibleValues;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Turns a plan that runs scripts or follows paths into one that does neither. The result has a
 * state for each pair of a step or segment and a house state. Events never change the house, so the
 * verifier and the interpreter need to know nothing about it.
 */
public final class ProductMachine {
  /** A state costs as much as this many ticks of the verifier. */
  private static final int TICKS_PER_STATE = 5;

  private static final int MAX_STATES = 300_000;
  private static final Formula NEVER = new Formula.Constant(false);

  private record Entry(int owner, HouseState house) {}

  private final StateMachine written;
  private final List<List<StateStatement>> bodies;
  private final GroundedScenario grounded;
  private final StateBodyExpander expander;
  private final List<StateMachine.State> states = new ArrayList<>();
  private final Map<Entry, Integer> entries = new HashMap<>();
  private final Deque<Entry> open = new ArrayDeque<>();

  private ProductMachine(
      StateMachine written,
      List<List<StateStatement>> bodies,
      GroundedScenario grounded,
      StateBodyExpander expander) {
    this.written = written;
    this.bodies = bodies;
    this.grounded = grounded;
    this.expander = expander;
  }

  /**
   * Builds the machine. The bodies replace the actions of the written states. If all are plain
   * calls, the written machine is returned as it is.
   */
  public static StateMachine of(
      StateMachine written,
      List<List<StateStatement>> bodies,
      GroundedScenario grounded,
      int maxTicks,
      Cancellation cancellation) {
    if (bodies.stream().flatMap(List::stream).allMatch(StateStatement.Action.class::isInstance)) {
      return written;
    }
    WorkBudget budget =
        new WorkBudget(20L * Math.max(maxTicks, Simulator.BINDING_ATTEMPTS), cancellation);
    ProductMachine product =
        new ProductMachine(written, bodies, grounded, new StateBodyExpander(grounded, budget));
    product.enter(written.initial(), grounded.start().state());
    while (!product.open.isEmpty()
        && !budget.exhausted()
        && product.states.size() < Math.min(MAX_STATES, maxTicks / TICKS_PER_STATE)) {
      product.expand(product.open.pop());
    }
    return new StateMachine(
        written.name(), grounded.scenario(), written.readings(), product.states, 0);
  }

  /** Builds a machine that runs one script, and then ends. */
  public static StateMachine ofScript(
      String name, Script script, GroundedScenario grounded, Cancellation cancellation) {
    GroundedScenario own = grounded.withStart(script.task().start());
    StateMachine.State only = new StateMachine.State(name, true, List.of(), List.of());
    StateMachine written = new StateMachine(name, own.scenario(), List.of(), List.of(only), 0);
    return of(
        written,
        List.of(List.of(new StateStatement.ScriptRun(name, script, true))),
        own,
        MAX_STATES,
        cancellation);
  }

  private int enter(int owner, HouseState house) {
    return entries.computeIfAbsent(
        new Entry(owner, house),
        entry -> {
          open.add(entry);
          String name = written.states().get(owner).name();
          StateSlice slice = new StateSlice(owner, 0, house, StateSlice.Kind.UNEXPLORED, null);
          states.add(new StateMachine.State(name, false, List.of(), List.of(), slice));
          return states.size() - 1;
        });
  }

  private void expand(Entry entry) {
    StateMachine.State state = written.states().get(entry.owner);
    StateBodyExpander.Expansion expansion = expander.expand(bodies.get(entry.owner), entry.house);
    int index = Objects.requireNonNull(entries.get(entry));
    for (int place = 0; place < expansion.slices().size() && expansion.complete(); place++) {
      StateSlice.Kind kind = StateSlice.Kind.LAST;
      List<StateMachine.Transition> transitions = List.of();
      StateSlice.Failure failure = null;
      if (place + 1 < expansion.slices().size()) {
        kind = StateSlice.Kind.INNER;
        transitions = List.of(new StateMachine.Transition(Formula.Constant.TRUE, states.size()));
      } else if (expansion.failure() != null) {
        kind = StateSlice.Kind.FAILED;
        failure = expansion.failure();
      } else if (!state.isFinal()) {
        transitions = transitions(entry.owner, expansion.end());
      }
      StateBodyExpander.Slice part = expansion.slices().get(place);
      StateSlice slice =
          new StateSlice(entry.owner, part.firstAction(), part.house(), kind, failure);
      boolean isFinal = kind == StateSlice.Kind.LAST && state.isFinal();
      states.set(
          index, new StateMachine.State(state.name(), isFinal, part.actions(), transitions, slice));
      if (kind == StateSlice.Kind.INNER) {
        // The next slice overwrites this placeholder.
        states.add(states.get(index));
        index = states.size() - 1;
      }
    }
  }

  /**
   * Returns the state's transitions, and a last one that repeats the state. A transition that the
   * house rules out keeps its index, but gets a false guard.
   */
  private List<StateMachine.Transition> transitions(int owner, HouseState house) {
    PossibleValues possible =
        new PossibleValues(
            grounded.possibleWith(expander.tiedFacts(house)).ranges(),
            reading -> Optional.ofNullable(written.readings().get(reading).sensor()));
    List<StateMachine.Transition> declared =
        new ArrayList<>(written.states().get(owner).transitions());
    declared.add(new StateMachine.Transition(Formula.Constant.TRUE, owner));
    List<StateMachine.Transition> transitions = new ArrayList<>();
    boolean shadowed = false;
    for (StateMachine.Transition transition : declared) {
      if (shadowed || !possible.canBe(true, transition.guard())) {
        transitions.add(new StateMachine.Transition(NEVER, 0));
      } else {
        transitions.add(
            new StateMachine.Transition(transition.guard(), enter(transition.target(), house)));
      }
      shadowed |= !possible.canBe(false, transition.guard());
    }
    return transitions;
  }
}
