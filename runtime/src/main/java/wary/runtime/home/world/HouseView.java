package wary.runtime.home.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Answers questions about a house at one moment. It stores only the sorted differences from the
 * initial state, so it is small in any house, and equal states have equal lists.
 */
public abstract sealed class HouseView permits HouseState, HouseStateBuilder {
  final House house;
  long[] changes;
  int size;

  HouseView(House house, long[] changes, int size) {
    this.house = house;
    this.changes = changes;
    this.size = size;
  }

  public House house() {
    return house;
  }

  public Thing character() {
    return house.character();
  }

  public boolean is(Thing thing, ObjectState state) {
    return thing.spec().states().contains(state) != hasChange(PackedChange.state(thing, state));
  }

  public boolean has(Thing from, Relation relation, Thing to) {
    return house.edges.has(from, relation, to)
        != hasChange(PackedChange.edge(from.index, relation, to.index));
  }

  /** Returns the things that this thing's edges lead to, lowest id first. */
  public List<Thing> targets(Thing from, Relation relation) {
    List<Thing> first = house.edges.targets(from, relation);
    int start = position(PackedChange.edge(from.index, relation, 0));
    int end = position(PackedChange.edge(from.index + 1, relation, 0));
    if (start == end) {
      return first;
    }
    int[] toggled = new int[end - start];
    Arrays.setAll(toggled, i -> PackedChange.value(changes[start + i]));
    return toggle(first, toggled, toggled.length);
  }

  /** Returns the things whose edges lead to this thing, lowest id first. */
  public List<Thing> sources(Relation relation, Thing to) {
    int start = position(PackedChange.edge(0, relation, 0));
    int end = position(PackedChange.edge(house.things().size(), relation, 0));
    int[] toggled = new int[end - start];
    int count = 0;
    for (int i = start; i < end; i++) {
      if (PackedChange.value(changes[i]) == to.index) {
        toggled[count++] = PackedChange.thing(changes[i]);
      }
    }
    List<Thing> first = house.edges.sources(relation, to);
    return count == 0 ? first : toggle(first, toggled, count);
  }

  /** Returns the edge that a grabbed thing had to the place from which it was taken. */
  public Optional<Edge> origin(Thing thing) {
    int value = storedValue(PackedChange.ORIGIN, thing);
    return value < 0
        ? Optional.empty()
        : Optional.of(PackedChange.unpackOrigin(house, thing, value));
  }

  public Optional<Thing> droppedIn(Thing thing) {
    int value = storedValue(PackedChange.DROPPED_IN, thing);
    return value < 0 ? Optional.empty() : Optional.of(house.at(value));
  }

  /** Returns the value of this kind that is stored for a thing, or -1. */
  int storedValue(int kind, Thing thing) {
    int at = position(PackedChange.of(kind, thing.index, 0));
    return at < size && changes[at] < PackedChange.of(kind, thing.index + 1, 0)
        ? PackedChange.value(changes[at])
        : -1;
  }

  boolean hasChange(long change) {
    return Arrays.binarySearch(changes, 0, size, change) >= 0;
  }

  int position(long change) {
    int found = Arrays.binarySearch(changes, 0, size, change);
    return found >= 0 ? found : -found - 1;
  }

  /** Merges two sorted lists, leaving out what is in both. */
  private List<Thing> toggle(List<Thing> first, int[] toggled, int count) {
    List<Thing> result = new ArrayList<>();
    int next = 0;
    for (Thing thing : first) {
      while (next < count && toggled[next] < thing.index) {
        result.add(house.at(toggled[next++]));
      }
      if (next < count && toggled[next] == thing.index) {
        next++;
      } else {
        result.add(thing);
      }
    }
    while (next < count) {
      result.add(house.at(toggled[next++]));
    }
    return result;
  }
}
