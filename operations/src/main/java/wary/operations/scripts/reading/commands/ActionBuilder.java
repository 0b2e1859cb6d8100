package wary.operations.scripts.reading.commands;

import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Meaning;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.Referent;
import wary.runtime.home.planning.StateVerbs;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Builds the commands for a verb that means one action of the simulator. */
final class ActionBuilder {
  /** These need no thing to be named, since any that allows them will do. */
  private static final String ON_ANYTHING = "SIT|LIE|EAT|DRINK|READ|TYPE|WATCH";

  /** These are done to a thing in hand, so a place can say where to do them. */
  private static final String PORTABLE = "EAT|DRINK|READ|WASH|RINSE|SCRUB|CUT|PUTON|SQUEEZE";

  /** The thing that is acted on, where that is done, and with what. */
  private record Arguments(NounPhrase object, @Nullable Place site, @Nullable NounPhrase tool) {}

  private final CommandContext context;
  private final MeaningChooser meanings;
  private final MoveBuilder moves;

  ActionBuilder(CommandContext context, MeaningChooser meanings, MoveBuilder moves) {
    this.context = context;
    this.meanings = meanings;
    this.moves = moves;
  }

  void build(Clause clause, VerbUse use) throws GapException {
    String action = use.action();
    NounPhrase object = use.object();
    int arity = context.affordances().arity(action);
    if (arity < 0) {
      throw GapException.cannotBeDone("this target has no action [" + action + "]");
    }
    if (action.equals("PUTOBJBACK")
        && context.commands().stream().noneMatch(earlier -> earlier.is("GRAB|READ|DRINK|" + PUT))) {
      throw GapException.notUnderstood("it does not say where the thing belongs");
    }
    if (action.equals("POUR")) {
      moves.pour(clause, use);
    } else if (action.equals("DROP") && !clause.isNegated()) {
      moves.move(clause, use);
    } else if (arity == 0) {
      buildIntransitive(clause, use);
    } else if (object == null) {
      buildWithoutObject(clause, use);
    } else if (object.isRoom()) {
      buildForRoom(clause, use, object);
    } else {
      actOn(clause, use);
    }
  }

  private void buildIntransitive(Clause clause, VerbUse use) throws GapException {
    NounPhrase object = use.object();
    if (object != null && use.action().equals("WAKEUP")) {
      throw GapException.notUnderstood("the character can wake only itself");
    }
    if (object != null && use.action().equals("SLEEP") && !clause.isNegated()) {
      actOn(
          clause, new VerbUse(Meaning.act(object.isRoom() ? "WALK" : "LIE"), object, use.places()));
    }
    context.add(new Command(clause, use.action(), null));
  }

  private void buildWithoutObject(Clause clause, VerbUse use) throws GapException {
    if (use.action().matches("WALK|RUN")) {
      // "Go and open the fridge" says where to go, and "go away" does not.
      boolean onlyLeadsIn =
          clause.particles().isEmpty()
              || clause.particles().contains("around")
              || clause.particles().contains("over");
      if (!clause.isFollowedByAnAction() || !onlyLeadsIn) {
        throw GapException.notUnderstood("it does not say where to go");
      }
      return;
    }
    boolean anyWillDo =
        use.action().matches(ON_ANYTHING)
            && !context.referents().suits(NounPhrase.UNSAID, meanings.fits(use));
    actOn(clause, anyWillDo ? use.withObject(NounPhrase.of(Kind.ANYTHING, clause.words())) : use);
  }

  /** "Sit in the kitchen" and "light the bedroom" are about a thing in that room. */
  private void buildForRoom(Clause clause, VerbUse use, NounPhrase room) throws GapException {
    if (use.action().matches("SIT|LIE|EAT|DRINK|READ")) {
      actOn(clause, new VerbUse(Meaning.act("WALK"), room, List.of()));
      actOn(clause, use.withObject(NounPhrase.of(Kind.ANYTHING, room.words())));
    } else if (clause.verbIs("light|illuminate")) {
      actOn(clause, use.withObject(context.implied("light").at(new Place(Preposition.IN, room))));
    } else {
      actOn(clause, use);
    }
  }

