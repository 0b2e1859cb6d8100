package wary.operations.scripts.reading;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import wary.operations.scripts.english.Marker;
import wary.operations.scripts.english.NounPhrase;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Segment;
import java.util.Set;
import wary.operations.scripts.english.Token;

/** A segment with its role in the request, and with the words that it shares with its neighbours. */
final class Clause {
  /** What a clause does in a request. */
  enum Role {
    COMMAND,
    /** It tells of an action, and asks for it only if the description gives no orders. */
    NARRATION,
    /** It has no verb of its own, and may continue a neighbour. */
    FRAGMENT,
    /** It asks for nothing, though later words may refer to its things. */
    REMARK,
    /** It sums up the clauses after it, as "set the table:" does. */
    HEADING,
    /** It is an "if" that the rest of its sentence depends on. */
    PREMISE,
    UNCLEAR
  }

  final Segment segment;
  final String words;
  final int sentence;
  final List<Place> places;
  final Set<String> particles;
  Role role = Role.REMARK;
  boolean negated;
  @Nullable Token verb;
  @Nullable NounPhrase object;

  /** The first clause of those that share one verb. */
  Clause head = this;

  /** Why the clause is unclear, if it is. */
  String doubt = "";

  Clause(Segment segment, String description, int sentence) {
    this.segment = segment;
    this.sentence = sentence;
    words = segment.span().textIn(description);
    verb = segment.verb();
    object = segment.object();
    places = new ArrayList<>(segment.places());
    particles = new LinkedHashSet<>(segment.particles());
    negated = segment.has(Marker.NOT) != segment.has(Marker.EXCEPT, Marker.WITHOUT);
  }

  boolean has(Marker... any) {
    return segment.has(any);
  }

  boolean verbIs(String lemmas) {
    return verb != null && verb.isFormOf(lemmas);
  }

  boolean asks() {
    return role == Role.COMMAND || role == Role.NARRATION;
  }

  boolean sharesItsVerb() {
    return !head.equals(this);
  }

  boolean saysOnOrOff() {
    return particles.contains("on") || particles.contains("off");
  }

  /** Returns whether it continues the clause before with no more than "and", "or" or a comma. */
  boolean isCoordinated() {
    return has(Marker.AND, Marker.OR, Marker.COMMA) && !has(Marker.STOP) && !isSubordinate();
  }

  boolean isSubordinate() {
    return has(Marker.BEFORE, Marker.AFTER, Marker.UNTIL, Marker.WHILE, Marker.BECAUSE, Marker.IF);
  }

  boolean mentionsAThing() {
    return segment.mentions().anyMatch(NounPhrase::isConcrete);
  }

  void markUnclear(String cause) {
    role = Role.UNCLEAR;
    doubt = cause;
  }
}
