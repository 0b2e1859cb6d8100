package wary.runtime.plans.machine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the facts that can affect some others. Model checkers call them the cone of influence. */
public final class FactDependencies {
  /** Each fact has the guards of the events and effects that set it. */
  private final List<List<Formula>> guards;

  public FactDependencies(Scenario scenario, Predicate<Scenario.Effect> canApply) {
    guards = Stream.<List<Formula>>generate(ArrayList::new).limit(scenario.facts().size()).toList();
    scenario.events().forEach(event -> add(event.guard(), event.sets()));
    scenario.effects().stream()
        .filter(canApply)
        .forEach(effect -> add(effect.guard(), effect.sets()));
  }

  private void add(Formula guard, List<Assignment> sets) {
    sets.forEach(assignment -> guards.get(assignment.fact()).add(guard));
  }

  /** Returns a cone that was found before, with all that can affect these formulas added. */
  public BitSet cone(BitSet known, Stream<Formula> formulas) {
    BitSet cone = (BitSet) known.clone();
    Set<Formula> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Formula> open = formulas.collect(Collectors.toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      for (int fact : open.pop().facts().toArray()) {
        if (!cone.get(fact)) {
          cone.set(fact);
          guards.get(fact).stream().filter(seen::add).forEach(open::add);
        }
      }
    }
    return cone;
  }

  /** Returns the assignments that set a fact of the cone. */
  public static List<Assignment> within(BitSet cone, List<Assignment> sets) {
    return sets.stream().filter(assignment -> cone.get(assignment.fact())).toList();
  }
}
