package wary.runtime.home.repair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wary.runtime.home.actions.Precondition;
import wary.runtime.home.planning.StateVerbs;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.simulator.StepFailure;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/**
 * Proposes steps that could meet a failed precondition, best first. Those steps may fail too, and
 * then get proposals of their own.
 */
final class PreconditionSteps {
  private static final int MAX_TOOLS = 3;
  private static final List<String> WIPERS = List.of("towel", "rag", "sponge", "napkin");

  private final Step step;
  private final List<HouseState> history;
  private final HouseState now;
  private final ObjectNamer namer;

  private PreconditionSteps(Script script, ScriptOutcome outcome, StepFailure failure) {
    step = script.steps().get(failure.index());
    history = outcome.states();
    now = outcome.last();
    namer = new ObjectNamer(script, outcome.binding());
  }

  static List<Step> of(Script script, ScriptOutcome outcome, StepFailure failure) {
    PreconditionSteps proposals = new PreconditionSteps(script, outcome, failure);
    ObjectRef missing = failure.missing();
    if (missing == null) {
      return failure.unmet() == null ? List.of() : proposals.stepsMeeting(failure.unmet());
    }
    List<Thing> candidates = script.task().candidates(missing);
    return candidates.isEmpty()
        ? List.of()
        : proposals.stepsReaching(candidates.get(0), missing, "WALK", "FIND");
  }

  /** Proposes opening first: people expect the fridge to be opened before the milk is sought. */
  private List<Step> stepsReaching(Thing thing, ObjectRef named, String... verbs) {
    Stream<Step> opening =
        GraphQueries.closedContainer(now, thing).stream()
            .map(container -> Step.of("OPEN", namer.refTo(container)));
    return Stream.concat(opening, Stream.of(verbs).map(verb -> Step.of(verb, named))).toList();
  }

  private List<Step> stepsMeeting(Precondition.Unmet unmet) {
    Thing thing = unmet.thing();
    ObjectRef named =
        switch (unmet.precondition().subject()) {
          case X -> step.objects().get(0);
          case Y -> step.objects().get(1);
          case CHARACTER, SOURCE, SOURCE_CONTAINER -> namer.refTo(thing);
        };
    return switch (unmet.precondition().kind()) {
      // Walking into a room never makes the character close to it.
      case NEAR, SAME_ROOM -> thing.isRoom() ? List.of() : stepsReaching(thing, named, "WALK");
      case HELD -> oneStep("GRAB", named);
      case TAKEN -> GraphQueries.holds(now, thing) ? List.of() : oneStep("GRAB", named);
      case FACING -> oneStep("TURNTO", named);
      case OPENED -> oneStep("OPEN", named);
      case NOT_RUNNING -> oneStep("SWITCHOFF", named);
      case NOT_UNPLUGGED -> oneStep("PLUGIN", named);
      case WORN -> oneStep("PUTON", named);
      case NOT_ENCLOSED ->
          oneStep("OPEN", namer.refTo(GraphQueries.closedContainer(now, thing).orElseThrow()));
      case OTHER_POSTURE -> alreadyThere(unmet.precondition()) ? List.of() : oneStep("STANDUP");
      case SITTING_OR_LYING -> isStandingUp() ? List.of() : stepsOn("LIE", bedsFirst());
      case FREE_HAND -> freeAHand();
      case HOLDING_KNIFE -> stepsOn("GRAB", tools(List.of("knife")));
      case HOLDING_ANYTHING -> stepsOn("GRAB", tools(WIPERS));
      case IN_STATE -> undo(thing, Objects.requireNonNull(unmet.precondition().state()), named);
      case RIGHT_KIND, EDIBLE, NOT_TAKEN, IN_A_ROOM, VACANT -> List.of();
    };
  }

  /**
   * Handles a step whose work is already done. If the house began that way, the author expected
   * another start, so an opposite step is inserted. Nothing is inserted for a repeated step, and
   * nothing is switched on just to be switched off.
   */
  private List<Step> undo(Thing thing, ObjectState needed, ObjectRef named) {
    boolean powersUp = needed == ObjectState.ON || needed == ObjectState.PLUGGED_IN;
    return !powersUp && history.stream().allMatch(then -> then.is(thing, needed.opposite()))
        ? oneStep(StateVerbs.giving(needed).get(0), named)
        : List.of();
  }

  private static List<Step> oneStep(String verb, ObjectRef... objects) {
    return List.of(Step.of(verb, objects));
  }

  private List<Step> stepsOn(String verb, Stream<Thing> things) {
    return things
        .map(namer::refTo)
        .distinct()
        .limit(MAX_TOOLS)
        .map(ref -> Step.of(verb, ref))
        .toList();
  }

  private boolean isStandingUp() {
    return step.verb().startsWith("STAND");
  }

  /** Sitting or lying down where the character already is needs no standing up first. */
  private boolean alreadyThere(Precondition precondition) {
    return precondition.state() != null
        && Locations.supports(now, now.character()).stream()
            .map(namer::refTo)
            .anyMatch(step.objects()::contains);
  }

  private Stream<Thing> bedsFirst() {
    return now.house().things().stream()
        .filter(thing -> thing.has(Property.LIEABLE))
        .sorted(Comparator.comparing(thing -> !thing.className().equals("bed")));
  }

  /** Prefers a tool that the script has already held, since its rules may name that one. */
  private Stream<Thing> tools(List<String> kinds) {
    List<Thing> all = new ArrayList<>();
    for (String kind : kinds) {
      now.house().things().stream()
          .filter(thing -> thing.has(Property.GRABBABLE) && thing.className().endsWith(kind))
          .forEach(all::add);
    }
    List<Thing> used =
        all.stream()
            .filter(tool -> history.stream().anyMatch(then -> GraphQueries.holds(then, tool)))
            .toList();
    return (used.isEmpty() ? all : used).stream();
  }

  private List<Step> freeAHand() {
    return GraphQueries.held(now).stream()
        .flatMap(held -> puttingDown(namer.refTo(held)).stream())
        .toList();
  }

  /** Returns the ways to let go of a thing, the tidiest first. */
  private List<Step> puttingDown(ObjectRef held) {
    Optional<ObjectRef> surface =
        now.targets(now.character(), Relation.CLOSE).stream()
            .filter(thing -> thing.has(Property.SURFACES) && !thing.has(Property.GRABBABLE))
            .findFirst()
            .map(namer::refTo);
    List<Step> ways = new ArrayList<>();
    ways.add(Step.of("PUTOBJBACK", held));
    surface.ifPresent(onto -> ways.add(Step.of("PUTBACK", held, onto)));
    ways.add(Step.of("DROP", held));
    return ways;
  }
}
