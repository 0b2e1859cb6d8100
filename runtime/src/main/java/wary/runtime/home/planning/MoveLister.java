package wary.runtime.home.planning;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.runtime.home.actions.Action;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.actions.Precondition;
import wary.runtime.home.actions.PreconditionKind;
import wary.runtime.home.actions.PreconditionSubject;
import wary.runtime.home.planning.Move.Phase;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Related;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Lists the last steps that could change one test of one thing, the most natural first. */
final class MoveLister {
  private static final int MAX_PLACES = 6;
  private static final int MAX_OBJECTS = 12;

  private final ConditionEvaluator evaluator;
  private final HouseState now;
  private final StepPlanner planner;
  private final ActionTable table;

  MoveLister(ConditionEvaluator evaluator, StepPlanner planner, Target target) {
    this.evaluator = evaluator;
    now = evaluator.state();
    this.planner = planner;
    table = ActionTable.of(target);
  }

  List<Move> of(HouseCondition.Atom atom, Thing thing, boolean wanted) {
    Stream<GroundStep> steps =
        atom.match(
            is -> forState(thing, is.state(), wanted),
            related ->
                thing.equals(now.character())
                    ? forCharacter(related, wanted)
                    : forThing(thing, related, wanted));
    return steps
        .filter(this::isPossible)
        .map(step -> new Move(step, phase(atom, step), atom))
        .toList();
  }

  /** Lists steps that match a pattern. Those that need nothing undone first come first. */
  List<Move> of(StepPattern pattern, HouseCondition.Did did) {
    List<GroundStep> steps = new ArrayList<>();
    for (String verb : pattern.verbs()) {
      for (Action action : table.all()) {
        if (ActionTable.areSameAction(verb, action.name())
            && action.kind() != Action.Kind.UNSUPPORTED
            && action.arity() >= pattern.objects().size()) {
          List<List<Thing>> objects =
              IntStream.range(0, action.arity())
                  .mapToObj(at -> objects(pattern, action, at))
                  .toList();
          Lists.cartesianProduct(objects).stream()
              .filter(things -> things.stream().distinct().count() == things.size())
              .forEach(things -> steps.add(new GroundStep(action.name(), List.copyOf(things))));
        }
      }
    }
    return steps.stream()
        .filter(this::isPossible)
        .map(step -> new Move(step, Phase.REQUIRED_STEP, did))
        .toList();
  }

  private List<Thing> objects(StepPattern pattern, Action action, int position) {
    Selector named =
        position < pattern.objects().size() ? pattern.objects().get(position) : Selector.WILDCARD;
    boolean open = named.equals(Selector.WILDCARD);
    List<Precondition> own =
        action.preconditions().stream()
            .filter(
                each ->
                    each.subject()
                        == (position == 0 ? PreconditionSubject.X : PreconditionSubject.Y))
            .toList();
    return (open ? now.house().things() : evaluator.things(named))
        .stream()
            .filter(thing -> action.accepts(now, position, thing))
            .filter(thing -> !open || isSensible(action, position, thing))
            .filter(thing -> passes(own, PreconditionKind.EDIBLE, thing))
            .sorted(
                Comparator.comparing(
                        (Thing thing) -> !passes(own, PreconditionKind.IN_STATE, thing))
                    .thenComparing(
                        thing -> action.name().equals("DRINK") && !thing.has(Property.DRINKABLE))
                    .thenComparing(Nearby.first(now)))
            .limit(open ? MAX_PLACES : MAX_OBJECTS)
            .toList();
  }

  private boolean passes(List<Precondition> preconditions, PreconditionKind kind, Thing thing) {
    return preconditions.stream()
        .allMatch(each -> each.kind() != kind || each.test().test(now, thing));
  }

