package wary.operations.scripts.reading.clauses;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.reading.clauses.Clause.Role;

/** Tells the clauses that ask for something from small talk, reasons and reports. */
public final class ClauseClassifier {
  private final List<Clause> clauses = new ArrayList<>();
  private final SubjectTracker subjects = new SubjectTracker();
  private boolean hasOrder;

  private ClauseClassifier() {}

  public static List<Clause> classify(
      List<Segment> segments, String description, Consumer<String> notes) {
    ClauseClassifier classifier = new ClauseClassifier();
    int sentence = 0;
    for (Segment segment : segments) {
      sentence += segment.has(Marker.STOP) ? 1 : 0;
      classifier.add(new Clause(segment, description, sentence));
    }
    classifier.settleNarration(notes);
    return classifier.clauses;
  }

  private void add(Clause clause) {
    Clause before = Iterables.getLast(clauses, null);
    subjects.begin(clause);
    if (before != null && continuesSubordinate(before, clause)) {
      clause.markAsContinuingSubordinate();
    }
    clause.setRole(role(clause, before));

    boolean isToldOfAnother = clause.hasOtherSubject() || subjects.isSharedBy(clause);
    boolean goesOnNarrating =
        before != null && before.isNarrated() && clause.hasVerbIn(Form.PROGRESSIVE);
    if (clause.is(Role.NARRATION)
        || goesOnNarrating
        || (isToldOfAnother && !clause.statesAWish())) {
      clause.markNarrated();
    }
    if (clause.is(Role.COMMAND)) {
      boolean isImperative = !isToldOfAnother && !clause.hasVerbIn(Form.PAST);
      hasOrder |=
          !clause.isNegated() && !clause.isSubordinate() && (clause.statesAWish() || isImperative);
      if (clause.verb() != null && !isToldOfAnother) {
        subjects.forget();
      }
    }

    if (clause.has(Marker.DOUBT)) {
      clause.markAsUnclearCorrection();
    } else if (clause.is(Role.UNCLEAR)) {
      markUnknownVerb(clause);
    }
    clauses.add(clause);
  }

  /** Detects the second part of "once the mug and the plate are in". */
  private static boolean continuesSubordinate(Clause before, Clause clause) {
    return clause.has(Marker.AND)
        && clause.isCoordinated()
        && before.is(Role.FRAGMENT)
        && (before.isTemporal() || before.continuesSubordinate());
  }

  private Role role(Clause clause, @Nullable Clause before) {
    if (clause.has(Marker.IF) && !clause.has(Marker.PLEASE)) {
      return Role.PREMISE;
    }
    if (isBackground(clause) || isReason(clause)) {
      return Role.REMARK;
    }
    if (clause.goesSomewhere()) {
      return Role.COMMAND;
    }
    Token verb = clause.verb();
    if (clause.segment().beginsWithUnknownVerb() && (verb == null || clause.segment().isLeadIn())) {
      return UnknownVerbRoles.of(clause, subjects);
    }
    if (verb == null) {
      return ThingFirstRoles.withoutVerb(clause);
    }
    return clause.segment().objectComesFirst()
        ? ThingFirstRoles.withVerb(clause, verb)
        : VerbFirstRoles.of(clause, verb, before, subjects);
  }

  /** "While I cook" only says what someone else does meanwhile. */
  private static boolean isBackground(Clause clause) {
    return clause.has(Marker.WHILE)
        && clause.has(Marker.SPEAKER, Marker.THIRD_PERSON, Marker.BE)
        && !clause.has(Marker.LISTENER, Marker.PLEASE, Marker.COMMA, Marker.COLON);
  }

  /** A reason asks for nothing, unless it is like "because I need the milk on the table". */
  private static boolean isReason(Clause clause) {
    boolean namesAState =
        clause.segment().objectComesFirst() && (clause.verb() != null || clause.saysOnOrOff());
    boolean wishesForAnEnd =
        clause.has(Marker.WANT)
            && clause.objectIs(NounPhrase::isConcrete)
            && (!clause.places().isEmpty() || namesAState);
    return clause.has(Marker.BECAUSE) && !clause.has(Marker.PLEASE) && !wishesForAnEnd;
  }

  /** Narration counts as a request only in a description that gives no order. */
  private void settleNarration(Consumer<String> notes) {
    for (Clause clause : clauses) {
      if (!clause.is(Role.NARRATION)) {
        continue;
      }
      if (hasOrder) {
        clause.dismiss();
        notes.accept("took \"" + clause.words() + "\" for a remark, and not for a request");
      } else if (clause.segment().beginsWithUnknownVerb() && clause.verb() == null) {
        markUnknownVerb(clause);
      }
    }
  }

  private static void markUnknownVerb(Clause clause) {
    clause.markUnclear(
        "Wary knows no action for \"" + clause.segment().unknown().get(0).text() + '"');
  }
}
