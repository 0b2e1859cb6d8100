package wary.runtime.plans.machine;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives each fact of a scenario, by its index, a value. True is 1. It is immutable. */
public final class Valuation {
  private static final int GOLDEN_RATIO = 0x9E3779B1;

  private final int[] values;
  private final int hash;

  private Valuation(int[] values) {
    this.values = values;
    // Arrays.hashCode collides often on small numbers.
    int mixed = 0;
    for (int value : values) {
      mixed = (mixed + value) * GOLDEN_RATIO;
    }
    hash = mixed;
  }

  /** Asks for the value of each fact once, in the order of their indexes. */
  public static Valuation of(int factCount, IntUnaryOperator valueOf) {
    int[] values = new int[factCount];
    Arrays.setAll(values, valueOf);
    return new Valuation(values);
  }

  public int get(int fact) {
    return values[fact];
  }

  public boolean isTrue(int fact) {
    return values[fact] != 0;
  }

  public Valuation with(int fact, int value) {
    int[] changed = values.clone();
    changed[fact] = value;
    return new Valuation(changed);
  }

  /** Applies the assignments from left to right. */
  public Valuation with(List<Assignment> assignments) {
    int[] changed = values.clone();
    for (Assignment assignment : assignments) {
      changed[assignment.fact()] = assignment.applyTo(changed[assignment.fact()]);
    }
    return Arrays.equals(changed, values) ? this : new Valuation(changed);
  }

  /** Returns the indexes of the facts that have another value there, in order. */
  public IntStream differences(Valuation other) {
    return IntStream.range(0, values.length).filter(fact -> values[fact] != other.values[fact]);
  }

  /** Returns the work that a copy takes, for work budgets. */
  public int copyCost() {
    return 1 + values.length / Byte.SIZE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Valuation valuation && Arrays.equals(values, valuation.values);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}
