package wary.operations.scripts.reading.commands;

import static wary.operations.scripts.reading.referents.GenericActions.ANY;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Meaning;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.Referent;

/** Turns a clause that asks for something into commands, by what its verb means. */
final class CommandBuilder {
  private final CommandContext context;
  private final MeaningChooser meanings;
  private final MoveBuilder moves;
  private final ActionBuilder actions;

  CommandBuilder(CommandContext context) {
    this.context = context;
    meanings = new MeaningChooser(context.referents(), context.affordances());
    moves = new MoveBuilder(context);
    actions = new ActionBuilder(context, meanings, moves);
  }

  void build(Clause clause) throws GapException {
    requireEveryWordAccountedFor(clause);
    if (clause.has(Marker.UNTIL) && clause.objectIs(Kind.ONE)) {
      throw GapException.notUnderstood("a script cannot repeat until something is so");
    }
    if (clause.has(Marker.OR) && !clause.isNegated() && !context.commands().isEmpty()) {
      // The first of several alternatives will do.
      return;
    }
    repeatForAnotherPlace(clause);
    resolvePartitive(clause);
    VerbUse use = meanings.choose(clause);
    shareParticle(clause, use.meaning().particle());
    switch (use.meaning().kind()) {
      case ACT -> actions.build(clause, use);
      case PUT, BRING, PROCESS -> moves.move(clause, use);
      case KEEP -> keep(clause, use);
      case EMPTY -> moves.empty(clause, use);
      case HANDLE -> handle(clause, use);
      case AVOID -> avoid(clause, use);
      case FILL -> throw GapException.notUnderstood("it does not say which things go there");
    }
  }

  private static void requireEveryWordAccountedFor(Clause clause) throws GapException {
    Stream<String> things =
        clause.segment().otherMentions().stream()
            .filter(NounPhrase::isConcrete)
            .map(NounPhrase::words);
    Stream<String> words =
        clause.goesSomewhere()
            ? Stream.empty()
            : clause.segment().unaccounted().stream().map(Token::text);
    Optional<String> stray = Stream.concat(things, words).findFirst();
    if (stray.isPresent()) {
      throw GapException.notUnderstood("Wary cannot account for \"" + stray.get() + '"');
    }
  }

  /**
   * In "the light in the kitchen and the bedroom", or "a plate on the table and on the desk", the
   * noun counts again.
   */
  private void repeatForAnotherPlace(Clause clause) {
    Command before = Iterables.getLast(context.commands(), null);
    if (before == null || !clause.sharesItsVerb() || !before.clause().sharesHeadWith(clause)) {
      return;
    }
    Referent earlier = before.object();
    if (earlier == null || earlier.isRoom() || before.is("WALK|RUN|FIND")) {
      return;
    }
    NounPhrase noun = earlier.phrase().anywhere();
    NounPhrase object = clause.object();
    boolean wasOnFurniture = !earlier.phrase().places().isEmpty() && !earlier.isFixed();
    if (object != null && (object.isRoom() || (object.isFurniture() && wasOnFurniture))) {
      clause.setObject(noun.at(new Place(Preposition.IN, object)));
    } else if (object == null && !clause.places().isEmpty()) {
      clause.setObject(noun);
    }
  }

  /** In "of the four cupcakes, two go in the fridge", the object is two cupcakes. */
  private static void resolvePartitive(Clause clause) {
    NounPhrase counted = clause.object();
    boolean beginsWithOf =
        !clause.places().isEmpty() && clause.places().get(0).preposition() == Preposition.OF;
    if (counted != null && counted.is(Kind.ONE) && counted.quantity().count() > 0 && beginsWithOf) {
      clause.setObject(clause.places().remove(0).object().with(counted.quantity()));
    }
  }

  /** In "turn on the radio and the tv", only the verb's meaning shows that "on" is a particle. */
  private void shareParticle(Clause clause, String particle) {
    if (!particle.isEmpty()) {
      context.clauses().stream()
          .filter(later -> later.head().equals(clause) && later.segment().particles().isEmpty())
          .forEach(later -> later.particles().add(particle));
    }
  }

  /**
   * "Leave the mug on the desk" forbids moving it if it is there, and else asks to put it there.
   */
  private void keep(Clause clause, VerbUse use) throws GapException {
    NounPhrase object = use.objectOrUnsaid();
    List<Place> places = use.places();
    boolean saysOutOf = places.size() == 1 && places.get(0).preposition() == Preposition.FROM;
    if (clause.isNegated() && clause.head().has(Marker.NOT) && saysOutOf) {
      // "Don't leave it out of the fridge" asks to put it in.
      clause.setNegated(false);
      Place inside = new Place(Preposition.INTO, places.get(0).object());
      moves.move(clause, new VerbUse(Meaning.of(Meaning.Kind.PUT), object, List.of(inside)));
      return;
    }
    boolean onlyForbids = clause.isNegated() && clause.head().isNegated();
    if (onlyForbids || object.isRoom() || (clause.verbIs("make|let") && places.isEmpty())) {
      throw GapException.notUnderstood("it does not say how things should end up");
    }
    boolean isOneKnownThing =
        object.quantity().count() < 2 && !object.quantity().is(Trait.INDEFINITE);
    if (isOneKnownThing && context.referents().exists(object.at(places)) && !asksForAMove(clause)) {
      avoid(clause, use);
    } else {
      moves.move(clause, use);
    }
  }

  /** In "leave the mug and the plate on the desk" or "leave one mug", no mug is left alone. */
  private boolean asksForAMove(Clause clause) {
    boolean listHasAPlace =
        context.clauses().stream()
            .anyMatch(each -> each.sharesHeadWith(clause) && !each.places().isEmpty());
    boolean countsOne =
        clause.objectIs(object -> object.quantity().count() == 1 && !object.is(Kind.ONE));
    return (clause.places().isEmpty() && listHasAPlace) || countsOne;
  }

  /** In "use the sponge to wash the plate", the sponge is taken in hand. */
  private void handle(Clause clause, VerbUse use) throws GapException {
    if (clause.isNegated()) {
      forbidEveryAction(clause, use);
      return;
    }
    boolean hasPurpose =
        context.clauses().stream()
            .anyMatch(
                each -> each.sharesSentenceWith(clause) && each.has(Marker.PURPOSE) && each.asks());
    if (!hasPurpose) {
      throw GapException.notUnderstood("it does not say what to use it for");
    }
    NounPhrase object = use.objectOrUnsaid().at(use.places());
    String action = object.canBe(context.affordances().of("GRAB")) ? "GRAB" : "WALK";
    actions.actOn(clause, new VerbUse(Meaning.act(action), object, List.of()));
  }

  private void avoid(Clause clause, VerbUse use) throws GapException {
    if (clause.isNegated() && clause.verb() != null) {
      throw GapException.notUnderstood("it does not say what to do");
    }
    clause.setNegated(true);
    forbidEveryAction(clause, use);
  }

  private void forbidEveryAction(Clause clause, VerbUse use) throws GapException {
    NounPhrase object = use.objectOrUnsaid().at(use.places());
    for (Referent referent : context.objects(clause, object, ANY, any -> true)) {
      context.add(new Command(clause, ANY, referent));
    }
  }
}
