package wary.operations.scripts.reading.ellipsis;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;

/** Gives each clause the verb, particle or thing that it shares with a neighbour. */
public final class EllipsisFiller {
  private final List<Clause> clauses;

  private EllipsisFiller(List<Clause> clauses) {
    this.clauses = clauses;
  }

  /** Changes the clauses in place, and leaves none of them a fragment. */
  public static void fill(List<Clause> clauses) {
    EllipsisFiller filler = new EllipsisFiller(clauses);
    filler.moveExceptionsBack();
    filler.openListsBeforeWishes();
    filler.fillForwards();
    filler.applyCorrections();
    filler.fillBackwards();
  }

  /** Puts the exception in "apart from the radio, turn everything off" after its rule. */
  private void moveExceptionsBack() {
    for (int at = 0; at + 1 < clauses.size(); at++) {
      Clause clause = clauses.get(at);
      boolean opensSentence = at == 0 || !clauses.get(at - 1).sharesSentenceWith(clause);
      boolean isException = clause.is(Role.FRAGMENT) && clause.has(Marker.EXCEPT, Marker.WITHOUT);
      if (opensSentence && isException && clauses.get(at + 1).sharesSentenceWith(clause)) {
        Collections.swap(clauses, at, ++at);
      }
    }
  }

  /** In "I have two plates and a mug that need washing", the wish is about the plates too. */
  private void openListsBeforeWishes() {
    for (int at = 0; at < clauses.size(); at++) {
      int first = clauses.get(at).has(Marker.RELATIVE) ? startOfList(at) : at;
      Clause opener = clauses.get(first);
      boolean onlyNamesAThing =
          opener.verb() == null
              && opener.places().isEmpty()
              && !opener.segment().objectComesFirst()
              && opener.objectIs(NounPhrase::isConcrete);
      if (first < at && onlyNamesAThing) {
        opener.setRole(Role.FRAGMENT);
      }
    }
  }

  private int startOfList(int last) {
    int first = last;
    while (first > 0 && clauses.get(first).isCoordinated() && !clauses.get(first - 1).asks()) {
      first--;
    }
    return first;
  }

  private void fillForwards() {
    for (int at = 0; at < clauses.size(); at++) {
      ClauseContext context = new ClauseContext(clauses, at);
      Clause clause = context.clause();
      if (Headings.isHeading(context)) {
        clause.setRole(Role.HEADING);
      } else if (clause.is(Role.FRAGMENT)) {
        Fragments.attach(context);
      } else if (clause.asks()) {
        shareNegation(context);
        shareObject(context);
      }
    }
  }

  /** In "don't open the fridge, sit down or start the stove", all three are forbidden. */
  private static void shareNegation(ClauseContext context) {
    Clause before = context.before();
    Clause clause = context.clause();
    if (before == null || !before.isNegated() || !before.asks() || clause.isNegated()) {
      return;
    }
    Clause end = clause.has(Marker.OR) ? clause : endOfAlternatives(context);
    if (end == null) {
      return;
    }
    if (end.equals(clause) || end.segment().verb() != null || end.has(Marker.COMMA)) {
      clause.setNegated(true);
    } else {
      // "Don't sit down, turn on the radio or the tv" can forbid the radio, or ask for it.
      clause.markUnclear("it may or may not belong to the prohibition before it");
    }
  }

  /** Returns the clause after "or", if only commas lead from this clause to that one. */
  private static @Nullable Clause endOfAlternatives(ClauseContext context) {
    return Stream.concat(Stream.of(context.clause()), context.later().stream())
        .takeWhile(
            each ->
                each.isCoordinated()
                    && !each.statesAWish()
                    && !each.has(Marker.AND, Marker.BUT, Marker.THEN))
        .filter(each -> each.has(Marker.OR))
        .findFirst()
        .orElse(null);
  }

  /** In "open and close the fridge", the first verb takes the second one's thing. */
  private static void shareObject(ClauseContext context) {
    Clause clause = context.clause();
    Clause before = context.before();
    Clause next = context.next();
    if (next == null || next.verb() == null || !next.has(Marker.AND, Marker.OR)) {
      return;
    }
    NounPhrase shared = next.object();
    boolean refersBack =
        before != null
            && before.sharesSentenceWith(clause)
            && before.object() != null
            && !clause.isNegated();
    if (shared != null && !shared.isPronoun() && lacksItsObject(clause) && !refersBack) {
      clause.setObject(shared);
      next.setObject(NounPhrase.of(Kind.IT, shared.words()));
    }
  }

  private static boolean lacksItsObject(Clause clause) {
    return clause.verb() != null
        && clause.object() == null
        && clause.places().isEmpty()
        && !clause.verbIs("sit|lie|stand|sleep|wake|go|come|wait|hurry|run|walk|head");
  }

  private void applyCorrections() {
    for (int at = 1; at < clauses.size(); at++) {
      Clause before = clauses.get(at - 1);
      Clause correction = clauses.get(at);
      if (!correction.has(Marker.RETRACT)) {
        continue;
      }
      if (restates(correction, before)) {
        before.retract();
      } else {
        correction.markAsUnclearCorrection();
      }
    }
  }

  /** A correction is accepted only if it plainly says the clause before it anew. */
  private static boolean restates(Clause correction, Clause before) {
    boolean hasSameVerb =
        before.verb() == null
            ? correction.verb() == null
            : correction.verbIs(before.verb().lemma());
    boolean saysSomething = correction.object() != null || correction.segment().verb() != null;
    boolean adds =
        correction.has(Marker.ALSO, Marker.FIRST, Marker.THEN, Marker.BEFORE, Marker.AND);
    return before.asks()
        && correction.asks()
        && hasSameVerb
        && saysSomething
        && !before.sharesItsVerb()
        && !adds;
  }

  private void fillBackwards() {
    for (int at = clauses.size() - 1; at > 0; at--) {
      Clause before = clauses.get(at - 1);
      Clause clause = clauses.get(at);
      shareBackwards(before, clause);
      if (clause.sharesItsVerb()) {
        clause.head().markShared();
      }
      if (clause.asks() || clause.isFollowedByAnAction()) {
        before.markFollowedByAnAction();
      }
    }
  }

  /**
   * In "turn the radio and the tv on", and in "plates and forks, two of each", the end speaks for
   * all.
   */
  private static void shareBackwards(Clause left, Clause right) {
    NounPhrase thing = left.object();
    if (thing == null || !left.sharesHeadWith(right)) {
      return;
    }
    if (left.particles().isEmpty()
        && !left.hasGoal()
        && left.sharesSentenceWith(right)
        && Objects.equals(left.verb(), right.verb())) {
      left.particles().addAll(right.particles());
    }
    NounPhrase last = right.object();
    if (last != null && last.quantity().is(Trait.EACH) && !thing.quantity().isSaid()) {
      left.setObject(thing.with(last.quantity()));
    }
  }
}
