package wary.operations.scripts.reading.commands;

import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import java.util.List;
import java.util.function.Predicate;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Noun;
import wary.operations.scripts.english.words.NounLexicon;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.Discourse;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.Referent;
import wary.operations.scripts.reading.referents.ReferentResolver;
import wary.runtime.home.world.Thing;

/**
 * Holds what the builders of commands share.
 *
 * @param commands the commands so far, in the order of the text
 */
record CommandContext(
    List<Clause> clauses,
    NounLexicon nouns,
    Affordances affordances,
    ReferentResolver referents,
    List<Command> commands) {
  Discourse discourse() {
    return referents.discourse();
  }

  List<Clause> clausesAfter(Clause clause) {
    return clauses.subList(clauses.indexOf(clause) + 1, clauses.size());
  }

  /** Adds a command, and lets later pronouns refer to its things. */
  void add(Command command) {
    commands.add(command);
    if (command.tool() != null) {
      discourse().mentionObject(command.tool(), command.clause());
    }
    if (command.object() != null) {
      discourse().mentionObject(command.object(), command.clause());
    }
    if (command.place() != null) {
      discourse().mentionPlace(command.place(), command.clause());
    }
  }

  /** Returns a phrase for a thing that a verb implies, as "bin it" implies the bin. */
  NounPhrase implied(String className) {
    return nouns
        .find(List.of(className))
        .map(noun -> NounPhrase.named(className, noun))
        .orElse(NounPhrase.of(Kind.MISSING, className));
  }

  /**
   * Resolves a command's things. A prohibition of something that cannot happen needs no command.
   */
  List<Referent> objects(Clause clause, NounPhrase object, String action, Predicate<Thing> fits)
      throws GapException {
    boolean isPossible = referents.suits(object, fits);
    boolean isOnlyTheRest = object.quantity().is(Trait.OTHER) && object.places().isEmpty();
    if (clause.isNegated() && (!isPossible || isOnlyTheRest)) {
      if (object.is(Kind.ABSTRACT)
          && clause.sharesItsVerb()
          && clause.has(Marker.EXCEPT, Marker.BUT)) {
        throw GapException.noThing(object);
      }
      return List.of();
    }
    Noun noun = object.noun();
    if (!isPossible && noun != null) {
      String cause =
          affordances
              .whyNever(action, noun.likeliest().get(0))
              .orElse("Wary knows no such use of the verb");
      throw noun.isRoom() || noun.isCategory()
          ? GapException.notUnderstood(cause)
          : GapException.cannotBeDone(cause);
    }
    return referents.resolve(object, fits, action.equals(PUT));
  }
}
