package wary.operations.scripts.reading;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Meaning;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/** Chooses what a clause's verb means, by its particle, its places and what its thing allows. */
final class MeaningChooser {
  /**
   * A meaning with the parts of the clause that it takes.
   *
   * @param places those that are left after the verb took its thing from them
   */
  record Choice(Meaning meaning, @Nullable NounPhrase object, List<Place> places) {
    String action() {
      return switch (meaning.kind()) {
        case ACT -> meaning.action();
        case HANDLE, AVOID -> Command.ANY;
        case PUT, BRING, PROCESS, EMPTY, FILL, KEEP -> Command.PUT;
      };
    }
  }

  private final ReferentResolver referents;
  private final Affordances affordances;

  MeaningChooser(ReferentResolver referents, Affordances affordances) {
    this.referents = referents;
    this.affordances = affordances;
  }

  /** Returns the first meaning that suits the thing, or else the first that suits the words. */
  Choice choose(Clause clause) throws GapException {
    // After "find the cake", "move to the fridge" moves the cake.
    boolean carries =
        clause.verbIs("move|return")
            && clause.object == null
            && referents.hasUndelivered()
            && !clause.isFollowedByAnAction;
    List<Choice> choices =
        meanings(clause)
            .filter(meaning -> !carries || !meaning.is("WALK"))
            .flatMap(meaning -> applied(meaning, clause).stream())
            .toList();
    if (choices.isEmpty()) {
      throw GapException.notUnderstood(
          clause.verb == null
              ? "it does not say what to do"
              : "Wary knows no such use of \"" + clause.verb.text() + '"');
    }
    return choices.stream()
        .filter(this::suits)
        .findFirst()
        .or(() -> choices.stream().filter(choice -> choice.meaning.only().isEmpty()).findFirst())
        .orElse(choices.get(0));
  }

  Predicate<Thing> fits(Choice choice) {
    Meaning meaning = choice.meaning;
    if (meaning.kind() == Meaning.Kind.EMPTY || meaning.kind() == Meaning.Kind.FILL) {
      return Affordances::canHold;
    }
    return affordances
        .of(choice.action())
        .and(thing -> meaning.only().isEmpty() || thing.className().equals(meaning.only()));
  }

  private boolean suits(Choice choice) {
    return choice.object == null
        ? choice.meaning.only().isEmpty()
        : referents.suits(choice.object, fits(choice));
  }

  private static Stream<Meaning> meanings(Clause clause) {
    Token verb = clause.verb;
    List<Meaning> listed = verb == null ? List.of() : VerbLexicon.meanings(verb);
    boolean keeps =
        verb == null || listed.stream().anyMatch(meaning -> meaning.kind() == Meaning.Kind.KEEP);
    if (clause.goesSomewhere()) {
      return Stream.of(Meaning.act("WALK"));
    }
    Stream<Meaning> ofState = keeps ? ofState(clause) : Stream.empty();
    boolean brings = listed.stream().anyMatch(meaning -> meaning.kind() == Meaning.Kind.BRING);
    // BRING covers a plain GRAB, and can also take a destination from a later clause.
    return Stream.concat(
        ofState, listed.stream().filter(meaning -> !(brings && meaning.is("GRAB"))));
  }

  /** With no verb, or one such as "keep", the particle or the place says what is wanted. */
  private static Stream<Meaning> ofState(Clause clause) {
    if (clause.particles.contains("alone")) {
      return Stream.of(Meaning.of(Meaning.Kind.AVOID));
    }
    if (clause.saysOnOrOff()) {
      return Stream.of(Meaning.act(clause.particles.contains("on") ? "SWITCHON" : "SWITCHOFF"));
    }
    if (clause.verb != null) {
      return Stream.empty();
    }
    if (clause.particles.contains("out")) {
      return Stream.of(Meaning.act("SWITCHOFF"), Meaning.act("GRAB"));
    }
    boolean bare = clause.places.isEmpty() && clause.particles.isEmpty();
    if (bare && clause.has(Marker.HAVE) && !clause.has(Marker.WANT) && !clause.isShared) {
      return Stream.of(Meaning.act("DRINK"), Meaning.act("EAT"));
    }
    return Stream.of(
        Meaning.of(
            clause.negated && bare && !clause.sharesItsVerb()
                ? Meaning.Kind.AVOID
                : Meaning.Kind.BRING));
  }

