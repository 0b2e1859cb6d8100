package wary.runtime.home.planning;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionEffects;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.actions.Precondition;
import wary.runtime.home.actions.PreconditionKind;
import wary.runtime.home.explain.FailureExplainer;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Target;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.text.English;

/**
 * Carries out one step together with all that it needs: it fetches, walks, frees a hand and opens.
 * Afterwards it closes what it opened, and switches on again what it had to switch off.
 */
public final class StepPlanner {
  private static final int MAX_DEPTH = 6;
  private static final int MAX_PRECONDITIONS = 10;
  private static final int MAX_ALTERNATIVES = 4;
  private static final List<String> WIPERS = List.of("towel", "rag", "sponge", "napkin");

  /** Says what the planner must not do, and what it need not undo. */
  public interface Limits {
    Limits NONE = new Limits() {};

    default boolean forbids(PartialPlan before, GroundStep step) {
      return false;
    }

    /** Returns whether the task wants a thing to end in that state. */
    default boolean wants(Thing thing, ObjectState state) {
      return false;
    }

    /** Returns whether the task wants the character to end up holding a thing. */
    default boolean wantsHeld(Thing thing) {
      return false;
    }

    /** Returns whether few steps matter more than a tidy house, as they do before a deadline. */
    default boolean hurries() {
      return false;
    }
  }

  /** One way to extend a plan. */
  @FunctionalInterface
  private interface Attempt {
    PartialPlan run() throws BlockedException;
  }

  /** A step in progress, with the things that must stay in hand and the steps that will tidy up. */
  private record Task(int depth, List<Thing> kept, Deque<GroundStep> undo) {}

  private final ActionTable table;
  private final Limits limits;

  public StepPlanner(Target target, Limits limits) {
    table = ActionTable.of(target);
    this.limits = limits;
  }

  /** Returns the plan with the step at its end, or close to the end if it then tidies up. */
  public PartialPlan perform(PartialPlan plan, GroundStep step) throws BlockedException {
    return perform(plan, step, new Task(0, List.of(), new ArrayDeque<>()));
  }

  /** Says why no state of the house allows a step, judging by the kinds of its things alone. */
  public Optional<String> whyNever(HouseState now, GroundStep step) {
    if (table.rejection(step.byClass()).isPresent()) {
      return Optional.of(step.byClass() + " is no step that this target can do");
    }
    for (Action action : rules(step.verb())) {
      for (Precondition each : action.preconditions()) {
        Thing thing = each.subject().resolve(now, step.things());
        if (thing != null
            && each.kind() == PreconditionKind.RIGHT_KIND
            && !each.test().test(now, thing)) {
          return Optional.of(
              FailureExplainer.unmet(step.byClass(), new Precondition.Unmet(each, thing), now));
        }
        if (thing != null
            && each.kind() == PreconditionKind.HELD
            && !GraphQueries.holds(now, thing)) {
          Optional<String> fixed = whyNever(now, GroundStep.of("GRAB", thing));
          if (fixed.isPresent()) {
            return fixed;
          }
        }
      }
    }
    return Optional.empty();
  }

  private PartialPlan perform(PartialPlan start, GroundStep step, Task outer)
      throws BlockedException {
    Optional<String> never = whyNever(start.now(), step);
    if (never.isPresent()) {
      throw new BlockedException(never.get());
    }
    if (outer.depth > MAX_DEPTH || limits.forbids(start, step)) {
      String cause = outer.depth > MAX_DEPTH ? "cannot be prepared" : "is forbidden";
      throw new BlockedException(step.byClass() + " is needed, and " + cause);
    }
    Task task = new Task(outer.depth + 1, new ArrayList<>(outer.kept), new ArrayDeque<>());
    PartialPlan plan = fetch(start, step, task);
    for (int round = 0; round < MAX_PRECONDITIONS; round++) {
      plan = approach(withFreeHand(plan, step, task), step, task);
      Precondition.Unmet unmet = firstUnmet(plan.now(), step);
      if (unmet == null) {
        Action action = table.find(table.performed(step.byClass()).verb()).orElseThrow();
        return tidy(plan.then(step, action.effect().apply(plan.now(), step.things())), task);
      }
      plan = meet(plan, step, unmet, task);
    }
    throw new BlockedException("what " + step.byClass() + " needs cannot all hold at once");
  }

