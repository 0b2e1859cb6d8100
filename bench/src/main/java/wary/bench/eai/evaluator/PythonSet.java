package wary.bench.eai.evaluator;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import wary.runtime.home.world.Thing;

/**
 * Orders elements as a CPython set does. The official evaluator takes the first or the last element
 * of a set in three places, so its verdicts depend on that order.
 */
final class PythonSet<T> {
  private static final int FIRST_SIZE = 8;
  private static final int LINEAR_PROBES = 9;
  private static final int PERTURB_SHIFT = 5;

  private final ToLongFunction<T> hash;
  private final Set<T> members = new HashSet<>();
  private Map<Long, T> slots = new TreeMap<>();
  private long mask = FIRST_SIZE - 1;

  private PythonSet(ToLongFunction<T> hash) {
    this.hash = hash;
  }

  /** Returns the set that has had the things' ids added one by one. */
  static PythonSet<Thing> ofIds(List<Thing> things) {
    PythonSet<Thing> set = new PythonSet<>(Thing::id);
    things.forEach(set::add);
    return set;
  }

  /** Returns the set of the strings, as Python 3.11 has it under {@code PYTHONHASHSEED=0}. */
  static PythonSet<String> ofStrings(List<String> strings) {
    PythonSet<String> set = new PythonSet<>(PythonStringHash::of);
    strings.forEach(set::add);
    return set;
  }

  List<T> toList() {
    return List.copyOf(slots.values());
  }

  PythonSet<T> minus(PythonSet<T> other) {
    PythonSet<T> rest = new PythonSet<>(hash);
    toList().stream().filter(each -> !other.members.contains(each)).forEach(rest::add);
    return rest;
  }

  PythonSet<T> union(PythonSet<T> other) {
    PythonSet<T> both = new PythonSet<>(hash);
    for (PythonSet<T> part : List.of(this, other)) {
      int size = both.members.size() + part.members.size();
      both.growIfCrowded(size, 2 * size);
      part.toList().forEach(both::add);
    }
    return both;
  }

  private void add(T element) {
    if (members.add(element)) {
      slots.put(freeSlot(element), element);
      growIfCrowded(members.size(), 4 * members.size());
    }
  }

  /** A table grows when it is three fifths full, to the next power of two above a size. */
  private void growIfCrowded(int count, int size) {
    if (5L * count >= 3 * mask) {
      List<T> elements = toList();
      mask = Math.max(FIRST_SIZE, 2L * Integer.highestOneBit(size)) - 1;
      slots = new TreeMap<>();
      elements.forEach(element -> slots.put(freeSlot(element), element));
    }
  }

  private long freeSlot(T element) {
    long perturb = hash.applyAsLong(element);
    long start = perturb & mask;
    while (true) {
      long last = start + LINEAR_PROBES <= mask ? start + LINEAR_PROBES : start;
      for (long slot = start; slot <= last; slot++) {
        if (!slots.containsKey(slot)) {
          return slot;
        }
      }
      perturb >>>= PERTURB_SHIFT;
      start = (5 * start + 1 + perturb) & mask;
    }
  }
}
