package wary.runtime.plans.machine;

import java.util.List;
import java.util.function.IntFunction;

/** Writes a formula as text. "Not" binds more tightly than "and", and "and" than "or". */
record FormulaWriter(
    Formula.Notation notation,
    IntFunction<String> facts,
    IntFunction<String> readings,
    Parent parent)
    implements Formula.Visitor<String> {
  /** Names the operator that the formula is an operand of. A whole formula is written as in OR. */
  enum Parent {
    NOT,
    AND,
    OR
  }

  @Override
  public String constant(boolean value) {
    return value ? notation.yes() : notation.no();
  }

  @Override
  public String fact(int index) {
    return facts.apply(index);
  }

  /** In C, "!" binds more tightly than a comparison. */
  @Override
  public String comparison(Formula.Comparison comparison) {
    String number = facts.apply(comparison.fact());
    return bracketIf(
        parent == Parent.NOT,
        number + " " + comparison.operator().symbol() + " " + comparison.constant());
  }

  /** Exported programs keep these two counts in variables named "tries" and "ticks". */
  @Override
  public String timeout(Formula.Timeout timeout) {
    return bracketIf(
        parent == Parent.NOT,
        (timeout.countsTries() ? "tries" : "ticks") + " >= " + timeout.count());
  }

  @Override
  public String reading(int index) {
    return readings.apply(index);
  }

  /** A double negation gets brackets, since Promela reads "!!" as an operator of its own. */
  @Override
  public String not(Formula operand) {
    return bracketIf(parent == Parent.NOT, notation.not() + join(List.of(operand), Parent.NOT, ""));
  }

  @Override
  public String all(List<Formula> operands) {
    return bracketIf(parent == Parent.NOT, join(operands, Parent.AND, notation.and()));
  }

  @Override
  public String any(List<Formula> operands) {
    return bracketIf(parent != Parent.OR, join(operands, Parent.OR, notation.or()));
  }

  private String join(List<Formula> operands, Parent operator, String separator) {
    FormulaWriter writer = new FormulaWriter(notation, facts, readings, operator);
    return String.join(separator, operands.stream().map(each -> each.accept(writer)).toList());
  }

  private static String bracketIf(boolean needed, String text) {
    return needed ? "(" + text + ")" : text;
  }
}
