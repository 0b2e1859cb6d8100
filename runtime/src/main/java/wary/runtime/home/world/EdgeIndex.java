package wary.runtime.home.world;

import com.google.common.collect.ImmutableSortedSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Finds a house's initial edges from either end, lowest id first. */
final class EdgeIndex {
  private static final Comparator<Thing> BY_ID = Comparator.comparingInt(thing -> thing.index);
  private static final int RELATIONS = Relation.values().length;
  private static final int[] NONE = {};

  private final List<List<Thing>> outgoing;
  private final List<List<Thing>> incoming;

  /** Holds the outgoing edges again as indexes, since every effect searches them many times. */
  private final int[][] targetIndexes;

  EdgeIndex(List<Edge> edges) {
    outgoing = group(edges, Edge::from, Edge::to);
    incoming = group(edges, Edge::to, Edge::from);
    targetIndexes = new int[outgoing.size()][];
    Arrays.setAll(targetIndexes, slot -> indexes(outgoing.get(slot)));
  }

  List<Thing> targets(Thing from, Relation relation) {
    return at(outgoing, from, relation);
  }

  List<Thing> sources(Relation relation, Thing to) {
    return at(incoming, to, relation);
  }

  boolean has(Thing from, Relation relation, Thing to) {
    int slot = slot(from, relation);
    return slot < targetIndexes.length && Arrays.binarySearch(targetIndexes[slot], to.index) >= 0;
  }

  private static List<Thing> at(List<List<Thing>> groups, Thing thing, Relation relation) {
    int slot = slot(thing, relation);
    return slot < groups.size() ? groups.get(slot) : List.of();
  }

  @SuppressWarnings("EnumOrdinal") // The slot is never stored.
  private static int slot(Thing thing, Relation relation) {
    return thing.index * RELATIONS + relation.ordinal();
  }

  private static int[] indexes(List<Thing> things) {
    int[] indexes = things.isEmpty() ? NONE : new int[things.size()];
    Arrays.setAll(indexes, at -> things.get(at).index);
    return indexes;
  }

  private static List<List<Thing>> group(
      List<Edge> edges, Function<Edge, Thing> key, Function<Edge, Thing> value) {
    List<List<Thing>> groups = new ArrayList<>();
    for (Edge edge : edges) {
      int slot = slot(key.apply(edge), edge.relation());
      while (groups.size() <= slot) {
        groups.add(new ArrayList<>());
      }
      groups.get(slot).add(value.apply(edge));
    }
    groups.replaceAll(
        things ->
            things.isEmpty() ? List.of() : List.copyOf(ImmutableSortedSet.copyOf(BY_ID, things)));
    return groups;
  }
}
