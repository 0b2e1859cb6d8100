package wary.operations.scripts.reading.clauses;

import com.google.common.collect.Iterables;
import java.util.stream.Stream;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.Token.Form;
import wary.operations.scripts.english.words.WordNet;

/** Detects a remark that seems to ask for something, so that it is refused and not passed over. */
public final class MissedRequests {
  private MissedRequests() {}

  public static boolean soundsLikeARequest(Clause remark) {
    if (awaitsAnEvent(remark) || isForeignOrder(remark) || repeatsOrDistributes(remark)) {
      return true;
    }
    if (!remark.mentionsAThing()) {
      return false;
    }
    boolean isUnknownStep = isStepInASequence(remark) || countsThingsForAPlace(remark);
    return (isUnknownStep && !remark.isNegated()) || asksAboutItsObject(remark);
  }

  /** Detects "when the guests arrive". */
  private static boolean awaitsAnEvent(Clause clause) {
    Token action =
        clause.verb() != null
            ? clause.verb()
            : Iterables.getFirst(clause.segment().unaccounted(), null);
    return clause.has(Marker.AFTER)
        && !clause.has(Marker.LISTENER, Marker.BE, Marker.HAVE)
        && action != null
        && action.isPresentTense()
        && (clause.segment().hasSubject() || clause.object() != null);
  }

  /** Detects "Schalte das Radio ein". */
  private static boolean isForeignOrder(Clause clause) {
    boolean hasForeignWord =
        clause.segment().unaccounted().stream()
            .anyMatch(word -> word.marker() == Marker.WORD && !WordNet.get().isWord(word.text()));
    return hasForeignWord
        && clause.mentionsAThing()
        && !clause.segment().hasSubject()
        && !clause.has(Marker.BE, Marker.HAVE, Marker.BECAUSE);
  }

  /** Detects "until there are three" and "two apiece". */
  private static boolean repeatsOrDistributes(Clause clause) {
    return (clause.has(Marker.UNTIL) && clause.objectIs(Kind.ONE))
        || clause.segment().unknown().stream().anyMatch(word -> word.is("apiece"));
  }

  private static boolean isStepInASequence(Clause clause) {
    return clause.has(Marker.THEN, Marker.AFTER)
        && !clause.segment().hasSubject()
        && !clause.has(Marker.BE, Marker.HAVE)
        && !clause.segment().unknown().isEmpty();
  }

  /** Detects "it is two plates on the table". */
  private static boolean countsThingsForAPlace(Clause clause) {
    return clause.objectIs(NounPhrase::isPronoun)
        && !clause.places().isEmpty()
        && clause.segment().otherMentions().stream()
            .anyMatch(phrase -> phrase.quantity().count() > 0 && phrase.isConcrete());
  }

  /** A clause that is polite about a thing, excepts one or sends one somewhere is no small talk. */
  private static boolean asksAboutItsObject(Clause clause) {
    if (clause.object() == null
        || clause.isDismissed()
        || clause.has(Marker.BECAUSE, Marker.WHILE, Marker.PURPOSE, Marker.WITHOUT)) {
      return false;
    }
    if (clause.has(Marker.EXCEPT) || clause.isNegated()) {
      return clause.has(Marker.EXCEPT);
    }
    if (!clause.object().isConcrete()) {
      return runsIntoAnOrder(clause);
    }
    boolean isPolite = clause.has(Marker.ENSURE, Marker.PLEASE) && !clause.verbIs("see");
    return isPolite || sendsItsObject(clause);
  }

  /** A bare verb after "it is" begins an order, unless it can be an adjective. */
  private static boolean runsIntoAnOrder(Clause clause) {
    return clause.has(Marker.BE)
        && clause.hasVerbIn(Form.BASE)
        && !clause.segment().hasSubject()
        && !clause.verbIs("clean|open|dry|cool|warm");
  }

  private static boolean sendsItsObject(Clause clause) {
    Stream<Place> places = clause.places().stream().filter(place -> place.object().isConcrete());
    return clause.has(Marker.WANT)
        ? places.findAny().isPresent()
        : !clause.segment().hasSubject() && places.anyMatch(Place::isGoal);
  }
}
