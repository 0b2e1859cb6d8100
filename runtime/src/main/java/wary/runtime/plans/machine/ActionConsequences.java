package wary.runtime.plans.machine;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import wary.runtime.work.WorkBudget;

/** Lists the rules and effects that one action matches, in the scenario's order. */
public record ActionConsequences(
    Call call, List<Rule.Never> nevers, List<Scenario.Effect> effects) {
  public List<Rule.Never> violated(Valuation before) {
    return nevers.stream().filter(never -> never.condition().holds(before)).toList();
  }

  /**
   * Applies the effects. Every guard sees the facts from before the action.
   *
   * @param succeeds decides each "sometimes" effect that applies, given by its index in the list
   */
  public Valuation after(Valuation before, IntPredicate succeeds) {
    Valuation after = before;
    for (int index = 0; index < effects.size(); index++) {
      Scenario.Effect effect = effects.get(index);
      if (effect.guard().holds(before) && (!effect.sometimes() || succeeds.test(index))) {
        after = after.with(effect.sets());
      }
    }
    return after;
  }

  /** Returns every valuation that the action can lead to, first the one where nothing fails. */
  public Set<Valuation> outcomes(Valuation before, WorkBudget budget) {
    Set<Valuation> outcomes = Set.of(before);
    for (Scenario.Effect effect : effects) {
      if (effect.guard().holds(before) && !budget.exhausted()) {
        budget.spend((long) outcomes.size() * before.copyCost());
        Set<Valuation> next = new LinkedHashSet<>();
        outcomes.forEach(facts -> next.add(facts.with(effect.sets())));
        if (effect.sometimes()) {
          next.addAll(outcomes);
        }
        outcomes = next;
      }
    }
    return outcomes;
  }

  public boolean canFail() {
    return effects.stream().anyMatch(Scenario.Effect::sometimes);
  }
}
