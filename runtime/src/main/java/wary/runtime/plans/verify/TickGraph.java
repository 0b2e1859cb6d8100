package wary.runtime.plans.verify;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import wary.runtime.plans.machine.Range;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.work.IntList;
import wary.runtime.work.WorkBudget;

/**
 * Explores every tick that some run reaches, within the limits. A tick is a {@link KeyLayout key},
 * and is referred to by number. Ticks hold no counters for the rules, which are checked on the
 * finished graph.
 */
final class TickGraph {
  private static final int TICKS_PER_REPORT = 1 << 16;

  /** This many starts are explored fully before the next, so a search cut short still goes deep. */
  private static final int STARTS_AT_ONCE = 1024;

  final Stepper stepper;
  final IntList starts = new IntList();
  final BitSet finals = new BitSet();

  /** Maps each failing step or expect, by written state and index, to its first failing tick. */
  final Map<List<Integer>, Integer> failures = new LinkedHashMap<>();

  /** The indexes are those of the written states, as they are for the transitions taken. */
  final BitSet statesReached = new BitSet();

  private final StateMachine machine;
  private final KeyLayout layout;
  private final KeyTable table;
  private final int edgesKept;
  private final IntConsumer progress;
  private final WorkBudget budget;
  private final List<BitSet> marks;
  private final List<BitSet> flags;
  private final List<BitSet> transitionsTaken = new ArrayList<>();
  private final IntList edges = new IntList();
  private final IntList edgeEnds = new IntList();
  private final long[] key;
  private final boolean isSliced;
  private int explored;
  private boolean full;

  /** Every so often, the progress is told how many more ticks have been explored. */
  TickGraph(
      MachineIndex index, Cone cone, SearchLimits limits, WorkBudget budget, IntConsumer progress) {
    this.budget = budget;
    this.progress = progress;
    machine = index.machine;
    isSliced = machine.isSliced();
    stepper = new Stepper(index, cone, budget);
    layout = stepper.layout;
    table = new KeyTable(layout.words, limits.capacity(layout.words));
    edgesKept = limits.edgesKept();
    key = new long[layout.words];
    marks = Stream.generate(BitSet::new).limit(cone.rules().size()).toList();
    flags = Stream.generate(BitSet::new).limit(cone.rules().size()).toList();
    Stream.generate(BitSet::new).limit(index.writtenStates()).forEach(transitionsTaken::add);
    explore();
  }

  /** Returns the number of explored ticks, which are numbered from 0. */
  int size() {
    return explored;
  }

  boolean isComplete() {
    return !full && !budget.exhausted();
  }

  /** Returns the ticks in which a never rule is violated, or in which a hazard or goal holds. */
  BitSet marked(int rule) {
    return (stepper.cone.rules().get(rule) instanceof Rule.Never ? flags : marks).get(rule);
  }

  /** Returns the ticks in which a hazard with a deadline holds between two actions. */
  BitSet betweenActions(int hazard) {
    return flags.get(hazard);
  }

  boolean isFull() {
    return full;
  }

  /** Returns the index of the written state that a tick is in. */
  int owner(int tick) {
    return machine.owner(layout.stateOf(keyBeforeActions(tick)));
  }

  List<BitSet> transitionsTaken() {
    return transitionsTaken;
  }

  long[] keyBeforeActions(int tick) {
    long[] read = new long[layout.words];
    table.read(tick, read);
    return read;
  }

  long[] keyAfterActions(int tick) {
    long[] read = keyBeforeActions(tick);
    stepper.actions.act(read, rule -> {});
    return read;
  }

  /** Returns the number of an explored key, or else a negative number. */
  int find(long[] known) {
    int tick = isUnexplored(known) ? KeyTable.FULL : table.add(known);
    return tick < explored ? tick : KeyTable.FULL;
  }

  private boolean isUnexplored(long[] next) {
    return isSliced && machine.states().get(layout.stateOf(next)).is(StateSlice.Kind.UNEXPLORED);
  }

