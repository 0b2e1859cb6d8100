package wary.operations.scripts.reading;
import com.google.common.collect.Iterables;
import java.util.List;
import wary.operations.scripts.english.Marker;
import wary.operations.scripts.english.NounPhrase;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Token;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.VerbLexicon;
import static java.util.Objects.requireNonNull;

/** Gives each clause the verb, particle or thing that it shares with a neighbour. */
final class EllipsisFiller {
  private static final String SUMMARISING_VERBS = "prepare|make|set|lay|get|arrange|tidy|help|clear|serve|organize|organise|ready|start|stock|restock|load|fill|clean";

  private final List<Clause> clauses;

  private EllipsisFiller(List<Clause> clauses) {
    this.clauses = clauses;
  }

  static void fill(List<Clause> clauses) {
    EllipsisFiller filler = new EllipsisFiller(clauses);
    for (int at = 0; at < clauses.size(); at++) {
      Clause clause = clauses.get(at);
      if (filler.isHeading(at)) {
        clause.role = Clause.Role.HEADING;
      } else if (clause.role == Clause.Role.FRAGMENT) {
        filler.attach(at);
      } else if (clause.asks()) {
        filler.shareObject(at);
      }
    }
    for (int at = clauses.size() - 1; at > 0; at--) {
      shareBackwards(clauses.get(at - 1), clauses.get(at));
    }
  }

  private @Nullable Clause after(int at) {
    return at + 1 < clauses.size() ? clauses.get(at + 1) : null;
  }

  /** Detects "set the table:", "bring these things:" and "the fridge needs", which later clauses spell out. */
  private boolean isHeading(int at) {
    Clause clause = clauses.get(at);
    Clause next = after(at);
    if (next == null || clause.negated || clause.has(Marker.DOUBT) || clause.role == Clause.Role.REMARK || clause.role == Clause.Role.PREMISE) {
      return false;
    }
    NounPhrase object = clause.object;
    boolean listFollows = next.role == Clause.Role.FRAGMENT && next.object != null && next.object.kind() == NounPhrase.Kind.NAMED;
    boolean colon = next.has(Marker.COLON) && (listFollows || next.asks() || next.role == Clause.Role.FRAGMENT);
    if (clause.role == Clause.Role.UNCLEAR) {
      return colon;
    }
    if (object == null) {
      boolean namesAPlace = !clause.places.isEmpty() && (clause.verb == null ? clause.has(Marker.STOP) : VerbLexicon.canMove(clause.verb) && !clause.verbIs("go|walk|run|come|sit|stand|stay"));
      return listFollows && (namesAPlace || clause.places.isEmpty() && clause.asks()) && (colon || !next.has(Marker.THEN));
    }
    if (isPlaceholder(object)) {
      return listFollows || (colon && object.places().isEmpty() && clause.places.isEmpty());
    }
    boolean summarises = clause.verbIs(SUMMARISING_VERBS) && !clause.saysOnOrOff() && !next.has(Marker.THEN) && laterAsks(at);
    if (object.isFurniture() && !clause.saysOnOrOff()) {
      boolean receives = clause.verb == null || clause.verbIs("set|lay|prepare|arrange|load|fill|stock|restock|pack|ready");
      boolean namesContents = listFollows && !requireNonNull(next.object).isFurniture() && !next.saysOnOrOff();
      boolean standsAlone = clause.asks() || clause.has(Marker.STOP) || colon;
      return receives && ((namesContents && standsAlone) || (clause.verb != null && summarises)) || (colon && summarises);
    }
    boolean vague = object.kind() == NounPhrase.Kind.ABSTRACT || object.isRoom() || (object.noun() != null && object.noun().isCategory() && !object.quantity().isSaid());
    boolean isMeal = object.words().matches("(?i).*\\b(breakfast|lunch|dinner|supper|meal|snacks?|tea|party|picnic|dessert)");
    return (vague || isMeal) && clause.asks() && (colon && (listFollows || summarises) || summarises && (isMeal || object.kind() == NounPhrase.Kind.ABSTRACT) && !next.has(Marker.AND));
  }

  private static boolean isPlaceholder(NounPhrase phrase) {
    return phrase.kind() == NounPhrase.Kind.FOLLOWING || phrase.words().matches("(?i)(these|this|those)\\b.*") && phrase.isPronoun()
        || (phrase.kind() == NounPhrase.Kind.ANYTHING && !phrase.words().matches("(?i)(every|what|any|all).*"));
  }

