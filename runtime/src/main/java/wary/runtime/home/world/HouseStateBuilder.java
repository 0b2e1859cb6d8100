package wary.runtime.home.world;

import java.util.Arrays;
import java.util.function.LongPredicate;

/** Builds the next state of a house. Each query sees the changes made so far. */
public final class HouseStateBuilder extends HouseView {
  private static final int SPARE_CAPACITY = 16;

  HouseStateBuilder(HouseState from) {
    super(from.house, Arrays.copyOf(from.changes, from.size + SPARE_CAPACITY), from.size);
  }

  public HouseState build() {
    return new HouseState(house, Arrays.copyOf(changes, size));
  }

  public void add(Thing from, Relation relation, Thing to) {
    put(PackedChange.edge(from.index, relation, to.index), !house.edges.has(from, relation, to));
  }

  public void remove(Thing from, Relation relation, Thing to) {
    put(PackedChange.edge(from.index, relation, to.index), house.edges.has(from, relation, to));
  }

  public void makeClose(Thing one, Thing other) {
    add(one, Relation.CLOSE, other);
    add(other, Relation.CLOSE, one);
  }

  public void removeFrom(Thing from, Relation relation) {
    forgetAll(
        PackedChange.edge(from.index, relation, 0),
        PackedChange.edge(from.index + 1, relation, 0),
        change -> true);
    for (Thing to : house.edges.targets(from, relation)) {
      put(PackedChange.edge(from.index, relation, to.index), true);
    }
  }

  /** Removes every edge of these relations that starts or ends at the thing. */
  public void removeEdges(Thing thing, Relation... relations) {
    for (Relation relation : relations) {
      removeFrom(thing, relation);
      forgetAll(
          PackedChange.edge(0, relation, 0),
          PackedChange.edge(house.things().size(), relation, 0),
          change -> PackedChange.value(change) == thing.index);
      for (Thing from : house.edges.sources(relation, thing)) {
        put(PackedChange.edge(from.index, relation, thing.index), true);
      }
    }
  }

  /** Gives a thing a state in place of its opposite. */
  public void setState(Thing thing, ObjectState state) {
    clearState(thing, state.opposite());
    put(PackedChange.state(thing, state), !thing.spec().states().contains(state));
  }

  public void clearState(Thing thing, ObjectState state) {
    put(PackedChange.state(thing, state), thing.spec().states().contains(state));
  }

  public void rememberOrigin(Edge origin) {
    store(PackedChange.ORIGIN, origin.from(), PackedChange.packOrigin(origin));
  }

  public void forgetOrigin(Thing thing) {
    forget(PackedChange.ORIGIN, thing);
  }

  /** Records the room that a dropped thing is really in, since the graph leaves it in two. */
  public void rememberDrop(Thing thing, Thing room) {
    store(PackedChange.DROPPED_IN, thing, room.index);
  }

  public void forgetDrop(Thing thing) {
    forget(PackedChange.DROPPED_IN, thing);
  }

  private void store(int kind, Thing thing, int value) {
    forget(kind, thing);
    put(PackedChange.of(kind, thing.index, value), true);
  }

  private void forget(int kind, Thing thing) {
    int value = storedValue(kind, thing);
    if (value >= 0) {
      put(PackedChange.of(kind, thing.index, value), false);
    }
  }

  /** Undoes the matching changes of a range in one pass, since a walk undoes dozens. */
  private void forgetAll(long from, long until, LongPredicate matches) {
    int kept = position(from);
    int end = position(until);
    for (int at = kept; at < end; at++) {
      if (!matches.test(changes[at])) {
        changes[kept++] = changes[at];
      }
    }
    System.arraycopy(changes, end, changes, kept, size - end);
    size -= end - kept;
  }

  private void put(long change, boolean present) {
    int at = Arrays.binarySearch(changes, 0, size, change);
    if (present && at < 0) {
      int insert = -at - 1;
      if (size == changes.length) {
        changes = Arrays.copyOf(changes, 2 * size);
      }
      System.arraycopy(changes, insert, changes, insert + 1, size - insert);
      changes[insert] = change;
      size++;
    } else if (!present && at >= 0) {
      size--;
      System.arraycopy(changes, at + 1, changes, at, size - at);
    }
  }
}
