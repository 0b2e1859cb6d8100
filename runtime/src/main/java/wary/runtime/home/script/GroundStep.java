package wary.runtime.home.script;

import java.util.List;
import wary.runtime.home.world.Thing;

/** Applies one action to particular things, where a {@link Step} has only their names. */
public record GroundStep(String verb, List<Thing> things) {
  public static GroundStep of(String verb, Thing... things) {
    return new GroundStep(verb, List.of(things));
  }

  /** Returns the step as a script with {@code numbering ids} writes it. */
  public Step byId() {
    return new Step(verb, things.stream().map(ObjectRef::byId).toList());
  }

  /** Returns the step with each thing called by its class alone. */
  public Step byClass() {
    return new Step(verb, things.stream().map(thing -> ObjectRef.any(thing.className())).toList());
  }
}
