package wary.runtime.plans.machine;

import java.util.List;
import java.util.stream.Stream;

/** Lists a formula's variables, each with the value that helps to make the formula as wanted. */
record FormulaLiterals(boolean wanted) implements Formula.Visitor<Stream<FormulaLiterals.Literal>> {
  record Literal(Formula variable, boolean value) {}

  @Override
  public Stream<Literal> constant(boolean value) {
    return Stream.empty();
  }

  @Override
  public Stream<Literal> fact(int index) {
    return Stream.of(new Literal(new Formula.Fact(index), wanted));
  }

  @Override
  public Stream<Literal> comparison(Formula.Comparison comparison) {
    return Stream.of(new Literal(comparison, wanted));
  }

  @Override
  public Stream<Literal> timeout(Formula.Timeout timeout) {
    return Stream.of(new Literal(timeout, wanted));
  }

  @Override
  public Stream<Literal> reading(int index) {
    return Stream.of(new Literal(new Formula.Reading(index), wanted));
  }

  @Override
  public Stream<Literal> not(Formula operand) {
    return operand.accept(new FormulaLiterals(!wanted));
  }

  @Override
  public Stream<Literal> all(List<Formula> operands) {
    return operands.stream().flatMap(operand -> operand.accept(this));
  }

  @Override
  public Stream<Literal> any(List<Formula> operands) {
    return all(operands);
  }
}
