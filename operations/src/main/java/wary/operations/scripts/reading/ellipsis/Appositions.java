package wary.operations.scripts.reading.ellipsis;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.stream.Stream;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;
import wary.runtime.home.world.Property;

/**
 * Merges a fragment such as "two of them" or "the one in the bedroom" into the clause that it
 * explains.
 */
final class Appositions {
  private Appositions() {}

  /** Returns whether the clause to the left took over all that the fragment says. */
  static boolean merge(Clause left, Clause fragment) {
    NounPhrase phrase = fragment.object();
    if (fragment.isNegated() || fragment.has(Marker.THEN)) {
      return false;
    }
    if (phrase == null) {
      return mergePlaces(left, fragment);
    }
    boolean isMerged =
        mergeDestination(left, fragment, phrase) || mergePronoun(left, fragment, phrase);
    if (isMerged) {
      fragment.setObject(null);
    }
    return isMerged;
  }

  /** Merges the end of "put the milk, please, in the fridge". */
  private static boolean mergePlaces(Clause left, Clause fragment) {
    if (fragment.has(Marker.AND, Marker.ALSO) || left.is(Role.HEADING)) {
      return false;
    }
    left.places().addAll(fragment.places());
    left.particles().addAll(fragment.particles());
    return true;
  }

  /** The preposition is left out in "cereal: kitchen table". */
  private static boolean mergeDestination(Clause left, Clause fragment, NounPhrase place) {
    boolean awaitsADestination =
        left.objectCanHave(Property.GRABBABLE)
            && (left.verb() == null || left.verbCanMove())
            && left.particles().stream().allMatch("in"::equals)
            && left.places().isEmpty();
    boolean isBare =
        !fragment.has(Marker.AND, Marker.OR, Marker.STOP, Marker.BUT)
            && fragment.segment().particles().isEmpty();
    if (!awaitsADestination || !isBare || !(place.isFurniture() || place.isRoom())) {
      return false;
    }
    left.places().add(new Place(Preposition.TO, place));
    left.places().addAll(fragment.places());
    return true;
  }

  private static boolean mergePronoun(Clause left, Clause fragment, NounPhrase pronoun) {
    NounPhrase thing = left.object();
    if (!fragment.particles().isEmpty()) {
      return false;
    }
    if (thing == null) {
      return mergeIntoPlaces(left, fragment, pronoun);
    }
    if (!meansTheSameThings(fragment, pronoun)) {
      return false;
    }
    Quantity quantity = pronoun.quantity();
    if (fragment.places().isEmpty() && pronoun.places().isEmpty()) {
      if (quantity.isSaid() && !thing.quantity().isSaid()) {
        left.setObject(thing.with(quantity));
      }
      return true;
    }
    if (quantity.is(Trait.DEFINITE)) {
      return mergeLocation(left, thing, fragment, pronoun);
    }
    // The fragment gives both the count and the place in "bring plates, two on the desk".
    boolean awaitsBoth =
        left.verb() != null
            && left.places().isEmpty()
            && thing.isPlural()
            && !thing.quantity().isSaid();
    if (awaitsBoth) {
      left.setObject(thing.with(quantity));
      left.places().addAll(fragment.places());
    }
    return awaitsBoth;
  }

  /** In "turn on the light, the one in the bedroom", the light is still among the places. */
  private static boolean mergeIntoPlaces(Clause left, Clause fragment, NounPhrase pronoun) {
    if (!pronoun.is(Kind.ONE) || left.places().isEmpty() || fragment.has(Marker.AND)) {
      return false;
    }
    left.places().addAll(pronoun.places());
    left.places().addAll(fragment.places());
    return true;
  }

  private static boolean meansTheSameThings(Clause fragment, NounPhrase pronoun) {
    Token unknown = Iterables.getFirst(fragment.segment().unknown(), null);
    boolean hasOwnVerb = unknown != null && unknown.form() != Form.BASE;
    return (pronoun.is(Kind.ONE) || pronoun.is(Kind.THEM))
        && !hasOwnVerb
        && !pronoun.quantity().is(Trait.MORE)
        && !pronoun.quantity().is(Trait.OTHER);
  }

  /** "The one in the bedroom" says where the last thing of the clause before it is. */
  private static boolean mergeLocation(
      Clause left, NounPhrase thing, Clause fragment, NounPhrase pronoun) {
    if (fragment.has(Marker.AND) || !pronoun.is(Kind.ONE)) {
      return false;
    }
    List<Place> where =
        Stream.concat(pronoun.places().stream(), fragment.places().stream().limit(1)).toList();
    if (left.places().isEmpty()) {
      left.setObject(thing.at(where));
    } else {
      Place last = left.places().remove(left.places().size() - 1);
      left.places().add(new Place(last.preposition(), last.object().at(where)));
    }
    fragment.places().stream().skip(1).forEach(left.places()::add);
    return true;
  }
}