  /**
   * VirtualHome lets anything be put in or on anything, but an object left open should make sense.
   */
  private boolean isSensible(Action action, int position, Thing thing) {
    if (thing.equals(now.character()) || thing.isRoom() || Furniture.isPartOfTheRoom(thing)) {
      return false;
    }
    if (position == 1) {
      return switch (action.name()) {
        case "PUTIN" -> thing.has(Property.CONTAINERS);
        case "PUTBACK" -> thing.has(Property.SURFACES);
        default -> true;
      };
    }
    return isPossible(GroundStep.of("GRAB", thing))
        || action.preconditions().stream().noneMatch(each -> each.kind() == PreconditionKind.HELD);
  }

  private boolean isPossible(GroundStep step) {
    return planner.whyNever(now, step).isEmpty();
  }

  private static Phase phase(HouseCondition.Atom atom, GroundStep step) {
    return switch (step.verb()) {
      case "SWITCHON" -> Phase.SWITCH_ON;
      case "WALK" -> Phase.GO;
      case "SIT", "LIE", "STANDUP" -> atom instanceof Related ? Phase.SEAT : Phase.POSTURE;
      case "TURNTO" -> Phase.FACE;
      default ->
          atom.match(
              is -> Phase.STATE,
              related ->
                  related.link() == HouseCondition.Relationship.HOLDS ? Phase.HOLD : Phase.PLACE);
    };
  }

  private Stream<GroundStep> forState(Thing thing, ObjectState state, boolean wanted) {
    if (!state.isPosture()) {
      return StateVerbs.giving(wanted ? state : state.opposite()).stream()
          .flatMap(
              verb ->
                  cleaningTakesATool(verb)
                      ? withWiper(verb, thing)
                      : Stream.of(GroundStep.of(verb, thing)));
    }
    if (!thing.equals(now.character())) {
      return Stream.empty();
    }
    if (!wanted) {
      return Stream.of(GroundStep.of("STANDUP"));
    }
    boolean sits = state == ObjectState.SITTING;
    return Nearby.things(now, seat -> seat.has(sits ? Property.SITTABLE : Property.LIEABLE))
        .sorted(
            Comparator.comparing(
                seat ->
                    !seat.className().matches(sits ? "sofa|couch|chair|bench" : "bed|sofa|couch")))
        .map(seat -> GroundStep.of(sits ? "SIT" : "LIE", seat));
  }

  private boolean cleaningTakesATool(String verb) {
    return table.find(verb).filter(action -> action.arity() == 2).isPresent();
  }

  private Stream<GroundStep> withWiper(String verb, Thing thing) {
    return Nearby.things(now, tool -> tool.className().matches(".*(towel|sponge)"))
        .limit(1)
        .map(tool -> GroundStep.of(verb, tool, thing));
  }

  private Stream<GroundStep> forCharacter(Related related, boolean wanted) {
    List<Thing> others =
        evaluator.things(related.other()).stream().sorted(Nearby.first(now)).toList();
    if (wanted) {
      return switch (related.link()) {
        case HOLDS -> each(others, "GRAB");
        case ON -> each(others, "SIT", "LIE");
        case IN -> each(others.stream().filter(Thing::isRoom).toList(), "WALK");
        case NEAR -> Stream.concat(each(others, "WALK", "FIND"), seatsNear(others));
        case FACING -> each(others, "TURNTO");
      };
    }
    return switch (related.link()) {
      case HOLDS ->
          others.stream()
              .filter(thing -> GraphQueries.holds(now, thing))
              .flatMap(held -> planner.waysToPutDown(now, held).stream());
      case ON -> Stream.of(GroundStep.of("STANDUP"));
      case IN, NEAR, FACING -> each(Nearby.things(now, Thing::isRoom).toList(), "WALK");
    };
  }

  /** A character that must also sit can be near a thing only from a seat beside it. */
  private Stream<GroundStep> seatsNear(List<Thing> things) {
    return things.stream()
        .flatMap(thing -> now.targets(thing, Relation.CLOSE).stream())
        .filter(seat -> seat.has(Property.SITTABLE) && GraphQueries.isSittingOrLying(now))
        .map(seat -> GroundStep.of("SIT", seat));
  }

