package wary.runtime.plans.machine;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** States a condition over a scenario's facts and a plan's readings, each given by its index. */
public sealed interface Formula {
  /** Handles each kind of formula. It has no defaults, so every use must handle a new kind. */
  interface Visitor<R> {
    R constant(boolean value);

    R fact(int index);

    R comparison(Comparison comparison);

    R reading(int index);

    R timeout(Timeout timeout);

    R not(Formula operand);

    R all(List<Formula> operands);

    R any(List<Formula> operands);
  }

  /** A constant is always true or always false. */
  record Constant(boolean value) implements Formula {
    public static final Formula TRUE = new Constant(true);

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.constant(value);
    }
  }

  /** A fact is a variable of the scenario that is true or false. */
  record Fact(int index) implements Formula {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.fact(index);
    }
  }

  /** A comparison tests a number of the scenario against a constant. */
  record Comparison(int fact, ComparisonOperator operator, long constant) implements Formula {
    @Override
    public Comparison negated() {
      return new Comparison(fact, operator.negated(), constant);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.comparison(this);
    }
  }

  /**
   * A timeout guards an "after" transition. It holds once the plan has been in its state for this
   * many ticks in a row, or visits in a row, the present one included.
   */
  record Timeout(boolean countsTries, long count) implements Formula {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.timeout(this);
    }
  }

  /** A reading is a condition that the plan itself declares. */
  record Reading(int index) implements Formula {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.reading(index);
    }
  }

  /** The operand is false. */
  record Not(Formula operand) implements Formula {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.not(operand);
    }
  }

  /** Every operand is true. */
  record All(List<Formula> operands) implements Formula {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.all(operands);
    }
  }

  /** Some operand is true. */
  record Any(List<Formula> operands) implements Formula {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.any(operands);
    }
  }

  /** Gives the operators and constants of a language in which formulas are written. */
  record Notation(String not, String and, String or, String yes, String no) {
    public static final Notation WARY = new Notation("not ", " and ", " or ", "true", "false");
    public static final Notation C = new Notation("!", " && ", " || ", "true", "false");
  }

  <R> R accept(Visitor<R> visitor);

  /** Evaluates a scenario's formula, which has no readings. */
  default boolean holds(Valuation facts) {
    return holds(facts, reading -> false, timeout -> false);
  }

  /** Evaluates from left to right, and asks only for the readings that decide the result. */
  default boolean holds(Valuation facts, IntPredicate readings, Predicate<Timeout> timeouts) {
    return accept(new FormulaEvaluator(facts, readings, timeouts));
  }

  /**
   * Returns the facts, comparisons, readings and timeouts that the formula mentions, from left to
   * right.
   */
  default Stream<Formula> leaves() {
    return accept(new FormulaLiterals(true)).map(FormulaLiterals.Literal::variable);
  }

  /** Returns the indexes of the facts and numbers that the formula mentions, perhaps twice. */
  default IntStream facts() {
    return leaves()
        .flatMapToInt(
            leaf -> {
              if (leaf instanceof Comparison comparison) {
                return IntStream.of(comparison.fact());
              }
              return leaf instanceof Fact fact ? IntStream.of(fact.index()) : IntStream.empty();
            });
  }

  /** Returns each leaf, negated or not, in the form that helps to give the formula this value. */
  default List<Formula> literalsFavouring(boolean value) {
    return accept(new FormulaLiterals(value))
        .map(literal -> literal.value() ? literal.variable() : literal.variable().negated())
        .distinct()
        .toList();
  }

  /** Returns the opposite formula, without a double negation. */
  default Formula negated() {
    return this instanceof Not not ? not.operand() : new Not(this);
  }

  /** Writes the formula with only the brackets that it needs. */
  default String spell(Notation notation, IntFunction<String> facts, IntFunction<String> readings) {
    return accept(new FormulaWriter(notation, facts, readings, FormulaWriter.Parent.OR));
  }
}
