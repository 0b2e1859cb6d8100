package wary.operations.scripts.reading.referents;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/** Resolves noun phrases of every kind. They must come in the order of the text. */
public final class ReferentResolver {
  private final Discourse discourse = new Discourse();
  private final ThingFinder finder;
  private final NounResolver nouns;
  private final PronounResolver pronouns;

  public ReferentResolver(HouseState house, Consumer<String> notes) {
    finder = new ThingFinder(house, discourse, notes);
    nouns = new NounResolver(house, discourse, finder);
    pronouns = new PronounResolver(discourse, finder);
  }

  public Discourse discourse() {
    return discourse;
  }

  /** Returns whether the house has such things where the phrase says that they are. */
  public boolean exists(NounPhrase phrase) {
    return !phrase.isPronoun()
        && (phrase.is(Kind.ONE) || !finder.find(phrase, any -> true).isEmpty());
  }

  /** Returns whether the phrase can mean a thing that passes the test, wherever that is. */
  public boolean suits(NounPhrase phrase, Predicate<Thing> fits) {
    return switch (phrase.kind()) {
      case NAMED -> phrase.canBe(fits);
      case MISSING, ABSTRACT -> false;
      case ANYTHING -> true;
      case IT, THEM, THERE, ONE, FORMER, LATTER, FOLLOWING ->
          discourse.recent().anyMatch(each -> each.can(fits));
    };
  }

  /** Resolves a phrase that can have only one referent, such as a place or a tool. */
  public Referent resolveOne(NounPhrase phrase, Predicate<Thing> fits) throws GapException {
    return resolve(phrase, fits, false).get(0);
  }

  /**
   * Resolves the thing of a command.
   *
   * @param moves whether the command puts it somewhere, so that "it" takes in all that was fetched
   */
  public List<Referent> resolve(NounPhrase phrase, Predicate<Thing> fits, boolean moves)
      throws GapException {
    return switch (phrase.kind()) {
      case NAMED -> List.of(nouns.named(phrase, fits));
      case MISSING -> throw GapException.missing(phrase);
      case ABSTRACT, FOLLOWING -> throw GapException.noThing(phrase);
      case ANYTHING -> nouns.anything(phrase, fits, moves);
      case ONE -> List.of(pronouns.another(phrase, fits));
      case IT, THERE -> pronouns.singular(phrase, fits, moves);
      case THEM -> pronouns.plural(phrase, fits, moves);
      case FORMER, LATTER -> List.of(pronouns.formerOrLatter(phrase, fits));
    };
  }
}
