package wary.runtime.plans.machine;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Tells whether a formula can have a value when each fact may be anywhere in a range. It tests the
 * operands one by one, so it can answer yes for a contradiction, but never no by mistake.
 *
 * @param sensors gives a reading's formula, or empty if it can have either value
 */
public record PossibleValues(IntFunction<Range> ranges, IntFunction<Optional<Formula>> sensors) {
  public boolean canBe(boolean wanted, Formula formula) {
    return formula.accept(
        new Formula.Visitor<Boolean>() {
          @Override
          public Boolean constant(boolean value) {
            return value == wanted;
          }

          @Override
          public Boolean fact(int index) {
            return ranges.apply(index).contains(wanted ? 1 : 0);
          }

          @Override
          public Boolean comparison(Formula.Comparison comparison) {
            Range range = ranges.apply(comparison.fact());
            long constant = comparison.constant();
            return IntStream.of(range.low(), range.clamp(constant), range.high())
                .anyMatch(value -> comparison.operator().holds(value, constant) == wanted);
          }

          @Override
          public Boolean reading(int index) {
            return sensors.apply(index).map(sensor -> sensor.accept(this)).orElse(true);
          }

          @Override
          public Boolean timeout(Formula.Timeout timeout) {
            return true;
          }

          @Override
          public Boolean not(Formula operand) {
            return canBe(!wanted, operand);
          }

          @Override
          public Boolean all(List<Formula> operands) {
            return wanted ? each(operands) : some(operands);
          }

          @Override
          public Boolean any(List<Formula> operands) {
            return wanted ? some(operands) : each(operands);
          }

          private boolean each(List<Formula> operands) {
            return operands.stream().allMatch(operand -> operand.accept(this));
          }

          private boolean some(List<Formula> operands) {
            return operands.stream().anyMatch(operand -> operand.accept(this));
          }
        });
  }
}
