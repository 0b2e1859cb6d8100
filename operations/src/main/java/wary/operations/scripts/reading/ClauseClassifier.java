package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.WordNet;
import wary.runtime.home.world.Property;

/** Tells the clauses that ask for something from small talk, reasons and reports. */
final class ClauseClassifier {
  /**
   * After these, the thing before the verb is what must move or stay: "the milk goes in the
   * fridge".
   */
  private static final String DESTINING_VERBS = "go|belong|live|come|join|follow|stay|remain";

  private final List<Clause> clauses = new ArrayList<>();

  /** The latest clause of the sentence with a subject, which a later verb may share. */
  private @Nullable Clause withSubject;

  private boolean hasOrder;

  private ClauseClassifier() {}

  static List<Clause> classify(List<Segment> segments, String description, Consumer<String> notes) {
    ClauseClassifier classifier = new ClauseClassifier();
    int sentence = 0;
    for (Segment segment : segments) {
      sentence += segment.has(Marker.STOP) ? 1 : 0;
      classifier.add(new Clause(segment, description, sentence));
    }
    for (Clause clause : classifier.clauses) {
      if (clause.role == Clause.Role.NARRATION && classifier.hasOrder) {
        clause.role = Clause.Role.REMARK;
        clause.isDismissed = true;
        notes.accept("took \"" + clause.words + "\" for a remark, and not for a request");
      } else if (clause.role == Clause.Role.NARRATION
          && clause.segment.beginsWithUnknownVerb()
          && clause.verb == null) {
        markUnknownVerb(clause);
      }
    }
    return classifier.clauses;
  }

  private void add(Clause clause) {
    boolean ownSubject = clause.has(Marker.SPEAKER, Marker.THIRD_PERSON);
    if (ownSubject || clause.has(Marker.STOP, Marker.PLEASE, Marker.LISTENER)) {
      withSubject = ownSubject ? clause : null;
    }
    Clause before = Iterables.getLast(clauses, null);
    clause.continuesSubordinate =
        before != null
            && clause.has(Marker.AND)
            && clause.isCoordinated()
            && before.role == Clause.Role.FRAGMENT
            && (before.has(Marker.AFTER, Marker.UNTIL, Marker.BEFORE)
                || before.continuesSubordinate);
    clause.role = role(clause);
    boolean wishes = clause.has(Marker.WANT, Marker.PLEASE, Marker.ENSURE);
    boolean goesOn =
        before != null
            && before.isNarrated
            && clause.verb != null
            && clause.verb.form() == Token.Form.PROGRESSIVE;
    clause.isNarrated =
        clause.role == Clause.Role.NARRATION
            || goesOn
            || (!wishes && (ownSubject || sharesSubject(clause)));
    hasOrder |=
        clause.role == Clause.Role.COMMAND
            && !clause.negated
            && !clause.isSubordinate()
            && (wishes
                || (!ownSubject
                    && !sharesSubject(clause)
                    && (clause.verb == null || clause.verb.form() != Token.Form.PAST)));
    if (clause.role == Clause.Role.COMMAND
        && clause.verb != null
        && !ownSubject
        && !sharesSubject(clause)) {
      withSubject = null;
    }
    if (clause.has(Marker.DOUBT)) {
      clause.markUnclear("it takes back or changes another part");
    } else if (clause.role == Clause.Role.UNCLEAR) {
      markUnknownVerb(clause);
    }
    clauses.add(clause);
  }

  private static void markUnknownVerb(Clause clause) {
    clause.markUnclear(
        "Wary knows no action for \"" + clause.segment.unknown().get(0).text() + '"');
  }

  /** A verb shares the subject before it if it has the same form as that subject's own verb. */
  private boolean sharesSubject(Clause clause) {
    Clause earlier = withSubject;
    Token verb =
        clause.verb != null ? clause.verb : Iterables.getFirst(clause.segment.unknown(), null);
    if (earlier == null || verb == null || earlier.equals(clause)) {
      return false;
    }
    Token first =
        earlier.verb != null ? earlier.verb : Iterables.getFirst(earlier.segment.unknown(), null);
    boolean sameInThePast =
        verb.is("put|shut|set|cut|read")
            && (clause.has(Marker.AND, Marker.THEN) || earlier.has(Marker.THIRD_PERSON))
            && first != null
            && first.form() == Token.Form.PAST;
    return verb.form() != Token.Form.BASE
        || sameInThePast
        || (first != null
            && first.form() == Token.Form.BASE
            && !earlier.negated
            && !earlier.isSubordinate()
            && earlier.asks()
            && (earlier.role == Clause.Role.COMMAND
                || clause.has(Marker.AND, Marker.THEN)
                || (earlier.verbIs("go|walk|find|head|enter|get|grab|take|pick")
                    && !earlier.has(Marker.BE))));
  }

