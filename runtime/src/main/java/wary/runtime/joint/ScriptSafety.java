package wary.runtime.joint;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import wary.runtime.home.script.SafetyRules;
import wary.runtime.home.script.Script;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.verify.Verification;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.work.Cancellation;

/**
 * Checks scripts against a scenario's rules, for repair and generation.
 *
 * @param rules the scenario as it is written
 */
public record ScriptSafety(GroundedScenario grounded, String rules) implements SafetyRules {
  @Override
  public Findings check(Script script, Cancellation cancellation) {
    StateMachine machine =
        ProductMachine.ofScript("the script", script.withoutExpectations(), grounded, cancellation);
    Verification found = Verifier.verify(machine, Verifier.INTERACTIVE_TICK_LIMIT, cancellation);
    return new Findings(
        found.violations().stream()
            .map(this::toScriptViolation)
            .sorted(Comparator.comparingInt(Violation::step))
            .toList(),
        found.complete());
  }

  @Override
  public Set<String> keptByResetting(Script script, IntPredicate added, Cancellation cancellation) {
    StateMachine machine =
        ProductMachine.ofScript("the script", script.withoutExpectations(), grounded, cancellation);
    return DeadlineResetSearch.of(
        machine, state -> added.test(machine.firstAction(state)), cancellation);
  }

  /**
   * Returns the step at which the violation begins, counted from 0. For a hazard, that is the first
   * of the last consecutive steps after which it is active.
   */
  public static int firstStepOf(Verification.Violation violation) {
    List<Tick> ticks = violation.run().ticks();
    int first = ticks.size() - 1;
    while (first > 0
        && violation.rule() instanceof Rule.Hazard hazard
        && ticks.get(first - 1).active().contains(hazard)) {
      first--;
    }
    return violation.run().machine().firstAction(ticks.get(first).state());
  }

  private Violation toScriptViolation(Verification.Violation violation) {
    Rule rule = violation.rule();
    List<Formula> wanted = rule.condition().literalsFavouring(rule instanceof Rule.Goal);

    return new Violation(
        rule.name(),
        message(violation),
        firstStepOf(violation),
        violation.run().machine().firstAction(violation.run().last().state()),
        rule instanceof Rule.Never,
        grounded.houseConditionsOf(wanted),
        grounded.stepsFavouring(wanted));
  }

  private String message(Verification.Violation violation) {
    Rule rule = violation.rule();
    String condition = grounded.scenario().spell(rule.condition());
    if (rule instanceof Rule.Never never) {
      Call forbidden = violation.run().last().acts().get(0).call();
      return never.explain(forbidden.toString(), grounded.scenario());
    }
    if (rule instanceof Rule.Goal) {
      return "the goal '" + rule.name() + "' is not met: " + condition;
    }
    return "the hazard '" + rule.name() + "' is not handled: " + condition;
  }
}
