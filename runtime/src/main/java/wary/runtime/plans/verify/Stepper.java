package wary.runtime.plans.verify;

import com.google.common.primitives.ImmutableIntArray;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/** Runs ticks on packed keys, for speed. Tests check it against the {@link Interpreter}. */
final class Stepper {
  static final int NO_EVENT = -1;

  private record Event(CompiledGuards guard, CompiledUpdate update) {}

  /** Holds a state's transitions. The last target is the state itself, for a plan that stays. */
  private record Exit(
      CompiledGuards guards,
      ImmutableIntArray targets,
      long lastTick,
      boolean stops,
      int triesAdded,
      long cost) {}

  /** Receives one successor of a tick. The key is only valid during the call. */
  @FunctionalInterface
  interface MoveConsumer {
    /** The event's index is in the cone. The transition's is past the last if none is taken. */
    void accept(long[] next, int event, int transition, Supplier<BitSet> trueReadings);
  }

  private static final Supplier<BitSet> NO_READINGS = BitSet::new;

  final StateMachine machine;
  final Cone cone;
  final KeyLayout layout;
  final CompiledActions actions;
  private final MachineIndex index;
  private final WorkBudget budget;
  private final WorkBudget unlimited = new WorkBudget(Long.MAX_VALUE, Cancellation.NEVER);
  private final List<CompiledGuards> rules;
  private final Event[] events;
  private final @Nullable Exit[] exits;
  private final boolean hasTimeouts;
  private final long worldCost;
  private final long[] afterEvent;
  private final long[] next;

  Stepper(MachineIndex index, Cone cone, WorkBudget budget) {
    this.index = index;
    this.cone = cone;
    this.budget = budget;
    machine = index.machine;
    layout = new KeyLayout(index, cone.facts());
    rules =
        cone.rules().stream()
            .map(rule -> CompiledGuards.of(rule.condition(), layout, budget))
            .toList();
    actions = new CompiledActions(index, layout, cone.rules(), rules, budget);
    events =
        cone.events().stream()
            .map(
                event ->
                    new Event(
                        CompiledGuards.of(event.guard(), layout, budget),
                        new CompiledUpdate(event.sets(), layout)))
            .toArray(Event[]::new);
    exits = new Exit[machine.states().size()];
    hasTimeouts = layout.tries.mask() != 0 || layout.ticks.mask() != 0;
    worldCost =
        Stream.concat(rules.stream(), Arrays.stream(events).map(Event::guard))
            .mapToLong(CompiledGuards::size)
            .sum();
    afterEvent = new long[layout.words];
    next = new long[layout.words];
  }

  /** Returns the work that the key's tick takes, measured roughly in tests of a fact. */
  long cost(long[] key) {
    return actions.cost(key) + exit(layout.stateOf(key)).cost;
  }

  long worldCost() {
    return worldCost + (long) layout.words * events.length;
  }

  boolean holds(int rule, long[] key) {
    return rules.get(rule).holds(key);
  }

  boolean isPossible(int event, long[] key) {
    return events[event].guard.holds(key);
  }

  void applyEvent(int event, long[] key, long[] into) {
    events[event].update.apply(key, into);
  }

  /** Returns whether the key's tick is the last of its visit. */
  boolean endsVisit(long[] key) {
    return layout.tickOfVisit.get(key) == exit(layout.stateOf(key)).lastTick;
  }

  /** Returns the key with its failure bits set in each way that gives another result. */
  Collection<long[]> withEachOutcome(long[] key) {
    return actions.canFail(key) ? actions.withEachOutcome(key, budget) : List.of(key);
  }

  /** Reports every successor of a key whose actions are done, starting with that for no event. */
  void moves(long[] acted, MoveConsumer moves) {
    moves(acted, budget, moves);
  }

  /** Reports the successors of an explored tick again, without charging the budget. */
  void replayMoves(long[] acted, MoveConsumer moves) {
    moves(acted, unlimited, moves);
  }

  private void moves(long[] acted, WorkBudget work, MoveConsumer moves) {
    Exit exit = exit(layout.stateOf(acted));
    boolean endsVisit = endsVisit(acted);
    if (endsVisit && exit.stops) {
      return;
    }
    for (int event = NO_EVENT; event < events.length; event++) {
      if (event == NO_EVENT) {
        KeyLayout.copy(acted, afterEvent);
      } else if (isPossible(event, acted)) {
        applyEvent(event, acted, afterEvent);
      } else {
        continue;
      }
      int happened = event;
      if (!endsVisit) {
        report(goOn(), event, exit.targets.length() - 1, NO_READINGS, work, moves);
      } else if (exit.guards.hasFreeReadings()) {
        exit.guards.outcomes(
            afterEvent,
            work,
            (transition, readings) ->
                report(take(exit, transition), happened, transition, readings, work, moves));
      } else {
        int transition = exit.guards.outcome(afterEvent);
        report(take(exit, transition), event, transition, NO_READINGS, work, moves);
      }
    }
  }

  private void report(
      long[] key,
      int event,
      int transition,
      Supplier<BitSet> readings,
      WorkBudget work,
      MoveConsumer moves) {
    if (!actions.canFail(key)) {
      moves.accept(key, event, transition, readings);
      return;
    }
    for (long[] chosen : actions.withEachOutcome(key, work)) {
      moves.accept(chosen, event, transition, readings);
    }
  }

  /** Returns the key of the visit's next tick. */
  private long[] goOn() {
    KeyLayout.copy(afterEvent, next);
    layout.tickOfVisit.set(next, layout.tickOfVisit.get(next) + 1);
    count(layout.stateOf(next), 0);
    return next;
  }

  /** Returns the key of the next visit's first tick. */
  private long[] take(Exit exit, int transition) {
    KeyLayout.copy(afterEvent, next);
    layout.tickOfVisit.set(next, 0);
    count(exit.targets.get(transition), exit.triesAdded);
    layout.state.set(next, exit.targets.get(transition));
    return next;
  }

  private void count(int target, int triesAdded) {
    if (!hasTimeouts) {
      return;
    }
    int owner = index.owners[target];
    boolean stays = owner == index.owners[layout.stateOf(next)];
    layout.tries.set(
        next, stays ? Math.min(layout.tries.get(next) + triesAdded, index.maxTries[owner]) : 0);
    layout.ticks.set(next, stays ? Math.min(layout.ticks.get(next) + 1, index.maxTicks[owner]) : 0);
  }

  private Exit exit(int from) {
    Exit exit = exits[from];
    if (exit == null) {
      StateMachine.State state = machine.states().get(from);
      List<Formula> written =
          state.transitions().stream().map(StateMachine.Transition::guard).toList();
      CompiledGuards guards = new CompiledGuards(written, machine.readings(), layout, budget);
      IntStream targets = state.transitions().stream().mapToInt(StateMachine.Transition::target);
      long moving =
          (events.length + 1L)
              * (guards.size() * (guards.hasFreeReadings() ? 4L : 1L)
                  + layout.words
                  + rules.size());
      exit =
          new Exit(
              guards,
              ImmutableIntArray.copyOf(IntStream.concat(targets, IntStream.of(from))),
              index.visits.get(from).length() - 1,
              state.stops(),
              state.is(StateSlice.Kind.LAST) ? 1 : 0,
              worldCost + moving);
      exits[from] = exit;
    }
    return exit;
  }
}