  private Optional<Choice> applied(Meaning meaning, Clause clause) {
    NounPhrase object = clause.object;
    List<Place> places = clause.places;
    boolean needsParticle =
        !meaning.particle().isEmpty() && !clause.particles.contains(meaning.particle());
    boolean isAct =
        meaning.kind() == Meaning.Kind.ACT
            || meaning.kind() == Meaning.Kind.HANDLE
            || meaning.kind() == Meaning.Kind.AVOID;
    if (object == null
        && (needsParticle || (isAct && !meaning.is("POUR")))
        && !places.isEmpty()
        && (needsParticle || meaning.particle().isEmpty() || !places.get(0).object().isRoom())) {
      int at =
          needsParticle
              ? Iterables.indexOf(
                  places, place -> place.preposition().word().equals(meaning.particle()))
              : objectPlace(meaning, places);
      if (at < 0) {
        return Optional.empty();
      }
      places = new ArrayList<>(places);
      object = places.remove(at).object();
    } else if (needsParticle) {
      return Optional.empty();
    }
    return suitsWords(meaning, clause, object, places)
        ? Optional.of(new Choice(meaning, object, places))
        : Optional.empty();
  }

  /** In "walk from the kitchen to the bed", the bed is the verb's thing. */
  private static int objectPlace(Meaning meaning, List<Place> places) {
    boolean walks = meaning.is("WALK|RUN");
    return Math.max(
        0,
        Iterables.indexOf(
            places, place -> walks ? place.preposition().isGoal() : !place.object().isRoom()));
  }

  private static boolean suitsWords(
      Meaning meaning, Clause clause, @Nullable NounPhrase object, List<Place> places) {
    boolean hasGoal = places.stream().anyMatch(place -> place.preposition().isGoal());
    boolean hasPlace = places.stream().anyMatch(place -> !place.preposition().isSource());
    if (meaning.is("WALK|RUN|SIT|LIE|STANDUP")) {
      NounPhrase direct = clause.object;
      boolean isSubject =
          direct != null
              && (clause.segment.objectComesFirst() || clause.head.segment.objectComesFirst())
              && direct.canBe(thing -> thing.has(Property.GRABBABLE));
      boolean goesThere =
          direct == null
              || (clause.sharesItsVerb() && clause.head.segment.object() == null)
              || clause.verbIs("enter|visit|approach|reach")
              || (!hasPlace
                  && (direct.isRoom()
                      || direct.isFurniture()
                      || (clause.verbIs("go")
                          && clause.has(Marker.SPEAKER)
                          && !clause.has(Marker.HAVE)))
                  && !clause.verbIs("move|return|run"));
      return !isSubject
          && goesThere
          && !(meaning.is("STANDUP")
              && object != null
              && !clause.places.isEmpty()
              && !clause.places.get(0).preposition().isSource());
    }
    if (meaning.kind() == Meaning.Kind.PUT && clause.verbIs("go|come|belong|live|follow|join")) {
      // These verbs have the thing as their subject.
      return clause.head.segment.objectComesFirst()
          || clause.segment.objectComesFirst()
          || clause.isShared
          || (clause.verb != null
              && clause.verb.form() == Token.Form.THIRD_PERSON
              && !clause.segment.hasSubject()
              && !clause.isNarrated)
          || clause.segment.isUnder("let")
          || (clause.object != null && clause.has(Marker.WANT));
    }
    if (meaning.is("DROP|PUTOBJBACK")) {
      return !hasPlace;
    }
    if (meaning.kind() == Meaning.Kind.HANDLE) {
      return clause.negated || clause.verbIs("use");
    }
    boolean ignoresParticle =
        clause.saysOnOrOff()
            && meaning.particle().isEmpty()
            && meaning.moves()
            && places.isEmpty()
            && clause.verbIs("put|get|take");
    return !ignoresParticle
        && (meaning.kind() != Meaning.Kind.ACT || meaning.is("POUR|FIND") || !hasGoal);
  }
}
