package wary.runtime.home.actions;

import static wary.runtime.home.world.Relation.CLOSE;
import static wary.runtime.home.world.Relation.FACING;
import static wary.runtime.home.world.Relation.HOLDS_LH;
import static wary.runtime.home.world.Relation.HOLDS_RH;
import static wary.runtime.home.world.Relation.INSIDE;
import static wary.runtime.home.world.Relation.ON;

import java.util.List;
import java.util.Optional;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.HouseStateBuilder;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Defines the effects that the action tables use. They keep VirtualHome's quirks on purpose. */
public final class ActionEffects {
  public static final ActionEffect WALK =
      ActionEffect.onFirst(
          "The character is in x's room and close to x, with all it holds.", ActionEffects::walk);
  public static final ActionEffect STAND_AND_WALK =
      ActionEffect.onFirst(
          "The character stands, and is in x's room and close to x.",
          (next, x) -> {
            stand(next);
            walk(next, x);
          });
  public static final ActionEffect GRAB =
      ActionEffect.onFirst("The character holds x.", ActionEffects::grab);
  public static final ActionEffect SIT =
      ActionEffect.onFirst("The character sits on x and faces what x faces.", ActionEffects::sit);

  static final ActionEffect FIND =
      ActionEffect.onFirst(
          "The character is close to x, after walking there if it stands and x is far.",
          (next, x) -> {
            next.removeFrom(next.character(), FACING);
            next.makeClose(next.character(), x);
          });
  public static final ActionEffect TURN =
      ActionEffect.onFirst(
          "The character faces x.",
          (next, x) -> {
            next.removeFrom(next.character(), FACING);
            next.add(next.character(), FACING, x);
          });
  static final ActionEffect LIE =
      ActionEffect.onFirst(
          "The character lies on x.",
          (next, x) -> {
            next.add(next.character(), ON, x);
            next.setState(next.character(), ObjectState.LYING);
          });
  static final ActionEffect LIE_DOWN =
      new ActionEffect(
          "The character lies.",
          (next, objects) -> next.setState(next.character(), ObjectState.LYING));
  static final ActionEffect FETCH =
      ActionEffect.onFirst(
          "The character holds x, after walking there if x is far.", ActionEffects::fetch);
  static final ActionEffect STAND =
      new ActionEffect("The character stands.", (next, objects) -> stand(next));
  static final ActionEffect PUT_ON =
      new ActionEffect(
          "x is on y.",
          (next, objects) -> place(next, new Edge(objects.get(0), ON, objects.get(1))));
  static final ActionEffect PUT_IN =
      new ActionEffect(
          "x is inside y.",
          (next, objects) -> place(next, new Edge(objects.get(0), INSIDE, objects.get(1))));
  static final ActionEffect RETURN =
      ActionEffect.onFirst(
          "x is where it came from.", (next, x) -> place(next, next.origin(x).orElseThrow()));
  static final ActionEffect DROP =
      ActionEffect.onFirst("x lies in the character's room.", ActionEffects::drop);
  static final ActionEffect POUR =
      new ActionEffect(
          "x is inside y, and still held unless it is water.",
          (next, objects) -> {
            next.add(objects.get(0), INSIDE, objects.get(1));
            if (objects.get(0).className().equals("water")) {
              letGo(next, objects.get(0));
            }
          });
  static final ActionEffect WEAR =
      ActionEffect.onFirst(
          "The character wears x.",
          (next, x) -> {
            next.add(x, ON, next.character());
            letGo(next, x);
          });
  static final ActionEffect TAKE_OFF =
      ActionEffect.onFirst(
          "The character no longer wears x.", (next, x) -> next.remove(x, ON, next.character()));
  static final ActionEffect CLEAN_SECOND =
      new ActionEffect(
          "y is clean.", (next, objects) -> next.setState(objects.get(1), ObjectState.CLEAN));

  private ActionEffects() {}

  static ActionEffect becomes(ObjectState state) {
    return ActionEffect.onFirst(
        "x is " + state.phrase() + ".", (next, x) -> next.setState(x, state));
  }

  private static void stand(HouseStateBuilder next) {
    next.clearState(next.character(), ObjectState.SITTING);
    next.clearState(next.character(), ObjectState.LYING);
  }

  private static void walk(HouseStateBuilder next, Thing goal) {
    Thing character = next.character();
    Optional<Thing> left = GraphQueries.room(next, character);
    Optional<Thing> entered = GraphQueries.room(next, goal);
    next.removeEdges(character, INSIDE, CLOSE, FACING);
    entered.ifPresent(room -> next.add(character, INSIDE, room));
    if (!goal.isRoom()) {
      next.makeClose(character, goal);
      for (Thing container : next.targets(goal, INSIDE)) {
        if (!container.isRoom()) {
          next.makeClose(character, container);
        }
      }
      next.house().bodyParts().forEach(part -> next.makeClose(character, part));
    }
    List<Thing> carried = GraphQueries.held(next);
    carried.forEach(thing -> next.removeEdges(thing, INSIDE, CLOSE, FACING));
    for (Thing thing : carried) {
      next.makeClose(character, thing);
      left.ifPresent(room -> next.add(thing, INSIDE, room));
    }
    if (goal.has(Property.CAN_OPEN)) {
      next.sources(INSIDE, goal).forEach(content -> next.makeClose(character, content));
    }
    next.targets(goal, ON).forEach(support -> next.makeClose(character, support));
  }

  private static void fetch(HouseStateBuilder next, Thing thing) {
    if (GraphQueries.holds(next, thing)) {
      return;
    }
    if (!GraphQueries.isNear(next, thing)) {
      STAND_AND_WALK.change().accept(next, List.of(thing));
    }
    grab(next, thing);
  }

  private static void grab(HouseStateBuilder next, Thing thing) {
    Thing character = next.character();
    Relation hand = GraphQueries.freeHand(next).orElseThrow();
    Optional<Edge> source = GraphQueries.firstEdge(next, thing, ON, INSIDE, CLOSE);
    next.removeEdges(thing, ON, INSIDE, CLOSE, HOLDS_RH, HOLDS_LH);
    next.forgetDrop(thing);
    next.makeClose(character, thing);
    next.add(character, hand, thing);
    GraphQueries.room(next, character).ifPresent(room -> next.add(thing, INSIDE, room));
    source.ifPresent(
        origin -> {
          next.makeClose(character, origin.to());
          next.rememberOrigin(origin);
        });
  }

  private static void drop(HouseStateBuilder next, Thing thing) {
    letGo(next, thing);
    Thing room = GraphQueries.room(next, next.character()).orElse(null);
    if (room != null) {
      next.add(thing, INSIDE, room);
      next.rememberDrop(thing, room);
    }
    next.forgetOrigin(thing);
  }

  private static void sit(HouseStateBuilder next, Thing seat) {
    next.add(next.character(), ON, seat);
    next.targets(seat, FACING).forEach(view -> next.add(next.character(), FACING, view));
    next.setState(next.character(), ObjectState.SITTING);
  }

  private static void place(HouseStateBuilder next, Edge edge) {
    letGo(next, edge.from());
    next.makeClose(next.character(), edge.to());
    next.makeClose(edge.from(), edge.to());
    next.add(edge.from(), edge.relation(), edge.to());
    next.forgetOrigin(edge.from());
  }

  private static void letGo(HouseStateBuilder next, Thing thing) {
    next.remove(next.character(), HOLDS_RH, thing);
    next.remove(next.character(), HOLDS_LH, thing);
  }
}