  /** Unity is lenient, so a step must also pass the symbolic rules, where those have its action. */
  private List<Action> rules(String verb) {
    Action own = table.find(verb).orElseThrow();
    Action strict = ActionTable.of(Target.SYMBOLIC).find(verb).orElse(own);
    return strict.equals(own) || strict.arity() != own.arity() || own.walksOrFinds()
        ? List.of(own)
        : List.of(strict, own);
  }

  private Precondition.@Nullable Unmet firstUnmet(HouseState now, GroundStep step) {
    return rules(step.verb()).stream()
        .flatMap(action -> action.firstUnmet(now, step.things()).stream())
        .findFirst()
        .orElse(null);
  }

  /** Takes in hand what the step needs there, before any walk to where it is done. */
  private PartialPlan fetch(PartialPlan start, GroundStep step, Task task) throws BlockedException {
    PartialPlan plan = start;
    for (Precondition each : rules(step.verb()).get(0).preconditions()) {
      if (each.kind() == PreconditionKind.HELD) {
        plan = hold(plan, step.things().get(0), task);
      } else if (each.kind() == PreconditionKind.HOLDING_KNIFE) {
        plan = holdTool(plan, List.of("knife"), task);
      } else if (each.kind() == PreconditionKind.HOLDING_ANYTHING) {
        plan = GraphQueries.held(plan.now()).isEmpty() ? holdTool(plan, WIPERS, task) : plan;
      }
    }
    return plan;
  }

  /** Freeing a hand may take a walk, so it comes before the walk to where the step is done. */
  private PartialPlan withFreeHand(PartialPlan plan, GroundStep step, Task task)
      throws BlockedException {
    boolean full =
        !limits.hurries()
            && step.things().stream().noneMatch(thing -> GraphQueries.holds(plan.now(), thing))
            && GraphQueries.freeHand(plan.now()).isEmpty();
    for (Precondition each : rules(step.verb()).get(0).preconditions()) {
      if (full && each.kind() == PreconditionKind.FREE_HAND) {
        return meet(plan, step, new Precondition.Unmet(each, plan.now().character()), task);
      }
    }
    return plan;
  }

  private PartialPlan hold(PartialPlan plan, Thing thing, Task task) throws BlockedException {
    PartialPlan holding =
        GraphQueries.holds(plan.now(), thing)
            ? plan
            : perform(plan, GroundStep.of("GRAB", thing), task);
    task.kept.add(thing);
    return holding;
  }

  private PartialPlan holdTool(PartialPlan plan, List<String> kinds, Task task)
      throws BlockedException {
    Stream<Thing> tools =
        Nearby.things(
            plan.now(),
            thing ->
                thing.has(Property.GRABBABLE)
                    && kinds.stream().anyMatch(thing.className()::endsWith));
    return firstOf(
        tools.map(tool -> () -> hold(plan, tool, task)),
        "this house has no " + English.either(kinds));
  }

  /**
   * Goes to the thing that the step is done at. A container is opened before its contents are
   * sought.
   */
  private PartialPlan approach(PartialPlan start, GroundStep step, Task task)
      throws BlockedException {
    PartialPlan plan = start;
    if (step.verb().equals("FIND")) {
      return plan.now().has(step.things().get(0), Relation.ON, plan.now().character())
          ? plan
          : arrivalOfFind(plan, step.things().get(0), task);
    }
    for (Precondition each : rules(step.verb()).get(0).preconditions()) {
      Thing thing = each.subject().resolve(plan.now(), step.things());
      if (each.kind() == PreconditionKind.NEAR && thing != null) {
        Optional<Thing> shut = GraphQueries.closedContainer(plan.now(), thing);
        if (shut.isPresent() && thing.has(Property.GRABBABLE)) {
          plan = open(plan, shut.get(), task);
        }
        plan = isAt(plan, thing) ? plan : walk(plan, thing, task);
      }
    }
    return plan;
  }