  private boolean laterAsks(int at) {
    return clauses.stream().skip(at + 1L).anyMatch(later -> later.asks() || later.role == Clause.Role.FRAGMENT);
  }

  /** Joins a fragment to the clause whose verb it shares, or makes it a request of its own. */
  private void attach(int at) {
    Clause clause = clauses.get(at);
    Clause left = lender(at);
    Clause right = predicateAfter(at);
    if (right != null && (left == null || right.role != Clause.Role.REMARK || clause.has(Marker.COMMA) && !clause.has(Marker.AND))) {
      clause.role = right.role;
      clause.doubt = right.doubt;
      clause.verb = right.verb;
      clause.particles.addAll(right.particles);
      clause.head = left != null && left.verb == right.verb && clause.isCoordinated() ? left.head : clause;
      right.head = clause.head;
      right.negated |= clause.negated && right.has(Marker.OR);
    } else if (left != null && !refines(left, clause)) {
      continueClause(left, clause);
    } else if (left == null) {
      boolean says = !clause.places.isEmpty() || !clause.particles.isEmpty() || clause.negated;
      boolean named = clause.object != null && clause.object.kind() != NounPhrase.Kind.ABSTRACT;
      boolean listed = named && (clause.object.isConcrete() && clause.segment.unknown().isEmpty());
      clause.role = named && (says || listed) && !isChat(clause) ? Clause.Role.COMMAND : Clause.Role.REMARK;
    }
  }

  /** A fragment with words of no known use is a statement whose verb Wary lacks: "the milk smells". */
  private static boolean isChat(Clause clause) {
    return clause.segment.objectComesFirst() && clause.segment.unaccounted().stream().anyMatch(word -> word.form() != Token.Form.BASE || clause.has(Marker.MAY))
        && !clause.has(Marker.PLEASE) && clause.places.stream().noneMatch(place -> place.preposition().isGoal());
  }

  /** Returns the nearest clause to the left whose verb a fragment can share. */
  private @Nullable Clause lender(int at) {
    Clause clause = clauses.get(at);
    boolean reachesBack = clause.has(Marker.ALSO, Marker.SAME, Marker.AND, Marker.THEN, Marker.EXCEPT, Marker.BUT, Marker.FIRST, Marker.LAST) || clause.negated || clause.segment.position() > 0;
    for (int index = at - 1; index >= 0; index--) {
      Clause left = clauses.get(index);
      boolean adjacent = index == at - 1;
      boolean listsThings = left.role == Clause.Role.REMARK && adjacent && clause.isCoordinated() && !clause.has(Marker.BUT) && left.object != null && left.object.isConcrete()
          && !left.segment.objectComesFirst() && clause.object != null && !clause.has(Marker.PLEASE) && clause.particles.isEmpty() && clause.places.stream().noneMatch(place -> place.preposition().isGoal());
      if (listsThings || left.asks() || left.role == Clause.Role.HEADING || left.role == Clause.Role.UNCLEAR && adjacent) {
        boolean inList = left.sharesItsVerb() || left.role == Clause.Role.HEADING || left.verb == null;
        return left.sentence == clause.sentence || reachesBack || inList || clause.object == null || clause.object.isConcrete() && clause.places.isEmpty() ? left : null;
      }
    }
    return null;
  }

  /** In "the carrot and the pepper go in the fridge", returns the clause of the pepper for the carrot. */
  private @Nullable Clause predicateAfter(int at) {
    Clause clause = clauses.get(at);
    if (clause.object == null || !clause.particles.isEmpty() || clause.has(Marker.EXCEPT) || (!clause.places.isEmpty() && !clause.has(Marker.STOP))) {
      return null;
    }
    for (Clause right : clauses.subList(at + 1, clauses.size())) {
      if (!right.isCoordinated() || right.object == null) {
        return null;
      }
      if (right.role != Clause.Role.FRAGMENT) {
        boolean isSubject = right.segment.objectComesFirst() && right.has(Marker.AND, Marker.OR) && !right.object.isPronoun();
        return isSubject && (lender(at) == null || clause.has(Marker.STOP, Marker.COMMA) && !clause.has(Marker.AND)) ? right : null;
      }
    }
    return null;
  }

