package wary.runtime.plans.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.work.WorkBudget;

/**
 * Compiles a list of guards to tests and jumps, which find the first guard that holds. A jump goes
 * to a test with a lower index. A negative jump is the complement of the outcome.
 */
final class CompiledGuards {
  private static final int NO_READINGS = Integer.MAX_VALUE;
  private static final int OF_THE_KEY = -1;

  private final List<StateMachine.Reading> readings;
  private final KeyLayout layout;
  private final WorkBudget budget;

  private final List<Test> compiled = new ArrayList<>();
  private final Test[] tests;

  /** Maps each free reading to its lowest test, which is the last that a walk can meet. */
  private final Map<Integer, Integer> lastTest = new HashMap<>();

  private final int entry;

  /** Asks for a free reading, or else whether some bits of a word lie between two bounds. */
  private record Test(
      int reading, int word, long mask, long low, long high, int ifTrue, int ifFalse) {
    boolean holds(long[] key) {
      long bits = key[word] & mask;
      return low <= bits && bits <= high;
    }
  }

  /** Lists the readings that a walk assumed, latest first, and the last test that asks for any. */
  private record Assumed(int reading, boolean value, int until, @Nullable Assumed earlier) {}

  private record Walk(int at, @Nullable Assumed assumed) {}

  /** Receives the index of the first guard to hold, or the number of guards if none does. */
  @FunctionalInterface
  interface OutcomeConsumer {
    void accept(int outcome, Supplier<BitSet> trueReadings);
  }

  CompiledGuards(
      List<Formula> guards,
      List<StateMachine.Reading> readings,
      KeyLayout layout,
      WorkBudget budget) {
    this.readings = readings;
    this.layout = layout;
    this.budget = budget;
    int next = ~guards.size();
    for (int index = guards.size() - 1; index >= 0; index--) {
      next = compile(guards.get(index), ~index, next);
    }
    entry = next;
    tests = compiled.toArray(Test[]::new);
  }

  static CompiledGuards of(Formula condition, KeyLayout layout, WorkBudget budget) {
    return new CompiledGuards(List.of(condition), List.of(), layout, budget);
  }

  int size() {
    return tests.length + 1;
  }

  boolean hasFreeReadings() {
    return !lastTest.isEmpty();
  }

  boolean holds(long[] key) {
    return outcome(key) == 0;
  }

  /** Returns the only outcome. The guards must have no free readings. */
  int outcome(long[] key) {
    int at = entry;
    while (at >= 0) {
      Test test = tests[at];
      at = test.holds(key) ? test.ifTrue : test.ifFalse;
    }
    return ~at;
  }

  /** Reports every outcome that some readings give, perhaps twice, until the budget runs out. */
  void outcomes(long[] key, WorkBudget walkBudget, OutcomeConsumer found) {
    BitSet seen = new BitSet();
    Deque<Walk> walks = new ArrayDeque<>();
    walks.push(new Walk(entry, null));
    while (!walks.isEmpty() && !walkBudget.exhausted()) {
      Walk walk = walks.pop();
      int at = walk.at;
      if (at < 0) {
        found.accept(~at, () -> trueReadings(walk.assumed));
        continue;
      }
      // Once no assumption matters any more, all walks that come here go on alike.
      int until =
          walk.assumed == null || walk.assumed.until > at ? NO_READINGS : walk.assumed.until;
      if (until == NO_READINGS) {
        if (seen.get(at)) {
          continue;
        }
        seen.set(at);
      }
      Test test = tests[at];
      int reading = test.reading;
      Assumed known =
          reading == OF_THE_KEY || until == NO_READINGS
              ? null
              : find(walk.assumed, reading, walkBudget);
      if (reading == OF_THE_KEY || known != null) {
        boolean value = known == null ? test.holds(key) : known.value;
        walks.push(new Walk(value ? test.ifTrue : test.ifFalse, walk.assumed));
      } else {
        int longer = Math.min(until, requireNonNull(lastTest.get(reading)));
        walks.push(new Walk(test.ifTrue, new Assumed(reading, true, longer, walk.assumed)));
        walks.push(new Walk(test.ifFalse, new Assumed(reading, false, longer, walk.assumed)));
      }
    }
  }

