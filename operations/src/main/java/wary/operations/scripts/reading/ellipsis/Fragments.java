package wary.operations.scripts.reading.ellipsis;

import com.google.common.collect.Iterables;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;
import wary.runtime.home.world.Property;

/** Settles what a clause with no verb is: part of a neighbour, a request or a remark. */
final class Fragments {
  private Fragments() {}

  static void attach(ClauseContext context) {
    Clause fragment = context.clause();
    Clause left = VerbLenders.before(context);
    Clause right = VerbLenders.after(context, left);
    if (completeAsDestination(context)) {
      fragment.setRole(Role.COMMAND);
    } else if (right != null
        && (left == null || !right.is(Role.REMARK) || followsOnlyAComma(fragment))) {
      sharePredicate(left, fragment, right);
    } else if (isTopic(context) && (left == null || !left.sharesSentenceWith(fragment))) {
      fragment.setRole(Role.REMARK);
    } else if (left == null) {
      fragment.setRole(asksByItself(context) ? Role.COMMAND : Role.REMARK);
    } else if (Appositions.merge(left, fragment) || isChatAfter(left, fragment)) {
      fragment.setRole(Role.REMARK);
    } else {
      Gapping.continueClause(left, context);
    }
  }

  private static boolean followsOnlyAComma(Clause fragment) {
    return fragment.has(Marker.COMMA) && !fragment.has(Marker.AND);
  }

  /** In "the carrot and the pepper go in the fridge", the carrot takes the pepper's verb. */
  private static void sharePredicate(@Nullable Clause left, Clause fragment, Clause right) {
    fragment.copyRoleOf(right);
    fragment.setVerb(right.verb());
    fragment.particles().addAll(right.particles());
    if (fragment.places().isEmpty() && right.isNegated()) {
      fragment.places().addAll(right.places());
    }
    Clause head =
        left != null && Objects.equals(left.verb(), right.verb()) && fragment.isCoordinated()
            ? left.head()
            : fragment;
    fragment.setHead(head);
    right.setHead(head);
    if (fragment.isNegated() && right.has(Marker.OR)) {
      right.setNegated(true);
    }
  }

  /** Turns a piece of furniture that stands alone into the place where a thing goes. */
  private static boolean completeAsDestination(ClauseContext context) {
    Clause fragment = context.clause();
    NounPhrase place = fragment.object();
    boolean isBare =
        !fragment.isNegated()
            && fragment.particles().isEmpty()
            && fragment.segment().unknown().isEmpty()
            && !fragment.has(Marker.AND, Marker.OR, Marker.BUT);
    if (place == null || !place.isFurniture() || !isBare) {
      return false;
    }
    if (saysWhatItIsFor(context)) {
      fragment.setObject(fragment.places().remove(0).object());
    } else if (answersWhereTo(context)) {
      fragment.setObject(NounPhrase.UNSAID);
    } else {
      return false;
    }
    fragment.places().add(new Place(Preposition.TO, place));
    return true;
  }

  /** Detects "fridge for the milk". */
  private static boolean saysWhatItIsFor(ClauseContext context) {
    Clause fragment = context.clause();
    Clause before = context.before();
    Place first = Iterables.getFirst(fragment.places(), null);
    boolean continuesARequest =
        before != null
            && before.asks()
            && before.sharesSentenceWith(fragment)
            && before.verb() != null;
    return first != null
        && first.preposition() == Preposition.FOR
        && !first.object().isFurniture()
        && !continuesARequest;
  }

  /** Detects the "fridge, please" that follows a remark about the milk. */
  private static boolean answersWhereTo(ClauseContext context) {
    Clause fragment = context.clause();
    Clause before = context.before();
    Clause next = context.next();
    boolean endsItsSentence = next == null || !next.sharesSentenceWith(fragment);
    if (before == null
        || !before.objectCanHave(Property.GRABBABLE)
        || !fragment.places().isEmpty()
        || !endsItsSentence) {
      return false;
    }
    if (before.is(Role.REMARK)) {
      return fragment.has(Marker.PLEASE) || next == null;
    }
    return before.verb() == null && !before.hasPlaceOrParticle() && fragment.has(Marker.STOP);
  }

  /** Detects "the pie on the table, put it away" and "microwave: open". */
  private static boolean isTopic(ClauseContext context) {
    Clause fragment = context.clause();
    Clause next = context.next();
    boolean onlyNames =
        !fragment.isNegated() && fragment.particles().isEmpty() && !fragment.hasGoal();
    if (!onlyNames || next == null || !next.asks() || next.has(Marker.AND, Marker.THEN)) {
      return false;
    }
    if (next.object() == null) {
      return next.sharesSentenceWith(fragment) && !next.hasGoal();
    }
    return next.object().isPronoun()
        && (next.sharesSentenceWith(fragment) || fragment.places().isEmpty());
  }

  /** Detects "tv off", and a list of things to bring. */
  private static boolean asksByItself(ClauseContext context) {
    Clause fragment = context.clause();
    NounPhrase thing = fragment.object();
    if (thing == null || thing.is(Kind.ABSTRACT) || isStatement(fragment)) {
      return false;
    }
    if (fragment.hasPlaceOrParticle() || fragment.has(Marker.NOT)) {
      return true;
    }
    Clause next = context.next();
    boolean opensAList =
        thing.isConcrete() && next != null && next.isCoordinated() && next.is(Role.FRAGMENT);
    return !fragment.isNegated()
        && fragment.segment().unknown().isEmpty()
        && (thing.canHave(Property.GRABBABLE) || opensAList);
  }

  private static boolean isChatAfter(Clause left, Clause fragment) {
    boolean isListed = fragment.has(Marker.AND) && fragment.sharesSentenceWith(left);
    boolean isChatter =
        fragment.objectIs(Kind.MISSING)
            && !fragment.segment().unknown().isEmpty()
            && fragment.places().isEmpty();
    boolean namesNoThing = fragment.objectIs(Kind.ABSTRACT) || isChatter;
    return (namesNoThing && !isListed) || isStatement(fragment);
  }

  /**
   * A fragment with words of no known use is a statement whose verb Wary lacks: "the milk smells".
   */
  private static boolean isStatement(Clause fragment) {
    return fragment.segment().objectComesFirst()
        && fragment.segment().unaccounted().stream()
            .anyMatch(word -> word.form() != Form.BASE || fragment.has(Marker.MAY))
        && !fragment.has(Marker.PLEASE)
        && !fragment.hasGoal();
  }
}
