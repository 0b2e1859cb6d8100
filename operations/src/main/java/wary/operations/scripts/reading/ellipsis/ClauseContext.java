package wary.operations.scripts.reading.ellipsis;

import com.google.common.collect.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.reading.clauses.Clause;

/** One clause of a description, with the clauses around it. */
record ClauseContext(List<Clause> clauses, int at) {
  Clause clause() {
    return clauses.get(at);
  }

  @Nullable Clause before() {
    return at > 0 ? clauses.get(at - 1) : null;
  }

  @Nullable Clause next() {
    return at + 1 < clauses.size() ? clauses.get(at + 1) : null;
  }

  /** Returns the earlier clauses, the nearest first. */
  List<Clause> earlier() {
    return Lists.reverse(clauses.subList(0, at));
  }

  List<Clause> later() {
    return clauses.subList(at + 1, clauses.size());
  }

  /** Returns whether the clause is in a list that has "and" or "or" here or further on. */
  boolean listGoesOn() {
    return clauses.stream()
        .skip(at)
        .takeWhile(Clause::isCoordinated)
        .anyMatch(each -> each.has(Marker.AND, Marker.OR));
  }
}