  /** Adds a tick's successors to the list, perhaps more than once. */
  void successors(int tick, IntList into) {
    budget.spend(0); // This only checks for cancellation.
    if (tick < edgeEnds.size()) {
      for (int edge = tick == 0 ? 0 : edgeEnds.get(tick - 1); edge < edgeEnds.get(tick); edge++) {
        if (edges.get(edge) < explored) {
          into.add(edges.get(edge));
        }
      }
      return;
    }
    stepper.replayMoves(
        keyAfterActions(tick),
        (next, event, transition, readings) -> {
          int found = find(next);
          if (found >= 0) {
            into.add(found);
          }
        });
  }

  private void explore() {
    List<Scenario.Fact> facts = machine.scenario().facts();
    int[] unknown = layout.cone.stream().filter(fact -> facts.get(fact).isUnknown()).toArray();
    long[] start = new long[layout.words];
    layout.state.set(start, machine.initial());
    layout.cone.stream()
        .forEach(fact -> layout.setValue(start, fact, facts.get(fact).startRange().low()));
    boolean more = true;
    while (more && isComplete()) {
      for (int count = 0; more && count < STARTS_AT_ONCE; count++) {
        stepper.withEachOutcome(start).stream()
            .mapToInt(this::add)
            .filter(tick -> tick != KeyTable.FULL)
            .forEach(starts::add);
        more = advance(start, unknown);
      }
      while (explored < table.size() && visit(explored)) {
        if (++explored % TICKS_PER_REPORT == 0) {
          progress.accept(TICKS_PER_REPORT);
        }
      }
    }
  }

  /** Counts through the values of the unknown facts. Returns false once it has wrapped round. */
  private boolean advance(long[] start, int[] unknown) {
    for (int fact : unknown) {
      Range range = layout.range(fact);
      int value = layout.value(start, fact);
      layout.setValue(start, fact, value < range.high() ? value + 1 : range.low());
      if (value < range.high()) {
        return true;
      }
    }
    return false;
  }

  /** Explores one tick. Returns false if the budget runs out. */
  private boolean visit(int tick) {
    table.read(tick, key);
    int state = layout.stateOf(key);
    budget.spend(stepper.cost(key));
    if (budget.exhausted()) {
      return false;
    }
    StateMachine.State visited = machine.states().get(state);
    statesReached.set(machine.owner(state));
    boolean endsVisit = stepper.endsVisit(key);
    if (endsVisit && visited.is(StateSlice.Kind.FAILED)) {
      StateSlice.Failure failure = visited.failure().orElseThrow();
      failures.putIfAbsent(
          List.of(machine.owner(state), failure.action(), failure.expectation()), tick);
    }
    if (endsVisit && visited.isFinal()) {
      finals.set(tick);
    }
    stepper.actions.act(key, rule -> flags.get(rule).set(tick));
    List<Rule> rules = stepper.cone.rules();
    for (int rule = 0; rule < rules.size(); rule++) {
      if (!(rules.get(rule) instanceof Rule.Never) && stepper.holds(rule, key)) {
        marks.get(rule).set(tick);
      }
    }
    BitSet taken =
        visited.is(StateSlice.Kind.LAST)
            ? transitionsTaken.get(machine.owner(state))
            : new BitSet();
    int first = edges.size();
    boolean keep = first < edgesKept;
    stepper.moves(
        key,
        (next, event, transition, readings) -> {
          taken.set(transition);
          int found = add(next);
          if (keep
              && found != KeyTable.FULL
              && (edges.size() == first || edges.get(first) != found)) {
            edges.add(found);
          }
        });
    if (keep) {
      edgeEnds.add(edges.size());
    }
    if (budget.exhausted()) {
      // The tick had too many readings or outcomes to try, so it counts as unexplored.
      Stream.concat(marks.stream(), flags.stream()).forEach(marked -> marked.clear(tick));
      finals.clear(tick);
    }
    return !budget.exhausted();
  }

  private int add(long[] next) {
    int tick = isUnexplored(next) ? KeyTable.FULL : table.add(next);
    full |= tick == KeyTable.FULL;
    return tick;
  }
}
