package wary.runtime.plans.machine;

import java.util.ArrayList;
import java.util.List;

/**
 * Gives the fact with this index a value, or adds to its value. The result is clamped to the range.
 * True is 1, and false is 0.
 */
public record Assignment(int fact, boolean adds, long operand, Range range) {
  public static Assignment of(int fact, boolean value) {
    return new Assignment(fact, false, value ? 1 : 0, Range.TRUTH);
  }

  public int applyTo(int value) {
    return range.clamp(adds ? value + operand : operand);
  }

  /** Returns whether this helps to make a literal true: a fact, its negation or a comparison. */
  public boolean favours(Formula literal) {
    if (literal.facts().noneMatch(index -> index == fact)) {
      return false;
    }
    if (!(literal instanceof Formula.Comparison comparison)) {
      return (operand != 0) == literal instanceof Formula.Fact;
    }
    if (!adds) {
      return comparison.operator().holds(applyTo(0), comparison.constant());
    }
    return comparison.operator() == ComparisonOperator.EQUAL
        || comparison.operator().holds(operand, 0);
  }

  /** Returns the additions that no later constant overwrites. They can follow all the constants. */
  public static List<Assignment> additions(List<Assignment> assignments) {
    List<Assignment> additions = new ArrayList<>();
    for (Assignment assignment : assignments) {
      if (assignment.adds) {
        additions.add(assignment);
      } else {
        additions.removeIf(earlier -> earlier.fact == assignment.fact);
      }
    }
    return additions;
  }
}
