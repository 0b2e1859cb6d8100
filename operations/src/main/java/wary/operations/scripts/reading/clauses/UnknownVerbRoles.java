package wary.operations.scripts.reading.clauses;

import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.english.words.WordNet;
import wary.operations.scripts.reading.clauses.Clause.Role;

/**
 * Gives the role of a clause whose verb Wary lacks. An order such as "feed the dog" is unclear, and
 * small talk such as "I wonder why" is a remark.
 */
final class UnknownVerbRoles {
  private UnknownVerbRoles() {}

  static Role of(Clause clause, SubjectTracker subjects) {
    Token verb = clause.segment().unknown().get(0);
    if (clause.isNegated()
        || clause.has(Marker.PURPOSE)
        || (isMental(verb) && !clause.mentionsAThing())) {
      return Role.REMARK;
    }
    if (clause.has(Marker.PLEASE) || (clause.has(Marker.LISTENER) && clause.mentionsAThing())) {
      return Role.UNCLEAR;
    }
    if (tellsAStory(clause, verb)) {
      return clause.has(Marker.THEN) && !clause.segment().hasSubject()
          ? Role.UNCLEAR
          : Role.NARRATION;
    }
    boolean hasSubject = clause.segment().hasSubject() || subjects.isSharedBy(clause);
    boolean asks = hasSubject ? tellsOfAStep(clause, verb) : orders(clause, verb);
    return asks ? Role.UNCLEAR : Role.REMARK;
  }

  private static boolean tellsAStory(Clause clause, Token verb) {
    if (verb.form() == Form.PAST) {
      return !clause.has(Marker.BE, Marker.HAVE)
          && !isMental(verb)
          && (clause.mentionsAThing() || clause.has(Marker.THEN));
    }
    return verb.form() == Form.THIRD_PERSON
        && clause.has(Marker.THIRD_PERSON)
        && clause.mentionsAThing();
  }

  /** Detects "I iron the shirt". */
  private static boolean tellsOfAStep(Clause clause, Token verb) {
    return verb.isPresentTense()
        && !clause.has(Marker.MAY, Marker.WANT, Marker.HAVE)
        && !clause.isSubordinate()
        && !isMental(verb)
        && (clause.mentionsAThing() || clause.objectIs(NounPhrase::isPronoun));
  }

  /** Detects "iron the shirt" and "after ironing the shirt". */
  private static boolean orders(Clause clause, Token verb) {
    if (verb.form() == Form.PROGRESSIVE) {
      return clause.has(Marker.BEFORE, Marker.AFTER) && clause.mentionsAThing();
    }
    return verb.form() == Form.BASE && !clause.has(Marker.BE, Marker.MAY);
  }

  private static boolean isMental(Token verb) {
    return WordNet.get().isMentalVerb(verb.lemma());
  }
}
