package wary.operations.scripts.reading.ellipsis;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;

/** Finds the clause whose verb a fragment can share. */
final class VerbLenders {
  private VerbLenders() {}

  /** In "turn on the radio and the tv", returns the clause of the radio for the tv. */
  static @Nullable Clause before(ClauseContext context) {
    Clause fragment = context.clause();
    Clause adjacent = context.before();
    if (adjacent == null || (fragment.has(Marker.SAME) && fragment.has(Marker.BE))) {
      return adjacent;
    }
    Optional<Clause> nearest =
        adjacent.is(Role.UNCLEAR) || continuesRemark(adjacent, fragment)
            ? Optional.of(adjacent)
            : context.earlier().stream()
                .filter(left -> left.asks() || left.is(Role.HEADING))
                .findFirst();
    return nearest.filter(left -> canReach(fragment, left)).orElse(null);
  }

  /** Detects the mug in "I bought a plate and a mug". */
  private static boolean continuesRemark(Clause left, Clause fragment) {
    boolean namesAThing =
        left.is(Role.REMARK)
            && left.objectIs(NounPhrase::isConcrete)
            && !left.head().segment().objectComesFirst();
    boolean onlyNamesAnother =
        fragment.object() != null && fragment.particles().isEmpty() && !fragment.hasGoal();
    return namesAThing
        && onlyNamesAnother
        && fragment.isCoordinated()
        && !fragment.has(Marker.BUT, Marker.PLEASE);
  }

  /** A fragment takes the verb of an earlier sentence only if something ties it to that. */
  private static boolean canReach(Clause fragment, Clause left) {
    boolean isInList = left.sharesItsVerb() || left.is(Role.HEADING) || left.verb() == null;
    boolean addsAThing =
        fragment.objectIs(NounPhrase::isConcrete)
            && fragment.places().isEmpty()
            && left.verbCanMove();
    return left.sharesSentenceWith(fragment)
        || pointsBack(fragment)
        || isInList
        || fragment.object() == null
        || addsAThing;
  }

  private static boolean pointsBack(Clause fragment) {
    return fragment.has(Marker.ALSO, Marker.SAME, Marker.AND)
        || fragment.has(Marker.RETRACT, Marker.EXCEPT, Marker.BUT)
        || fragment.has(Marker.THEN, Marker.FIRST, Marker.LAST)
        || fragment.isNegated()
        || fragment.segment().position() > 0;
  }

  /**
   * In "the carrot and the pepper go in the fridge", returns the clause of the pepper for the
   * carrot.
   *
   * @param left the clause that could lend its verb from the other side
   */
  static @Nullable Clause after(ClauseContext context, @Nullable Clause left) {
    Clause fragment = context.clause();
    if (!canBeASubject(fragment)) {
      return null;
    }
    for (Clause right : context.later()) {
      if (!right.isCoordinated() || right.object() == null) {
        return null;
      }
      if (!right.is(Role.FRAGMENT)) {
        boolean isFree = left == null || right.continuesSubordinate() || breaksWith(left, fragment);
        return isFree && endsAListOfSubjects(right) ? right : null;
      }
      if (!right.places().isEmpty()) {
        return null;
      }
    }
    return null;
  }

  private static boolean canBeASubject(Clause fragment) {
    return fragment.object() != null
        && fragment.particles().isEmpty()
        && !fragment.has(Marker.EXCEPT)
        && (fragment.places().isEmpty() || fragment.has(Marker.STOP));
  }

  private static boolean endsAListOfSubjects(Clause right) {
    return right.segment().objectComesFirst()
        && right.has(Marker.AND, Marker.OR)
        && !right.objectIs(NounPhrase::isPronoun);
  }

  private static boolean breaksWith(Clause left, Clause fragment) {
    boolean leftIsWhole = left.hasPlaceOrParticle() || (left.verb() != null && !left.verbCanMove());
    return fragment.has(Marker.STOP)
        || (leftIsWhole && fragment.has(Marker.COMMA) && !fragment.has(Marker.AND));
  }
}