  void actOn(Clause clause, VerbUse use) throws GapException {
    String action = use.action();
    Arguments arguments = arguments(use);
    NounPhrase object = arguments.object();
    Place site = arguments.site();
    if (site != null && action.equals("WASH") && site.object().canBe(ActionBuilder::isAppliance)) {
      moves.move(clause, new VerbUse(Meaning.of(Meaning.Kind.PROCESS), object, List.of(site)));
      return;
    }
    for (Referent referent : context.objects(clause, object, action, fits(use, object))) {
      context.add(command(clause, action, referent, arguments));
      if (action.matches("GRAB|FIND") && !referent.isFixed() && !clause.isNegated()) {
        context.discourse().setDelivered(referent, false);
      } else if (action.matches("WALK|RUN") && referent.isRoom() && !clause.isNegated()) {
        context.discourse().enter(referent);
      }
    }
  }

  private static boolean isAppliance(Thing thing) {
    return thing.has(Property.HAS_SWITCH) && thing.has(Property.CONTAINERS);
  }

  private Arguments arguments(VerbUse use) {
    boolean walks = use.action().matches("WALK|RUN");
    NounPhrase object = use.objectOrUnsaid();
    Place site = null;
    NounPhrase tool = null;
    for (Place place : use.places()) {
      if (place.preposition() == Preposition.WITH) {
        tool = place.object();
      } else if (use.action().matches(PORTABLE) && isSite(place, object)) {
        site = site == null ? place : new Place(site.preposition(), site.object().at(place));
      } else if (!walks || place.preposition() != Preposition.FROM) {
        object = narrowed(object, place, walks);
      }
    }
    return new Arguments(object, site, tool);
  }

  /** "Read the book on the sofa" says where to read, unless a book lies there. */
  private boolean isSite(Place place, NounPhrase object) {
    boolean isSink = place.object().canBe(thing -> thing.className().equals("sink"));
    return place.preposition().isLocation()
        && (isSink || !context.referents().exists(object.at(place)));
  }

  private static NounPhrase narrowed(NounPhrase object, Place place, boolean walks) {
    if (object.isRoom()) {
      // "Go to the bedroom, to the desk" ends at that room's desk.
      return walks && !place.object().isRoom()
          ? place.object().at(new Place(Preposition.IN, object))
          : object;
    }
    boolean saysWhichOne =
        place.preposition() != Preposition.FOR && place.preposition() != Preposition.THROUGH;
    return saysWhichOne ? object.at(place) : object;
  }

  /**
   * Milk can be opened too, but after "put the milk in the fridge", "close it" means the fridge.
   */
  private Predicate<Thing> fits(VerbUse use, NounPhrase object) {
    Predicate<Thing> fits = meanings.fits(use);
    Predicate<Thing> fixed = fits.and(thing -> !thing.has(Property.GRABBABLE));
    boolean prefersFixed =
        use.action().matches("OPEN|CLOSE|WALK")
            && !object.isConcrete()
            && context.referents().suits(object, fixed);
    return prefersFixed ? fixed : fits;
  }

  private Command command(Clause clause, String action, Referent object, Arguments arguments)
      throws GapException {
    Command command = new Command(clause, action, object);
    Predicate<Thing> canBeHeld = context.affordances().of("GRAB");
    NounPhrase tool = arguments.tool();
    if (tool != null && (!tool.is(Kind.NAMED) || tool.canBe(canBeHeld))) {
      command.setTool(context.referents().resolveOne(tool, canBeHeld));
    }
    Place site = arguments.site();
    if (site != null) {
      command.setPlace(context.referents().resolveOne(site.object(), any -> true));
    }
    if (forbidsAState(command)) {
      StateVerbs.stateAfter(action)
          .filter(state -> state != ObjectState.CLEAN)
          .ifPresent(state -> command.askInstead(StateVerbs.giving(state.opposite()).get(0)));
    }
    return command;
  }

  /** "Don't leave it open" and "it must not be on" ask for the opposite state. */
  private static boolean forbidsAState(Command command) {
    Clause head = command.clause().head();
    boolean keeps =
        head.verbIs("leave|keep|stay|remain|let") || head.segment().isUnder("leave|keep|stay|let");
    boolean wishesForAState =
        head.has(Marker.WANT)
            && head.has(Marker.SPEAKER)
            && head.segment().objectComesFirst()
            && command.is("OPEN|CLOSE");
    return command.isForbidden()
        && head.isNegated()
        && (head.verb() == null || keeps || wishesForAState);
  }
}