  private static @Nullable Assumed find(
      @Nullable Assumed latest, int reading, WorkBudget walkBudget) {
    Assumed assumed = latest;
    int steps = 20;
    while (assumed != null && assumed.reading != reading) {
      assumed = assumed.earlier;
      steps++;
    }
    walkBudget.spend(steps);
    return assumed;
  }

  private static BitSet trueReadings(@Nullable Assumed latest) {
    BitSet found = new BitSet();
    for (Assumed assumed = latest; assumed != null; assumed = assumed.earlier) {
      found.set(assumed.reading, assumed.value);
    }
    return found;
  }

  /** Returns the entry point. If the budget runs out, the result is wrong and is never used. */
  private int compile(Formula formula, int onTrue, int onFalse) {
    if (budget.exhausted()) {
      return onFalse;
    }
    return formula.accept(
        new Formula.Visitor<Integer>() {
          @Override
          public Integer constant(boolean value) {
            return value ? onTrue : onFalse;
          }

          @Override
          public Integer fact(int index) {
            return between(layout.fieldOf(index), 1, 1, onTrue, onFalse);
          }

          @Override
          public Integer comparison(Formula.Comparison comparison) {
            KeyLayout.Field field = layout.fieldOf(comparison.fact());
            long constant = comparison.constant() - layout.range(comparison.fact()).low();
            return switch (comparison.operator()) {
              case AT_MOST -> between(field, 0, constant, onTrue, onFalse);
              case AT_LEAST -> between(field, constant, Long.MAX_VALUE, onTrue, onFalse);
              case EQUAL -> between(field, constant, constant, onTrue, onFalse);
              case GREATER, LESS, UNEQUAL -> not(comparison.negated());
            };
          }

          /** The key's counts leave out the present visit and tick. */
          @Override
          public Integer timeout(Formula.Timeout timeout) {
            KeyLayout.Field count = timeout.countsTries() ? layout.tries : layout.ticks;
            return between(count, timeout.count() - 1, Long.MAX_VALUE, onTrue, onFalse);
          }

          @Override
          public Integer reading(int index) {
            Formula sensor = readings.get(index).sensor();
            if (sensor != null) {
              return compile(sensor, onTrue, onFalse);
            }
            lastTest.putIfAbsent(index, compiled.size());
            return add(new Test(index, 0, 0, 0, 0, onTrue, onFalse));
          }

          @Override
          public Integer not(Formula operand) {
            return compile(operand, /* onTrue= */ onFalse, /* onFalse= */ onTrue);
          }

          @Override
          public Integer all(List<Formula> operands) {
            int next = onTrue;
            for (int index = operands.size() - 1; index >= 0; index--) {
              next = compile(operands.get(index), next, onFalse);
            }
            return next;
          }

          @Override
          public Integer any(List<Formula> operands) {
            int next = onFalse;
            for (int index = operands.size() - 1; index >= 0; index--) {
              next = compile(operands.get(index), onTrue, next);
            }
            return next;
          }
        });
  }

  private int between(KeyLayout.Field field, long from, long to, int onTrue, int onFalse) {
    long low = Math.max(from, 0);
    long high = Math.min(to, field.mask() >>> field.shift());
    if (low > high) {
      return onFalse;
    }
    return add(
        new Test(
            OF_THE_KEY,
            field.word(),
            field.mask(),
            low << field.shift(),
            high << field.shift(),
            onTrue,
            onFalse));
  }

  private int add(Test test) {
    // The cost covers memory, since a sensor's formula is compiled again at each use.
    budget.spend(1000);
    compiled.add(test);
    return compiled.size() - 1;
  }
}
