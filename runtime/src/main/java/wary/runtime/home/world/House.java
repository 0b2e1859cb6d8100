package wary.runtime.home.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds a house's things and initial edges. It is immutable, and all its states share it. */
public final class House {
  final EdgeIndex edges;

  private final List<Thing> things;
  private final Thing[] byIndex;
  private final Map<Long, Thing> byId = new HashMap<>();
  private final Map<String, List<Thing>> byClass = new LinkedHashMap<>();
  private final Thing character;
  private final List<Thing> bodyParts;
  private final List<Doorway> doorways;

  House(List<Thing> things, EdgeIndex edges, List<Doorway> doorways) {
    this.doorways = doorways;
    this.things = things;
    this.edges = edges;
    byIndex = new Thing[things.size()];
    for (Thing thing : things) {
      byIndex[thing.index] = thing;
      byId.put(thing.id(), thing);
      byClass.computeIfAbsent(thing.className(), name -> new ArrayList<>()).add(thing);
    }
    character = Objects.requireNonNull(byClass.get(HouseBuilder.CHARACTER)).get(0);
    bodyParts = things.stream().filter(thing -> thing.has(Property.BODY_PART)).toList();
  }

  /** Returns every thing, in the order written. */
  public List<Thing> things() {
    return things;
  }

  public Thing character() {
    return character;
  }

  public List<Thing> bodyParts() {
    return bodyParts;
  }

  /** Returns the doorways that are written as such. A graph has door jambs among its things. */
  public List<Doorway> doorways() {
    return doorways;
  }

  public Set<String> classNames() {
    return Collections.unmodifiableSet(byClass.keySet());
  }

  public Optional<Thing> withId(long id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** Returns what a name can mean: the things of that class, then those of its aliases. */
  public List<Thing> named(String name) {
    List<Thing> found = new ArrayList<>(byClass.getOrDefault(name, List.of()));
    for (String alias : ClassAliases.of(name)) {
      found.addAll(byClass.getOrDefault(alias, List.of()));
    }
    return found;
  }

  public HouseState initialState() {
    return new HouseState(this, new long[0]);
  }

  Thing at(int index) {
    return byIndex[index];
  }

  /** The new thing takes the highest id, so every other keeps its index. */
  House plus(ThingSpec spec) {
    Thing added = new Thing(byIndex.length, byIndex[byIndex.length - 1].id() + 1, spec);
    return new House(Stream.concat(things.stream(), Stream.of(added)).toList(), edges, doorways);
  }
}
