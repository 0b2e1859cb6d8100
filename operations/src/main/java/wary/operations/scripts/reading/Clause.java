package wary.operations.scripts.reading;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.WordNet;

/**
 * A segment with its role in the request, and with the words that it shares with its neighbours.
 */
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

  /** Whether it told of an action in a description that also gives orders. */
  boolean isDismissed;

  /** Whether a later clause takes it back. It still lends its verb and its destination. */
  boolean isRetracted;

  /** Whether it goes on with a list that "after" or "until" began. */
  boolean continuesSubordinate;

  /** Whether someone tells of doing it, and does not order it. */
  boolean isNarrated;

  /** Whether a later clause shares its verb. */
  boolean isShared;

  /** Whether a later clause asks for something. */
  boolean isFollowedByAnAction;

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
    // "Besides closing the door" adds a task, where "besides the plate" leaves a thing out.
    boolean excepts =
        segment.has(Marker.EXCEPT) && (verb == null || verb.form() != Token.Form.PROGRESSIVE);
    negated = segment.has(Marker.NOT) != (excepts || segment.has(Marker.WITHOUT));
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

  /** A clause that is polite about a thing, excepts one or sends one somewhere is no small talk. */
  boolean soundsLikeARequest() {
    long foreign =
        segment.unaccounted().stream()
            .filter(word -> !WordNet.get().isWord(word.text()) && word.marker() == Marker.WORD)
            .count();
    Token action = verb != null ? verb : Iterables.getFirst(segment.unaccounted(), null);
    boolean awaited =
        has(Marker.AFTER)
            && !has(Marker.LISTENER, Marker.BE, Marker.HAVE)
            && action != null
            && (action.form() == Token.Form.BASE || action.form() == Token.Form.THIRD_PERSON)
            && (segment.hasSubject() || object != null);
    if (awaited
        || (foreign > 0
            && mentionsAThing()
            && !segment.hasSubject()
            && !has(Marker.BE, Marker.HAVE, Marker.BECAUSE))) {
      return true;
    }
    boolean counts =
        segment.otherMentions().stream()
                .anyMatch(phrase -> phrase.quantity().count() > 0 && phrase.isConcrete())
            && object != null
            && object.isPronoun()
            && !places.isEmpty();
    if ((has(Marker.UNTIL) && object != null && object.kind() == NounPhrase.Kind.ONE)
        || segment.unknown().stream().anyMatch(word -> word.is("apiece"))) {
      return true;
    }
    boolean isAStep =
        has(Marker.THEN, Marker.AFTER)
            && !segment.hasSubject()
            && !has(Marker.BE, Marker.HAVE)
            && !segment.unknown().isEmpty();
    if ((isAStep || counts) && mentionsAThing() && !negated) {
      return true;
    }
    if (object == null
        || !mentionsAThing()
        || isDismissed
        || has(Marker.BECAUSE, Marker.WHILE, Marker.PURPOSE, Marker.WITHOUT)) {
      return false;
    }
    if (has(Marker.EXCEPT) || negated) {
      return has(Marker.EXCEPT);
    }
    if (verb != null
        && verb.form() == Token.Form.BASE
        && !segment.hasSubject()
        && has(Marker.BE)
        && !object.isConcrete()
        && !verbIs("clean|open|dry|cool|warm")) {
      return true;
    }
    boolean sends =
        places.stream()
            .anyMatch(
                place ->
                    place.object().isConcrete()
                        && (place.preposition().isGoal() || has(Marker.WANT)));
    return object.isConcrete()
        && ((has(Marker.ENSURE, Marker.PLEASE) && !verbIs("see"))
            || (sends && (has(Marker.WANT) || !segment.hasSubject())));
  }

  /** Whatever the verb of "she disappeared into the bathroom" means, it takes her there. */
  boolean goesSomewhere() {
    return verb == null
        && object == null
        && segment.beginsWithUnknownVerb()
        && segment.unknown().size() == 1
        && places.size() == 1
        && places.get(0).preposition().isGoal()
        && places.get(0).object().kind() == NounPhrase.Kind.NAMED
        && (WordNet.get().isVerbOfMotion(segment.unknown().get(0).lemma())
            || (places.get(0).object().isRoom()
                && segment.unknown().get(0).form() != Token.Form.BASE));
  }

  void markUnclear(String cause) {
    role = Role.UNCLEAR;
    doubt = cause;
  }
}
