package wary.runtime.home.setup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.ActionEffects;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.MissingObjectExplainer;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StartState;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.HouseStateBuilder;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;
import wary.runtime.home.world.ThingSpec;

/** Makes a script's {@code start in} and {@code given}s true before its first step. */
public final class HouseSetup {
  private interface Change {
    void apply() throws SetupException;
  }

  private final Numbering numbering;
  private final Function<String, ThingSpec> newThing;
  private final Map<ObjectRef, Thing> pinned = new HashMap<>();
  private final Set<ObjectRef> found = new HashSet<>();
  private final Set<Thing> created = new HashSet<>();
  private HouseState now;
  private boolean approached;

  private HouseSetup(StartState from, Numbering numbering, Function<String, ThingSpec> newThing) {
    this.numbering = numbering;
    this.newThing = newThing;
    now = from.state();
    pinned.putAll(from.pinned());
    found.addAll(from.found());
  }

  /**
   * Sets the house up, on top of what an earlier set-up left.
   *
   * @param newThing what an object of a class that the house lacks is like
   */
  public static StartState apply(
      StartState from,
      Numbering numbering,
      @Nullable ObjectRef room,
      List<HouseCondition> givens,
      Function<String, ThingSpec> newThing)
      throws SetupException {
    List<GivenStatement> statements = new ArrayList<>();
    if (room != null) {
      HouseCondition.Related inRoom =
          new HouseCondition.Related(
              HouseCondition.CHARACTER, HouseCondition.Relationship.IN, Selector.of(room));
      statements.add(new GivenStatement(SetupException.START_IN, inRoom, true, 1));
    }
    for (int given = 0; given < givens.size(); given++) {
      List<GivenStatement> earlier = List.copyOf(statements);
      for (GivenStatement statement : GivenStatement.of(given, givens.get(given))) {
        if (GivenResolver.isNeededFor(statement)) {
          Script.Task soFar =
              Script.Task.of(applyAll(from, numbering, earlier, newThing), numbering);
          statements.addAll(
              new GivenResolver(statement, ConditionEvaluator.atStart(soFar)).statements());
        } else {
          statements.add(statement);
        }
      }
    }
    return applyAll(from, numbering, statements, newThing);
  }

  private static StartState applyAll(
      StartState from,
      Numbering numbering,
      List<GivenStatement> written,
      Function<String, ThingSpec> newThing)
      throws SetupException {
    List<GivenStatement> statements = new ArrayList<>(written);
    statements.sort(
        Comparator.comparing(GivenStatement::phase).thenComparing(GivenStatement::isAboutOneThing));
    List<GivenStatement> all = List.copyOf(statements);
    HouseSetup setup = new HouseSetup(from, numbering, newThing);
    while (!statements.isEmpty()) {
      setup.applyStatement(statements.remove(setup.nextReady(statements)));
    }
    StartState start = new StartState(setup.now, Map.copyOf(setup.pinned), Set.copyOf(setup.found));
    requireAllHold(start, numbering, all);
    return start;
  }

  /** Clauses have no order, so it is an error if one undoes another. */
  private static void requireAllHold(
      StartState start, Numbering numbering, List<GivenStatement> statements)
      throws SetupException {
    ConditionEvaluator evaluator = ConditionEvaluator.atStart(Script.Task.of(start, numbering));
    for (GivenStatement statement : statements) {
      if (evaluator.holds(statement.condition()) != statement.wanted()) {
        throw statement.error(
            "this contradicts another clause, by which "
                + evaluator.evidence(statement.condition()));
      }
    }
  }

  /** Returns the next statement to apply. A placement waits until its destination exists. */
  private int nextReady(List<GivenStatement> statements) {
    for (int index = 0; index < statements.size(); index++) {
      if (statements.get(index).phase() == GivenStatement.Phase.PLACE_OBJECTS
          && statements.get(index).condition() instanceof HouseCondition.Related placing
          && !candidates(placing.other().ref()).isEmpty()) {
        return index;
      }
    }
    return 0;
  }

  private void applyStatement(GivenStatement statement) throws SetupException {
    HouseCondition.Atom atom = statement.condition();
    Change change =
        atom.match(is -> () -> setState(statement, is), related -> () -> place(statement, related));
    change.apply();
  }

  private void place(GivenStatement statement, HouseCondition.Related related)
      throws SetupException {
    if (statement.phase() == GivenStatement.Phase.PLACE_OBJECTS) {
      placeObject(statement, related);
    } else {
      placeCharacter(statement, related);
    }
  }

  private HouseState holding(GivenStatement statement, Thing thing) throws SetupException {
    if (!can("GRAB", thing)) {
      throw statement.error(thing + " is not grabbable");
    }
    if (GraphQueries.freeHand(now).isEmpty()) {
      throw statement.error("the character has only two hands");
    }
    HouseState next = ActionEffects.GRAB.apply(now, List.of(thing));
    // Grabbing made the character close to where the thing lay, which may be rooms away.
    Optional<Thing> room = GraphQueries.room(next, next.character());
    return room.isEmpty() ? next : ActionEffects.WALK.apply(next, List.of(room.get()));
  }

