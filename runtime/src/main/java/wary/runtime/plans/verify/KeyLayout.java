package wary.runtime.plans.verify;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Range;
import wary.runtime.plans.machine.Scenario;

/**
 * Packs what a tick begins with into a key, which is an array of longs: the state, its counts, the
 * facts of a cone, and which of the tick's attempts fail.
 */
final class KeyLayout {
  /** The sign bit stays clear, so that fields can be compared where they stand. */
  private static final int BITS_PER_WORD = Long.SIZE - 1;

  /** Holds a number from 0 up in some bits of one word. The mask is already shifted. */
  record Field(int word, int shift, long mask) {
    long get(long[] key) {
      return (key[word] & mask) >>> shift;
    }

    void set(long[] key, long value) {
      key[word] = (key[word] & ~mask) | (value << shift);
    }
  }

  final Field state;

  /** This counts the present visit's ticks that are over. */
  final Field tickOfVisit;

  /* These count the visits and ticks that are over in this state, as far as a timeout asks. */
  final Field tries;
  final Field ticks;

  /** Each effect of a state that can fail has one of these bits, which is set if it does. */
  final List<Field> failures;

  final int words;
  final BitSet cone;
  private final List<Scenario.Fact> declared;
  private final @Nullable Field[] facts;
  private int usedWords;
  private int usedBits;

  KeyLayout(MachineIndex index, BitSet cone) {
    this.cone = cone;
    declared = index.machine.scenario().facts();
    state = field(index.machine.states().size() - 1L);
    tickOfVisit = field(index.longestVisit - 1);
    tries = field(Arrays.stream(index.maxTries).max().orElse(0));
    ticks = field(Arrays.stream(index.maxTicks).max().orElse(0));
    facts = new Field[declared.size()];
    cone.stream().forEach(fact -> facts[fact] = field(range(fact).size() - 1));
    failures = Stream.generate(() -> field(1)).limit(index.mostAttempts).toList();
    words = usedWords + 1;
  }

  private Field field(long highest) {
    int bits = Long.SIZE - Long.numberOfLeadingZeros(highest);
    if (usedBits + bits > BITS_PER_WORD) {
      usedWords++;
      usedBits = 0;
    }
    Field field = new Field(usedWords, usedBits, ((1L << bits) - 1) << usedBits);
    usedBits += bits;
    return field;
  }

  int stateOf(long[] key) {
    return (int) state.get(key);
  }

  Range range(int fact) {
    return declared.get(fact).range();
  }

  /** Returns the field of a fact of the cone. It holds the value less the lowest of the range. */
  Field fieldOf(int fact) {
    return requireNonNull(facts[fact]);
  }

  int value(long[] key, int fact) {
    return (int) (fieldOf(fact).get(key) + range(fact).low());
  }

  void setValue(long[] key, int fact, int value) {
    fieldOf(fact).set(key, (long) value - range(fact).low());
  }

  /** Most keys are one word, for which System.arraycopy is slow. */
  static void copy(long[] from, long[] to) {
    for (int word = 0; word < from.length; word++) {
      to[word] = from[word];
    }
  }
}
