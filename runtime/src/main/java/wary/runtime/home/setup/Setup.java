package wary.runtime.home.setup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.Effects;
import wary.runtime.home.script.Absence;
import wary.runtime.home.script.Condition;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Ref;
import wary.runtime.home.script.Start;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.House;
import wary.runtime.home.world.HouseEdit;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Senses;
import wary.runtime.home.world.Thing;
import wary.runtime.home.world.ThingSpec;

/** Makes a script's {@code start in} and {@code given}s true before its first step. */
public final class Setup {
  private final Numbering numbering;
  private final Function<String, ThingSpec> newThing;
  private final Map<Ref, Thing> pinned = new HashMap<>();
  private final Set<Ref> found = new HashSet<>();
  private HouseState now;

  private Setup(House house, Numbering numbering, Function<String, ThingSpec> newThing) {
    this.numbering = numbering;
    this.newThing = newThing;
    now = house.initialState();
  }

  /**
   * Sets the house up.
   *
   * @param newThing what an object of a class that the house lacks is like
   */
  public static Start apply(
      House house,
      Numbering numbering,
      @Nullable Ref room,
      List<Condition> givens,
      Function<String, ThingSpec> newThing)
      throws SetupException {
    List<Demand> demands = new ArrayList<>();
    if (room != null) {
      demands.addAll(
          Demand.of(
              SetupException.START_IN,
              new Condition.Related(Condition.CHARACTER, Condition.Link.IN, room)));
    }
    for (int given = 0; given < givens.size(); given++) {
      demands.addAll(Demand.of(given, givens.get(given)));
    }
    demands.sort(Comparator.comparing(Demand::phase));
    Setup setup = new Setup(house, numbering, newThing);
    while (!demands.isEmpty()) {
      setup.meet(demands.remove(setup.nextReady(demands)));
    }
    return new Start(setup.now, Map.copyOf(setup.pinned), Set.copyOf(setup.found));
  }

  /** A placing waits while its destination is still to be made by another. */
  private int nextReady(List<Demand> demands) {
    for (int i = 0;
        i < demands.size() && demands.get(i).phase() == Demand.Phase.PLACE_OBJECTS;
        i++) {
      if (demands.get(i).statement() instanceof Condition.Related placing
          && !candidates(placing.other()).isEmpty()) {
        return i;
      }
    }
    return 0;
  }

  private void meet(Demand demand) throws SetupException {
    if (demand.statement() instanceof Condition.Is is) {
      setState(demand, is);
    } else if (demand.statement() instanceof Condition.Related related) {
      if (demand.phase() == Demand.Phase.PLACE_OBJECTS) {
        placeObject(demand, related);
      } else {
        placeCharacter(demand, related);
      }
    }
  }

  /** Without a number every such object gets the state, so it holds for whichever a step finds. */
  private void setState(Demand demand, Condition.Is is) throws SetupException {
    Thing chosen = choose(demand, is.subject());
    HouseEdit next = now.edit();
    for (Thing thing : is.subject().isNumbered() ? List.of(chosen) : candidates(is.subject())) {
      if (demand.wanted()) {
        next.gain(thing, is.state());
      } else if (is.state().isPosture()) {
        next.lose(thing, is.state());
      } else if (next.is(thing, is.state())) {
        next.gain(thing, is.state().opposite());
      }
    }
    now = next.done();
  }

  private void placeCharacter(Demand demand, Condition.Related related) throws SetupException {
    Thing other = choose(demand, related.other());
    if (other.isRoom() != (related.link() == Condition.Link.IN)) {
      throw demand.impossible(
          other + (other.isRoom() ? " is a room; write 'character in'" : " is not a room"));
    }
    if (related.link() == Condition.Link.HOLDS) {
      if (Senses.freeHand(now).isEmpty()) {
        throw demand.impossible("the character has only two hands");
      }
      now = Effects.GRAB.apply(now, List.of(other));
      // Grabbing made the character close to where the thing lay, which may be rooms away.
      Senses.room(now, now.me()).ifPresent(room -> now = Effects.WALK.apply(now, List.of(room)));
    } else {
      now = Effects.WALK.apply(now, List.of(other));
    }
    if (related.link() == Condition.Link.ON) {
      now = Effects.SIT.apply(now, List.of(other));
    }
    if (!other.isRoom() && related.other().fixedId(numbering) == Ref.NONE) {
      Ref named =
          related.other().isNumbered() ? related.other() : Ref.numbered(related.other().name(), 1);
      pinned.putIfAbsent(named, other);
      found.add(named);
    }
  }

  private void placeObject(Demand demand, Condition.Related related) throws SetupException {
    boolean inside = related.link() == Condition.Link.IN;
    if (!inside && related.link() != Condition.Link.ON) {
      throw demand.impossible("in a given, only the character can hold or be near something");
    }
    Thing place = choose(demand, related.other());
    Ref subject = related.subject();
    if (subject.fixedId(numbering) == Ref.NONE
        && !pinned.containsKey(subject)
        && candidates(subject).size() < Math.max(1, subject.number())) {
      now = now.plus(newThing.apply(subject.name()));
      if (subject.isNumbered()) {
        pinned.put(subject, now.house().things().get(now.house().things().size() - 1));
      }
    }
    Thing thing = choose(demand, subject);
    if (thing.isRoom() || (place.isRoom() && !inside)) {
      throw demand.impossible("a room cannot be moved, and nothing can be on one");
    }
    if (Relocation.load(now, thing).contains(place)) {
      throw demand.impossible(thing + " cannot be in or on itself, or what it carries");
    }
    now = Relocation.move(now, new Edge(thing, inside ? Relation.INSIDE : Relation.ON, place));
  }

  /** An instance number takes the n-th such thing, and keeps it for the steps. */
  private Thing choose(Demand demand, Ref ref) throws SetupException {
    List<Thing> candidates = candidates(ref);
    if (candidates.isEmpty()) {
      throw new SetupException(demand.given(), true, Absence.explain(now.house(), numbering, ref));
    }
    if (!ref.isNumbered() || ref.fixedId(numbering) != Ref.NONE) {
      return candidates.get(0);
    }
    int position = (int) Math.max(0, Math.min(ref.number(), candidates.size()) - 1);
    return pinned.computeIfAbsent(ref, r -> candidates.get(position));
  }

  private List<Thing> candidates(Ref ref) {
    return new Start(now, pinned, found).meanings(ref, numbering);
  }
}
