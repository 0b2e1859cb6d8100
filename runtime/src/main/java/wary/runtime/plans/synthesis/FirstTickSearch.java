package wary.runtime.plans.synthesis;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Valuation;

/**
 * Finds the first visit's instant actions, which must suit every start since nothing is read yet.
 */
final class FirstTickSearch {
  /** Removing one fault is worth this many actions. A value above 1 trades brevity for speed. */
  private static final int FAULT_WEIGHT = 3;

  private static final int VALUATION_COST = 10;

  private record Node(Set<Valuation> possible, List<Call> calls, long faults, int order) {
    long estimate() {
      return calls.size() + FAULT_WEIGHT * faults;
    }
  }

  private FirstTickSearch() {}

  /** Returns actions that no rule forbids, and after which no start has any fault. */
  static Optional<List<Call>> find(
      CandidateActions candidates, Set<Valuation> starts, ToIntFunction<Valuation> faults) {
    Set<Set<Valuation>> seen = new HashSet<>(List.of(starts));
    Queue<Node> open =
        new PriorityQueue<>(Comparator.comparingLong(Node::estimate).thenComparingInt(Node::order));
    open.add(new Node(starts, List.of(), worst(starts, faults), 0));
    while (!open.isEmpty() && !candidates.budget.exhausted()) {
      Node node = open.remove();
      if (node.faults == 0) {
        return Optional.of(node.calls);
      }
      for (ActionConsequences action : candidates.instant) {
        Set<Valuation> next = after(candidates, action, node.possible);
        if (!next.isEmpty() && seen.add(next)) {
          candidates.budget.spend((long) VALUATION_COST * next.size() + node.calls.size());
          open.add(
              new Node(
                  next,
                  Stream.concat(node.calls.stream(), Stream.of(action.call())).toList(),
                  worst(next, faults),
                  seen.size()));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns an empty set if the action is forbidden in any of the valuations. */
  private static Set<Valuation> after(
      CandidateActions candidates, ActionConsequences action, Set<Valuation> possible) {
    Set<Valuation> next = new LinkedHashSet<>();
    for (Valuation facts : possible) {
      Valuation after = candidates.after(action, facts);
      if (after == null || candidates.budget.exhausted()) {
        return Set.of();
      }
      next.add(after);
    }
    return next;
  }

  private static int worst(Set<Valuation> possible, ToIntFunction<Valuation> faults) {
    return possible.stream().mapToInt(faults).max().orElse(0);
  }
}
