package wary.operations.scripts.reading.clauses;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.reading.clauses.Clause.Role;

/** Follows a subject through its sentence: in "she got up and left", she also does the leaving. */
final class SubjectTracker {
  private @Nullable Clause withSubject;

  void begin(Clause clause) {
    if (clause.hasOtherSubject()) {
      withSubject = clause;
    } else if (clause.has(Marker.STOP, Marker.PLEASE, Marker.LISTENER)) {
      forget();
    }
  }

  void forget() {
    withSubject = null;
  }

  /** Returns the role of the clause whose subject is shared. */
  Role role() {
    return requireNonNull(withSubject).role();
  }

  /** A verb shares the subject before it if it has the same form as that subject's own verb. */
  boolean isSharedBy(Clause clause) {
    Clause earlier = withSubject;
    Token verb = verbOrUnknownWord(clause);
    if (earlier == null || verb == null || earlier.equals(clause)) {
      return false;
    }
    if (verb.form() != Form.BASE) {
      return true;
    }
    Token first = verbOrUnknownWord(earlier);
    if (first == null) {
      return false;
    }
    if (first.form() == Form.PAST) {
      boolean isSpeltLikeItsPast = verb.is("put|shut|set|cut|read");
      return isSpeltLikeItsPast
          && (clause.has(Marker.AND, Marker.THEN) || earlier.has(Marker.THIRD_PERSON));
    }
    return first.form() == Form.BASE && continuesInThePresent(earlier, clause);
  }

  /** Detects "I walk to the desk, sit down", whose second verb could also be an imperative. */
  private static boolean continuesInThePresent(Clause earlier, Clause clause) {
    if (earlier.isNegated() || earlier.isSubordinate() || !earlier.asks()) {
      return false;
    }
    boolean preparesAStep =
        earlier.verbIs("go|walk|find|head|enter|get|grab|take|pick") && !earlier.has(Marker.BE);
    return earlier.is(Role.COMMAND) || clause.has(Marker.AND, Marker.THEN) || preparesAStep;
  }

  private static @Nullable Token verbOrUnknownWord(Clause clause) {
    return clause.verb() != null
        ? clause.verb()
        : Iterables.getFirst(clause.segment().unknown(), null);
  }
}
