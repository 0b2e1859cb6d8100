package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity;
import wary.operations.scripts.english.Quantity.Trait;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/**
 * Resolves noun phrases in the order of the text, and remembers them for the pronouns that follow.
 */
final class ReferentResolver {
  private record Mention(Referent referent, Clause clause, boolean isObject) {}

  private final HouseState house;
  private final ThingFinder finder;

  /** The latest clause comes first, and within a clause the object comes before the places. */
  private final List<Mention> mentions = new ArrayList<>();

  /** These were fetched or asked for, and no clause has said yet where they go. */
  private final Set<Referent> undelivered = new LinkedHashSet<>();

  private @Nullable Referent room;

  ReferentResolver(HouseState house, Consumer<String> notes) {
    this.house = house;
    finder =
        new ThingFinder(
            house,
            phrase ->
                lastPlace(List.of())
                    .map(place -> place.candidates)
                    .filter(any -> phrase.isPronoun())
                    .orElse(List.of()),
            notes);
  }

  ThingFinder finder() {
    return finder;
  }

  void mention(Referent referent, Clause clause, boolean isObject) {
    int at =
        isObject
            ? 0
            : (int) mentions.stream().takeWhile(each -> each.clause.equals(clause)).count();
    mentions.add(at, new Mention(referent, clause, isObject));
  }

  void setDelivered(Referent referent, boolean delivered) {
    if (delivered) {
      undelivered.remove(referent);
    } else {
      undelivered.add(referent);
    }
  }

  boolean hasUndelivered() {
    return !undelivered.isEmpty();
  }

  /** From here on, "the light" is this room's. */
  void enter(Referent other) {
    room = other;
  }

  /** Returns the furniture or room that was named last, and that is not the thing itself. */
  Optional<Referent> lastPlace(List<Referent> moved) {
    List<Mention> places =
        mentions.stream()
            .filter(
                each ->
                    !moved.contains(each.referent)
                        && (each.referent.isFixed() || each.referent.can(Affordances::canHold)))
            .toList();
    return places.stream()
        .filter(each -> !undelivered.contains(each.referent))
        .filter(
            each ->
                (each.referent.isFixed() && !each.referent.isRoom())
                    || places.stream()
                        .noneMatch(
                            other ->
                                other.clause.head.equals(each.clause.head)
                                    && !other.isObject
                                    && other.referent.isFixed()
                                    && !other.referent.isRoom()))
        .findFirst()
        .or(() -> places.stream().findFirst())
        .map(Mention::referent);
  }

  Optional<Referent> lastNamedObject() {
    return mentions.stream()
        .filter(each -> each.isObject && each.referent.phrase.noun() != null)
        .map(Mention::referent)
        .findFirst();
  }

  private Stream<Referent> recent() {
    return mentions.stream().map(Mention::referent);
  }

  /** Returns whether the phrase can mean a thing that passes the test, wherever that is. */
  boolean suits(NounPhrase phrase, Predicate<Thing> fits) {
    return switch (phrase.kind()) {
      case NAMED -> phrase.canBe(fits);
      case MISSING, ABSTRACT -> false;
      case ANYTHING -> true;
      case IT, THEM, THERE, ONE, FORMER, LATTER, FOLLOWING ->
          recent().anyMatch(each -> each.can(fits));
    };
  }

  /**
   * Resolves the thing of a command.
   *
   * @param moves whether the command puts it somewhere, so that "it" takes in all that was fetched
   */
  List<Referent> resolve(NounPhrase phrase, Predicate<Thing> fits, boolean moves)
      throws GapException {
    return switch (phrase.kind()) {
      case NAMED -> List.of(named(phrase, fits));
      case MISSING -> throw ThingFinder.missing(phrase);
      case ABSTRACT, FOLLOWING ->
          throw GapException.notUnderstood('"' + phrase.words() + "\" is no thing in a house");
      case ANYTHING -> anything(phrase, fits, moves);
      case ONE -> List.of(another(phrase, fits));
      case IT, THERE ->
          phrase.words().isEmpty()
                  || (moves && undelivered.size() > 1 && isUndelivered(latest(phrase, fits).get(0)))
              ? latest(phrase, fits)
              : List.of(Iterables.getLast(latest(phrase, fits)));
      case THEM -> several(phrase, fits, moves);
      case FORMER, LATTER -> {
        // The order is that of the first mentions, which "the former" itself must not upset.
        List<Referent> pair =
            Lists.reverse(mentions).stream()
                .filter(each -> each.isObject && each.referent.can(fits))
                .map(Mention::referent)
                .distinct()
                .toList();
        if (pair.size() < 2) {
          throw unresolved(phrase);
        }
        yield List.of(pair.get(pair.size() - (phrase.kind() == NounPhrase.Kind.FORMER ? 2 : 1)));
      }
    };
  }

