package wary.runtime.joint;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.FactDependencies;
import wary.runtime.plans.machine.Range;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Holds what all the runs so far mean for one rule. Facts that cannot affect the rule are left at
 * 0, so that independent events do not multiply the runs.
 *
 * @param runs each valuation that the last tick can end in, with its worst count. For a hazard that
 *     is how many ticks it has lasted, and for a goal it is 1 until the goal has held. It is null
 *     before step 1, while the unknown facts are still open
 */
record RuleWatch(
    Scenario scenario,
    Rule rule,
    BitSet cone,
    List<Scenario.Event> events,
    @Nullable Map<Valuation, Long> runs) {
  /** Before step 1, a rule with more starts than this counts as violated by ending. */
  private static final long START_LIMIT = 100_000;

  static RuleWatch atStart(Scenario scenario, Rule rule, FactDependencies dependencies) {
    BitSet cone = dependencies.cone(new BitSet(), Stream.of(rule.condition()));
    List<Scenario.Event> events =
        scenario.events().stream()
            .filter(event -> !FactDependencies.within(cone, event.sets()).isEmpty())
            .toList();
    return new RuleWatch(scenario, rule, cone, events, null);
  }

  /**
   * Returns the watch after an action, or empty if some run violates the rule during it. The watch
   * is not whole if the budget is then exhausted.
   */
  Optional<RuleWatch> after(ActionConsequences action, int ticks, WorkBudget budget) {
    Map<Valuation, Long> now = runs;
    boolean forbids = rule instanceof Rule.Never never && action.nevers().contains(never);
    for (int tick = 1; tick <= ticks && !budget.exhausted(); tick++) {
      Map<Valuation, Long> before = now == null ? starts(budget) : afterAnyEvent(now, budget);
      now = new HashMap<>();
      for (Map.Entry<Valuation, Long> run : before.entrySet()) {
        if (forbids && rule.condition().holds(run.getKey())) {
          return Optional.empty();
        }
        // An action has its effects when it finishes.
        for (Valuation facts :
            tick == ticks ? action.outcomes(run.getKey(), budget) : Set.of(run.getKey())) {
          long count = count(run.getValue(), facts);
          if (rule instanceof Rule.Hazard hazard && count > 0 && count == hazard.within()) {
            return Optional.empty();
          }
          now.merge(withinCone(facts), count, Math::max);
        }
      }
    }
    return Optional.of(new RuleWatch(scenario, rule, cone, events, now));
  }

  boolean isViolatedByEnding() {
    if (rule instanceof Rule.Never) {
      return false;
    }
    WorkBudget budget = new WorkBudget(START_LIMIT, Cancellation.NEVER);
    Map<Valuation, Long> now = runs == null ? starts(budget) : runs;
    return budget.exhausted()
        || now.entrySet().stream().anyMatch(run -> count(run.getValue(), run.getKey()) > 0);
  }

  private long count(long before, Valuation facts) {
    boolean holds = rule.condition().holds(facts);
    if (rule instanceof Rule.Goal goal) {
      return holds ? 0 : goal.atEnd() ? 1 : before;
    }
    return rule instanceof Rule.Hazard && holds ? before + 1 : 0;
  }

  private Map<Valuation, Long> starts(WorkBudget budget) {
    List<Valuation> starts =
        new ArrayList<>(List.of(withinCone(scenario.initialValuation(fact -> fact.range().low()))));
    for (int fact : cone.stream().toArray()) {
      Range range = scenario.facts().get(fact).startRange();
      List<Valuation> known = List.copyOf(starts);
      for (long value = range.low() + 1L; value <= range.high() && !budget.exhausted(); value++) {
        budget.spend(known.size());
        for (Valuation start : known) {
          starts.add(start.with(fact, (int) value));
        }
      }
    }
    return Maps.toMap(starts, start -> rule instanceof Rule.Goal ? 1L : 0L);
  }

  private Map<Valuation, Long> afterAnyEvent(Map<Valuation, Long> now, WorkBudget budget) {
    Map<Valuation, Long> later = new HashMap<>(now);
    for (Map.Entry<Valuation, Long> run : now.entrySet()) {
      budget.spend(1L + events.size());
      if (budget.exhausted()) {
        break;
      }
      for (Scenario.Event event : events) {
        if (event.guard().holds(run.getKey())) {
          later.merge(withinCone(event.after(run.getKey())), run.getValue(), Math::max);
        }
      }
    }
    return later;
  }

  private Valuation withinCone(Valuation facts) {
    return Valuation.of(scenario.facts().size(), fact -> cone.get(fact) ? facts.get(fact) : 0);
  }
}