  /** A FIND walks to a far thing by itself, so that walk changes the state and is no step. */
  private PartialPlan arrivalOfFind(PartialPlan plan, Thing thing, Task task)
      throws BlockedException {
    if (thing.isRoom()) {
      throw new BlockedException("a room is walked to, and not found");
    }
    if (GraphQueries.isNear(plan.now(), thing) || thing.has(Property.BODY_PART)) {
      return plan;
    }
    PartialPlan standing = stand(plan, task);
    return new PartialPlan(
        ActionEffects.WALK.apply(standing.now(), List.of(thing)), standing.steps());
  }

  /** VirtualHome's "near" reaches a long way, and a script reads better with the walk spelt out. */
  private boolean isAt(PartialPlan plan, Thing thing) {
    HouseState now = plan.now();
    if (GraphQueries.holds(now, thing)) {
      return true;
    }
    boolean staysPut = limits.hurries() || GraphQueries.isSittingOrLying(now);
    return plan.mentions(thing)
        && (staysPut
            ? GraphQueries.isNear(now, thing)
            : now.has(now.character(), Relation.CLOSE, thing));
  }

  private PartialPlan walk(PartialPlan plan, Thing thing, Task task) throws BlockedException {
    boolean inReach =
        GraphQueries.isSittingOrLying(plan.now()) && GraphQueries.isNear(plan.now(), thing);
    Stream<String> verbs = inReach ? Stream.of("FIND", "WALK") : Stream.of("WALK", "FIND", "RUN");
    return firstStep(
        plan, verbs.map(verb -> GroundStep.of(verb, thing)), task, "there is no way there");
  }

  private PartialPlan stand(PartialPlan plan, Task task) throws BlockedException {
    return GraphQueries.isSittingOrLying(plan.now())
        ? perform(plan, GroundStep.of("STANDUP"), task)
        : plan;
  }

  private PartialPlan meet(PartialPlan plan, GroundStep step, Precondition.Unmet unmet, Task task)
      throws BlockedException {
    Thing thing = unmet.thing();
    HouseState now = plan.now();
    String reason = FailureExplainer.unmet(step.byClass(), unmet, now);
    return switch (unmet.precondition().kind()) {
      case NEAR, SAME_ROOM -> walk(plan, thing, task);
      case FACING -> perform(plan, GroundStep.of("TURNTO", thing), task);
      case FREE_HAND ->
          firstOf(
              GraphQueries.held(now).stream()
                  .filter(held -> !task.kept.contains(held))
                  .sorted(Comparator.comparing(limits::wantsHeld))
                  .map(held -> () -> putDown(plan, held, task)),
              reason);
      case NOT_TAKEN ->
          firstOf(
              Stream.of(thing)
                  .filter(taken -> GraphQueries.holds(now, taken))
                  .map(held -> () -> putDown(plan, held, task)),
              reason);
      case OPENED -> open(plan, thing, task);
      case NOT_ENCLOSED -> open(plan, GraphQueries.closedContainer(now, thing).orElseThrow(), task);
      case NOT_RUNNING -> perform(plan, GroundStep.of("SWITCHOFF", thing), task);
      case NOT_UNPLUGGED -> perform(plan, GroundStep.of("PLUGIN", thing), task);
      case WORN -> perform(plan, GroundStep.of("PUTON", thing), task);
      case OTHER_POSTURE -> stand(plan, task);
      case SITTING_OR_LYING -> firstStep(plan, restingSteps(now), task, reason);
      case IN_STATE -> {
        ObjectState needed = requireNonNull(unmet.precondition().state());
        Stream<String> verbs =
            now.is(thing, needed.opposite()) ? StateVerbs.giving(needed).stream() : Stream.empty();
        yield firstStep(plan, verbs.map(verb -> GroundStep.of(verb, thing)), task, reason);
      }
      case VACANT ->
          firstOf(
              now.sources(Relation.ON, thing).stream()
                  .filter(occupant -> occupant.has(Property.GRABBABLE))
                  .map(occupant -> () -> clearAway(plan, occupant, thing, task)),
              reason);
      case HELD, HOLDING_ANYTHING, HOLDING_KNIFE, TAKEN, RIGHT_KIND, EDIBLE, IN_A_ROOM ->
          throw new BlockedException(reason);
    };
  }

