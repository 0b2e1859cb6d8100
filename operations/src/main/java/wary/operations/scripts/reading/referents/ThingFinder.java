package wary.operations.scripts.reading.referents;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Noun;
import wary.operations.scripts.english.words.Preposition;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Finds the things that a noun with its places, state and number can mean before step 1. */
final class ThingFinder {
  /** "Some books" are this many, if the house has them. */
  private static final int SOME = 3;

  private final HouseState house;
  private final Discourse discourse;
  private final Consumer<String> notes;

  ThingFinder(HouseState house, Discourse discourse, Consumer<String> notes) {
    this.house = house;
    this.discourse = discourse;
    this.notes = notes;
  }

  /** Returns the things of the likeliest reading that fit, and are where the phrase says. */
  List<Thing> find(NounPhrase phrase, Predicate<Thing> fits) {
    Noun noun = phrase.noun();
    if (noun == null) {
      return findWithoutNoun(phrase, fits);
    }
    List<List<Thing>> readings = new ArrayList<>(noun.readings());
    if (meansTheFamily(phrase, noun)) {
      readings.add(0, noun.family());
    }
    readings.add(noun.things().distinct().toList());
    List<List<Thing>> found =
        readings.stream()
            .map(reading -> located(reading.stream().filter(fits).toList(), phrase))
            .filter(things -> !things.isEmpty())
            .toList();
    return found.stream()
        .filter(things -> things.size() >= phrase.quantity().count())
        .findFirst()
        .orElse(found.isEmpty() ? List.of() : found.get(0));
  }

  private List<Thing> findWithoutNoun(NounPhrase phrase, Predicate<Thing> fits) {
    if (phrase.is(Kind.ANYTHING)) {
      Predicate<Thing> isAThing = thing -> !thing.isRoom() && !thing.equals(house.character());
      return located(house.house().things().stream().filter(fits.and(isAThing)).toList(), phrase);
    }
    return phrase.isPronoun()
        ? discourse.lastPlace(List.of()).map(Referent::candidates).orElse(List.of())
        : List.of();
  }

  /**
   * "All the cabinets" take in the kitchen cabinets, unless the noun is a portable thing's name.
   */
  private static boolean meansTheFamily(NounPhrase phrase, Noun noun) {
    String words = phrase.words().toLowerCase(Locale.ROOT);
    boolean namesItsClass =
        noun.likeliest().stream()
            .anyMatch(thing -> thing.has(Property.GRABBABLE) && words.contains(thing.className()));
    return count(phrase) == Referent.EVERY
        && !namesItsClass
        && noun.family().containsAll(noun.likeliest());
  }

  /**
   * Like {@link #find}, but it says why there are none, and forgives a slip about where a thing is.
   */
  List<Thing> require(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    for (Place place : phrase.places()) {
      if (place.object().is(Kind.MISSING)) {
        throw GapException.missing(place.object());
      }
    }
    List<Thing> found = find(phrase, fits);
    int needed = Math.max(1, phrase.quantity().count());
    if (found.size() < needed && !phrase.places().isEmpty()) {
      found = findElsewhere(phrase, fits);
    }
    if (found.size() < needed) {
      String amount = found.isEmpty() ? "nothing" : "only " + found.size();
      throw GapException.cannotBeDone(
          "this house has " + amount + " for \"" + phrase.words() + '"');
    }
    if (!phrase.distinction().isEmpty() && found.size() > 1) {
      String which = "which of the " + found.size() + " is \"" + phrase.distinction() + '"';
      throw GapException.notUnderstood("the house does not record " + which);
    }
    return found;
  }

  private List<Thing> findElsewhere(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    List<Thing> anywhere = find(phrase.anywhere(), fits);
    boolean meansCertainOnes =
        count(phrase) == Referent.EVERY
            || (phrase.quantity().is(Trait.DEFINITE) && phrase.quantity().count() <= 1);
    boolean anyWillDo = anywhere.size() == 1 || !meansCertainOnes;
    boolean isPortable = anywhere.stream().anyMatch(thing -> thing.has(Property.GRABBABLE));
    String where =
        phrase.places().stream()
            .map(place -> place.object().words())
            .collect(Collectors.joining(" in "));
    if (!phrase.is(Kind.NAMED) || !anyWillDo || !isPortable) {
      throw GapException.cannotBeDone(
          "there is no match for \"" + phrase.words() + "\" at \"" + where + '"');
    }
    notes.accept("looked for \"" + phrase.words() + "\" elsewhere than at \"" + where + '"');
    return anywhere;
  }

