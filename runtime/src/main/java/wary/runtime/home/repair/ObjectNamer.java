package wary.runtime.home.repair;

import java.util.List;
import java.util.Map;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.world.Thing;

/** Names a thing of the house in the way that a given script would. */
public final class ObjectNamer {
  private final Script.Task task;
  private final Map<ObjectRef, Thing> binding;
  private final List<ObjectRef> used;

  public ObjectNamer(Script script, Map<ObjectRef, Thing> binding) {
    task = script.task();
    this.binding = binding;
    used = Step.objectsOf(script.steps()).distinct().toList();
  }

  public ObjectRef refTo(Thing thing) {
    return used.stream()
        .filter(
            ref -> thing.equals(binding.get(ref)) || ref.fixedId(task.numbering()) == thing.id())
        .findFirst()
        .or(() -> used.stream().filter(ref -> isFreeFor(ref, thing)).findFirst())
        .orElseGet(() -> fresh(thing));
  }

  /** Returns whether only later steps use the name, and the search can bind it to this thing. */
  private boolean isFreeFor(ObjectRef ref, Thing thing) {
    return !binding.containsKey(ref) && task.candidates(ref).contains(thing);
  }

  private ObjectRef fresh(Thing thing) {
    if (task.numbering() == Numbering.IDS) {
      return ObjectRef.numbered(thing.className(), thing.id());
    }
    long number = 1;
    while (isTaken(ObjectRef.numbered(thing.className(), number), thing)) {
      number++;
    }
    boolean dotted = !used.isEmpty() && used.stream().allMatch(ObjectRef::isDotted);
    return new ObjectRef(thing.className(), number, dotted ? thing.id() : ObjectRef.NONE);
  }

  private boolean isTaken(ObjectRef ref, Thing thing) {
    return used.contains(ref) || !thing.equals(task.start().pinned().getOrDefault(ref, thing));
  }
}
