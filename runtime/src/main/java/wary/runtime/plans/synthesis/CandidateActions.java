package wary.runtime.plans.synthesis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.work.WorkBudget;

/**
 * Lists the actions worth trying: the shortest call that matches each effect. A longer call is
 * either the shortest for another effect, or gains nothing.
 */
final class CandidateActions {
  private static final int START_COST = 20;

  final Scenario scenario;
  final WorkBudget budget;

  /** These take no time and cannot fail, so one visit can have any number of them. */
  final List<ActionConsequences> instant = new ArrayList<>();

  /** The others end their visit, so that the plan can see what came of them. */
  final List<ActionConsequences> closing = new ArrayList<>();

  private final List<Rule.Hazard> hazards;
  private final Map<Valuation, Boolean> settled = new HashMap<>();

  CandidateActions(Scenario scenario, WorkBudget budget) {
    this.scenario = scenario;
    this.budget = budget;
    hazards = scenario.rules(Rule.Hazard.class);
    scenario
        .callsWithEffects()
        .takeWhile(call -> !budget.exhausted())
        .forEach(
            call -> {
              budget.spend(scenario.effects().size());
              ActionConsequences action = scenario.consequences(call);
              (action.canFail() || scenario.ticksOf(call) > 0 ? closing : instant).add(action);
            });
  }

  /** Returns the facts after an instant action, or null if a rule forbids it. */
  @Nullable Valuation after(ActionConsequences action, Valuation facts) {
    budget.spend(1L + action.effects().size() + action.nevers().size() + facts.copyCost());
    return action.violated(facts).isEmpty() ? action.after(facts, effect -> true) : null;
  }

  /** Returns every valuation with which a run can start, unless the budget runs out. */
  Set<Valuation> starts() {
    int cost = START_COST + scenario.initialValuation(fact -> fact.range().low()).copyCost();
    List<Valuation> starts = scenario.starts((int) (Math.max(0, budget.left()) / cost) + 2);
    budget.spend((long) cost * starts.size());
    return new LinkedHashSet<>(starts);
  }

  int activeHazards(Valuation facts) {
    return (int) hazards.stream().filter(hazard -> hazard.condition().holds(facts)).count();
  }

  /** Returns whether no hazard is active, and events alone cannot activate one. */
  boolean isSettled(Valuation facts) {
    Boolean known = settled.get(facts);
    if (known != null) {
      return known;
    }
    Set<Valuation> seen = new HashSet<>(List.of(facts));
    Deque<Valuation> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      Valuation next = open.remove();
      budget.spend(1L + scenario.events().size() + hazards.size());
      if (budget.exhausted() || !settled.getOrDefault(next, true) || activeHazards(next) > 0) {
        settled.put(facts, false);
        return false;
      } else if (!settled.containsKey(next)) {
        scenario.events().stream()
            .filter(event -> event.guard().holds(next))
            .map(event -> event.after(next))
            .filter(seen::add)
            .forEach(open::add);
      }
    }
    seen.forEach(reached -> settled.put(reached, true));
    return true;
  }
}