  /** Returns how many things a phrase asks for, or {@link Referent#EVERY}. */
  static int count(NounPhrase phrase) {
    Quantity quantity = phrase.quantity();
    Noun noun = phrase.noun();
    if (quantity.count() > 0) {
      return quantity.count();
    }
    // "Any plates" and "any open window" leave none out.
    boolean meansWhichever =
        (phrase.state() != null || phrase.isPlural()) && phrase.words().matches("(?i)any\\b.*");
    if (quantity.is(Trait.ALL) || meansWhichever) {
      return Referent.EVERY;
    }
    if (noun == null || quantity.is(Trait.MORE)) {
      return 1;
    }
    if (noun.plural()
        && (quantity.is(Trait.DEFINITE)
            || !noun.likeliest().stream().allMatch(ThingFinder::hasPluralName))) {
      return quantity.is(Trait.SOME) ? SOME : Referent.EVERY;
    }
    // "The fruit" is all of it.
    boolean isMass =
        noun.isCategory() && quantity.is(Trait.DEFINITE) && phrase.canHave(Property.GRABBABLE);
    return isMass ? Referent.EVERY : 1;
  }

  /** A class such as "chips" is plural in name only. */
  private static boolean hasPluralName(Thing thing) {
    return thing.className().endsWith("s")
        && !thing.className().endsWith("ss")
        && thing.has(Property.GRABBABLE);
  }

  /** Keeps the things that are in the phrase's places. Several rooms are alternatives. */
  private List<Thing> located(List<Thing> things, NounPhrase phrase) {
    List<Thing> rooms = new ArrayList<>();
    List<Thing> kept = things;
    for (Place place : phrase.places()) {
      if (place.object().isRoom()) {
        rooms.addAll(find(place.object(), any -> true));
      } else {
        kept = nearest(kept, place.object(), place.preposition());
      }
    }
    if (!rooms.isEmpty()) {
      kept = related(kept, rooms, (thing, room) -> Locations.isIn(house, thing, room));
    }
    ObjectState state = phrase.state();
    List<Thing> inState =
        kept.stream().filter(thing -> state != null && house.is(thing, state)).toList();
    // Most houses do not record dirt, so "the dirty plates" can be plates in no state.
    return inState.isEmpty() ? kept : inState;
  }

  /** Tries each reading of the place, and accepts "close to" it where nothing is in or on it. */
  private List<Thing> nearest(List<Thing> things, NounPhrase place, Preposition preposition) {
    List<Thing> holders =
        find(place, holder -> things.stream().anyMatch(thing -> isHeld(thing, holder)));
    List<Thing> held = related(things, holders, this::isHeld);
    boolean isLoose = preposition == Preposition.NEAR || preposition == Preposition.AT;
    boolean canBeHeld =
        !held.isEmpty() || things.stream().anyMatch(thing -> thing.has(Property.GRABBABLE));
    if (canBeHeld && !isLoose) {
      return held;
    }
    List<Thing> landmarks = find(place, any -> true);
    List<Thing> close =
        related(things, landmarks, (thing, mark) -> held.contains(thing) || areClose(thing, mark));
    if (!close.isEmpty() || preposition != Preposition.NEAR) {
      return close;
    }
    // A graph records only some of what a person would call near.
    return related(
        things,
        landmarks,
        (thing, mark) -> Locations.room(house, mark).equals(Locations.room(house, thing)));
  }

  private boolean isHeld(Thing thing, Thing holder) {
    return Locations.isInOrOn(house, thing, holder);
  }

  private boolean areClose(Thing one, Thing other) {
    return house.has(one, Relation.CLOSE, other) || house.has(other, Relation.CLOSE, one);
  }

  /** Keeps the things that have the relation to one of the others. */
  private static List<Thing> related(
      List<Thing> things, List<Thing> others, BiPredicate<Thing, Thing> relation) {
    return things.stream()
        .filter(thing -> others.stream().anyMatch(other -> relation.test(thing, other)))
        .toList();
  }
}