  private HouseState approaching(Thing thing) {
    if (approached
        && GraphQueries.room(now, thing).equals(GraphQueries.room(now, now.character()))) {
      // A second walk would leave the first thing behind.
      HouseStateBuilder next = now.edit();
      next.makeClose(now.character(), thing);
      return next.build();
    }
    approached = !thing.isRoom();
    return ActionEffects.WALK.apply(now, List.of(thing));
  }

  /** A name with no number gives every such object the state, since a step may find any. */
  private void setState(GivenStatement statement, HouseCondition.Is is) throws SetupException {
    Thing chosen = choose(statement, is.subject().ref());
    if (statement.wanted() && !canBe(chosen, is.state())) {
      throw statement.error(chosen + " is not something that can be " + is.state().phrase());
    }
    HouseStateBuilder next = now.edit();
    for (Thing thing :
        is.subject().ref().isNumbered() ? List.of(chosen) : candidates(is.subject().ref())) {
      if (statement.wanted()) {
        next.setState(thing, is.state());
      } else if (is.state().isPosture()) {
        next.clearState(thing, is.state());
      } else if (next.is(thing, is.state())) {
        next.setState(thing, is.state().opposite());
      }
    }
    now = next.build();
  }

  /** A thing that a given created can have any state, since nothing is known about it. */
  private boolean canBe(Thing thing, ObjectState state) {
    boolean able =
        switch (state) {
          case OPEN, CLOSED -> can("OPEN", thing);
          case ON, OFF -> can("SWITCHON", thing);
          case PLUGGED_IN, PLUGGED_OUT -> can("PLUGIN", thing);
          case CLEAN, DIRTY -> true;
          case SITTING, LYING -> thing.equals(now.character());
        };
    return able
        || created.contains(thing)
        || now.is(thing, state)
        || now.is(thing, state.opposite());
  }

  private boolean can(String verb, Thing thing) {
    return ActionTable.of(Target.SYMBOLIC).find(verb).orElseThrow().accepts(now, 0, thing);
  }

  private void placeCharacter(GivenStatement statement, HouseCondition.Related related)
      throws SetupException {
    Thing other = choose(statement, related.other().ref());
    if (other.isRoom() != (related.link() == HouseCondition.Relationship.IN)) {
      throw statement.error(
          other + (other.isRoom() ? " is a room; write 'character in'" : " is not a room"));
    }
    now =
        switch (related.link()) {
          case HOLDS -> holding(statement, other);
          case IN, NEAR -> approaching(other);
          case ON -> ActionEffects.SIT.apply(approaching(other), List.of(other));
          case FACING -> ActionEffects.TURN.apply(now, List.of(other));
        };
    if (!other.isRoom() && numbering == Numbering.INSTANCES) {
      ObjectRef written = related.other().ref();
      ObjectRef named =
          ObjectRef.numbered(written.name(), written.isNumbered() ? written.number() : 1);
      if (other.equals(pinned.computeIfAbsent(named, instance -> other))) {
        found.add(named);
      }
    }
  }

  private void placeObject(GivenStatement statement, HouseCondition.Related related)
      throws SetupException {
    boolean inside =
        switch (related.link()) {
          case IN -> true;
          case ON -> false;
          case HOLDS, NEAR, FACING ->
              throw statement.error(
                  "in a given, only the character can hold, face or be near something");
        };
    Thing place = choose(statement, related.other().ref());
    ObjectRef subject = related.subject().ref();
    if (subject.fixedId(numbering) == ObjectRef.NONE
        && !pinned.containsKey(subject)
        && candidates(subject).size() < Math.max(1, subject.number())) {
      now = now.plus(newThing.apply(subject.name()));
      Thing added = now.house().things().get(now.house().things().size() - 1);
      created.add(added);
      if (subject.isNumbered()) {
        pinned.put(subject, added);
      }
    }
    Thing thing = choose(statement, subject);
    if (thing.isRoom() || (place.isRoom() && !inside)) {
      throw statement.error("a room cannot be moved, and nothing can be on one");
    }
    if (ObjectMover.withContents(now, thing).contains(place)) {
      throw statement.error(thing + " cannot be in or on itself, or what it carries");
    }
    now = ObjectMover.move(now, new Edge(thing, inside ? Relation.INSIDE : Relation.ON, place));
  }

  /** An instance number chooses the n-th such thing, and the steps then use the same one. */
  private Thing choose(GivenStatement statement, ObjectRef ref) throws SetupException {
    List<Thing> candidates = candidates(ref);
    if (candidates.isEmpty()) {
      throw new SetupException(
          statement.given(), true, MissingObjectExplainer.explain(now.house(), numbering, ref));
    }
    if (!ref.isNumbered() || ref.fixedId(numbering) != ObjectRef.NONE) {
      return candidates.get(0);
    }
    // Instance numbers need not start at 1, so one past the last takes any that is still free.
    Thing chosen =
        candidates.stream()
            .filter(thing -> !pinned.containsValue(thing))
            .findFirst()
            .orElse(candidates.get(0));
    if (ref.number() >= 1 && ref.number() <= candidates.size()) {
      chosen = candidates.get((int) ref.number() - 1);
    }
    pinned.putIfAbsent(ref, chosen);
    return chosen;
  }

  private List<Thing> candidates(ObjectRef ref) {
    return new StartState(now, pinned, found).preferredCandidates(ref, numbering);
  }
}
