package wary.runtime.plans.synthesis;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Valuation;

/**
 * Follows every course that an action can take which takes time or can fail. The robot sees only
 * the facts afterwards, so courses that end in the same facts count with the longest of their
 * streaks.
 *
 * @param ends the facts that the action's last tick can end with, before the world moves
 * @param next the facts after the world's move, each with the streaks of the bounded hazards
 */
record ClosingOutcomes(Set<Valuation> ends, Map<Valuation, List<Integer>> next) {
  /** Counts one tick's facts into the streaks, or returns empty if a deadline is missed. */
  @FunctionalInterface
  interface StreakCounter {
    Optional<List<Integer>> count(Valuation facts, List<Integer> streaks);
  }

  /** Returns empty if some course violates a rule, or if the budget runs out. */
  static Optional<ClosingOutcomes> of(
      CandidateActions candidates,
      ActionConsequences action,
      Valuation start,
      List<Integer> streaks,
      StreakCounter counter) {
    Scenario scenario = candidates.scenario;
    Set<Valuation> ends = new LinkedHashSet<>();
    Map<Valuation, List<Integer>> courses = Map.of(start, streaks);
    for (int left = Math.max(1, scenario.ticksOf(action.call())); left > 0; left--) {
      Map<Valuation, List<Integer>> next = new LinkedHashMap<>();
      ends.clear();
      for (Map.Entry<Valuation, List<Integer>> course : courses.entrySet()) {
        Valuation before = course.getKey();
        candidates.budget.spend(
            (1L + scenario.events().size() + scenario.rules().size()) * before.copyCost());
        if (candidates.budget.exhausted() || !action.violated(before).isEmpty()) {
          return Optional.empty();
        }
        for (Valuation facts :
            left > 1 ? Set.of(before) : action.outcomes(before, candidates.budget)) {
          List<Integer> counted = counter.count(facts, course.getValue()).orElse(null);
          if (counted == null) {
            return Optional.empty();
          }
          ends.add(facts);
          afterWorld(scenario, facts)
              .forEach(each -> next.merge(each, counted, ClosingOutcomes::longer));
        }
      }
      courses = next;
    }
    return Optional.of(new ClosingOutcomes(ends, courses));
  }

  private static Stream<Valuation> afterWorld(Scenario scenario, Valuation facts) {
    Stream<Scenario.Event> possible =
        scenario.events().stream().filter(event -> event.guard().holds(facts));
    return Stream.concat(Stream.of(facts), possible.map(event -> event.after(facts)));
  }

  private static List<Integer> longer(List<Integer> one, List<Integer> other) {
    return IntStream.range(0, one.size())
        .mapToObj(index -> Math.max(one.get(index), other.get(index)))
        .toList();
  }
}
