package wary.runtime.plans.machine;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A condition over a scenario's facts and a plan's readings, each named by its index. */
public sealed interface Formula {

  /** True or false, whatever holds. */
  record Constant(boolean value) implements Formula {
    public static final Formula TRUE = new Constant(true);
  }

  /** One of the scenario's facts. */
  record Fact(int index) implements Formula {}

  /** One of the plan's own conditions. */
  record Reading(int index) implements Formula {}

  /** Negation. */
  record Not(Formula operand) implements Formula {}

  /** Conjunction. */
  record All(List<Formula> operands) implements Formula {}

  /** Disjunction. */
  record Any(List<Formula> operands) implements Formula {}

  /** How a formula is spelt in some language. */
  record Notation(String not, String and, String or, String yes, String no) {
    public static final Notation WARY = new Notation("not ", " and ", " or ", "true", "false");
    public static final Notation C = new Notation("!", " && ", " || ", "true", "false");
  }

  /** For a scenario's formula, which has no readings. */
  default boolean holds(BitSet facts) {
    return holds(facts, reading -> false);
  }

  default boolean holds(BitSet facts, IntPredicate readings) {
    if (this instanceof Fact fact) {
      return facts.get(fact.index);
    } else if (this instanceof Reading reading) {
      return readings.test(reading.index);
    } else if (this instanceof Not not) {
      return !not.operand.holds(facts, readings);
    } else if (this instanceof Constant constant) {
      return constant.value;
    }
    boolean decisive = this instanceof Any;
    for (Formula operand : operands()) {
      if (operand.holds(facts, readings) == decisive) {
        return decisive;
      }
    }
    return !decisive;
  }

  default List<Formula> operands() {
    return this instanceof Not not ? List.of(not.operand) : List.of();
  }

  /** Its facts, readings and constants, from left to right. */
  default Stream<Formula> leaves() {
    return operands().isEmpty() ? Stream.of(this) : operands().stream().flatMap(Formula::leaves);
  }

  /** With no more brackets than "not", "and", "or" need when they bind in that order. */
  default String spell(Notation notation, IntFunction<String> facts, IntFunction<String> readings) {
    if (this instanceof Fact fact) {
      return facts.apply(fact.index);
    } else if (this instanceof Reading reading) {
      return readings.apply(reading.index);
    } else if (this instanceof Constant constant) {
      return constant.value ? notation.yes : notation.no;
    }
    Stream<String> parts =
        operands().stream()
            .map(
                operand -> {
                  String text = operand.spell(notation, facts, readings);
                  // Promela reads "!!" as an operator of its own.
                  boolean loose =
                      this instanceof Not
                          ? !operand.operands().isEmpty()
                          : this instanceof All && operand instanceof Any;
                  return loose ? "(" + text + ")" : text;
                });
    return parts.collect(
        Collectors.joining(
            this instanceof All ? notation.and : notation.or,
            this instanceof Not ? notation.not : "",
            ""));
  }
}
