package wary.operations.scripts.reading;
import java.util.ArrayList;
import java.util.function.Consumer;
import com.google.common.collect.Iterables;
import java.util.List;
import wary.operations.scripts.english.Marker;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.Token;
import wary.operations.scripts.english.WordNet;
import static java.util.Objects.requireNonNull;

/** Tells the clauses that ask for something from small talk, reasons and reports. */
final class ClauseClassifier {
  /** After these, the thing before the verb is what must move or stay: "the milk goes in the fridge". */
  private static final String DESTINING_VERBS = "go|belong|live|come|join|follow|stay|remain";

  private final List<Clause> clauses = new ArrayList<>();

  /** Whether the sentence so far has a subject, which a later verb in it then shares. */
  private boolean hasSubject;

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
        notes.accept("took \"" + clause.words + "\" for a remark, and not for a request");
      }
    }
    return classifier.clauses;
  }

  private void add(Clause clause) {
    boolean ownSubject = clause.has(Marker.SPEAKER, Marker.THIRD_PERSON);
    boolean continues = clause.isCoordinated() || (clause.has(Marker.THEN) && !clause.has(Marker.STOP));
    hasSubject = ownSubject || (hasSubject && continues && !clause.has(Marker.PLEASE));
    clause.role = role(clause);
    boolean wishes = clause.has(Marker.WANT, Marker.PLEASE, Marker.ENSURE);
    boolean followsOrder = clauses.isEmpty() || !Iterables.getLast(clauses).asks() || !hasSubject;
    hasOrder |= clause.role == Clause.Role.COMMAND && !clause.negated && (wishes || (!ownSubject && followsOrder));
    if (clause.has(Marker.DOUBT)) {
      clause.markUnclear("it takes back or changes another part");
    } else if (clause.role == Clause.Role.UNCLEAR) {
      clause.markUnclear("Wary knows no action for \"" + clause.segment.unknown().get(0).text() + '"');
    }
    clauses.add(clause);
  }

  private Clause.Role role(Clause clause) {
    if (clause.has(Marker.IF)) {
      return Clause.Role.PREMISE;
    }
    if (isReason(clause)) {
      return Clause.Role.REMARK;
    }
    Token verb = clause.verb;
    if (verb == null || (clause.segment.beginsWithUnknownVerb() && clause.segment.isLeadIn())) {
      return clause.segment.beginsWithUnknownVerb() ? ofUnknownVerb(clause) : ofVerbless(clause);
    }
    return clause.segment.objectComesFirst() ? ofThingAndVerb(clause, verb) : ofVerb(clause, verb);
  }

  /** A reason, or a time that someone else's action sets, asks for nothing. */
  private static boolean isReason(Clause clause) {
    boolean ofOthers = clause.has(Marker.SPEAKER, Marker.THIRD_PERSON, Marker.BE) && !clause.has(Marker.LISTENER);
    return !clause.has(Marker.PLEASE, Marker.COMMA, Marker.COLON) && clause.has(Marker.WHILE) && ofOthers
        || clause.has(Marker.BECAUSE) && !clause.has(Marker.PLEASE) && !(clause.has(Marker.WANT) && clause.object != null && !clause.places.isEmpty());
  }

  private Clause.Role ofVerb(Clause clause, Token verb) {
    boolean addressed = clause.has(Marker.PLEASE, Marker.ENSURE, Marker.LISTENER);
    if (clause.has(Marker.PURPOSE)) {
      return servesAPurpose() ? Iterables.getLast(clauses).role : Clause.Role.REMARK;
    }
    if (addressed || (clause.has(Marker.WANT) && !clause.has(Marker.INFINITIVE))) {
      return Clause.Role.COMMAND;
    }
    if (clause.has(Marker.SPEAKER, Marker.THIRD_PERSON)) {
      boolean plain = verb.form() == Token.Form.BASE && !clause.has(Marker.MAY, Marker.WANT, Marker.HAVE, Marker.BE, Marker.THIRD_PERSON) && !clause.isSubordinate();
      if (clause.negated || (verb.form() == Token.Form.PAST && verb.isFormOf("leave|keep"))) {
        return Clause.Role.REMARK;
      }
      // "I need to put the milk in the fridge" hands that job over.
      boolean handsOver = clause.has(Marker.WANT) && clause.object != null && !clause.places.isEmpty() && !clause.isSubordinate();
      return plain || handsOver ? Clause.Role.COMMAND : Clause.Role.NARRATION;
    }
    if (clause.has(Marker.BE) && !clause.has(Marker.WANT) && !(clause.negated && clause.object != null)) {
      return clause.isSubordinate() && clause.object != null ? Clause.Role.COMMAND : Clause.Role.REMARK;
    }
    if (hasSubject && !clauses.isEmpty() && verb.form() != Token.Form.BASE && !clause.isSubordinate()) {
      return Iterables.getLast(clauses).role == Clause.Role.COMMAND ? Clause.Role.COMMAND : Clause.Role.NARRATION;
    }
    return Clause.Role.COMMAND;
  }

  /** In "go to the fridge to get the milk" the purpose is a task. In "open the window to air the room" it is not. */
  private boolean servesAPurpose() {
    if (clauses.isEmpty() || !Iterables.getLast(clauses).asks()) {
      return false;
    }
    Clause before = Iterables.getLast(clauses);
    boolean takes = before.verbIs("get|grab|take|pick|fetch|collect|use") && before.places.stream().allMatch(place -> place.preposition().isSource());
    return takes || before.verbIs("go|walk|head|come|run|enter|find|locate|look|open|sit|lie|stand");
  }

  private static Clause.Role ofThingAndVerb(Clause clause, Token verb) {
    NounPhrase thing = requireNonNull(clause.object);
    boolean wished = clause.has(Marker.WANT, Marker.ENSURE, Marker.PLEASE) || (clause.has(Marker.HAVE) && !clause.has(Marker.BE) && clause.segment.beginsWithHave());
    if (thing.kind() == NounPhrase.Kind.ABSTRACT) {
      return Clause.Role.REMARK;
    }
    if (wished || isStateToWaitFor(clause)) {
      return clause.has(Marker.INFINITIVE) && clause.places.isEmpty() ? Clause.Role.REMARK : Clause.Role.COMMAND;
    }
    if (clause.has(Marker.HAVE) || clause.has(Marker.SPEAKER, Marker.THIRD_PERSON)) {
      return Clause.Role.REMARK;
    }
    if (clause.has(Marker.BE)) {
      return clause.has(Marker.MAY) && verb.form() == Token.Form.PAST ? Clause.Role.COMMAND : Clause.Role.REMARK;
    }
    if (verb.isFormOf(DESTINING_VERBS)) {
      boolean says = !clause.places.isEmpty() || !clause.particles.isEmpty() || clause.has(Marker.FIRST, Marker.LAST) || verb.isFormOf("join|follow|stay|remain");
      return says && verb.form() != Token.Form.PAST ? Clause.Role.COMMAND : Clause.Role.REMARK;
    }
    // Terse requests put the thing first, as in "fridge closed" or "two plates put on the table".
    boolean terse = verb.form() == Token.Form.BASE || verb.form() == Token.Form.PAST;
    return terse && !clause.has(Marker.MAY) && !verb.isFormOf("look|see") ? Clause.Role.COMMAND : Clause.Role.REMARK;
  }

  /** In "start the dishwasher once the mug is in it", the mug is to be put in first. */
  private static boolean isStateToWaitFor(Clause clause) {
    return clause.has(Marker.AFTER, Marker.UNTIL, Marker.BEFORE) && clause.object != null && clause.object.kind() != NounPhrase.Kind.ABSTRACT && !clause.has(Marker.SPEAKER, Marker.THIRD_PERSON);
  }

  private Clause.Role ofUnknownVerb(Clause clause) {
    Token verb = clause.segment.unknown().get(0);
    if (clause.negated || clause.has(Marker.PURPOSE) || WordNet.get().isMentalVerb(verb.lemma()) && !clause.mentionsAThing()) {
      return Clause.Role.REMARK;
    }
    if (clause.has(Marker.PLEASE) || (clause.has(Marker.LISTENER) && clause.mentionsAThing())) {
      return Clause.Role.UNCLEAR;
    }
    if (clause.segment.hasSubject() || hasSubject && verb.form() != Token.Form.BASE) {
      boolean present = verb.form() == Token.Form.BASE || verb.form() == Token.Form.THIRD_PERSON;
      boolean narrates = present && !clause.has(Marker.MAY, Marker.WANT, Marker.HAVE) && !clause.isSubordinate() && !WordNet.get().isMentalVerb(verb.lemma());
      return narrates && (clause.mentionsAThing() || (clause.object != null && clause.object.isPronoun())) ? Clause.Role.UNCLEAR : Clause.Role.REMARK;
    }
    boolean orders = verb.form() == Token.Form.BASE && !clause.has(Marker.BE, Marker.MAY);
    boolean mustBeDone = verb.form() == Token.Form.PROGRESSIVE && clause.has(Marker.BEFORE, Marker.AFTER) && clause.mentionsAThing();
    return orders || mustBeDone ? Clause.Role.UNCLEAR : Clause.Role.REMARK;
  }

  private static Clause.Role ofVerbless(Clause clause) {
    NounPhrase thing = clause.object;
    boolean says = !clause.places.isEmpty() || clause.saysOnOrOff() || clause.particles.contains("in") || clause.particles.contains("out");
    if (thing != null && thing.kind() == NounPhrase.Kind.ABSTRACT) {
      return clause.segment.hasSubject() || clause.has(Marker.BE, Marker.WANT, Marker.HAVE) || clause.isSubordinate() ? Clause.Role.REMARK : Clause.Role.FRAGMENT;
    }
    if (clause.has(Marker.WANT, Marker.ENSURE) && thing != null) {
      if (clause.segment.unaccounted().isEmpty()) {
        return says || clause.segment.unknown().isEmpty() ? Clause.Role.COMMAND : Clause.Role.REMARK;
      }
      return says || !thing.isPronoun() ? Clause.Role.COMMAND : Clause.Role.REMARK;
    }
    if (isStateToWaitFor(clause) && says && clause.segment.unaccounted().isEmpty()) {
      return Clause.Role.COMMAND;
    }
    if (clause.has(Marker.HAVE) && thing != null && !clause.has(Marker.BE) && !clause.has(Marker.SPEAKER, Marker.THIRD_PERSON) && !clause.segment.objectComesFirst()) {
      return Clause.Role.COMMAND;
    }
    boolean states = clause.has(Marker.BE, Marker.HAVE, Marker.SPEAKER, Marker.THIRD_PERSON) && !clause.has(Marker.FIRST, Marker.LAST, Marker.SAME);
    boolean empty = thing == null && !says;
    return states || empty ? Clause.Role.REMARK : Clause.Role.FRAGMENT;
  }
}