  private Clause.Role role(Clause clause) {
    if (clause.has(Marker.IF) && !clause.has(Marker.PLEASE)) {
      return Clause.Role.PREMISE;
    }
    if (isReason(clause)) {
      return Clause.Role.REMARK;
    }
    if (clause.goesSomewhere()) {
      return Clause.Role.COMMAND;
    }
    Token verb = clause.verb;
    if (verb == null || (clause.segment.beginsWithUnknownVerb() && clause.segment.isLeadIn())) {
      return clause.segment.beginsWithUnknownVerb() ? ofUnknownVerb(clause) : ofVerbless(clause);
    }
    return clause.segment.objectComesFirst() ? ofThingAndVerb(clause, verb) : ofVerb(clause, verb);
  }

  /** A reason, or a time that someone else's action sets, asks for nothing. */
  private static boolean isReason(Clause clause) {
    boolean ofOthers =
        clause.has(Marker.SPEAKER, Marker.THIRD_PERSON, Marker.BE) && !clause.has(Marker.LISTENER);
    return (!clause.has(Marker.PLEASE, Marker.COMMA, Marker.COLON)
            && clause.has(Marker.WHILE)
            && ofOthers)
        || (clause.has(Marker.BECAUSE)
            && !clause.has(Marker.PLEASE)
            && !(clause.has(Marker.WANT)
                && clause.object != null
                && clause.object.isConcrete()
                && (!clause.places.isEmpty()
                    || (clause.segment.objectComesFirst()
                        && (clause.verb != null || clause.saysOnOrOff())))));
  }

  private Clause.Role ofVerb(Clause clause, Token verb) {
    boolean addressed = clause.has(Marker.PLEASE, Marker.ENSURE, Marker.LISTENER);
    if ((clause.has(Marker.MAY) && clause.has(Marker.NOT) && !addressed)
        || (clause.has(Marker.LISTENER)
            && verb.form() == Token.Form.PAST
            && !clause.isSubordinate()
            && !clause.has(Marker.PLEASE, Marker.WANT))
        || verb.isFormOf("see")) {
      return Clause.Role.REMARK;
    }
    if (clause.has(Marker.PURPOSE) && !clause.isSubordinate()) {
      return servesAPurpose() ? clauses.get(clauses.size() - 1).role : Clause.Role.REMARK;
    }
    if (addressed
        || (clause.has(Marker.WANT)
            && !clause.has(Marker.SPEAKER, Marker.THIRD_PERSON)
            && !clause.has(Marker.INFINITIVE))) {
      return Clause.Role.COMMAND;
    }
    if (clause.has(Marker.SPEAKER, Marker.THIRD_PERSON)) {
      boolean plain =
          verb.form() == Token.Form.BASE
              && !clause.has(Marker.MAY, Marker.WANT, Marker.HAVE, Marker.BE, Marker.THIRD_PERSON)
              && !clause.isSubordinate();
      if (clause.negated
          || verb.isFormOf("skip|see")
          || (verb.form() == Token.Form.PAST
              && verb.isFormOf("leave|keep")
              && (clause.places.isEmpty() || clause.has(Marker.SPEAKER, Marker.HAVE)))
          || (clause.has(Marker.BE) && verb.isFormOf("look|stare|watch|sit|lie"))) {
        return Clause.Role.REMARK;
      }
      // "I need to put the milk in the fridge" hands that job over.
      boolean handsOver =
          clause.has(Marker.WANT)
              && clause.object != null
              && !clause.places.isEmpty()
              && !clause.isSubordinate();
      return plain || handsOver ? Clause.Role.COMMAND : Clause.Role.NARRATION;
    }
    if (clause.has(Marker.BE)
        && !clause.has(Marker.WANT, Marker.FIRST, Marker.THEN)
        && !(clause.negated && clause.object != null)) {
      return clause.isSubordinate() && clause.object != null
          ? Clause.Role.COMMAND
          : Clause.Role.REMARK;
    }
    if (verb.isFormOf("let|keep|save|give")
        && clause.object != null
        && clause.object.kind() == NounPhrase.Kind.ABSTRACT
        && clause.places.isEmpty()) {
      // "Let some sun in" gives the reason for another clause.
      return Clause.Role.REMARK;
    }
    if (sharesSubject(clause) && !clause.isSubordinate()) {
      Clause.Role earlier = requireNonNull(withSubject).role;
      return earlier == Clause.Role.COMMAND
              || (verb.form() == Token.Form.THIRD_PERSON && earlier != Clause.Role.NARRATION)
          ? Clause.Role.COMMAND
          : Clause.Role.NARRATION;
    }
    Clause before = Iterables.getLast(clauses, null);
    boolean continuesList =
        before != null
            && before.role == Clause.Role.COMMAND
            && before.verb != null
            && before.verb.form() == verb.form();
    boolean aside =
        verb.form() == Token.Form.PROGRESSIVE
            && !continuesList
            && !clause.negated
            && !clause.isSubordinate()
            && !clause.has(
                Marker.FIRST, Marker.LAST, Marker.COLON, Marker.THEN, Marker.EXCEPT, Marker.AND);
    return aside ? Clause.Role.NARRATION : Clause.Role.COMMAND;
  }

