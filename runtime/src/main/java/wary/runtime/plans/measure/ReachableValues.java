package wary.runtime.plans.measure;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import wary.runtime.plans.machine.Assignment;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.PossibleValues;
import wary.runtime.plans.machine.Range;
import wary.runtime.plans.machine.Scenario;

/**
 * Bounds the values that a scenario's facts can ever have, whatever the plan. Each fact has a range
 * of its own, so the bounds may be too wide, but never too narrow.
 */
public final class ReachableValues {
  /** A condition with more combinations of values than this is tested operand by operand. */
  private static final int MAX_COMBINATIONS = 4096;

  private record Change(Formula guard, List<Assignment> sets) {}

  private final Range[] ranges;
  private final PossibleValues possible;

  /** The free facts are those that something else changes, as the house does. */
  public ReachableValues(Scenario scenario, IntPredicate isFree) {
    List<Scenario.Fact> facts = scenario.facts();
    ranges = new Range[facts.size()];
    Arrays.setAll(
        ranges, fact -> isFree.test(fact) ? facts.get(fact).range() : facts.get(fact).startRange());
    possible = new PossibleValues(fact -> ranges[fact], reading -> Optional.empty());

    List<Change> changes = new ArrayList<>();
    scenario.events().forEach(event -> changes.add(new Change(event.guard(), event.sets())));
    scenario.effects().forEach(effect -> changes.add(new Change(effect.guard(), effect.sets())));
    List<List<Change>> readers =
        Stream.<List<Change>>generate(ArrayList::new).limit(facts.size()).toList();
    changes.forEach(
        change -> change.guard.facts().distinct().forEach(fact -> readers.get(fact).add(change)));
    Deque<Change> open = new ArrayDeque<>(changes);
    while (!open.isEmpty()) {
      Change change = open.pop();
      if (possible.canBe(true, change.guard)) {
        change.sets.stream()
            .filter(this::widen)
            .forEach(set -> open.addAll(readers.get(set.fact())));
      }
    }
  }

  /** An addition is taken to repeat until the number is at its bound. */
  private boolean widen(Assignment assignment) {
    Range old = ranges[assignment.fact()];
    long far =
        assignment.adds()
            ? old.low() + Long.signum(assignment.operand()) * assignment.range().size()
            : assignment.operand();
    int value = assignment.range().clamp(far);
    ranges[assignment.fact()] = new Range(Math.min(old.low(), value), Math.max(old.high(), value));
    return !old.contains(value);
  }

  public boolean canHold(Formula condition) {
    return canHold(
        condition,
        condition.facts().distinct().filter(fact -> ranges[fact].size() > 1).toArray(),
        0,
        1);
  }

  /** Tries each value of the facts from this place on, so that a contradiction is found too. */
  private boolean canHold(Formula condition, int[] open, int place, long combinations) {
    if (!possible.canBe(true, condition)) {
      return false;
    }
    if (place == open.length || combinations * ranges[open[place]].size() > MAX_COMBINATIONS) {
      return true;
    }
    Range all = ranges[open[place]];
    boolean holds = false;
    for (int value = all.low(); value <= all.high() && !holds; value++) {
      ranges[open[place]] = new Range(value, value);
      holds = canHold(condition, open, place + 1, combinations * all.size());
    }
    ranges[open[place]] = all;
    return holds;
  }
}
