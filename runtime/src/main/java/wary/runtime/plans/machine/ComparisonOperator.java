package wary.runtime.plans.machine;

import java.util.Arrays;

/** Compares a number with a constant. Wary, C, Python and JavaScript all use these symbols. */
public enum ComparisonOperator {
  LESS("<"),
  AT_MOST("<="),
  GREATER(">"),
  AT_LEAST(">="),
  EQUAL("=="),
  UNEQUAL("!=");

  private final String symbol;

  ComparisonOperator(String symbol) {
    this.symbol = symbol;
  }

  public static ComparisonOperator of(String symbol) {
    return Arrays.stream(values())
        .filter(each -> each.symbol.equals(symbol))
        .findFirst()
        .orElseThrow();
  }

  public String symbol() {
    return symbol;
  }

  public boolean holds(long value, long constant) {
    return switch (this) {
      case LESS -> value < constant;
      case AT_MOST -> value <= constant;
      case GREATER -> value > constant;
      case AT_LEAST -> value >= constant;
      case EQUAL -> value == constant;
      case UNEQUAL -> value != constant;
    };
  }

  public ComparisonOperator negated() {
    return switch (this) {
      case LESS -> AT_LEAST;
      case AT_MOST -> GREATER;
      case GREATER -> AT_MOST;
      case AT_LEAST -> LESS;
      case EQUAL -> UNEQUAL;
      case UNEQUAL -> EQUAL;
    };
  }
}
