package wary.runtime.plans.machine;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Computes the value of a formula. */
record FormulaEvaluator(Valuation facts, IntPredicate readings, Predicate<Formula.Timeout> timeouts)
    implements Formula.Visitor<Boolean> {
  @Override
  public Boolean constant(boolean value) {
    return value;
  }

  @Override
  public Boolean fact(int index) {
    return facts.isTrue(index);
  }

  @Override
  public Boolean comparison(Formula.Comparison comparison) {
    return comparison.operator().holds(facts.get(comparison.fact()), comparison.constant());
  }

  @Override
  public Boolean timeout(Formula.Timeout timeout) {
    return timeouts.test(timeout);
  }

  @Override
  public Boolean reading(int index) {
    return readings.test(index);
  }

  @Override
  public Boolean not(Formula operand) {
    return !operand.accept(this);
  }

  @Override
  public Boolean all(List<Formula> operands) {
    return !someOperandIs(false, operands);
  }

  @Override
  public Boolean any(List<Formula> operands) {
    return someOperandIs(true, operands);
  }

  private boolean someOperandIs(boolean value, List<Formula> operands) {
    for (Formula operand : operands) {
      if (operand.accept(this) == value) {
        return true;
      }
    }
    return false;
  }
}