  private boolean isUndelivered(Referent referent) {
    return undelivered.contains(referent);
  }

  private static GapException unresolved(NounPhrase phrase) {
    return GapException.notUnderstood(
        phrase.words().isEmpty()
            ? "it does not say which thing"
            : "it is not clear what \"" + phrase.words() + "\" stands for");
  }

  /**
   * Returns the fitting things of the latest clauses that share a verb, in the order of the text.
   */
  private List<Referent> latest(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    Mention last =
        mentions.stream()
            .filter(each -> each.referent.can(fits))
            .findFirst()
            .orElseThrow(() -> unresolved(phrase));
    return Lists.reverse(mentions).stream()
        .filter(
            each ->
                each.equals(last)
                    || (each.clause.head.equals(last.clause.head)
                        && each.isObject
                        && last.isObject
                        && each.referent.can(fits)))
        .map(each -> narrowed(each, fits))
        .distinct()
        .toList();
  }

  /** A remark's "lamps" are all lamps, and the command after it means those that it can work on. */
  private static Referent narrowed(Mention mention, Predicate<Thing> fits) {
    Referent referent = mention.referent;
    return mention.clause.asks() || referent.candidates.stream().allMatch(fits)
        ? referent
        : new Referent(
            referent.phrase, referent.candidates.stream().filter(fits).toList(), referent.count);
  }

  private List<Referent> several(NounPhrase phrase, Predicate<Thing> fits, boolean moves)
      throws GapException {
    Set<Referent> found = new LinkedHashSet<>();
    if (moves) {
      undelivered.stream().filter(each -> each.can(fits)).forEach(found::add);
    }
    found.addAll(latest(phrase, fits));
    Referent first = found.iterator().next();
    if (found.size() == 1 && !first.isPlural()) {
      recent()
          .filter(
              each ->
                  each.can(fits)
                      && !each.equals(first)
                      && (each.isFixed() == first.isFixed() || !moves))
          .findFirst()
          .ifPresent(found::add);
    }
    int count = phrase.quantity().count();
    if (found.size() == 1 && count > 0 && count != first.count) {
      return List.of(new Referent(first.phrase.with(phrase.quantity()), first.candidates, count));
    }
    return List.copyOf(found);
  }

  private Referent named(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    Optional<Referent> opened =
        recent()
            .filter(
                each ->
                    each.isFixed()
                        && each.can(
                            thing ->
                                thing.has(Property.CAN_OPEN) && thing.has(Property.CONTAINERS)))
            .findFirst();
    if (opened.isPresent()
        && phrase.places().isEmpty()
        && phrase.words().matches("(?i)((the|its) )?door")
        && opened.get().can(fits)) {
      return opened.get();
    }
    Quantity quantity = phrase.quantity();
    int count = ThingFinder.count(phrase);
    List<Thing> anywhere = finder.find(phrase.anywhere(), fits);
    boolean repeats =
        !quantity.is(Trait.OTHER)
            && !quantity.is(Trait.MORE)
            && !(quantity.is(Trait.ALL) && !quantity.is(Trait.DEFINITE));
    for (Mention earlier : repeats ? mentions : List.<Mention>of()) {
      Referent known = earlier.referent;
      boolean sameNumber =
          quantity.count() > 0
              ? known.count == count
              : known.isPlural() == (count != 1) || (isUndelivered(known) && count == 1);
      boolean again =
          quantity.is(Trait.DEFINITE)
              || isUndelivered(known)
              || (!quantity.isSaid() && !quantity.is(Trait.INDEFINITE));
      if (sameNumber
          && again
          && !earlier.clause.negated
          && !(quantity.is(Trait.ALL) && known.count != Referent.EVERY && !isUndelivered(known))
          && known.candidates.stream().allMatch(fits)
          && phrase.canBe(known.candidates::contains)
          && isWithin(known, phrase, fits, anywhere, earlier.clause)) {
        return known;
      }
    }
    List<Thing> found = finder.require(phrase, fits);
    if (phrase.places().isEmpty() && !quantity.is(Trait.ALL)) {
      found = inRoom(phrase, fits, found);
    }
    Referent referent =
        new Referent(
            phrase, found, count == Referent.EVERY ? count : Math.min(count, found.size()));
    if (quantity.is(Trait.OTHER)) {
      referent.otherThan =
          recent().filter(each -> each.can(anywhere::contains)).findFirst().orElse(null);
    }
    return referent;
  }

