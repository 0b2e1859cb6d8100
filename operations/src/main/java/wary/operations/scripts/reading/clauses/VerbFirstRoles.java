package wary.operations.scripts.reading.clauses;

import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.reading.clauses.Clause.Role;

/** Gives the role of a clause whose verb comes before its thing, such as "open the fridge". */
final class VerbFirstRoles {
  private VerbFirstRoles() {}

  static Role of(Clause clause, Token verb, @Nullable Clause before, SubjectTracker subjects) {
    boolean isAddressed = clause.has(Marker.PLEASE, Marker.ENSURE, Marker.LISTENER);
    boolean tellsOfInability = clause.has(Marker.MAY) && clause.has(Marker.NOT) && !isAddressed;
    if (tellsOfInability || tellsWhatTheListenerDid(clause) || verb.isFormOf("see")) {
      return Role.REMARK;
    }
    if (clause.has(Marker.PURPOSE) && !clause.isSubordinate()) {
      return before != null && preparesForAPurpose(before) ? before.role() : Role.REMARK;
    }
    boolean statesANeed =
        clause.has(Marker.WANT) && !clause.hasOtherSubject() && !clause.has(Marker.INFINITIVE);
    if (isAddressed || statesANeed) {
      return Role.COMMAND;
    }
    if (clause.hasOtherSubject()) {
      return withOtherSubject(clause);
    }
    if (describesAState(clause)) {
      return clause.isSubordinate() && clause.object() != null ? Role.COMMAND : Role.REMARK;
    }
    if (verb.isFormOf("let|keep|save|give")
        && clause.objectIs(Kind.ABSTRACT)
        && clause.places().isEmpty()) {
      // "Let some sun in" gives the reason for another clause.
      return Role.REMARK;
    }
    if (subjects.isSharedBy(clause) && !clause.isSubordinate()) {
      return withSharedSubject(verb, subjects.role());
    }
    return isAside(clause, before) ? Role.NARRATION : Role.COMMAND;
  }

  private static boolean tellsWhatTheListenerDid(Clause clause) {
    return clause.has(Marker.LISTENER)
        && clause.hasVerbIn(Form.PAST)
        && !clause.isSubordinate()
        && !clause.has(Marker.PLEASE, Marker.WANT);
  }

  /**
   * In "go to the fridge to get the milk" the purpose is a task. In "turn on the fan to air the
   * room" it is not.
   */
  private static boolean preparesForAPurpose(Clause before) {
    boolean takes =
        before.verbIs("get|grab|take|pick|fetch|collect|use")
            && before.places().stream().allMatch(Place::isSource);
    boolean approaches =
        before.verbIs("go|walk|head|come|run|enter|find|locate|look|open|sit|lie|stand");
    return before.asks() && (takes || approaches);
  }

  private static Role withOtherSubject(Clause clause) {
    boolean tellsHowItWasLeft =
        clause.hasVerbIn(Form.PAST)
            && clause.verbIs("leave|keep")
            && (clause.places().isEmpty() || clause.has(Marker.SPEAKER, Marker.HAVE));
    boolean tellsOfAPastime = clause.has(Marker.BE) && clause.verbIs("look|stare|watch|sit|lie");
    if (clause.isNegated() || clause.verbIs("skip") || tellsHowItWasLeft || tellsOfAPastime) {
      return Role.REMARK;
    }
    boolean isPlainPresent =
        clause.hasVerbIn(Form.BASE)
            && !clause.has(Marker.MAY, Marker.WANT, Marker.HAVE, Marker.BE, Marker.THIRD_PERSON);
    // "I need to put the milk in the fridge" hands that job over.
    boolean handsOver =
        clause.has(Marker.WANT) && clause.object() != null && !clause.places().isEmpty();
    return (isPlainPresent || handsOver) && !clause.isSubordinate() ? Role.COMMAND : Role.NARRATION;
  }

  private static boolean describesAState(Clause clause) {
    boolean forbids = clause.isNegated() && clause.object() != null;
    return clause.has(Marker.BE) && !clause.has(Marker.WANT, Marker.FIRST, Marker.THEN) && !forbids;
  }

  private static Role withSharedSubject(Token verb, Role earlier) {
    boolean tellsOfAStep = verb.form() == Form.THIRD_PERSON && earlier != Role.NARRATION;
    return earlier == Role.COMMAND || tellsOfAStep ? Role.COMMAND : Role.NARRATION;
  }

  /** Detects a loose participle, as in "making dinner, turn on the stove". */
  private static boolean isAside(Clause clause, @Nullable Clause before) {
    boolean continuesList =
        before != null && before.is(Role.COMMAND) && before.hasVerbIn(Form.PROGRESSIVE);
    return clause.hasVerbIn(Form.PROGRESSIVE)
        && !continuesList
        && !clause.isNegated()
        && !clause.isSubordinate()
        && !clause.has(
            Marker.FIRST, Marker.LAST, Marker.COLON, Marker.THEN, Marker.EXCEPT, Marker.AND);
  }
}
