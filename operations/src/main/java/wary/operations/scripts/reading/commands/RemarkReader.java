package wary.operations.scripts.reading.commands;

import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.Referent;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Remembers the things of the clauses that ask for nothing, since a command may refer to them. */
final class RemarkReader {
  private final CommandContext context;
  private final Map<Clause, Referent> placesNamed = new HashMap<>();

  RemarkReader(CommandContext context) {
    this.context = context;
  }

  /** Returns the furniture or room that each clause names, if it names one. */
  Map<Clause, Referent> placesNamed() {
    return placesNamed;
  }

  void read(Clause clause) {
    NounPhrase object = locatedObject(clause);
    Stream<NounPhrase> others =
        clause.segment().mentions().filter(each -> !each.equals(clause.segment().object()));
    for (NounPhrase phrase : Stream.concat(Stream.ofNullable(object), others).toList()) {
      resolve(phrase).ifPresent(referent -> remember(referent, clause, phrase.equals(object)));
    }
  }

  /** "The mug is on the desk" is about that very mug, if one is there. */
  private @Nullable NounPhrase locatedObject(Clause clause) {
    NounPhrase object = clause.object();
    if (object == null || clause.isNegated()) {
      return object;
    }
    NounPhrase located = object.at(clause.places());
    return context.referents().exists(located) ? located : object;
  }

  private Optional<Referent> resolve(NounPhrase phrase) {
    boolean isKnownByItsPlace =
        !phrase.places().isEmpty() && (phrase.is(Kind.ANYTHING) || phrase.is(Kind.ONE));
    if (!phrase.is(Kind.NAMED) && !isKnownByItsPlace) {
      return Optional.empty();
    }
    Predicate<Thing> fits = thing -> !phrase.is(Kind.ANYTHING) || thing.has(Property.GRABBABLE);
    try {
      return Optional.of(context.referents().resolveOne(phrase, fits));
    } catch (GapException e) {
      // A remark may well speak of things that the house lacks.
      return Optional.empty();
    }
  }

  private void remember(Referent referent, Clause clause, boolean isObject) {
    if (isObject) {
      context.discourse().mentionObject(referent, clause);
    } else {
      context.discourse().mentionPlace(referent, clause);
    }
    // Furniture says more than the room that it stands in.
    boolean saysLess = referent.isRoom() && placesNamed.containsKey(clause);
    if (referent.isFixed() && referent.can(Affordances::canHold) && !saysLess) {
      placesNamed.put(clause, referent);
    }
    if (referent.isRoom() && !clause.isNegated() && !clause.has(Marker.BECAUSE)) {
      context.discourse().enter(referent);
    }
  }

  /** Detects "with the salmon in the fridge", where it is not there and no command moves it. */
  boolean statesAnEnd(Clause remark) {
    NounPhrase thing = subject(remark);
    List<Place> places =
        remark.places().stream()
            .filter(place -> place.preposition() != Preposition.WITH && !place.isSource())
            .filter(place -> place.object().isFurniture())
            .toList();
    boolean isBesideThePoint =
        remark.isNegated() || remark.isDismissed() || remark.has(Marker.BECAUSE, Marker.PURPOSE);
    if (thing == null
        || places.isEmpty()
        || isBesideThePoint
        || !thing.canBe(context.affordances().of(PUT))) {
      return false;
    }
    boolean isMoved =
        context.commands().stream()
            .flatMap(command -> Stream.ofNullable(command.object()))
            .anyMatch(moved -> thing.canBe(moved.candidates()::contains));
    return !isMoved && !context.referents().exists(thing.at(places));
  }

  private static @Nullable NounPhrase subject(Clause remark) {
    if (remark.object() != null) {
      return remark.object();
    }
    return remark.places().stream()
        .filter(place -> place.preposition() == Preposition.WITH)
        .map(Place::object)
        .findFirst()
        .orElse(null);
  }
}
