package wary.operations.scripts.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import wary.operations.scripts.english.NounPhrase;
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

/** Finds the things of a house that a noun with its places, state and number can mean. */
final class ThingFinder {
  /** "Some books" are this many, if the house has them. */
  private static final int SOME = 3;

  private final HouseState house;
  private final Function<NounPhrase, List<Thing>> pronouns;
  private final Consumer<String> notes;

  /**
   * Finds things in the house as it is before step 1.
   *
   * @param pronouns gives the places that a word such as "it" or "there" stands for
   */
  ThingFinder(
      HouseState house, Function<NounPhrase, List<Thing>> pronouns, Consumer<String> notes) {
    this.house = house;
    this.pronouns = pronouns;
    this.notes = notes;
  }

  /** Returns the things of the likeliest reading that fit, and are where the phrase says. */
  List<Thing> find(NounPhrase phrase, Predicate<Thing> fits) {
    Noun noun = phrase.noun();
    if (noun == null) {
      return phrase.kind() == NounPhrase.Kind.ANYTHING
          ? located(
              house.house().things().stream()
                  .filter(fits)
                  .filter(thing -> !thing.isRoom() && !thing.equals(house.character()))
                  .toList(),
              phrase)
          : pronouns.apply(phrase);
    }
    List<List<Thing>> readings = new ArrayList<>(noun.readings());
    boolean ownClass =
        readings.get(0).stream()
            .anyMatch(
                thing ->
                    thing.has(Property.GRABBABLE)
                        && phrase.words().toLowerCase(Locale.ROOT).contains(thing.className()));
    if (count(phrase) == Referent.EVERY
        && !ownClass
        && noun.family().containsAll(readings.get(0))) {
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

  /**
   * Like {@link #find}, but it says why there are none, and forgives a slip about where a thing is.
   */
  List<Thing> require(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    List<Thing> found = find(phrase, fits);
    int needed = Math.max(1, phrase.quantity().count());
    for (Place place : phrase.places()) {
      if (place.object().kind() == NounPhrase.Kind.MISSING) {
        throw missing(place.object());
      }
    }
    if (found.size() < needed && !phrase.places().isEmpty()) {
      List<Thing> anywhere = find(phrase.anywhere(), fits);
      boolean anyWillDo =
          anywhere.size() == 1
              || (count(phrase) != Referent.EVERY
                  && (!phrase.quantity().is(Trait.DEFINITE) || needed > 1));
      String where =
          phrase.places().stream()
              .map(place -> place.object().words())
              .collect(Collectors.joining(" in "));
      if (phrase.kind() != NounPhrase.Kind.NAMED
          || !anyWillDo
          || anywhere.stream().noneMatch(thing -> thing.has(Property.GRABBABLE))) {
        throw GapException.cannotBeDone(
            "there is no match for \"" + phrase.words() + "\" at \"" + where + '"');
      }
      notes.accept("looked for \"" + phrase.words() + "\" elsewhere than at \"" + where + '"');
      found = anywhere;
    }
    if (found.size() < needed) {
      throw GapException.cannotBeDone(
          "this house has "
              + (found.isEmpty() ? "nothing" : "only " + found.size())
              + " for \""
              + phrase.words()
              + '"');
    }
    if (!phrase.distinction().isEmpty() && found.size() > 1) {
      throw GapException.notUnderstood(
          "the house does not record which of the "
              + found.size()
              + " is \""
              + phrase.distinction()
              + '"');
    }
    return found;
  }

  static GapException missing(NounPhrase phrase) {
    return GapException.cannotBeDone(
        "this house has nothing called \""
            + phrase.words().replaceFirst("(?i)^(the|an?|my|your|our|some) ", "")
            + '"');
  }

  /** Returns how many things a phrase asks for, or {@link Referent#EVERY}. */
  static int count(NounPhrase phrase) {
    Quantity quantity = phrase.quantity();
    Noun noun = phrase.noun();
    if (quantity.count() > 0) {
      return quantity.count();
    }
    if (quantity.is(Trait.ALL)
        || ((phrase.state() != null || (noun != null && noun.plural()))
            && phrase.words().matches("(?i)any\\b.*"))) {
      return Referent.EVERY;
    }
    if (noun == null || quantity.is(Trait.MORE)) {
      return 1;
    }
    // A class such as "chips" is plural in name only.
    boolean pluralName =
        noun.readings().get(0).stream()
            .allMatch(
                thing ->
                    thing.className().endsWith("s")
                        && !thing.className().endsWith("ss")
                        && thing.has(Property.GRABBABLE));
    if (noun.plural() && !(pluralName && !quantity.is(Trait.DEFINITE))) {
      return quantity.is(Trait.SOME) ? SOME : Referent.EVERY;
    }
    boolean mass =
        noun.isCategory()
            && quantity.is(Trait.DEFINITE)
            && phrase.canBe(thing -> thing.has(Property.GRABBABLE));
    return mass ? Referent.EVERY : 1;
  }

  /** Keeps the things that are in the phrase's places. Several rooms are alternatives. */
  private List<Thing> located(List<Thing> things, NounPhrase phrase) {
    List<Thing> rooms = new ArrayList<>();
    List<Thing> kept = things;
    for (Place place : phrase.places()) {
      NounPhrase object = place.object();
      if (object.isRoom()) {
        rooms.addAll(find(object, any -> true));
      } else {
        kept = nearest(kept, object, place.preposition());
      }
    }
    kept =
        kept.stream()
            .filter(
                thing ->
                    rooms.isEmpty()
                        || rooms.stream().anyMatch(room -> Locations.isIn(house, thing, room)))
            .toList();
    ObjectState state = phrase.state();
    List<Thing> inState =
        kept.stream().filter(thing -> state != null && house.is(thing, state)).toList();
    // Most houses do not record dirt, so "the dirty plates" can be plates in no state.
    return inState.isEmpty() ? kept : inState;
  }

  /** Tries each reading of the place, and accepts "close to" it where nothing is in or on it. */
  private List<Thing> nearest(List<Thing> things, NounPhrase place, Preposition preposition) {
    List<Thing> holders =
        find(
            place,
            holder -> things.stream().anyMatch(thing -> Locations.isInOrOn(house, thing, holder)));
    List<Thing> held =
        things.stream()
            .filter(
                thing ->
                    holders.stream().anyMatch(holder -> Locations.isInOrOn(house, thing, holder)))
            .toList();
    if (preposition != Preposition.NEAR
        && preposition != Preposition.AT
        && (!held.isEmpty() || things.stream().anyMatch(thing -> thing.has(Property.GRABBABLE)))) {
      return held;
    }
    List<Thing> marks = find(place, any -> true);
    List<Thing> close =
        things.stream()
            .filter(
                thing ->
                    marks.stream()
                        .anyMatch(
                            mark ->
                                held.contains(thing)
                                    || house.has(thing, Relation.CLOSE, mark)
                                    || house.has(mark, Relation.CLOSE, thing)))
            .toList();
    // A graph records only some of what a person would call near.
    return !close.isEmpty() || preposition != Preposition.NEAR
        ? close
        : things.stream()
            .filter(
                thing ->
                    marks.stream()
                        .anyMatch(
                            mark ->
                                Locations.room(house, mark).equals(Locations.room(house, thing))))
            .toList();
  }
}
