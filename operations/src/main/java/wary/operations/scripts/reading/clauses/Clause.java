package wary.operations.scripts.reading.clauses;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.english.words.WordNet;
import wary.runtime.home.world.Property;

/**
 * A segment with its role in the request. It starts with the segment's own verb, object and places,
 * and later gains those that it shares with its neighbours.
 */
public final class Clause {
  /** What a clause does in a request. */
  public enum Role {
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

  private final Segment segment;
  private final String words;
  private final int sentence;
  private final List<Place> places;
  private final Set<String> particles;
  private Role role = Role.REMARK;
  private String doubt = "";
  private @Nullable Token verb;
  private @Nullable NounPhrase object;
  private Clause head = this;
  private boolean negated;
  private boolean isDismissed;
  private boolean isRetracted;
  private boolean continuesSubordinate;
  private boolean isNarrated;
  private boolean isShared;
  private boolean isFollowedByAnAction;

  Clause(Segment segment, String description, int sentence) {
    this.segment = segment;
    this.sentence = sentence;
    words = segment.span().textIn(description);
    verb = segment.verb();
    object = segment.object();
    places = new ArrayList<>(segment.places());
    particles = new LinkedHashSet<>(segment.particles());
    // "Besides closing the door" adds a task, where "besides the plate" leaves a thing out.
    boolean excepts = segment.has(Marker.EXCEPT) && !hasVerbIn(Form.PROGRESSIVE);
    negated = segment.has(Marker.NOT) != (excepts || segment.has(Marker.WITHOUT));
  }

  public Segment segment() {
    return segment;
  }

  public String words() {
    return words;
  }

  public int sentence() {
    return sentence;
  }

  public boolean sharesSentenceWith(Clause other) {
    return sentence == other.sentence;
  }

  public boolean has(Marker... any) {
    return segment.has(any);
  }

  public Role role() {
    return role;
  }

  public boolean is(Role other) {
    return role == other;
  }

  public boolean asks() {
    return role == Role.COMMAND || role == Role.NARRATION;
  }

  public void setRole(Role role) {
    this.role = role;
  }

  public void copyRoleOf(Clause other) {
    role = other.role;
    doubt = other.doubt;
  }

  /** Returns why the clause is unclear, if it is. */
  public String doubt() {
    return doubt;
  }

  public void markUnclear(String cause) {
    role = Role.UNCLEAR;
    doubt = cause;
  }

  public void markAsUnclearCorrection() {
    markUnclear("it takes back or changes another part");
  }

  public @Nullable Token verb() {
    return verb;
  }

  public void setVerb(@Nullable Token verb) {
    this.verb = verb;
  }

  public boolean verbIs(String lemmas) {
    return verb != null && verb.isFormOf(lemmas);
  }

  public boolean hasVerbIn(Form form) {
    return verb != null && verb.form() == form;
  }

  public boolean verbCanMove() {
    return verb != null && VerbLexicon.canMove(verb);
  }

  public @Nullable NounPhrase object() {
    return object;
  }

  public void setObject(@Nullable NounPhrase object) {
    this.object = object;
  }

  public boolean objectIs(Kind kind) {
    return object != null && object.is(kind);
  }

  public boolean objectIs(Predicate<NounPhrase> test) {
    return object != null && test.test(object);
  }

  public boolean objectCanHave(Property property) {
    return object != null && object.canHave(property);
  }

  /** Returns the places themselves, so that a later stage can change them. */
  public List<Place> places() {
    return places;
  }

  public boolean hasGoal() {
    return places.stream().anyMatch(Place::isGoal);
  }

  /** Returns the particles themselves, so that a later stage can add to them. */
  public Set<String> particles() {
    return particles;
  }

  public boolean saysOnOrOff() {
    return particles.contains("on") || particles.contains("off");
  }

  public boolean hasPlaceOrParticle() {
    return !places.isEmpty() || !particles.isEmpty();
  }

  /** Returns the first clause of those that share one verb. */
  public Clause head() {
    return head;
  }

  public void setHead(Clause head) {
    this.head = head;
  }

  public boolean sharesItsVerb() {
    return !head.equals(this);
  }

  public boolean sharesHeadWith(Clause other) {
    return head.equals(other.head);
  }

  /** Returns whether a later clause shares its verb. */
  public boolean isShared() {
    return isShared;
  }

  public void markShared() {
    isShared = true;
  }

  public boolean isNegated() {
    return negated;
  }

  public void setNegated(boolean negated) {
    this.negated = negated;
  }

  /** Returns whether it told of an action in a description that also gives orders. */
  public boolean isDismissed() {
    return isDismissed;
  }

  void dismiss() {
    role = Role.REMARK;
    isDismissed = true;
  }

  /** Returns whether a later clause takes it back. It still lends its verb and its destination. */
  public boolean isRetracted() {
    return isRetracted;
  }

  public void retract() {
    isRetracted = true;
  }

  /** Returns whether it goes on with a list that "after" or "until" began. */
  public boolean continuesSubordinate() {
    return continuesSubordinate;
  }

  void markAsContinuingSubordinate() {
    continuesSubordinate = true;
  }

  /** Returns whether someone tells of doing it, and does not order it. */
  public boolean isNarrated() {
    return isNarrated;
  }

  void markNarrated() {
    isNarrated = true;
  }

  public boolean isFollowedByAnAction() {
    return isFollowedByAnAction;
  }

  public void markFollowedByAnAction() {
    isFollowedByAnAction = true;
  }

  /** Returns whether it continues the clause before with no more than "and", "or" or a comma. */
  public boolean isCoordinated() {
    return has(Marker.AND, Marker.OR, Marker.COMMA) && !has(Marker.STOP) && !isSubordinate();
  }

  boolean isSubordinate() {
    return isTemporal() || has(Marker.WHILE, Marker.BECAUSE, Marker.IF);
  }

  boolean isTemporal() {
    return has(Marker.BEFORE, Marker.AFTER, Marker.UNTIL);
  }

  /** Returns whether its subject is the speaker or a third person, and so not the robot. */
  boolean hasOtherSubject() {
    return has(Marker.SPEAKER, Marker.THIRD_PERSON);
  }

  public boolean statesAWish() {
    return has(Marker.WANT, Marker.PLEASE, Marker.ENSURE);
  }

  public boolean mentionsAThing() {
    return segment.mentions().anyMatch(NounPhrase::isConcrete);
  }

  /** Whatever the verb of "she disappeared into the bathroom" means, it takes her there. */
  public boolean goesSomewhere() {
    boolean hasOnlyAnUnknownVerb =
        verb == null && segment.beginsWithUnknownVerb() && segment.unknown().size() == 1;
    if (!hasOnlyAnUnknownVerb || object != null || places.size() != 1 || !hasGoal()) {
      return false;
    }
    Token unknown = segment.unknown().get(0);
    NounPhrase goal = places.get(0).object();
    boolean tellsOfEntering = goal.isRoom() && unknown.form() != Form.BASE;
    return goal.is(Kind.NAMED)
        && (tellsOfEntering || WordNet.get().isVerbOfMotion(unknown.lemma()));
  }
}
