package wary.runtime.home.stepping;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.StartState;
import wary.runtime.home.world.Thing;

/** Names things so that the next step means just them, also when the run is saved as a script. */
public final class ThingNamer {
  private final Position position;
  private final Map<Thing, ObjectRef> names = new HashMap<>();

  public ThingNamer(Position position) {
    this.position = position;
    StartState here = position.here();
    if (position.numbering() != Numbering.IDS) {
      here.found().stream()
          .sorted(Comparator.comparingLong(ObjectRef::number).thenComparing(ObjectRef::name))
          .filter(ObjectRef::isNumbered)
          .forEach(ref -> names.putIfAbsent(here.pinned().get(ref), ref));
    }
  }

  /** Returns the name that an earlier step gave the thing, or else one that has its id. */
  public ObjectRef name(Thing thing) {
    return names.computeIfAbsent(thing, this::byId);
  }

  /** Returns the name for a walk or a find, in which the only thing of a class needs no id. */
  public ObjectRef destination(Thing thing) {
    ObjectRef first = ObjectRef.numbered(thing.className(), 1);
    boolean plain =
        name(thing).isDotted() && position.task().candidates(first).equals(List.of(thing));
    return plain ? first : name(thing);
  }

  private ObjectRef byId(Thing thing) {
    String name = thing.className();
    if (position.numbering() == Numbering.IDS) {
      return ObjectRef.numbered(name, thing.id());
    }
    List<Thing> namesakes = position.state().house().named(name);
    long number = namesakes.indexOf(thing) + 1L;
    while (!position
        .here()
        .pinned()
        .getOrDefault(ObjectRef.numbered(name, number), thing)
        .equals(thing)) {
      number += namesakes.size();
    }
    return new ObjectRef(name, number, thing.id());
  }
}