  private Stream<GroundStep> forThing(Thing thing, Related related, boolean wanted) {
    if (related.other().equals(HouseCondition.CHARACTER)) {
      return switch (related.link()) {
        case ON -> each(List.of(thing), wanted ? "PUTON" : "PUTOFF");
        case NEAR ->
            each(wanted ? List.of(thing) : Nearby.things(now, Thing::isRoom).toList(), "WALK");
        case IN, HOLDS, FACING -> Stream.empty();
      };
    }
    List<Thing> places =
        evaluator.things(related.other()).stream()
            .filter(place -> !place.equals(thing))
            .sorted(Nearby.first(now))
            .toList();
    // A thing is also in a place if what carries it is.
    List<Thing> movable = new ArrayList<>(List.of(thing));
    if (related.link() == HouseCondition.Relationship.IN) {
      Locations.carriers(now, thing).stream()
          .filter(each -> !places.contains(each))
          .forEach(movable::add);
    }
    movable.removeIf(each -> !isPossible(GroundStep.of("GRAB", each)));
    if (wanted) {
      return movable.stream().flatMap(each -> into(each, related.link(), places));
    }
    // Picking a rug up also takes it from under the sofa.
    List<Thing> below =
        places.stream()
            .filter(place -> evaluator.hasRelationship(thing, related.link(), place))
            .toList();
    return Stream.concat(
        movable.stream().flatMap(each -> outOf(each, places)), each(below, "GRAB"));
  }

  private Stream<GroundStep> into(
      Thing thing, HouseCondition.Relationship link, List<Thing> places) {
    return places.stream()
        .limit(MAX_OBJECTS)
        .flatMap(
            place ->
                switch (link) {
                  case IN -> place.isRoom() ? intoRoom(thing, place) : inside(thing, place);
                  case ON, NEAR ->
                      Stream.of(place)
                          .filter(each -> !each.isRoom())
                          .map(each -> GroundStep.of("PUTBACK", thing, each));
                  case HOLDS, FACING -> Stream.empty();
                });
  }

  private static Stream<GroundStep> inside(Thing thing, Thing place) {
    Stream<String> verbs =
        place.has(Property.GRABBABLE) ? Stream.of("POUR", "PUTIN") : Stream.of("PUTIN", "POUR");
    return verbs.map(verb -> GroundStep.of(verb, thing, place));
  }

  private Stream<GroundStep> intoRoom(Thing thing, Thing room) {
    Stream<GroundStep> puttingDown =
        Nearby.surfaces(now, surface -> Locations.isIn(now, surface, room))
            .limit(MAX_PLACES)
            .map(surface -> GroundStep.of("PUTBACK", thing, surface));
    // In a room with no surface, or with PUTBACK forbidden, the thing can still be carried there.
    GroundStep carrying =
        GraphQueries.holds(now, thing) ? GroundStep.of("WALK", room) : GroundStep.of("GRAB", thing);
    return Stream.concat(puttingDown, Stream.of(carrying));
  }

  private Stream<GroundStep> outOf(Thing thing, List<Thing> places) {
    Predicate<Thing> elsewhere =
        surface ->
            places.stream()
                .noneMatch(
                    place -> place.equals(surface) || Locations.isInOrOn(now, surface, place));
    return Stream.concat(
        Nearby.surfaces(now, elsewhere)
            .limit(MAX_PLACES)
            .map(surface -> GroundStep.of("PUTBACK", thing, surface)),
        Stream.of(GroundStep.of("GRAB", thing)));
  }

  private static Stream<GroundStep> each(List<Thing> things, String... verbs) {
    return Stream.of(verbs)
        .flatMap(verb -> things.stream().map(thing -> GroundStep.of(verb, thing)));
  }
}
