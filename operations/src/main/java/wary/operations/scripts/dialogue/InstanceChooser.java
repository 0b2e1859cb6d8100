package wary.operations.scripts.dialogue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.reading.TaskReading;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/** Finds the thing for each name in a reply's steps, and chooses one where a name is a class. */
final class InstanceChooser {
  private final HouseState start;
  private final ThingNames names;
  private final ActionTable actions;

  /** These are the things that the task is known to be about. */
  private final Set<Thing> wanted = new HashSet<>();

  /** The latest comes first. */
  private final Deque<Thing> used = new ArrayDeque<>();

  InstanceChooser(
      Script.Task task,
      ThingNames names,
      TaskReading reading,
      @Nullable List<HouseCondition> stated) {
    this.names = names;
    start = task.start().state();
    actions = ActionTable.of(task.target());
    used.addAll(GraphQueries.held(start));
    reading.steps().forEach(step -> wanted.addAll(step.things()));
    ConditionEvaluator atStart = ConditionEvaluator.atStart(task);
    Stream.concat(task.expectations().stream(), stated == null ? Stream.empty() : stated.stream())
        .filter(condition -> !atStart.holds(condition))
        .flatMap(HouseCondition::selectors)
        .forEach(selector -> wanted.addAll(atStart.things(selector)));
  }

  /** Each of the step's names must be an instance or a class of this house. */
  GroundStep ground(StatedStep step) {
    Action action = actions.find(step.verb()).orElseThrow();
    List<Thing> things = new ArrayList<>();
    for (String name : step.objects()) {
      things.add(names.instance(name).orElseGet(() -> choose(name, action, things.size())));
    }
    things.forEach(used::push);
    return new GroundStep(step.verb(), things);
  }

  private Thing choose(String name, Action action, int position) {
    List<Thing> ofClass = names.ofClass(names.className(name).orElseThrow());
    Thing last = used.isEmpty() ? start.character() : used.element();
    Optional<Thing> room = last.isRoom() ? Optional.of(last) : Locations.room(start, last);
    Comparator<Thing> likelihood =
        Comparator.comparing((Thing thing) -> action.accepts(start, position, thing))
            .thenComparing(wanted::contains)
            .thenComparing(thing -> Locations.room(start, thing).equals(room));
    return used.stream()
        .filter(ofClass::contains)
        .findFirst()
        .orElseGet(() -> Collections.max(ofClass, likelihood));
  }
}
