package wary.runtime.plans.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.run.Attempt;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.World;

/** Collects a path through the graph of ticks, and replays it in the interpreter to get a run. */
final class CounterexampleBuilder {
  private static final int ANY_EVENT = Integer.MIN_VALUE;

  /** A loop is unrolled up to this length to let the facts outside the cone come round too. */
  private static final int MAX_UNROLLED = 2000;

  private final TickGraph graph;
  private final List<Integer> ticks;

  /** Maps a position in the path to the event that must happen after it. */
  private final Map<Integer, Integer> events = new HashMap<>();

  CounterexampleBuilder(TickGraph graph, List<Integer> ticks) {
    this.graph = graph;
    this.ticks = new ArrayList<>(ticks);
  }

  int length() {
    return ticks.size();
  }

  int last() {
    return ticks.get(ticks.size() - 1);
  }

  void add(int tick) {
    ticks.add(tick);
  }

  void add(int tick, int byEvent) {
    events.put(ticks.size() - 1, byEvent);
    add(tick);
  }

  /** Appends a route, which must begin at the last tick. */
  void follow(List<Integer> route) {
    route.stream().skip(1).forEach(this::add);
  }

  /** Returns a run that stops after the actions of the last tick. */
  Run finite() {
    Choices choices = new Choices();
    Interpreter interpreter = new Interpreter(graph.stepper.machine, choices);
    play(interpreter, choices, 0);
    choices.findFailures(ticks.size() - 1);
    interpreter.act();
    return interpreter.run(0);
  }

  /** Returns an endless run. The last tick must equal tick number {@code from}, counted from 1. */
  Run looping(int from) {
    Choices choices = new Choices();
    Interpreter interpreter = new Interpreter(graph.stepper.machine, choices);
    Valuation facts = play(interpreter, choices, 0);
    Run once = interpreter.run(from);
    Map<Valuation, Integer> rounds = new HashMap<>();
    rounds.put(
        from == 1 ? once.start() : requireNonNull(once.ticks().get(from - 2).move()).facts(), from);
    for (int next = ticks.size(); next < ticks.size() + MAX_UNROLLED; next += ticks.size() - from) {
      Integer earlier = rounds.putIfAbsent(facts, next);
      if (earlier != null) {
        return interpreter.run(earlier);
      }
      facts = play(interpreter, choices, from - 1);
    }
    return once;
  }

  /** Plays the path from a place up to its last tick, and returns the facts on entering that. */
  private Valuation play(Interpreter interpreter, Choices choices, int from) {
    Valuation facts = interpreter.run(0).start();
    for (int place = from; place + 1 < ticks.size(); place++) {
      choices.findFailures(place);
      choices.findMove(place);
      interpreter.act();
      facts = requireNonNull(interpreter.move().move()).facts();
    }
    return facts;
  }

  /** Makes the choices that take a run from each tick of the path to the next. */
  private final class Choices implements World {
    private final StateMachine machine = graph.stepper.machine;
    private final long[] start = graph.keyBeforeActions(ticks.get(0));
    private int event = ANY_EVENT;
    private BitSet readings = new BitSet();
    private Set<CompiledActions.Failure> failures = Set.of();

    void findFailures(int place) {
      failures = graph.stepper.actions.failures(graph.keyBeforeActions(ticks.get(place)));
    }

    void findMove(int place) {
      long[] wanted = graph.keyBeforeActions(ticks.get(place + 1));
      int required = events.getOrDefault(place, ANY_EVENT);
      event = ANY_EVENT;
      graph.stepper.replayMoves(
          graph.keyAfterActions(ticks.get(place)),
          (next, happened, transition, read) -> {
            if (event == ANY_EVENT
                && Arrays.equals(next, wanted)
                && (required == ANY_EVENT || required == happened)) {
              event = happened;
              readings = read.get();
            }
          });
    }

    @Override
    public int initially(Scenario.Fact fact) {
      int index = machine.scenario().facts().indexOf(fact);
      KeyLayout layout = graph.stepper.layout;
      return layout.cone.get(index) ? layout.value(start, index) : fact.range().low();
    }

    @Override
    public boolean succeeds(Attempt attempt) {
      return !failures.contains(new CompiledActions.Failure(attempt.action(), attempt.position()));
    }

    @Override
    public Scenario.@Nullable Event event(int tick, List<Scenario.Event> possible) {
      return event == Stepper.NO_EVENT ? null : graph.stepper.cone.events().get(event);
    }

    @Override
    public boolean reading(int tick, StateMachine.Reading reading) {
      return readings.get(machine.readings().indexOf(reading));
    }
  }
}
