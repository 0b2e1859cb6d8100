package wary.runtime.joint;

import java.util.ArrayList;
import java.util.List;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.FactDependencies;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Follows a scenario's rules along a script, one step at a time. It is immutable, and keeps no
 * history: for each rule it holds only the values that the facts can have by now.
 */
public final class RuleMonitor {
  /** The work that one step may take, counted in valuations. */
  private static final long WORK_LIMIT = 2_000_000;

  /** Says what a step does to the rules. */
  public sealed interface Outcome {}

  /** No run violates a rule so far. */
  public record Kept(RuleMonitor next) implements Outcome {}

  /** Some run violates a {@code never}, or misses a hazard's deadline. */
  public record Broken(Rule rule, String message) implements Outcome {}

  /** The runs were too many to follow. */
  public record Undecided(Rule rule) implements Outcome {}

  private final GroundedScenario grounded;
  private final Valuation tied;
  private final List<RuleWatch> watches;

  private RuleMonitor(GroundedScenario grounded, Valuation tied, List<RuleWatch> watches) {
    this.grounded = grounded;
    this.tied = tied;
    this.watches = watches;
  }

  /** Returns the monitor before step 1. */
  public static RuleMonitor of(GroundedScenario scenario, StartState start) {
    GroundedScenario grounded = scenario.withStart(start);
    FactDependencies dependencies = new FactDependencies(grounded.scenario(), effect -> true);
    List<RuleWatch> watches =
        grounded.scenario().rules().stream()
            .map(rule -> RuleWatch.atStart(grounded.scenario(), rule, dependencies))
            .toList();
    return new RuleMonitor(grounded, grounded.tiedFacts(start.state()), watches);
  }

  /** Judges a step that the house allows, and that leaves it in that state. */
  public Outcome after(Step step, List<Thing> things, HouseState house, Cancellation cancellation) {
    if (watches.isEmpty()) {
      return new Kept(this);
    }
    Scenario scenario = grounded.scenario();
    Valuation tiedAfter = grounded.tiedFacts(house);
    Call call = grounded.action(step, Target.SYMBOLIC, things, tied, tiedAfter, house);
    ActionConsequences action = scenario.consequences(call);
    WorkBudget budget = new WorkBudget(WORK_LIMIT, cancellation);
    List<RuleWatch> next = new ArrayList<>();
    for (RuleWatch watch : watches) {
      RuleWatch later = watch.after(action, scenario.ticksOf(call), budget).orElse(null);
      if (later == null) {
        return new Broken(watch.rule(), explain(watch.rule(), step));
      }
      if (budget.exhausted()) {
        return new Undecided(watch.rule());
      }
      next.add(later);
    }
    return new Kept(new RuleMonitor(grounded, tiedAfter, next));
  }

  /** Returns the scenario's rules of one kind. */
  public <T extends Rule> List<T> rules(Class<T> kind) {
    return grounded.scenario().rules(kind);
  }

  /** Returns the hazards and goals that some run would violate by ending here. */
  public List<Rule> violatedByEnding() {
    return watches.stream().filter(RuleWatch::isViolatedByEnding).map(RuleWatch::rule).toList();
  }

  /** Returns a text such as "fire: stove_on and cook_away". */
  public String spell(Rule rule) {
    return rule.name() + ": " + grounded.scenario().spell(rule.condition());
  }

  private String explain(Rule rule, Step step) {
    String condition = grounded.scenario().spell(rule.condition());
    if (rule instanceof Rule.Hazard hazard) {
      String time = grounded.scenario().timing().describe(hazard.within());
      return "the hazard '" + rule.name() + "' can then have lasted " + time + ": " + condition;
    }
    return ((Rule.Never) rule).explain(step.toString(), grounded.scenario());
  }
}
