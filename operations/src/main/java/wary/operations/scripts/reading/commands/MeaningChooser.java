package wary.operations.scripts.reading.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Meaning;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.ReferentResolver;
import wary.runtime.home.world.Thing;

/** Chooses what a clause's verb means, by its particle, its places and what its thing allows. */
final class MeaningChooser {
  private final ReferentResolver referents;
  private final Affordances affordances;

  MeaningChooser(ReferentResolver referents, Affordances affordances) {
    this.referents = referents;
    this.affordances = affordances;
  }

  /** Returns the first meaning that suits the thing, or else the first that suits the words. */
  VerbUse choose(Clause clause) throws GapException {
    boolean carries = carriesWhatWasFetched(clause);
    List<VerbUse> uses =
        meanings(clause)
            .filter(meaning -> !carries || !meaning.is("WALK"))
            .flatMap(meaning -> VerbFrames.match(meaning, clause).stream())
            .toList();
    if (uses.isEmpty()) {
      Token verb = clause.verb();
      throw GapException.notUnderstood(
          verb == null
              ? "it does not say what to do"
              : "Wary knows no such use of \"" + verb.text() + '"');
    }
    return uses.stream()
        .filter(this::suits)
        .findFirst()
        .or(() -> uses.stream().filter(use -> use.meaning().only().isEmpty()).findFirst())
        .orElse(uses.get(0));
  }

  /** After "find the cake", "move to the fridge" moves the cake. */
  private boolean carriesWhatWasFetched(Clause clause) {
    return clause.verbIs("move|return")
        && clause.object() == null
        && !referents.discourse().undelivered().isEmpty()
        && !clause.isFollowedByAnAction();
  }

  /** Returns the test of which things the verb can take as its object. */
  Predicate<Thing> fits(VerbUse use) {
    Meaning meaning = use.meaning();
    if (meaning.kind() == Meaning.Kind.EMPTY || meaning.kind() == Meaning.Kind.FILL) {
      return Affordances::canHold;
    }
    return affordances
        .of(use.action())
        .and(thing -> meaning.only().isEmpty() || thing.className().equals(meaning.only()));
  }

  private boolean suits(VerbUse use) {
    if (use.meaning().kind() == Meaning.Kind.FILL) {
      // It only ever leads to a refusal, so any other meaning goes first.
      return false;
    }
    if (use.meaning().is("STANDUP")) {
      // Its object only says from where.
      return true;
    }
    NounPhrase object = use.meaning().is("POUR") ? liquid(use) : use.object();
    return object == null ? use.meaning().only().isEmpty() : referents.suits(object, fits(use));
  }

  /** In "fill the mug with milk", what is poured comes after "with". */
  private static @Nullable NounPhrase liquid(VerbUse use) {
    return use.places().stream()
        .filter(place -> place.preposition() == Preposition.WITH)
        .map(NounPhrase.Place::object)
        .findFirst()
        .orElse(use.object());
  }

  private static Stream<Meaning> meanings(Clause clause) {
    Token verb = clause.verb();
    if (verb == null) {
      return clause.goesSomewhere()
          ? Stream.of(Meaning.act("WALK"))
          : ofParticle(clause).map(Stream::of).orElseGet(() -> withoutVerb(clause));
    }
    List<Meaning> listed = VerbLexicon.meanings(verb);
    boolean keeps = listed.stream().anyMatch(meaning -> meaning.kind() == Meaning.Kind.KEEP);
    boolean brings = listed.stream().anyMatch(meaning -> meaning.kind() == Meaning.Kind.BRING);
    // BRING covers a plain GRAB, and can also take a destination from a later clause.
    return Stream.concat(
        keeps ? ofParticle(clause).stream() : Stream.empty(),
        listed.stream().filter(meaning -> !(brings && meaning.is("GRAB"))));
  }

  /** With no verb, or one such as "keep", the particle says what is wanted. */
  private static Optional<Meaning> ofParticle(Clause clause) {
    if (clause.particles().contains("alone")) {
      return Optional.of(Meaning.of(Meaning.Kind.AVOID));
    }
    if (clause.saysOnOrOff()) {
      return Optional.of(Meaning.act(clause.particles().contains("on") ? "SWITCHON" : "SWITCHOFF"));
    }
    return Optional.empty();
  }

  private static Stream<Meaning> withoutVerb(Clause clause) {
    if (clause.particles().contains("out")) {
      return Stream.of(Meaning.act("SWITCHOFF"), Meaning.act("GRAB"));
    }
    boolean isBare = !clause.hasPlaceOrParticle();
    if (isBare && clause.has(Marker.HAVE) && !clause.has(Marker.WANT) && !clause.isShared()) {
      return Stream.of(Meaning.act("DRINK"), Meaning.act("EAT"));
    }
    boolean rulesItOut = isBare && clause.isNegated() && !clause.sharesItsVerb();
    return Stream.of(Meaning.of(rulesItOut ? Meaning.Kind.AVOID : Meaning.Kind.BRING));
  }
}