  /** A thing that was moved is no longer found by its place, so its earlier mention must do. */
  private boolean isWithin(
      Referent known,
      NounPhrase phrase,
      Predicate<Thing> fits,
      List<Thing> anywhere,
      Clause earlier) {
    if (phrase.places().isEmpty()) {
      List<Thing> meant = known.isFixed() ? inRoom(phrase, fits, anywhere) : anywhere;
      boolean narrowerThanPlural =
          known.count == Referent.EVERY
              && phrase.quantity().is(Trait.ALL)
              && known.candidates.size() < meant.size();
      return !narrowerThanPlural
          && (meant.containsAll(known.candidates)
              || (!known.isFixed()
                  && known.phrase.noun() != null
                  && !known.phrase.noun().isCategory()));
    }
    boolean movedThere =
        earlier.asks()
            && !known.isFixed()
            && mentions.stream()
                .anyMatch(
                    each ->
                        each.clause.equals(earlier)
                            && !each.isObject
                            && phrase
                                .places()
                                .get(0)
                                .object()
                                .canBe(each.referent.candidates::contains));
    return movedThere || finder.find(phrase, fits).containsAll(known.candidates);
  }

  private List<Thing> inRoom(NounPhrase phrase, Predicate<Thing> fits, List<Thing> anywhere) {
    Referent here = room;
    if (here == null || phrase.isRoom()) {
      return anywhere;
    }
    List<Thing> found =
        anywhere.stream()
            .filter(thing -> here.can(each -> Locations.isIn(house, thing, each)))
            .toList();
    return found.size() >= Math.max(1, phrase.quantity().count()) && found.stream().allMatch(fits)
        ? found
        : anywhere;
  }

  private List<Referent> anything(NounPhrase phrase, Predicate<Thing> fits, boolean moves)
      throws GapException {
    int count = ThingFinder.count(phrase);
    if (moves && phrase.places().isEmpty() && !undelivered.isEmpty()) {
      return List.copyOf(undelivered);
    }

    List<Thing> found;
    if (phrase.places().isEmpty() && moves) {
      Referent place = lastPlace(List.of()).orElseThrow(() -> unresolved(phrase));

      found =
          finder.find(
              phrase, fits.and(thing -> place.can(each -> Locations.isInOrOn(house, thing, each))));
    } else {
      found = finder.require(phrase, fits);
      found = phrase.places().isEmpty() ? inRoom(phrase, fits, found) : found;
    }
    if (found.isEmpty()) {
      throw GapException.cannotBeDone("nothing is there for \"" + phrase.words() + '"');
    }
    Referent referent = new Referent(phrase, found, count);

    referent.otherThan = phrase.quantity().is(Trait.OTHER) ? lastNamedObject().orElse(null) : null;
    return List.of(referent);
  }

  /** Resolves "two more" or "the one in the kitchen" to the class that was named last. */
  private Referent another(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    Referent model =
        recent()
            .filter(each -> each.phrase.noun() != null && each.can(fits))
            .findFirst()
            .orElseThrow(() -> unresolved(phrase));
    Quantity quantity = phrase.quantity();
    NounPhrase same =
        NounPhrase.named(phrase.words(), requireNonNull(model.phrase.noun())).with(quantity);
    for (Place place : phrase.places()) {
      same = same.at(place);
    }
    boolean ofThose = phrase.places().isEmpty() && model.isPlural() && !quantity.is(Trait.MORE);
    List<Thing> found = ofThose ? model.candidates : finder.require(same, fits);
    int count =
        quantity.count() > 0 ? quantity.count() : quantity.is(Trait.ALL) ? Referent.EVERY : 1;
    Referent referent = new Referent(same, found, count);
    referent.otherThan =
        (quantity.is(Trait.OTHER) && !ofThose)
                || (quantity.is(Trait.OTHER) && count == Referent.EVERY)
            ? model
            : null;
    return referent;
  }
}
