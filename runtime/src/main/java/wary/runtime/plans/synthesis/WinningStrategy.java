package wary.runtime.plans.synthesis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.synthesis.GameGraph.Position;

/**
 * Chooses a move in each position from which the robot can win. It computes the usual fixed points
 * of a Büchi game whose opponent is weakly fair.
 */
final class WinningStrategy {
  /** Says what the robot does: it makes a call, or else ends the tick and perhaps the run. */
  private record Choice(@Nullable Call call, Position to, boolean ends) {}

  /** Holds the actions from a position to the end of its visit. */
  record Turn(List<Call> calls, Position stop, boolean ends) {}

  private final GameGraph game;
  private final CandidateActions candidates;
  private final Predicate<Position> ends;
  private Map<Position, Choice> won = new HashMap<>();

  /** Unless it is endless, every fair run must end in a position that {@code ends} allows. */
  WinningStrategy(
      GameGraph game, CandidateActions candidates, Predicate<Position> ends, boolean endless) {
    this.game = game;
    this.candidates = candidates;
    this.ends = ends;
    Set<Position> hoped = endless ? new HashSet<>(game.positions) : Set.of();
    attract(hoped);
    while (endless && won.size() < hoped.size() && !candidates.budget.exhausted()) {
      hoped = won.keySet();
      won = new HashMap<>();
      attract(hoped);
    }
  }

  boolean wins(Position position) {
    return won.containsKey(position);
  }

  boolean winsAfterStopping(Position position) {
    return position.after != null && won.keySet().containsAll(position.next);
  }

  Turn from(Position position) {
    List<Call> calls = new ArrayList<>();
    Choice choice = requireNonNull(won.get(position));
    while (choice.call != null) {
      calls.add(choice.call);
      choice = requireNonNull(won.get(choice.to));
    }
    return new Turn(calls, choice.to, choice.ends);
  }

  /** Adds winning positions layer by layer, so that each choice makes progress. */
  private void attract(Set<Position> hoped) {
    won.putAll(layer(ends, true));
    Map<Position, Choice> added;
    do {
      added =
          layer(
              stop ->
                  winsAfterStopping(stop) || (stop.completesRound && hoped.containsAll(stop.next)),
              false);
      for (Scenario.Event event : candidates.scenario.events()) {
        if (added.isEmpty() && event.eventually()) {
          added = waitingFor(event);
        }
      }
      won.putAll(added);
    } while (!added.isEmpty() && !candidates.budget.exhausted());
  }

  /** Finds the positions where the robot can keep the event possible, and wins once it happens. */
  private Map<Position, Choice> waitingFor(Scenario.Event event) {
    Predicate<Position> rewarded =
        stop -> stop.byEvent.containsKey(event) && wins(requireNonNull(stop.byEvent.get(event)));
    Map<Position, Choice> waiting = layer(rewarded, false);
    while (true) {
      Map<Position, Choice> before = waiting;
      waiting =
          layer(
              rewarded.and(
                  stop ->
                      stop.next.stream().allMatch(next -> wins(next) || before.containsKey(next))),
              false);
      if (waiting.size() == before.size() || candidates.budget.exhausted()) {
        return waiting;
      }
    }
  }

  /** Finds the new positions that can end their tick in a good one, by the fewest actions. */
  private Map<Position, Choice> layer(Predicate<Position> good, boolean ending) {
    candidates.budget.spend(game.positions.size());
    Map<Position, Choice> layer = new HashMap<>();
    Deque<Position> open = new ArrayDeque<>();
    for (Position stop : game.positions) {
      if (stop.after != null && !wins(stop) && good.test(stop)) {
        layer.put(stop, new Choice(null, stop, ending));
        open.add(stop);
      }
    }
    while (!open.isEmpty()) {
      Position to = open.remove();
      to.arrivals.forEach(
          (from, call) -> {
            if (!wins(from) && layer.putIfAbsent(from, new Choice(call, to, false)) == null) {
              open.add(from);
            }
          });
    }
    return layer;
  }
}
