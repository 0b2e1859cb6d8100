package wary.operations.scripts.reading.referents;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.Quantity;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.reading.referents.Discourse.Mention;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Resolves a phrase with a noun, either to an earlier mention or to new things of the house. */
final class NounResolver {
  private final HouseState house;
  private final Discourse discourse;
  private final ThingFinder finder;

  NounResolver(HouseState house, Discourse discourse, ThingFinder finder) {
    this.house = house;
    this.discourse = discourse;
    this.finder = finder;
  }

  Referent named(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    List<Thing> anywhere = finder.find(phrase.anywhere(), fits);
    Optional<Referent> known =
        ownerOfDoor(phrase)
            .filter(owner -> owner.can(fits))
            .or(() -> antecedent(phrase, fits, anywhere));
    if (known.isPresent()) {
      return known.get();
    }
    List<Thing> found = finder.require(phrase, fits);
    if (phrase.places().isEmpty() && !phrase.quantity().is(Trait.ALL)) {
      found = inRoom(phrase, fits, found);
    }
    Referent otherThan =
        phrase.quantity().is(Trait.OTHER)
            ? discourse
                .recent()
                .filter(each -> each.can(anywhere::contains))
                .findFirst()
                .orElse(null)
            : null;
    int count = ThingFinder.count(phrase);
    return new Referent(
        phrase, found, count == Referent.EVERY ? count : Math.min(count, found.size()), otherThan);
  }

  /** After "put the milk in the fridge", "the door" is the fridge's. */
  private Optional<Referent> ownerOfDoor(NounPhrase phrase) {
    if (!phrase.places().isEmpty() || !phrase.words().matches("(?i)((the|its) )?door")) {
      return Optional.empty();
    }
    return discourse
        .recent()
        .filter(Referent::isFixed)
        .filter(
            each ->
                each.can(thing -> thing.has(Property.CAN_OPEN) && thing.has(Property.CONTAINERS)))
        .findFirst();
  }

  /** In "find a mug and wash the mug", the two are one mug. */
  private Optional<Referent> antecedent(
      NounPhrase phrase, Predicate<Thing> fits, List<Thing> anywhere) {
    Quantity quantity = phrase.quantity();
    boolean meansEveryOne = quantity.is(Trait.ALL) && !quantity.is(Trait.DEFINITE);
    if (meansEveryOne || quantity.is(Trait.OTHER) || quantity.is(Trait.MORE)) {
      return Optional.empty();
    }
    for (Mention earlier : discourse.mentions()) {
      Referent known = earlier.referent();
      if (earlier.clause().isNegated()
          || !agrees(phrase, known)
          || !known.candidates().stream().allMatch(fits)) {
        continue;
      }
      if (phrase.places().isEmpty()
          ? covers(phrase, known, fits, anywhere)
          : isAtItsPlace(phrase, earlier, fits)) {
        return Optional.of(known);
      }
    }
    return Optional.empty();
  }

  /** Returns whether the noun, the number and the article allow the phrase to refer back. */
  private boolean agrees(NounPhrase phrase, Referent known) {
    Quantity quantity = phrase.quantity();
    int count = ThingFinder.count(phrase);
    boolean wasFetched = discourse.undelivered().contains(known);
    boolean hasSameNumber =
        quantity.count() > 0
            ? known.count() == count
            : known.isPlural() == (count != 1) || (wasFetched && count == 1);
    boolean isBareNoun = !quantity.isSaid() && !quantity.is(Trait.INDEFINITE);
    boolean asksForMore = quantity.is(Trait.ALL) && known.count() != Referent.EVERY;
    boolean refersBack =
        wasFetched || ((quantity.is(Trait.DEFINITE) || isBareNoun) && !asksForMore);
    return hasSameNumber && refersBack && phrase.canBe(known.candidates()::contains);
  }

  private boolean covers(
      NounPhrase phrase, Referent known, Predicate<Thing> fits, List<Thing> anywhere) {
    List<Thing> meant = known.isFixed() ? inRoom(phrase, fits, anywhere) : anywhere;
    boolean asksForMore =
        known.count() == Referent.EVERY
            && phrase.quantity().is(Trait.ALL)
            && known.candidates().size() < meant.size();
    boolean isCarriedAlong =
        !known.isFixed() && known.phrase().noun() != null && !known.phrase().isCategory();
    return !asksForMore && (isCarriedAlong || meant.containsAll(known.candidates()));
  }

  /** A thing that was moved is no longer found by its place, so its earlier mention must do. */
  private boolean isAtItsPlace(NounPhrase phrase, Mention earlier, Predicate<Thing> fits) {
    Referent known = earlier.referent();
    NounPhrase place = phrase.places().get(0).object();
    boolean namedThatPlace =
        discourse.mentions().stream()
            .filter(each -> each.clause().equals(earlier.clause()) && !each.isObject())
            .anyMatch(each -> place.canBe(each.referent().candidates()::contains));
    boolean wasMovedThere = earlier.clause().asks() && !known.isFixed() && namedThatPlace;
    return wasMovedThere || finder.find(phrase, fits).containsAll(known.candidates());
  }

  /** Keeps the things of the room that was named last, if it has enough of them. */
  private List<Thing> inRoom(NounPhrase phrase, Predicate<Thing> fits, List<Thing> anywhere) {
    Referent room = discourse.room();
    if (room == null || phrase.isRoom()) {
      return anywhere;
    }
    List<Thing> found =
        anywhere.stream()
            .filter(thing -> room.can(each -> Locations.isIn(house, thing, each)))
            .toList();
    boolean areEnough = found.size() >= Math.max(1, phrase.quantity().count());
    return areEnough && found.stream().allMatch(fits) ? found : anywhere;
  }

  /** Resolves "everything" or "three items". */
  List<Referent> anything(NounPhrase phrase, Predicate<Thing> fits, boolean moves)
      throws GapException {
    List<Thing> found;
    if (!phrase.places().isEmpty()) {
      found = finder.require(phrase, fits);
    } else if (!moves) {
      found = inRoom(phrase, fits, finder.require(phrase, fits));
    } else if (discourse.undelivered().isEmpty()) {
      Referent place =
          discourse.lastPlace(List.of()).orElseThrow(() -> GapException.unresolved(phrase));
      found =
          finder.find(
              phrase, fits.and(thing -> place.can(each -> Locations.isInOrOn(house, thing, each))));
    } else {
      return List.copyOf(discourse.undelivered());
    }
    if (found.isEmpty()) {
      throw GapException.cannotBeDone("nothing is there for \"" + phrase.words() + '"');
    }
    Referent otherThan =
        phrase.quantity().is(Trait.OTHER) ? discourse.lastNamedObject().orElse(null) : null;
    return List.of(new Referent(phrase, found, ThingFinder.count(phrase), otherThan));
  }
}
