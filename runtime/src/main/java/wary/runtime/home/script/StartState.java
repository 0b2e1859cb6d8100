package wary.runtime.home.script;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wary.runtime.home.world.ClassAliases;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/**
 * Describes the house just before step 1.
 *
 * @param pinned the thing that a {@code given} chose for a numbered name
 * @param found the names that need no walk or find, since the character starts with or at them
 */
public record StartState(HouseState state, Map<ObjectRef, Thing> pinned, Set<ObjectRef> found) {
  public static StartState of(House house) {
    return new StartState(house.initialState(), Map.of(), Set.of());
  }

  /** Returns a copy in which a name stands for that thing, and perhaps needs no walk or find. */
  public StartState pinning(ObjectRef ref, Thing thing, boolean isFound) {
    Map<ObjectRef, Thing> morePinned = new HashMap<>(pinned);
    morePinned.put(ref, thing);
    Set<ObjectRef> moreFound = new HashSet<>(found);
    if (isFound) {
      moreFound.add(ref);
    }
    return new StartState(state, morePinned, moreFound);
  }

  /**
   * Prefers things of the name's own class to its aliases. A step accepts a glass for a mug, but a
   * glass must not decide where the mug is.
   */
  public List<Thing> preferredCandidates(ObjectRef ref, Numbering numbering) {
    List<Thing> all = candidates(ref, numbering);
    List<Thing> own = all.stream().filter(thing -> thing.className().equals(ref.name())).toList();
    return own.isEmpty() ? all : own;
  }

  /**
   * Returns what a name means in a condition. Unlike a step, a condition also accepts the newer
   * spellings of aliases, such as cutleryknife for knife.
   */
  public List<Thing> conditionCandidates(ObjectRef ref, Numbering numbering) {
    List<Thing> meant = preferredCandidates(ref, numbering);
    if (pinned.containsKey(ref)
        || ref.fixedId(numbering) != ObjectRef.NONE
        || state.house().classNames().contains(ref.name())) {
      return meant;
    }
    Set<Thing> all = new LinkedHashSet<>(meant);
    for (String alias : ClassAliases.withAliases(ref.name()).toList()) {
      String respelt = alias.replace("_", "");
      state.house().named(respelt).stream()
          .filter(thing -> thing.className().equals(respelt))
          .forEach(all::add);
    }
    return List.copyOf(all);
  }

  /** Returns what a name can mean in a step. */
  public List<Thing> candidates(ObjectRef ref, Numbering numbering) {
    Thing chosen = pinned.get(ref);
    return chosen == null || ref.fixedId(numbering) != ObjectRef.NONE
        ? ref.candidates(state.house(), numbering)
        : List.of(chosen);
  }
}
