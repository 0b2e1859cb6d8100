package wary.runtime.home.planning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.world.Thing;

/**
 * Names the things of new steps that follow a script's own. A thing that has namesakes gets its
 * node id, since a plain number would let the simulator take another.
 */
public final class StepNamer {
  private final Script.Task task;
  private final ConditionEvaluator evaluator;
  private final Map<Thing, ObjectRef> names = new HashMap<>();
  private final Set<ObjectRef> inSteps = new HashSet<>();
  private final Set<ObjectRef> elsewhere = new HashSet<>();
  private final boolean alwaysGivesIds;

  public StepNamer(Script script, ScriptOutcome outcome) {
    task = script.task();
    evaluator = ConditionEvaluator.after(script, outcome);
    List<ObjectRef> used = Step.objectsOf(script.steps()).distinct().toList();
    alwaysGivesIds = !used.isEmpty() && used.stream().allMatch(ObjectRef::isDotted);
    for (ObjectRef ref : used) {
      inSteps.add(ObjectRef.numbered(ref.name(), ref.number()));
      evaluator.things(Selector.of(ref)).stream()
          .findFirst()
          .ifPresent(thing -> names.putIfAbsent(thing, ref));
    }
    task.start().found().stream()
        .sorted(Comparator.comparing(ObjectRef::toString))
        .forEach(ref -> names.putIfAbsent(task.start().pinned().get(ref), ref));
    elsewhere.addAll(task.start().pinned().keySet());
    task.expectations().stream()
        .flatMap(HouseCondition::selectors)
        .flatMap(Selector::refs)
        .forEach(elsewhere::add);
  }

  /** Names steps that begin a script. */
  public static List<Step> name(Script.Task task, List<GroundStep> steps) {
    StepNamer namer =
        new StepNamer(new Script(task, List.of()), ScriptOutcome.atStart(task.start(), null));
    return steps.stream().map(namer::name).toList();
  }

  public Step name(GroundStep step) {
    int introduced =
        ActionTable.of(task.target()).find(step.verb()).map(Action::boundPosition).orElse(-1);
    List<ObjectRef> objects = new ArrayList<>();
    for (Thing thing : step.things()) {
      boolean introduces = objects.size() == introduced;
      objects.add(names.computeIfAbsent(thing, unnamed -> fresh(thing, introduces)));
    }
    return new Step(step.verb(), objects);
  }

  private ObjectRef fresh(Thing thing, boolean introduced) {
    String name = thing.className();
    if (task.numbering() == Numbering.IDS) {
      return ObjectRef.numbered(name, thing.id());
    }
    ObjectRef plain = ObjectRef.numbered(name, 1);
    while (inSteps.contains(plain) || (elsewhere.contains(plain) && !means(plain, thing))) {
      plain = ObjectRef.numbered(name, plain.number() + 1);
    }
    inSteps.add(plain);
    boolean unmistakable =
        task.start().preferredCandidates(plain, task.numbering()).equals(List.of(thing));
    return introduced && unmistakable && !alwaysGivesIds
        ? plain
        : new ObjectRef(name, plain.number(), thing.id());
  }

  private boolean means(ObjectRef ref, Thing thing) {
    return evaluator.things(Selector.of(ref)).equals(List.of(thing));
  }
}
