package wary.operations.scripts.reading.clauses;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.words.Marker;

/** Puts clauses in the order in which they are to be done. */
public final class ClauseOrder {
  private ClauseOrder() {}

  /** Returns whether the author said in which order to do things, and did not just list them. */
  public static boolean isStated(List<Clause> clauses) {
    return clauses.stream()
        .filter(Clause::asks)
        .anyMatch(clause -> clause.segment().position() > 0 || hasWordOfOrder(clause));
  }

  private static boolean hasWordOfOrder(Clause clause) {
    return clause.isTemporal()
        || clause.has(Marker.THEN, Marker.FIRST, Marker.LAST, Marker.EARLIER);
  }

  /** Also turns "don't start it until the mug is in" into a request to start it afterwards. */
  public static List<Clause> inTime(List<Clause> clauses) {
    List<List<Clause>> runs = runs(clauses);
    List<List<Clause>> ordered = new ArrayList<>();
    for (int at = 0; at < runs.size(); at++) {
      List<Clause> run = runs.get(at);
      Clause first = run.get(0);
      List<Clause> previous = at > 0 ? runs.get(at - 1) : List.of();
      Clause next = at + 1 < runs.size() ? runs.get(at + 1).get(0) : null;
      boolean followsMain = !previous.isEmpty() && !opensItsSentence(first, previous, next);
      if (first.has(Marker.BEFORE) && !followsMain && next != null) {
        ordered.add(runs.get(++at));
        ordered.add(run);
      } else if (!previous.isEmpty() && comesBefore(run, previous, followsMain)) {
        if (waits(previous, run)) {
          previous.forEach(clause -> clause.setNegated(false));
        }
        ordered.add(ordered.indexOf(previous), run);
      } else {
        ordered.add(run);
      }
    }
    // The sort is stable, so it moves only what is said to come first or last.
    ordered.sort(Comparator.comparingInt(ClauseOrder::rank));
    return ordered.stream().flatMap(List::stream).toList();
  }

  private static boolean comesBefore(List<Clause> run, List<Clause> previous, boolean followsMain) {
    Clause first = run.get(0);
    boolean isAwaited = first.has(Marker.AFTER, Marker.UNTIL) || waits(previous, run);
    boolean saysButFirst =
        first.has(Marker.FIRST) && first.has(Marker.BUT) && !first.has(Marker.STOP);
    return (followsMain && isAwaited) || saysButFirst || first.has(Marker.EARLIER);
  }

  private static boolean waits(List<Clause> main, List<Clause> subordinate) {
    return main.get(0).isNegated()
        && subordinate.get(0).has(Marker.UNTIL, Marker.BEFORE)
        && subordinate.stream().anyMatch(Clause::asks);
  }

  private static boolean opensItsSentence(
      Clause first, List<Clause> previous, @Nullable Clause next) {
    if (next == null || !next.sharesSentenceWith(first)) {
      return false;
    }
    boolean mainPrecedes =
        previous.get(0).sharesSentenceWith(first) && previous.stream().anyMatch(Clause::asks);
    boolean beginsAnew =
        first.has(Marker.AND, Marker.THEN, Marker.BUT) && !next.has(Marker.THEN, Marker.AND);
    return !mainPrecedes || beginsAnew;
  }

  private static int rank(List<Clause> run) {
    if (run.stream().anyMatch(clause -> clause.has(Marker.FIRST) && !clause.has(Marker.BUT))) {
      return -1;
    }
    return run.stream().anyMatch(clause -> clause.has(Marker.LAST)) ? 1 : 0;
  }

  /** Groups the clauses that "and" joins, since a word such as "after" applies to all of them. */
  private static List<List<Clause>> runs(List<Clause> clauses) {
    List<List<Clause>> runs = new ArrayList<>();
    for (Clause clause : clauses) {
      List<Clause> last = Iterables.getLast(runs, null);
      if (last != null && continues(last, clause)) {
        last.add(clause);
      } else {
        runs.add(new ArrayList<>(List.of(clause)));
      }
    }
    return runs;
  }

  private static boolean continues(List<Clause> run, Clause clause) {
    if (clause.has(Marker.STOP) || hasWordOfOrder(clause)) {
      return false;
    }
    return !run.get(0).isTemporal()
        || clause.has(Marker.AND, Marker.OR, Marker.PURPOSE)
        || (clause.sharesItsVerb() && clause.places().isEmpty());
  }
}
