package wary.operations.scripts.dialogue;

import java.util.List;
import wary.runtime.home.planning.StepNamer;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.world.Thing;

/** Names things as the script will. A thing keeps its name in every round of one dialogue. */
final class ScriptNames {
  private final Script.Task task;
  private final StepNamer namer;

  ScriptNames(Script.Task task) {
    this.task = task;
    namer = new StepNamer(new Script(task, List.of()), ScriptOutcome.atStart(task.start(), null));
  }

  Step step(GroundStep step) {
    return new Step(step.verb(), step.things().stream().map(this::ref).toList());
  }

  Selector selector(Thing thing) {
    if (thing.equals(task.house().character())) {
      return HouseCondition.CHARACTER;
    }
    ObjectRef byClass = ObjectRef.any(thing.className());
    if (task.start().conditionCandidates(byClass, task.numbering()).equals(List.of(thing))) {
      return Selector.of(byClass);
    }
    ObjectRef ref = ref(thing);
    return ref.fixedId(task.numbering()) == thing.id()
        ? Selector.of(ref)
        : Selector.node(thing, ref.number());
  }

  /** Repair adds the walk that introduces a name, so a thing with no namesake needs no id. */
  private ObjectRef ref(Thing thing) {
    return namer.name(GroundStep.of("WALK", thing)).objects().get(0);
  }
}
