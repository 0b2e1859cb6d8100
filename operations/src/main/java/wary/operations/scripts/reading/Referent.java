package wary.operations.scripts.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.Quantity;
import wary.operations.scripts.english.Quantity.Trait;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** The things that a noun phrase can mean. Pronouns share it, and so agree on the things chosen. */
final class Referent {
  static final int EVERY = 0;

  final NounPhrase phrase;
  final List<Thing> candidates;

  /** How many of the candidates are meant, or {@link #EVERY}. */
  final int count;

  /** The things that were chosen by the first command to be carried out. */
  final List<Thing> chosen = new ArrayList<>();

  /** An earlier referent whose things are not meant, for "the other lamp". */
  @Nullable Referent otherThan;

  Referent(NounPhrase phrase, List<Thing> candidates, int count) {
    this.phrase = phrase;
    this.candidates = candidates;
    this.count = count;
  }

  boolean isPlural() {
    return count == EVERY
        ? candidates.size() > 1 || (phrase.noun() != null && phrase.noun().plural())
        : count > 1;
  }

  /** A number gives the total that is wanted, so things that are right already count towards it. */
  boolean isTotal() {
    Quantity quantity = phrase.quantity();
    return quantity.count() > 0
        && !quantity.is(Trait.MORE)
        && !quantity.is(Trait.OTHER)
        && !(count == 1 && quantity.is(Trait.DEFINITE));
  }

  boolean can(Predicate<Thing> test) {
    return candidates.stream().anyMatch(test);
  }

  boolean isFixed() {
    return !can(thing -> thing.has(Property.GRABBABLE));
  }

  boolean isRoom() {
    return can(Thing::isRoom);
  }
}
