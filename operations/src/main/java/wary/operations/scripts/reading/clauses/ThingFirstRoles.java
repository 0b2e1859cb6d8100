package wary.operations.scripts.reading.clauses;

import static java.util.Objects.requireNonNull;

import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.reading.clauses.Clause.Role;
import wary.runtime.home.world.Property;

/** Gives the role of a clause whose thing has no verb before it, such as "the tv must be off". */
final class ThingFirstRoles {
  /** After these, the subject is what must move or stay: "the milk goes in the fridge". */
  private static final String DESTINING_VERBS = "go|belong|live|come|join|follow|stay|remain";

  private ThingFirstRoles() {}

  static Role withVerb(Clause clause, Token verb) {
    NounPhrase thing = requireNonNull(clause.object());
    return !thing.is(Kind.ABSTRACT) && asks(clause, thing, verb) ? Role.COMMAND : Role.REMARK;
  }

  private static boolean asks(Clause clause, NounPhrase thing, Token verb) {
    if (clause.statesAWish() || isCausative(clause) || isStateToWaitFor(clause)) {
      return !clause.has(Marker.INFINITIVE)
          || clause.has(Marker.PLEASE)
          || !clause.places().isEmpty();
    }
    if (clause.has(Marker.HAVE) || clause.hasOtherSubject()) {
      return false;
    }
    if (clause.has(Marker.BE)) {
      // "The vase can be moved" asks, where "the vase was moved" reports.
      return clause.has(Marker.MAY) && (verb.form() == Form.PAST || verb.is("put|set|shut"));
    }
    if (verb.isFormOf(DESTINING_VERBS)) {
      return verb.form() != Form.PAST && destines(clause, thing);
    }
    // Terse requests put the thing first, as in "fridge closed" or "two plates put on the table".
    boolean isTerse = verb.form() == Form.BASE || verb.form() == Form.PAST;
    return isTerse && !clause.has(Marker.MAY) && !verb.isFormOf("look|see");
  }

  /** Detects "get the fridge closed" and "have the fridge closed". */
  private static boolean isCausative(Clause clause) {
    Segment segment = clause.segment();
    return (segment.isUnder("get") && !segment.hasSubject())
        || (clause.has(Marker.HAVE) && !clause.has(Marker.BE) && segment.beginsWithHave());
  }

  private static boolean destines(Clause clause, NounPhrase thing) {
    boolean saysWhereOrWhen =
        clause.hasPlaceOrParticle()
            || clause.has(Marker.FIRST, Marker.LAST)
            || clause.verbIs("join|follow|stay|remain");
    // When "the milk goes off", nothing is switched.
    boolean spoils =
        clause.particles().contains("off")
            && !thing.isPronoun()
            && !thing.canHave(Property.HAS_SWITCH);
    return saysWhereOrWhen && !spoils;
  }

  /** In "start the dishwasher once the mug is in it", the mug is to be put in first. */
  private static boolean isStateToWaitFor(Clause clause) {
    return (clause.isTemporal() || clause.continuesSubordinate())
        && clause.object() != null
        && !clause.objectIs(Kind.ABSTRACT)
        && !clause.hasOtherSubject();
  }

  /** Also gives "you, to the kitchen" the verb that it leaves out. */
  static Role withoutVerb(Clause clause) {
    NounPhrase thing = clause.object();
    if (thing != null) {
      return thing.is(Kind.ABSTRACT) ? ofAbstractNoun(clause) : ofThing(clause, thing);
    }
    if (clause.has(Marker.LISTENER) && !clause.has(Marker.BE) && clause.places().size() == 1) {
      clause.setVerb(Token.of("go", clause.segment().span()));
      return Role.COMMAND;
    }
    return namesAnEnd(clause) && !isStatement(clause) ? Role.FRAGMENT : Role.REMARK;
  }

  private static Role ofAbstractNoun(Clause clause) {
    boolean standsAlone =
        clause.segment().hasSubject()
            || clause.has(Marker.BE, Marker.WANT, Marker.HAVE)
            || clause.isSubordinate();
    return standsAlone ? Role.REMARK : Role.FRAGMENT;
  }

  private static Role ofThing(Clause clause, NounPhrase thing) {
    Segment segment = clause.segment();
    boolean namesAnEnd = namesAnEnd(clause);
    if (clause.has(Marker.WANT, Marker.ENSURE) && (namesAnEnd || !clause.has(Marker.SAME))) {
      // A wish with an unaccounted word counts as a command, so that the word is reported.
      boolean wantsTheThing =
          segment.unaccounted().isEmpty() ? segment.unknown().isEmpty() : !thing.isPronoun();
      return namesAnEnd || wantsTheThing ? Role.COMMAND : Role.REMARK;
    }
    boolean isAwaited = isStateToWaitFor(clause) && namesAnEnd && segment.unaccounted().isEmpty();
    boolean ordersToHaveIt =
        clause.has(Marker.HAVE)
            && !clause.has(Marker.BE)
            && !clause.hasOtherSubject()
            && !segment.objectComesFirst();
    if (isAwaited || ordersToHaveIt) {
      return Role.COMMAND;
    }
    return isStatement(clause) ? Role.REMARK : Role.FRAGMENT;
  }

  /** Returns whether it names a place or a state that a thing could end up in. */
  private static boolean namesAnEnd(Clause clause) {
    return !clause.places().isEmpty()
        || clause.saysOnOrOff()
        || clause.particles().contains("in")
        || clause.particles().contains("out");
  }

  private static boolean isStatement(Clause clause) {
    boolean asksPolitely = clause.has(Marker.PLEASE) && namesAnEnd(clause);
    return (clause.has(Marker.BE, Marker.HAVE) || clause.hasOtherSubject())
        && !asksPolitely
        && !clause.has(Marker.FIRST, Marker.LAST, Marker.SAME);
  }
}