  /**
   * In "go to the fridge to get the milk" the purpose is a task. In "open the window to air the
   * room" it is not.
   */
  private boolean servesAPurpose() {
    if (clauses.isEmpty() || !clauses.get(clauses.size() - 1).asks()) {
      return false;
    }
    Clause before = clauses.get(clauses.size() - 1);
    boolean takes =
        before.verbIs("get|grab|take|pick|fetch|collect|use")
            && before.places.stream().allMatch(place -> place.preposition().isSource());
    return takes
        || before.verbIs("go|walk|head|come|run|enter|find|locate|look|open|sit|lie|stand");
  }

  private static Clause.Role ofThingAndVerb(Clause clause, Token verb) {
    NounPhrase thing = requireNonNull(clause.object);
    boolean wished =
        clause.has(Marker.WANT, Marker.ENSURE, Marker.PLEASE)
            || (clause.segment.isUnder("get") && !clause.segment.hasSubject())
            || (clause.has(Marker.HAVE)
                && !clause.has(Marker.BE)
                && clause.segment.beginsWithHave());
    if (thing.kind() == NounPhrase.Kind.ABSTRACT) {
      return Clause.Role.REMARK;
    }
    if (wished || isStateToWaitFor(clause)) {
      return clause.has(Marker.INFINITIVE) && !clause.has(Marker.PLEASE) && clause.places.isEmpty()
          ? Clause.Role.REMARK
          : Clause.Role.COMMAND;
    }
    if (clause.has(Marker.HAVE) || clause.has(Marker.SPEAKER, Marker.THIRD_PERSON)) {
      return Clause.Role.REMARK;
    }
    if (clause.has(Marker.BE)) {
      return clause.has(Marker.MAY) && (verb.form() == Token.Form.PAST || verb.is("put|set|shut"))
          ? Clause.Role.COMMAND
          : Clause.Role.REMARK;
    }
    if (verb.isFormOf(DESTINING_VERBS)) {
      boolean says =
          !clause.places.isEmpty()
              || !clause.particles.isEmpty()
              || clause.has(Marker.FIRST, Marker.LAST)
              || verb.isFormOf("join|follow|stay|remain");
      boolean spoils =
          clause.particles.contains("off")
              && !thing.isPronoun()
              && !thing.canBe(each -> each.has(Property.HAS_SWITCH));
      return says && !spoils && verb.form() != Token.Form.PAST
          ? Clause.Role.COMMAND
          : Clause.Role.REMARK;
    }
    // Terse requests put the thing first, as in "fridge closed" or "two plates put on the table".
    boolean terse = verb.form() == Token.Form.BASE || verb.form() == Token.Form.PAST;
    return terse && !clause.has(Marker.MAY) && !verb.isFormOf("look|see")
        ? Clause.Role.COMMAND
        : Clause.Role.REMARK;
  }

  /** In "start the dishwasher once the mug is in it", the mug is to be put in first. */
  private static boolean isStateToWaitFor(Clause clause) {
    return (clause.has(Marker.AFTER, Marker.UNTIL, Marker.BEFORE) || clause.continuesSubordinate)
        && clause.object != null
        && clause.object.kind() != NounPhrase.Kind.ABSTRACT
        && !clause.has(Marker.SPEAKER, Marker.THIRD_PERSON);
  }

