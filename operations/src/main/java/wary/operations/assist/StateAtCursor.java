package wary.operations.assist;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.PreconditionKind;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.repair.ObjectNamer;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;
import wary.runtime.work.Cancellation;

/** Runs the steps before the cursor, as far as they go, and says which steps could follow. */
public final class StateAtCursor {

  public final Script script;
  public final HouseState now;
  public final ObjectNamer namer;
  private final Map<ObjectRef, Thing> binding;
  private final ConditionEvaluator evaluator;
  private final Cancellation cancellation;

  public StateAtCursor(Script script, Cancellation cancellation) {
    ScriptOutcome outcome = Simulator.run(script, cancellation);
    this.cancellation = cancellation;
    this.script = script;
    now = outcome.last();
    binding = outcome.binding();
    namer = new ObjectNamer(script, binding);
    evaluator = ConditionEvaluator.after(script, outcome);
  }

  /** Returns the things that a selector would name in a condition here. */
  public List<Thing> things(Selector selector) {
    return evaluator.things(selector);
  }

  /** Lists objects in hand, then near ones, then this room's, then the rest, each by distance. */
  public Stream<Thing> nearestFirst() {
    Optional<Thing> room = GraphQueries.room(now, now.character());
    Footprint here =
        Stream.concat(recent().filter(thing -> !GraphQueries.holds(now, thing)), room.stream())
            .flatMap(thing -> Furniture.position(now, thing).stream())
            .findFirst()
            .orElse(new Footprint(0, 0, 0, 0));
    Map<Thing, Double> distances = new HashMap<>();
    List<Thing> things =
        now.house().things().stream().filter(thing -> !thing.equals(now.character())).toList();
    for (Thing thing : things) {
      double distance =
          Furniture.position(now, thing)
              .map(place -> Math.hypot(place.x() - here.x(), place.y() - here.y()))
              .orElse(1e3);
      distances.put(thing, proximity(thing, room) * 1e6 + distance);
    }
    return things.stream()
        .sorted(Comparator.comparingDouble(thing -> distances.getOrDefault(thing, 0.0)));
  }

  private int proximity(Thing thing, Optional<Thing> room) {
    if (GraphQueries.holds(now, thing)) {
      return 0;
    } else if (GraphQueries.isNear(now, thing)) {
      return 1;
    }
    return Locations.room(now, thing).equals(room) ? 2 : 3;
  }

  /** Returns whether the action can ever be done with that object. */
  public boolean suits(Action action, int position, Thing thing) {
    boolean mustBeHeld =
        position == 0
            && action.preconditions().stream()
                .anyMatch(precondition -> precondition.kind() == PreconditionKind.HELD);
    return action.accepts(now, position, thing)
        && (action.walksOrFinds() || !thing.isRoom())
        && (!mustBeHeld || thing.has(Property.GRABBABLE) || GraphQueries.holds(now, thing));
  }

  public boolean allows(Action action) {
    Stream<List<Thing>> argumentLists =
        action.arity() == 1 && action.boundPosition() == 0
            ? now.house().things().stream().map(List::of)
            : argumentLists(action, introduced());
    return argumentLists.anyMatch(things -> canRun(action, things));
  }

  /** Suggests steps on the last named and held objects, for actions that suit only some. */
  public Stream<Step> stepsAtHand(Action action) {
    List<Thing> atHand =
        Stream.concat(recent().limit(1), GraphQueries.held(now).stream()).distinct().toList();
    boolean selective =
        !action.phrases().isEmpty()
            && action.preconditions().stream()
                .anyMatch(
                    precondition ->
                        precondition.kind() == PreconditionKind.RIGHT_KIND
                            || precondition.kind() == PreconditionKind.HELD);
    return argumentLists(action, atHand)
        .filter(things -> selective && !things.isEmpty() && canRun(action, things))
        .map(things -> new Step(action.name(), things.stream().map(namer::refTo).toList()));
  }

  /** Returns whether a rule of the script's scenario forbids this as the next step. */
  public boolean forbids(Step next) {
    Script longer =
        script.withSteps(Stream.concat(script.steps().stream(), Stream.of(next)).toList());
    return script.task().safety().violations(longer, cancellation).stream()
        .anyMatch(violation -> violation.forbidden() && violation.step() == script.steps().size());
  }

  private boolean canRun(Action action, List<Thing> things) {
    return action.firstUnmet(now, things).isEmpty();
  }

  private static Stream<List<Thing>> argumentLists(Action action, List<Thing> things) {
    return switch (action.arity()) {
      case 0 -> Stream.of(List.of());
      case 1 -> things.stream().map(List::of);
      default ->
          Lists.cartesianProduct(things, things).stream()
              .filter(pair -> !pair.get(0).equals(pair.get(1)));
    };
  }

  private List<Thing> introduced() {
    return Stream.concat(recent(), GraphQueries.held(now).stream()).distinct().toList();
  }

  /** Returns the objects that the steps name, most recent first. */
  private Stream<Thing> recent() {
    return Lists.reverse(script.steps().stream().flatMap(step -> step.objects().stream()).toList())
        .stream()
        .flatMap(
            ref ->
                Optional.ofNullable(binding.get(ref))
                    .or(() -> now.house().withId(ref.fixedId(script.task().numbering())))
                    .stream());
  }
}
