package wary.operations.scripts.reading.ellipsis;

import java.util.List;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;
import wary.operations.scripts.reading.referents.Affordances;

/**
 * Detects "set the table:", "bring these things:" and "the fridge needs", which later clauses spell
 * out.
 */
final class Headings {
  private static final String SUMMARISING_VERBS =
      "prepare|make|set|lay|get|arrange|tidy|help|clear|serve|organize|organise|ready|start|stock"
          + "|restock|load|fill|clean";
  private static final String FILLING_VERBS =
      "set|lay|prepare|arrange|load|fill|stock|restock|pack|ready";
  private static final String MEAL =
      "(?i).*\\b(breakfast|lunch|dinner|supper|meal|snacks?|tea|party|picnic|dessert)";

  private final Clause clause;
  private final Clause next;
  private final List<Clause> later;

  private Headings(Clause clause, List<Clause> later) {
    this.clause = clause;
    this.later = later;
    next = later.get(0);
  }

  static boolean isHeading(ClauseContext context) {
    Clause clause = context.clause();
    boolean canBeOne =
        !clause.isNegated()
            && !clause.has(Marker.DOUBT)
            && !clause.is(Role.REMARK)
            && !clause.is(Role.PREMISE);
    return canBeOne && context.next() != null && new Headings(clause, context.later()).isSpeltOut();
  }

  /** Detects "the following", "these" and "two things", which stand for a list to come. */
  static boolean isPlaceholder(NounPhrase phrase) {
    return phrase.is(Kind.FOLLOWING)
        || (phrase.isPronoun() && phrase.words().matches("(?i)(these|this|those)\\b.*"))
        || (phrase.is(Kind.ANYTHING) && !phrase.words().matches("(?i)(every|what|any|all).*"));
  }

  private boolean isSpeltOut() {
    NounPhrase object = clause.object();
    if (clause.is(Role.UNCLEAR)) {
      return colonFollows();
    }
    if (object == null) {
      boolean awaitsThings = clause.places().isEmpty() ? clause.asks() : namesADestination();
      return awaitsThings && listFollows() && (colonFollows() || !next.has(Marker.THEN));
    }
    if (isPlaceholder(object)) {
      return listFollows()
          || (colonFollows() && object.places().isEmpty() && clause.places().isEmpty());
    }
    boolean namesAHolder = object.isFurniture() && !clause.saysOnOrOff();
    return namesAHolder ? announcesContents() : announcesDetails(object);
  }

  private boolean listFollows() {
    return next.is(Role.FRAGMENT) && next.objectIs(Kind.NAMED);
  }

  private boolean colonFollows() {
    return next.has(Marker.COLON) && canAsk(next);
  }

  private static boolean canAsk(Clause clause) {
    return clause.asks() || clause.is(Role.FRAGMENT);
  }

  private boolean summarises() {
    return clause.verbIs(SUMMARISING_VERBS)
        && !clause.saysOnOrOff()
        && !next.has(Marker.THEN)
        && later.stream().anyMatch(Headings::canAsk);
  }

  /** Detects "put in the fridge: milk, juice". */
  private boolean namesADestination() {
    boolean movesThings =
        clause.verb() == null
            ? clause.has(Marker.STOP)
            : clause.verbCanMove() && !clause.verbIs("go|walk|run|come|sit|stand|stay");
    return movesThings
        && clause.places().stream()
            .map(Place::object)
            .anyMatch(place -> place.isPronoun() || place.canBe(Affordances::canHold));
  }

  /** Detects "load the dishwasher with two plates". */
  private boolean announcesContents() {
    boolean receives =
        clause.verb() == null
            || clause.verbIs(FILLING_VERBS)
            || (colonFollows() && clause.verbCanMove() && !clause.verbIs("clear"));
    if (summarises()) {
      return receives || colonFollows();
    }
    boolean contentsFollow =
        listFollows() && !next.objectIs(NounPhrase::isFurniture) && !next.saysOnOrOff();
    boolean standsAlone = clause.asks() || clause.has(Marker.STOP) || colonFollows();
    return receives && contentsFollow && standsAlone;
  }

  /** Detects "tidy the bedroom: ..." and "make breakfast, ...". */
  private boolean announcesDetails(NounPhrase object) {
    boolean isActivity = object.is(Kind.ABSTRACT) || object.words().matches(MEAL);
    boolean isVague =
        isActivity || object.isRoom() || (object.isCategory() && !object.quantity().isSaid());
    if (!isVague || !clause.asks()) {
      return false;
    }
    if (colonFollows()) {
      return listFollows() || summarises();
    }
    return isActivity && summarises() && !next.has(Marker.AND);
  }
}