  private static Stream<GroundStep> restingSteps(HouseState now) {
    return Stream.concat(
        Nearby.things(now, thing -> thing.has(Property.LIEABLE))
            .sorted(Comparator.comparing(thing -> !thing.className().equals("bed")))
            .limit(2)
            .map(bed -> GroundStep.of("LIE", bed)),
        Nearby.things(now, thing -> thing.has(Property.SITTABLE))
            .map(seat -> GroundStep.of("SIT", seat)));
  }

  private PartialPlan open(PartialPlan plan, Thing container, Task task) throws BlockedException {
    PartialPlan opened = perform(plan, GroundStep.of("OPEN", container), task);
    if (plan.now().is(container, ObjectState.ON) && !limits.wants(container, ObjectState.OFF)) {
      task.undo.push(GroundStep.of("SWITCHON", container));
    }
    if (!limits.wants(container, ObjectState.OPEN)) {
      task.undo.push(GroundStep.of("CLOSE", container));
    }
    return opened;
  }

  /** A tidying step that cannot be done is left out, since nobody asked for it. */
  private PartialPlan tidy(PartialPlan start, Task task) {
    PartialPlan plan = start;
    Task holdingOn = new Task(task.depth, GraphQueries.held(plan.now()), task.undo);
    while (!limits.hurries() && !task.undo.isEmpty()) {
      try {
        plan = perform(plan, task.undo.pop(), holdingOn);
      } catch (BlockedException e) {
        break;
      }
    }
    return plan;
  }

  private PartialPlan clearAway(PartialPlan plan, Thing occupant, Thing seat, Task task)
      throws BlockedException {
    return firstStep(
        plan,
        Nearby.surfaces(plan.now(), surface -> !surface.equals(seat))
            .map(surface -> GroundStep.of("PUTBACK", occupant, surface)),
        task,
        "there is nowhere to put " + occupant);
  }

  private PartialPlan putDown(PartialPlan plan, Thing held, Task task) throws BlockedException {
    Stream<GroundStep> ways =
        waysToPutDown(plan.now(), held).stream().filter(way -> !limits.forbids(plan, way));
    return firstStep(plan, ways, task, "there is nowhere to put " + held);
  }

  /** Returns the ways to let go of a thing, the tidiest first. In a hurry, none needs a walk. */
  List<GroundStep> waysToPutDown(HouseState now, Thing held) {
    Predicate<Thing> inReach = place -> !limits.hurries() || GraphQueries.isNear(now, place);
    List<GroundStep> ways = new ArrayList<>();
    now.origin(held)
        .filter(origin -> origin.relation() != Relation.CLOSE && inReach.test(origin.to()))
        .filter(
            origin -> origin.relation() == Relation.ON || !now.is(origin.to(), ObjectState.CLOSED))
        .ifPresent(origin -> ways.add(GroundStep.of("PUTOBJBACK", held)));
    Nearby.surfaces(now, inReach)
        .limit(2)
        .forEach(surface -> ways.add(GroundStep.of("PUTBACK", held, surface)));
    ways.add(GroundStep.of("DROP", held));
    return ways;
  }

  private PartialPlan firstStep(
      PartialPlan plan, Stream<GroundStep> steps, Task task, String ifNone)
      throws BlockedException {
    return firstOf(steps.map(step -> () -> perform(plan, step, task)), ifNone);
  }

  /** Returns the first attempt that works, or else fails as the first did. */
  private static PartialPlan firstOf(Stream<Attempt> attempts, String ifNone)
      throws BlockedException {
    BlockedException first = null;
    for (Attempt attempt : attempts.limit(MAX_ALTERNATIVES).toList()) {
      try {
        return attempt.run();
      } catch (BlockedException e) {
        first = first == null ? e : first;
      }
    }
    throw first == null ? new BlockedException(ifNone) : first;
  }
}
