package wary.operations.scripts.reading.commands;

import static wary.operations.scripts.reading.referents.GenericActions.ANY;
import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Meaning;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.Referent;

/** Builds the commands for a verb that takes things to a place, or pours them into one. */
final class MoveBuilder {
  private final CommandContext context;
  private final PlaceSorter sorter;

  MoveBuilder(CommandContext context) {
    this.context = context;
    sorter = new PlaceSorter(context.referents());
  }

  void move(Clause clause, VerbUse use) throws GapException {
    NounPhrase thing = use.objectOrUnsaid();
    PlaceSorter.Sorted sorted =
        onlyPicksUp(clause, use)
            ? new PlaceSorter.Sorted(thing.at(use.places()), null)
            : sorter.sort(thing, use.places(), prefersSource(clause, use.meaning(), thing));
    List<Referent> objects =
        context.objects(clause, sorted.object(), PUT, context.affordances().of(PUT));
    if (objects.isEmpty()) {
      return;
    }
    Place destination =
        sorted.destination() != null
            ? sorted.destination()
            : impliedDestination(clause, use.meaning());
    Referent place = destination == null ? null : resolveDestination(destination.object(), objects);
    for (Referent object : objects) {
      Command command = Command.moving(clause, object, use.meaning());
      command.setPlace(place);
      command.setPreposition(destination == null ? Preposition.TO : destination.preposition());
      context.add(command);
      context.discourse().setDelivered(object, place != null || clause.isNegated());
    }
    if (place != null) {
      // The earlier things of the list go there too.
      context.commands().stream()
          .filter(each -> each.clause().sharesHeadWith(clause))
          .flatMap(each -> Stream.ofNullable(each.object()))
          .forEach(object -> context.discourse().setDelivered(object, true));
    }
  }

  /** In "pick up the mug on the desk", the desk cannot be where the mug goes. */
  private static boolean onlyPicksUp(Clause clause, VerbUse use) {
    boolean isInList = clause.isShared() || clause.sharesItsVerb();
    boolean namesAGoal =
        use.places().stream()
            .anyMatch(place -> place.isGoal() || place.preposition() == Preposition.FOR);
    return clause.verbIs("pick|grab")
        && !isInList
        && !namesAGoal
        && use.objectOrUnsaid().quantity().count() == 0;
  }

  /** "Bin it" and "put it in" name no place, but have one. */
  private @Nullable Place impliedDestination(Clause clause, Meaning meaning) {
    if (!meaning.place().isEmpty()) {
      return new Place(Preposition.INTO, context.implied(meaning.place()));
    }
    return clause.particles().contains("in")
        ? new Place(Preposition.INTO, NounPhrase.of(Kind.THERE, "inside"))
        : null;
  }

  /**
   * "Get the phone on the desk" fetches it from there, but "get two plates on the table" does not.
   */
  private boolean prefersSource(Clause clause, Meaning meaning, NounPhrase thing) {
    boolean namesAContainer =
        clause.places().stream().anyMatch(place -> place.object().canBe(Affordances::encloses));
    if (!meaning.place().isEmpty() && !namesAContainer) {
      return true;
    }
    List<Clause> later =
        context.clausesAfter(clause).stream()
            .filter(each -> each.asks() && !each.places().isEmpty())
            .toList();
    boolean isMovedLater = later.stream().anyMatch(MoveBuilder::movesAnEarlierThing);
    boolean brings = meaning.kind() == Meaning.Kind.BRING;
    if (!thing.quantity().is(Trait.DEFINITE) && !thing.quantity().is(Trait.ALL)) {
      return brings && isMovedLater && (clause.verb() != null || clause.particles().isEmpty());
    }
    boolean goalFollows =
        later.stream().anyMatch(each -> each.sharesHeadWith(clause) && each.hasGoal());
    boolean isException =
        clause.isNegated() && clause.sharesItsVerb() && clause.segment().object() != null;
    return (brings && clause.verb() != null) || goalFollows || isMovedLater || isException;
  }

  private static boolean movesAnEarlierThing(Clause clause) {
    return clause.verbCanMove()
        && (clause.object() == null
            ? !clause.verbIs("go|walk|sit|run|come")
            : clause.object().isPronoun());
  }

  private Referent resolveDestination(NounPhrase phrase, List<Referent> moved) throws GapException {
    String quoted = '"' + phrase.words() + '"';
    if (phrase.isPronoun()) {
      return context
          .discourse()
          .lastPlace(moved)
          .orElseThrow(() -> GapException.notUnderstood("it is not clear where " + quoted + " is"));
    }
    if (phrase.quantity().count() > 1 && !phrase.quantity().is(Trait.ALL)) {
      throw GapException.notUnderstood("it is not clear how to share things among " + quoted);
    }
    if (phrase.noun() == null || phrase.canBe(Affordances::canHold)) {
      return context.referents().resolveOne(phrase, Affordances::canHold);
    }
    if (phrase.isCategory()) {
      throw GapException.notUnderstood(quoted + " is no place");
    }
    return context.referents().resolveOne(phrase, any -> true);
  }

  /** "Empty the fridge" moves all that is in it. */
  void empty(Clause clause, VerbUse use) throws GapException {
    PlaceSorter.Sorted sorted = sorter.sort(use.objectOrUnsaid(), use.places(), true);
    List<Referent> holders = context.objects(clause, sorted.object(), ANY, Affordances::canHold);
    if (holders.isEmpty()) {
      return;
    }
    context.discourse().mentionPlace(holders.get(0), clause);
    NounPhrase contents =
        NounPhrase.of(Kind.ANYTHING, "the things")
            .with(Quantity.UNSAID.with(Trait.ALL))
            .at(new Place(Preposition.IN, sorted.object()));
    move(
        clause,
        new VerbUse(use.meaning(), contents, Stream.ofNullable(sorted.destination()).toList()));
  }

  /** Reads both "pour the milk into the mug" and "fill the mug with milk". */
  void pour(Clause clause, VerbUse use) throws GapException {
    List<Place> places = use.places();
    int with = Iterables.indexOf(places, place -> place.preposition() == Preposition.WITH);
    int into = Iterables.indexOf(places, Place::isGoal);
    int destination = into >= 0 ? into : Iterables.indexOf(places, place -> !place.isSource());
    int split = with >= 0 ? with : destination;
    if (split < 0) {
      throw GapException.notUnderstood("it does not say both what to pour and into what");
    }
    // The other places say which one is meant, of the thing that they follow.
    NounPhrase first = use.objectOrUnsaid().at(places.subList(0, split));
    NounPhrase second = places.get(split).object().at(places.subList(split + 1, places.size()));
    for (Referent liquid :
        context.objects(
            clause, with >= 0 ? second : first, "POUR", context.affordances().of("POUR"))) {
      Command command = new Command(clause, "POUR", liquid);
      command.setPlace(resolveDestination(with >= 0 ? first : second, List.of(liquid)));
      context.add(command);
    }
  }
}
