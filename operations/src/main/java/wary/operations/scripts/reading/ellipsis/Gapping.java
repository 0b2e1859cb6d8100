package wary.operations.scripts.reading.ellipsis;

import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;
import wary.runtime.home.world.Property;

/**
 * Gives a fragment the verb, particle and negation of the clause that it continues, as in "put the
 * milk in the fridge and the mug on the desk".
 */
final class Gapping {
  private Gapping() {}

  static void continueClause(Clause left, ClauseContext context) {
    Clause fragment = context.clause();
    boolean needsNoVerb = needsNoVerb(left, fragment);
    fragment.copyRoleOf(left);
    if (left.is(Role.HEADING) || (needsNoVerb && left.is(Role.UNCLEAR))) {
      fragment.setRole(Role.COMMAND);
    }
    if (needsNoVerb) {
      return;
    }
    fragment.setVerb(lendsItsVerb(left, fragment) ? left.verb() : null);
    fragment.setHead(left.head());
    fragment.setNegated(isNegated(left, context));
    if (fragment.particles().isEmpty() && !onlyPlacesAThing(left, fragment)) {
      fragment.particles().addAll(left.particles());
    }
  }

  /** "Bring these:" lends its verb to the list, and "set the table:" does not. */
  private static boolean lendsItsVerb(Clause left, Clause fragment) {
    if (!left.is(Role.HEADING)) {
      return true;
    }
    return left.object() == null
        ? fragment.places().isEmpty()
        : Headings.isPlaceholder(left.object());
  }

  private static boolean isNegated(Clause left, ClauseContext context) {
    Clause fragment = context.clause();
    if (fragment.has(Marker.EXCEPT)) {
      return !left.isNegated();
    }
    if (fragment.isNegated()) {
      return true;
    }
    if (left.isNegated()) {
      return !fragment.has(Marker.RETRACT, Marker.BUT, Marker.STOP, Marker.THEN)
          && context.listGoesOn();
    }
    // In "every light but the kitchen one", "but" makes an exception.
    return fragment.has(Marker.BUT)
        && fragment.particles().isEmpty()
        && left.segment().mentions().anyMatch(phrase -> phrase.quantity().is(Trait.ALL));
  }

  /** In "tv off, wine on the table", the wine is not switched off. */
  private static boolean onlyPlacesAThing(Clause left, Clause fragment) {
    return left.verb() == null
        && !fragment.places().isEmpty()
        && fragment.object() != null
        && !fragment.objectCanHave(Property.HAS_SWITCH);
  }

  /** In "close the curtains, tv off, wine on the table", the later parts need no verb. */
  private static boolean needsNoVerb(Clause left, Clause fragment) {
    boolean isListedUnderIt = left.is(Role.HEADING) && fragment.particles().isEmpty();
    if (fragment.object() == null
        || fragment.has(Marker.EXCEPT)
        || left.is(Role.REMARK)
        || isListedUnderIt) {
      return false;
    }
    boolean switches =
        fragment.saysOnOrOff()
            || (fragment.particles().contains("out")
                && fragment.objectCanHave(Property.HAS_SWITCH));
    if (switches) {
      return !awaitsAParticle(left) && !left.isNegated();
    }
    return sendsAThing(left, fragment) && !movesThings(left) && !left.verbIs("go");
  }

  /** Detects the first part of "turn the radio and the tv on". */
  private static boolean awaitsAParticle(Clause left) {
    boolean canSwitch =
        left.verb() == null
            ? !left.particles().isEmpty()
            : left.verbIs("turn|switch|flip|flick|power|put|leave|keep");
    return canSwitch && left.places().isEmpty() && left.segment().particles().isEmpty();
  }

  private static boolean movesThings(Clause left) {
    if (left.verb() == null) {
      return !left.saysOnOrOff() && !left.particles().contains("out");
    }
    return left.verbCanMove() && !left.verbIs("go|walk|run|sit|come");
  }

  /** In "wash the plate and the mug on the desk", the desk only says which mug. */
  private static boolean sendsAThing(Clause left, Clause fragment) {
    boolean canBeCarried =
        fragment.objectIs(NounPhrase::isPronoun) || fragment.objectCanHave(Property.GRABBABLE);
    boolean namesADestination =
        fragment.hasGoal()
            || !fragment.sharesSentenceWith(left)
            || left.verb() == null
            || left.segment().objectComesFirst();
    return canBeCarried && !fragment.places().isEmpty() && namesADestination;
  }
}
