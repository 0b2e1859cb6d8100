package wary.operations.scripts.reading.commands;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Meaning;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.reading.clauses.Clause;
import wary.runtime.home.world.Property;

/**
 * Tests whether a clause has the particle, object and places that one meaning of its verb takes.
 */
final class VerbFrames {
  private VerbFrames() {}

  static Optional<VerbUse> match(Meaning meaning, Clause clause) {
    return arguments(meaning, clause).filter(use -> suitsTheWords(use, clause));
  }

  /** In "turn on the radio" and "sit on the sofa", the object was parsed as a place. */
  private static Optional<VerbUse> arguments(Meaning meaning, Clause clause) {
    List<Place> places = clause.places();
    if (!meaning.particle().isEmpty() && !clause.particles().contains(meaning.particle())) {
      int at =
          Iterables.indexOf(places, place -> place.preposition().word().equals(meaning.particle()));
      return clause.object() == null && at >= 0
          ? Optional.of(withObjectAt(at, meaning, places))
          : Optional.empty();
    }
    if (clause.object() == null && takesAPlaceAsObject(meaning, places)) {
      return Optional.of(withObjectAt(indexOfObject(meaning, places), meaning, places));
    }
    return Optional.of(new VerbUse(meaning, clause.object(), places));
  }

  private static boolean takesAPlaceAsObject(Meaning meaning, List<Place> places) {
    boolean actsOnOneThing =
        switch (meaning.kind()) {
          case ACT -> !meaning.is("POUR");
          case HANDLE, AVOID -> true;
          case PUT, BRING, PROCESS, EMPTY, FILL, KEEP -> false;
        };
    return actsOnOneThing
        && !places.isEmpty()
        && (meaning.particle().isEmpty() || !places.get(0).object().isRoom());
  }

  /** In "walk from the kitchen to the bed", the bed is the verb's thing. */
  private static int indexOfObject(Meaning meaning, List<Place> places) {
    boolean walks = meaning.is("WALK|RUN");
    return Math.max(
        0, Iterables.indexOf(places, place -> walks ? place.isGoal() : !place.object().isRoom()));
  }

  private static VerbUse withObjectAt(int at, Meaning meaning, List<Place> places) {
    List<Place> rest = new ArrayList<>(places);
    NounPhrase object = rest.remove(at).object();
    return new VerbUse(meaning, object, rest);
  }

  private static boolean suitsTheWords(VerbUse use, Clause clause) {
    Meaning meaning = use.meaning();
    boolean hasPlace = !use.places().stream().allMatch(Place::isSource);
    if (meaning.is("WALK|RUN|SIT|LIE|STANDUP")) {
      return movesTheCharacter(clause, hasPlace) && !standsSomewhere(use, clause);
    }
    if (meaning.kind() == Meaning.Kind.PUT && clause.verbIs("go|come|belong|live|follow|join")) {
      return hasThingAsSubject(clause);
    }
    if (meaning.is("DROP|PUTOBJBACK")) {
      return !hasPlace;
    }
    if (meaning.kind() == Meaning.Kind.HANDLE) {
      return clause.isNegated() || clause.verbIs("use");
    }
    if (meaning.kind() == Meaning.Kind.ACT) {
      return meaning.is("POUR|FIND") || use.places().stream().noneMatch(Place::isGoal);
    }
    // "Put the radio on" moves nothing.
    boolean switches =
        clause.verbIs("put|get|take") && clause.saysOnOrOff() && use.places().isEmpty();
    return !(switches && meaning.moves() && meaning.particle().isEmpty());
  }

  /** In "the milk goes in the fridge" and "run the mug to the desk", it is a thing that moves. */
  private static boolean movesTheCharacter(Clause clause, boolean hasPlace) {
    NounPhrase object = clause.object();
    if (object == null) {
      return true;
    }
    if (objectComesFirst(clause) && object.canHave(Property.GRABBABLE)) {
      return false;
    }
    boolean listsAnotherGoal = clause.sharesItsVerb() && clause.head().segment().object() == null;
    if (listsAnotherGoal || clause.verbIs("enter|visit|approach|reach")) {
      return true;
    }
    boolean speakerGoes =
        clause.verbIs("go") && clause.has(Marker.SPEAKER) && !clause.has(Marker.HAVE);
    boolean objectIsTheGoal = object.isRoom() || object.isFurniture() || speakerGoes;
    return objectIsTheGoal && !hasPlace && !clause.verbIs("move|return|run");
  }

  /** "Stand by the desk" does not ask to get up. */
  private static boolean standsSomewhere(VerbUse use, Clause clause) {
    return use.meaning().is("STANDUP")
        && use.object() != null
        && !clause.places().isEmpty()
        && !clause.places().get(0).isSource();
  }

  private static boolean hasThingAsSubject(Clause clause) {
    boolean leavesItsSubjectOut =
        clause.hasVerbIn(Form.THIRD_PERSON)
            && !clause.segment().hasSubject()
            && !clause.isNarrated();
    boolean isWished =
        clause.segment().isUnder("let") || (clause.object() != null && clause.has(Marker.WANT));
    return objectComesFirst(clause) || clause.isShared() || leavesItsSubjectOut || isWished;
  }

  private static boolean objectComesFirst(Clause clause) {
    return clause.segment().objectComesFirst() || clause.head().segment().objectComesFirst();
  }
}
