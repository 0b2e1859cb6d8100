package wary.operations.scripts.reading.referents;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.Quantity;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.reading.referents.Discourse.Mention;
import wary.runtime.home.world.Thing;

/** Finds the antecedent of a pronoun among the things that were named before it. */
final class PronounResolver {
  private final Discourse discourse;
  private final ThingFinder finder;

  PronounResolver(Discourse discourse, ThingFinder finder) {
    this.discourse = discourse;
    this.finder = finder;
  }

  /** "It" is one thing, unless it is left unsaid or stands for a load that was just fetched. */
  List<Referent> singular(NounPhrase phrase, Predicate<Thing> fits, boolean moves)
      throws GapException {
    List<Referent> latest = latest(phrase, fits);
    Set<Referent> fetched = discourse.undelivered();
    boolean meansTheLoad = moves && fetched.size() > 1 && fetched.contains(latest.get(0));
    return phrase.words().isEmpty() || meansTheLoad
        ? latest
        : List.of(latest.get(latest.size() - 1));
  }

  List<Referent> plural(NounPhrase phrase, Predicate<Thing> fits, boolean moves)
      throws GapException {
    Set<Referent> found = new LinkedHashSet<>();
    if (moves) {
      discourse.undelivered().stream().filter(each -> each.can(fits)).forEach(found::add);
    }
    found.addAll(latest(phrase, fits));
    Referent first = found.iterator().next();
    if (found.size() == 1 && !first.isPlural()) {
      // One thing is not "them", so the thing before it is meant too.
      discourse
          .recent()
          .filter(each -> each.can(fits) && !each.equals(first))
          .filter(each -> !moves || each.isFixed() == first.isFixed())
          .findFirst()
          .ifPresent(found::add);
    }
    int count = phrase.quantity().count();
    if (found.size() == 1 && count > 0 && count != first.count()) {
      return List.of(
          new Referent(first.phrase().with(phrase.quantity()), first.candidates(), count));
    }
    return List.copyOf(found);
  }

  Referent formerOrLatter(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    // The order is that of the first mentions, which "the former" itself must not upset.
    List<Referent> named =
        Lists.reverse(discourse.mentions()).stream()
            .filter(each -> each.isObject() && each.referent().can(fits))
            .map(Mention::referent)
            .distinct()
            .toList();
    if (named.size() < 2) {
      throw GapException.unresolved(phrase);
    }
    return named.get(named.size() - (phrase.is(Kind.FORMER) ? 2 : 1));
  }

  /** Resolves "two more" or "the one in the kitchen" to the class that was named last. */
  Referent another(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    Referent model =
        discourse
            .recent()
            .filter(each -> each.phrase().noun() != null && each.can(fits))
            .findFirst()
            .orElseThrow(() -> GapException.unresolved(phrase));
    Quantity quantity = phrase.quantity();
    NounPhrase same =
        NounPhrase.named(phrase.words(), requireNonNull(model.phrase().noun()))
            .with(quantity)
            .at(phrase.places());
    boolean ofThose = phrase.places().isEmpty() && model.isPlural() && !quantity.is(Trait.MORE);
    List<Thing> found = ofThose ? model.candidates() : finder.require(same, fits);
    boolean meansAll = quantity.count() == 0 && quantity.is(Trait.ALL);
    int count = meansAll ? Referent.EVERY : Math.max(1, quantity.count());
    boolean excludesTheModel = quantity.is(Trait.OTHER) && (meansAll || !ofThose);
    return new Referent(same, found, count, excludesTheModel ? model : null);
  }

  /**
   * Returns the fitting things of the latest clauses that share a verb, in the order of the text.
   */
  private List<Referent> latest(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    List<Mention> fitting =
        discourse.mentions().stream().filter(each -> each.referent().can(fits)).toList();
    if (fitting.isEmpty()) {
      throw GapException.unresolved(phrase);
    }
    Mention last = fitting.get(0);
    return Lists.reverse(fitting).stream()
        .filter(each -> each.equals(last) || areObjectsOfOneVerb(each, last))
        .map(each -> narrowed(each, fits))
        .distinct()
        .toList();
  }

  private static boolean areObjectsOfOneVerb(Mention one, Mention other) {
    return one.isObject() && other.isObject() && one.clause().sharesHeadWith(other.clause());
  }

  /** A remark's "lamps" are all lamps, and the command after it means those that it can work on. */
  private static Referent narrowed(Mention mention, Predicate<Thing> fits) {
    Referent referent = mention.referent();
    if (mention.clause().asks() || referent.candidates().stream().allMatch(fits)) {
      return referent;
    }
    return new Referent(
        referent.phrase(), referent.candidates().stream().filter(fits).toList(), referent.count());
  }
}