  private Clause.Role ofUnknownVerb(Clause clause) {
    Token verb = clause.segment.unknown().get(0);
    if (clause.negated
        || clause.has(Marker.PURPOSE)
        || (WordNet.get().isMentalVerb(verb.lemma()) && !clause.mentionsAThing())) {
      return Clause.Role.REMARK;
    }
    if (clause.has(Marker.PLEASE) || (clause.has(Marker.LISTENER) && clause.mentionsAThing())) {
      return Clause.Role.UNCLEAR;
    }
    if ((verb.form() == Token.Form.PAST
            && !clause.has(Marker.BE, Marker.HAVE)
            && !WordNet.get().isMentalVerb(verb.lemma())
            && (clause.mentionsAThing() || clause.has(Marker.THEN)))
        || (clause.has(Marker.THIRD_PERSON)
            && verb.form() == Token.Form.THIRD_PERSON
            && clause.mentionsAThing())) {
      return clause.has(Marker.THEN) && !clause.segment.hasSubject()
          ? Clause.Role.UNCLEAR
          : Clause.Role.NARRATION;
    }
    if (clause.segment.hasSubject() || sharesSubject(clause)) {
      boolean present = verb.form() == Token.Form.BASE || verb.form() == Token.Form.THIRD_PERSON;
      boolean narrates =
          present
              && !clause.has(Marker.MAY, Marker.WANT, Marker.HAVE)
              && !clause.isSubordinate()
              && !WordNet.get().isMentalVerb(verb.lemma());
      return narrates
              && (clause.mentionsAThing() || (clause.object != null && clause.object.isPronoun()))
          ? Clause.Role.UNCLEAR
          : Clause.Role.REMARK;
    }
    boolean orders = verb.form() == Token.Form.BASE && !clause.has(Marker.BE, Marker.MAY);
    boolean mustBeDone =
        verb.form() == Token.Form.PROGRESSIVE
            && clause.has(Marker.BEFORE, Marker.AFTER)
            && clause.mentionsAThing();
    return orders || mustBeDone ? Clause.Role.UNCLEAR : Clause.Role.REMARK;
  }

  private static Clause.Role ofVerbless(Clause clause) {
    NounPhrase thing = clause.object;
    boolean says =
        !clause.places.isEmpty()
            || clause.saysOnOrOff()
            || clause.particles.contains("in")
            || clause.particles.contains("out");
    if (thing != null && thing.kind() == NounPhrase.Kind.ABSTRACT) {
      return clause.segment.hasSubject()
              || clause.has(Marker.BE, Marker.WANT, Marker.HAVE)
              || clause.isSubordinate()
          ? Clause.Role.REMARK
          : Clause.Role.FRAGMENT;
    }
    if (clause.has(Marker.WANT, Marker.ENSURE)
        && thing != null
        && !(clause.has(Marker.SAME) && !says)) {
      if (clause.segment.unaccounted().isEmpty()) {
        return says || clause.segment.unknown().isEmpty()
            ? Clause.Role.COMMAND
            : Clause.Role.REMARK;
      }
      return says || !thing.isPronoun() ? Clause.Role.COMMAND : Clause.Role.REMARK;
    }
    if (isStateToWaitFor(clause) && says && clause.segment.unaccounted().isEmpty()) {
      return Clause.Role.COMMAND;
    }
    if (clause.has(Marker.HAVE)
        && thing != null
        && !clause.has(Marker.BE)
        && !clause.has(Marker.SPEAKER, Marker.THIRD_PERSON)
        && !clause.segment.objectComesFirst()) {
      return Clause.Role.COMMAND;
    }
    if (thing == null
        && clause.has(Marker.LISTENER)
        && !clause.has(Marker.BE)
        && clause.places.size() == 1) {
      clause.verb = Token.of("go", clause.segment.span());
      return Clause.Role.COMMAND;
    }
    boolean states =
        clause.has(Marker.BE, Marker.HAVE, Marker.SPEAKER, Marker.THIRD_PERSON)
            && !(clause.has(Marker.PLEASE) && says)
            && !clause.has(Marker.FIRST, Marker.LAST, Marker.SAME);
    boolean empty = thing == null && !says;
    return states || empty ? Clause.Role.REMARK : Clause.Role.FRAGMENT;
  }
}
