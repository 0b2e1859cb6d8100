package wary.runtime.home.world;

import java.util.Arrays;

/**
 * The next state of a house, while it is being made. Each change is seen by the queries after it.
 */
public final class HouseEdit extends HouseView {
  private static final int SPARE = 16;

  HouseEdit(HouseState from) {
    super(from.house, Arrays.copyOf(from.flips, from.size + SPARE), from.size);
  }

  public HouseState done() {
    return new HouseState(house, Arrays.copyOf(flips, size));
  }

  public void add(Thing from, Relation relation, Thing to) {
    put(Flip.edge(from.index, relation, to.index), !house.edges.has(from, relation, to));
  }

  public void remove(Thing from, Relation relation, Thing to) {
    put(Flip.edge(from.index, relation, to.index), house.edges.has(from, relation, to));
  }

  /** Makes two things close to each other. */
  public void link(Thing one, Thing other) {
    add(one, Relation.CLOSE, other);
    add(other, Relation.CLOSE, one);
  }

  public void removeFrom(Thing from, Relation relation) {
    for (Thing to : targets(from, relation)) {
      remove(from, relation, to);
    }
  }

  /** Removes every edge of these relations that starts or ends at the thing. */
  public void cut(Thing thing, Relation... relations) {
    for (Relation relation : relations) {
      removeFrom(thing, relation);
      for (Thing from : sources(relation, thing)) {
        remove(from, relation, thing);
      }
    }
  }

  /** Gives a thing a state in place of its opposite. */
  public void gain(Thing thing, State state) {
    lose(thing, state.opposite());
    put(Flip.state(thing, state), !thing.spec().states().contains(state));
  }

  public void lose(Thing thing, State state) {
    put(Flip.state(thing, state), thing.spec().states().contains(state));
  }

  public void rememberOrigin(Edge origin) {
    note(Flip.ORIGIN, origin.from(), Flip.packOrigin(origin));
  }

  public void forgetOrigin(Thing thing) {
    forget(Flip.ORIGIN, thing);
  }

  /**
   * The graph leaves a dropped thing in two rooms; this tells {@link Whereabouts} which is true.
   */
  public void rememberDrop(Thing thing, Thing room) {
    note(Flip.DROPPED_IN, thing, room.index);
  }

  public void forgetDrop(Thing thing) {
    forget(Flip.DROPPED_IN, thing);
  }

  private void note(int kind, Thing thing, int value) {
    forget(kind, thing);
    put(Flip.of(kind, thing.index, value), true);
  }

  private void forget(int kind, Thing thing) {
    int value = noted(kind, thing);
    if (value >= 0) {
      put(Flip.of(kind, thing.index, value), false);
    }
  }

  private void put(long flip, boolean present) {
    int at = Arrays.binarySearch(flips, 0, size, flip);
    if (present && at < 0) {
      int insert = -at - 1;
      if (size == flips.length) {
        flips = Arrays.copyOf(flips, 2 * size);
      }
      System.arraycopy(flips, insert, flips, insert + 1, size - insert);
      flips[insert] = flip;
      size++;
    } else if (!present && at >= 0) {
      size--;
      System.arraycopy(flips, at + 1, flips, at, size - at);
    }
  }
}
