package wary.runtime.home.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A house at one moment, held as the sorted list of its differences from the first moment. That
 * list is short whatever the size of the house, and two equal moments have equal lists.
 */
public abstract sealed class HouseView permits HouseState, HouseEdit {
  final House house;
  long[] flips;
  int size;

  HouseView(House house, long[] flips, int size) {
    this.house = house;
    this.flips = flips;
    this.size = size;
  }

  public House house() {
    return house;
  }

  /** The character. */
  public Thing me() {
    return house.character();
  }

  public boolean is(Thing thing, State state) {
    return thing.spec().states().contains(state) != flipped(Flip.state(thing, state));
  }

  public boolean has(Thing from, Relation relation, Thing to) {
    return house.edges.has(from, relation, to)
        != flipped(Flip.edge(from.index, relation, to.index));
  }

  /** Where this thing's edges lead, lowest id first. */
  public List<Thing> targets(Thing from, Relation relation) {
    List<Thing> first = house.edges.targets(from, relation);
    int start = position(Flip.edge(from.index, relation, 0));
    int end = position(Flip.edge(from.index + 1, relation, 0));
    if (start == end) {
      return first;
    }
    int[] toggled = new int[end - start];
    Arrays.setAll(toggled, i -> Flip.value(flips[start + i]));
    return toggle(first, toggled, toggled.length);
  }

  /** Where the edges to this thing come from, lowest id first. */
  public List<Thing> sources(Relation relation, Thing to) {
    int start = position(Flip.edge(0, relation, 0));
    int end = position(Flip.edge(house.things().size(), relation, 0));
    int[] toggled = new int[end - start];
    int count = 0;
    for (int i = start; i < end; i++) {
      if (Flip.value(flips[i]) == to.index) {
        toggled[count++] = Flip.thing(flips[i]);
      }
    }
    List<Thing> first = house.edges.sources(relation, to);
    return count == 0 ? first : toggle(first, toggled, count);
  }

  /** The edge that a grabbed thing had to the place it was taken from. */
  public Optional<Edge> origin(Thing thing) {
    int value = noted(Flip.ORIGIN, thing);
    return value < 0 ? Optional.empty() : Optional.of(Flip.unpackOrigin(house, thing, value));
  }

  Optional<Thing> droppedIn(Thing thing) {
    int value = noted(Flip.DROPPED_IN, thing);
    return value < 0 ? Optional.empty() : Optional.of(house.at(value));
  }

  /** The one value of this kind that is noted for a thing, or -1. */
  int noted(int kind, Thing thing) {
    int at = position(Flip.of(kind, thing.index, 0));
    return at < size && flips[at] < Flip.of(kind, thing.index + 1, 0) ? Flip.value(flips[at]) : -1;
  }

  boolean flipped(long flip) {
    return Arrays.binarySearch(flips, 0, size, flip) >= 0;
  }

  private int position(long flip) {
    int found = Arrays.binarySearch(flips, 0, size, flip);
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