  /** Merges "two of them" or "the one in the bedroom" into the clause that it explains. */
  private static boolean refines(Clause left, Clause clause) {
    NounPhrase mine = clause.object;
    NounPhrase theirs = left.object;
    if (mine == null) {
      boolean completes = !clause.negated && !clause.has(Marker.AND, Marker.THEN, Marker.ALSO) && left.role != Clause.Role.HEADING;
      if (completes) {
        left.places.addAll(clause.places);
        left.particles.addAll(clause.particles);
        clause.role = Clause.Role.REMARK;
      }
      return completes;
    }
    boolean counts = mine.kind() == NounPhrase.Kind.ONE || mine.kind() == NounPhrase.Kind.THEM;
    if (!counts || theirs == null || clause.negated || clause.has(Marker.THEN) || !clause.particles.isEmpty() || mine.quantity().is(Trait.MORE) || mine.quantity().is(Trait.OTHER)) {
      return false;
    }
    if (clause.places.isEmpty() && mine.places().isEmpty()) {
      left.object = theirs.quantity().isSaid() || !mine.quantity().isSaid() ? theirs : theirs.with(mine.quantity());
    } else if (!clause.has(Marker.AND) && mine.quantity().is(Trait.DEFINITE) && mine.kind() == NounPhrase.Kind.ONE) {
      for (Place place : Iterables.concat(mine.places(), clause.places.stream().limit(1).toList())) {
        left.object = requireNonNull(left.object).at(place);
      }
      clause.places.stream().skip(1).forEach(left.places::add);
    } else {
      return false;
    }
    clause.role = Clause.Role.REMARK;
    clause.object = null;
    return true;
  }

  private static void continueClause(Clause left, Clause clause) {
    NounPhrase mine = clause.object;
    boolean vague = mine != null && mine.kind() == NounPhrase.Kind.ABSTRACT && !(clause.has(Marker.AND) && clause.sentence == left.sentence);
    if (vague || isChat(clause)) {
      clause.role = Clause.Role.REMARK;
      return;
    }
    clause.role = left.role == Clause.Role.HEADING ? Clause.Role.COMMAND : left.role;
    clause.doubt = left.doubt;
    clause.verb = left.verb;
    clause.head = left.head;
    boolean staysNegated = left.negated && !clause.has(Marker.BUT, Marker.STOP, Marker.THEN) && (clause.has(Marker.AND, Marker.OR) || clause.places.isEmpty() && clause.particles.isEmpty()) && !clause.has(Marker.EXCEPT);
    boolean excepts = clause.has(Marker.BUT) && !left.negated && coversAll(left) && clause.particles.isEmpty();
    clause.negated = clause.has(Marker.EXCEPT) ? !left.negated : clause.negated || staysNegated || excepts;
    if (clause.particles.isEmpty()) {
      clause.particles.addAll(left.particles);
    }
  }

  private static boolean coversAll(Clause clause) {
    return clause.segment.mentions().anyMatch(phrase -> phrase.quantity().is(Trait.ALL));
  }

  /** In "open and close the fridge", the first verb takes the second one's thing. */
  private void shareObject(int at) {
    Clause clause = clauses.get(at);
    Clause next = after(at);
    Clause before = at == 0 ? null : clauses.get(at - 1);
    if (before != null && before.negated && clause.has(Marker.OR) && before.asks()) {
      clause.negated = true;
    }
    boolean bare = clause.verb != null && clause.object == null && clause.places.isEmpty() && !clause.verbIs("sit|lie|stand|sleep|wake|go|come|wait|hurry|run|walk|head");
    if (bare && next != null && next.has(Marker.AND, Marker.OR) && next.verb != null && next.object != null && !next.object.isPronoun()
        && (before == null || before.sentence != clause.sentence || clause.negated || before.object == null)) {
      clause.object = next.object;
      next.object = NounPhrase.of(NounPhrase.Kind.IT, next.object.words());
    }
  }

  /** In "turn the radio and the tv on", and in "plates and forks, two of each", the end speaks for all. */
  private static void shareBackwards(Clause left, Clause right) {
    if (!left.head.equals(right.head) || left.object == null) {
      return;
    }
    if (left.particles.isEmpty() && (left.verb == right.verb) && left.places.stream().noneMatch(place -> place.preposition().isGoal())) {
      left.particles.addAll(right.particles);
    }
    if (right.object != null && right.object.quantity().is(Trait.EACH) && !left.object.quantity().isSaid()) {
      left.object = left.object.with(right.object.quantity());
    }
  }
}
