package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.runtime.home.world.Property;

/** Gives each clause the verb, particle or thing that it shares with a neighbour. */
final class EllipsisFiller {
  private static final String SUMMARISING_VERBS =
      "prepare|make|set|lay|get|arrange|tidy|help|clear|serve|organize|organise|ready|start|stock|restock|load|fill|clean";

  private final List<Clause> clauses;

  private EllipsisFiller(List<Clause> clauses) {
    this.clauses = clauses;
  }

  static void fill(List<Clause> clauses) {
    EllipsisFiller filler = new EllipsisFiller(clauses);
    filler.moveExceptionsBack();
    filler.openListsBeforeWishes();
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
    for (int at = 1; at < clauses.size(); at++) {
      if (clauses.get(at).has(Marker.RETRACT)) {
        retract(clauses.get(at - 1), clauses.get(at));
      }
    }
    for (int at = clauses.size() - 1; at > 0; at--) {
      Clause clause = clauses.get(at);
      shareBackwards(clauses.get(at - 1), clause);
      clause.head.isShared |= clause.sharesItsVerb();
      clauses.get(at - 1).isFollowedByAnAction = clause.asks() || clause.isFollowedByAnAction;
    }
  }

  /** Accepts a correction only if it plainly says the clause before it anew. */
  private static void retract(Clause before, Clause correction) {
    boolean sameVerb =
        before.verb == null ? correction.verb == null : correction.verbIs(before.verb.lemma());
    boolean namesAThing = correction.object != null || correction.segment.verb() != null;
    if (before.asks()
        && correction.asks()
        && sameVerb
        && namesAThing
        && !before.sharesItsVerb()
        && !correction.has(Marker.ALSO, Marker.FIRST, Marker.THEN, Marker.BEFORE, Marker.AND)) {
      before.isRetracted = true;
    } else {
      correction.markUnclear("it takes back or changes another part");
    }
  }

  /** Puts the exception in "apart from the radio, turn everything off" after its rule. */
  private void moveExceptionsBack() {
    for (int at = 0; at + 1 < clauses.size(); at++) {
      Clause clause = clauses.get(at);
      boolean opens = at == 0 || clauses.get(at - 1).sentence != clause.sentence;
      if (opens
          && clause.has(Marker.EXCEPT, Marker.WITHOUT)
          && clause.role == Clause.Role.FRAGMENT
          && clauses.get(at + 1).sentence == clause.sentence) {
        Collections.swap(clauses, at, ++at);
      }
    }
  }

  /** In "I have two plates and a mug that need washing", the wish is about the plates too. */
  private void openListsBeforeWishes() {
    for (int at = 0; at < clauses.size(); at++) {
      int first = at;
      while (clauses.get(at).has(Marker.RELATIVE)
          && first > 0
          && clauses.get(first).isCoordinated()
          && !clauses.get(first - 1).asks()) {
        first--;
      }
      Clause opener = clauses.get(first);
      if (first < at
          && opener.verb == null
          && opener.places.isEmpty()
          && !opener.segment.objectComesFirst()
          && opener.object != null
          && opener.object.isConcrete()) {
        opener.role = Clause.Role.FRAGMENT;
      }
    }
  }

  private @Nullable Clause after(int at) {
    return at + 1 < clauses.size() ? clauses.get(at + 1) : null;
  }

  /**
   * Detects "set the table:", "bring these things:" and "the fridge needs", which later clauses
   * spell out.
   */
  private boolean isHeading(int at) {
    Clause clause = clauses.get(at);
    Clause next = after(at);
    if (next == null
        || clause.negated
        || clause.has(Marker.DOUBT)
        || clause.role == Clause.Role.REMARK
        || clause.role == Clause.Role.PREMISE) {
      return false;
    }
    NounPhrase object = clause.object;
    boolean listFollows =
        next.role == Clause.Role.FRAGMENT
            && next.object != null
            && next.object.kind() == NounPhrase.Kind.NAMED;
    boolean colon =
        next.has(Marker.COLON) && (listFollows || next.asks() || next.role == Clause.Role.FRAGMENT);
    if (clause.role == Clause.Role.UNCLEAR) {
      return colon;
    }
    if (object == null) {
      boolean namesAPlace =
          clause.places.stream()
                  .anyMatch(
                      place ->
                          place.object().canBe(Affordances::canHold) || place.object().isPronoun())
              && (clause.verb == null
                  ? clause.has(Marker.STOP)
                  : VerbLexicon.canMove(clause.verb)
                      && !clause.verbIs("go|walk|run|come|sit|stand|stay"));
      return listFollows
          && (namesAPlace || (clause.places.isEmpty() && clause.asks()))
          && (colon || !next.has(Marker.THEN));
    }
    if (isPlaceholder(object)) {
      return listFollows || (colon && object.places().isEmpty() && clause.places.isEmpty());
    }
    boolean summarises =
        clause.verbIs(SUMMARISING_VERBS)
            && !clause.saysOnOrOff()
            && !next.has(Marker.THEN)
            && laterAsks(at);
    if (object.isFurniture() && !clause.saysOnOrOff()) {
      boolean receives =
          clause.verb == null
              || clause.verbIs("set|lay|prepare|arrange|load|fill|stock|restock|pack|ready");
      boolean namesContents =
          listFollows && !requireNonNull(next.object).isFurniture() && !next.saysOnOrOff();
      receives |=
          colon
              && clause.verb != null
              && VerbLexicon.canMove(clause.verb)
              && !clause.verbIs("clear");
      boolean standsAlone = clause.asks() || clause.has(Marker.STOP) || colon;
      return (receives && ((namesContents && standsAlone) || (clause.verb != null && summarises)))
          || (colon && summarises);
    }
    boolean vague =
        object.kind() == NounPhrase.Kind.ABSTRACT
            || object.isRoom()
            || (object.noun() != null && object.noun().isCategory() && !object.quantity().isSaid());
    boolean isMeal =
        object
            .words()
            .matches(
                "(?i).*\\b(breakfast|lunch|dinner|supper|meal|snacks?|tea|party|picnic|dessert)");
    return (vague || isMeal)
        && clause.asks()
        && ((colon && (listFollows || summarises))
            || (summarises
                && (isMeal || object.kind() == NounPhrase.Kind.ABSTRACT)
                && !next.has(Marker.AND)));
  }

  private static boolean isPlaceholder(NounPhrase phrase) {
    return phrase.kind() == NounPhrase.Kind.FOLLOWING
        || (phrase.words().matches("(?i)(these|this|those)\\b.*") && phrase.isPronoun())
        || (phrase.kind() == NounPhrase.Kind.ANYTHING
            && !phrase.words().matches("(?i)(every|what|any|all).*"));
  }

  private boolean laterAsks(int at) {
    return clauses.stream()
        .skip(at + 1L)
        .anyMatch(later -> later.asks() || later.role == Clause.Role.FRAGMENT);
  }

  /** Joins a fragment to the clause whose verb it shares, or makes it a request of its own. */
  private void attach(int at) {
    Clause clause = clauses.get(at);
    Clause left = lender(at);
    Clause right = predicateAfter(at);
    if (namesADestination(at)) {
      clause.role = Clause.Role.COMMAND;
    } else if (right != null
        && (left == null
            || right.role != Clause.Role.REMARK
            || (clause.has(Marker.COMMA) && !clause.has(Marker.AND)))) {
      clause.role = right.role;
      clause.doubt = right.doubt;
      clause.verb = right.verb;
      clause.particles.addAll(right.particles);
      clause.places.addAll(clause.places.isEmpty() && right.negated ? right.places : List.of());
      clause.head =
          left != null && Objects.equals(left.verb, right.verb) && clause.isCoordinated()
              ? left.head
              : clause;
      right.head = clause.head;
      right.negated |= clause.negated && right.has(Marker.OR);
    } else if (isTopic(at) && (left == null || left.sentence != clause.sentence)) {
      clause.role = Clause.Role.REMARK;
    } else if (left != null && !refines(left, clause)) {
      continueClause(left, clause);
    } else if (left == null) {
      boolean says =
          !clause.places.isEmpty() || !clause.particles.isEmpty() || clause.has(Marker.NOT);
      boolean named = clause.object != null && clause.object.kind() != NounPhrase.Kind.ABSTRACT;
      Clause next = after(at);
      boolean listed =
          clause.object != null
              && named
              && !clause.negated
              && clause.segment.unknown().isEmpty()
              && (clause.object.canBe(thing -> thing.has(Property.GRABBABLE))
                  || (clause.object.isConcrete()
                      && next != null
                      && next.isCoordinated()
                      && next.role == Clause.Role.FRAGMENT));
      clause.role =
          named && (says || listed) && !isChat(clause) ? Clause.Role.COMMAND : Clause.Role.REMARK;
    }
  }

  /**
   * Completes "fridge for the milk", and the "fridge, please" that follows a remark about the milk.
   */
  private boolean namesADestination(int at) {
    Clause clause = clauses.get(at);
    NounPhrase place = clause.object;
    if (place == null
        || !place.isFurniture()
        || clause.negated
        || !clause.particles.isEmpty()
        || !clause.segment.unknown().isEmpty()
        || clause.has(Marker.AND, Marker.OR, Marker.BUT)) {
      return false;
    }
    Clause before = at == 0 ? null : clauses.get(at - 1);
    Clause next = after(at);
    if (!clause.places.isEmpty()
        && clause.places.get(0).preposition() == Preposition.FOR
        && !clause.places.get(0).object().isFurniture()
        && (before == null
            || !before.asks()
            || before.sentence != clause.sentence
            || before.verb == null)) {
      clause.object = clause.places.remove(0).object();
    } else if (clause.places.isEmpty()
        && before != null
        && before.object != null
        && before.object.canBe(thing -> thing.has(Property.GRABBABLE))
        && (next == null || next.sentence != clause.sentence)
        && (before.role == Clause.Role.REMARK
            ? clause.has(Marker.PLEASE) || next == null
            : before.verb == null
                && before.places.isEmpty()
                && before.particles.isEmpty()
                && clause.has(Marker.STOP))) {
      clause.object = NounPhrase.of(NounPhrase.Kind.IT, "");
    } else {
      return false;
    }
    clause.places.add(new Place(Preposition.TO, place));
    return true;
  }

  /** Detects "the pie on the table, put it away" and "microwave: open". */
  private boolean isTopic(int at) {
    Clause clause = clauses.get(at);
    Clause next = after(at);
    if (next == null
        || !next.asks()
        || next.has(Marker.AND, Marker.THEN)
        || clause.negated
        || !clause.particles.isEmpty()
        || clause.places.stream().anyMatch(place -> place.preposition().isGoal())) {
      return false;
    }
    return next.object == null
        ? next.sentence == clause.sentence
            && next.places.stream().allMatch(place -> !place.preposition().isGoal())
        : next.object.isPronoun() && (next.sentence == clause.sentence || clause.places.isEmpty());
  }

  /**
   * A fragment with words of no known use is a statement whose verb Wary lacks: "the milk smells".
   */
  private static boolean isChat(Clause clause) {
    return clause.segment.objectComesFirst()
        && clause.segment.unaccounted().stream()
            .anyMatch(word -> word.form() != Token.Form.BASE || clause.has(Marker.MAY))
        && !clause.has(Marker.PLEASE)
        && clause.places.stream().noneMatch(place -> place.preposition().isGoal());
  }

  /** Returns the nearest clause to the left whose verb a fragment can share. */
  private @Nullable Clause lender(int at) {
    Clause clause = clauses.get(at);
    if (clause.has(Marker.SAME) && clause.has(Marker.BE) && at > 0) {
      return clauses.get(at - 1);
    }
    boolean reachesBack =
        clause.has(
                Marker.RETRACT,
                Marker.ALSO,
                Marker.SAME,
                Marker.AND,
                Marker.THEN,
                Marker.EXCEPT,
                Marker.BUT,
                Marker.FIRST,
                Marker.LAST)
            || clause.negated
            || clause.segment.position() > 0;
    for (int index = at - 1; index >= 0; index--) {
      Clause left = clauses.get(index);
      boolean adjacent = index == at - 1;
      boolean listsThings =
          left.role == Clause.Role.REMARK
              && adjacent
              && clause.isCoordinated()
              && !clause.has(Marker.BUT)
              && left.object != null
              && left.object.isConcrete()
              && !left.head.segment.objectComesFirst()
              && clause.object != null
              && !clause.has(Marker.PLEASE)
              && clause.particles.isEmpty()
              && clause.places.stream().noneMatch(place -> place.preposition().isGoal());
      if (listsThings
          || left.asks()
          || left.role == Clause.Role.HEADING
          || (left.role == Clause.Role.UNCLEAR && adjacent)) {
        boolean inList =
            left.sharesItsVerb() || left.role == Clause.Role.HEADING || left.verb == null;
        return left.sentence == clause.sentence
                || reachesBack
                || inList
                || clause.object == null
                || (clause.object.isConcrete()
                    && clause.places.isEmpty()
                    && left.verb != null
                    && VerbLexicon.canMove(left.verb))
            ? left
            : null;
      }
    }
    return null;
  }

  /**
   * In "the carrot and the pepper go in the fridge", returns the clause of the pepper for the
   * carrot.
   */
  private @Nullable Clause predicateAfter(int at) {
    Clause clause = clauses.get(at);
    if (clause.object == null
        || !clause.particles.isEmpty()
        || clause.has(Marker.EXCEPT)
        || (!clause.places.isEmpty() && !clause.has(Marker.STOP))) {
      return null;
    }
    for (Clause right : clauses.subList(at + 1, clauses.size())) {
      if (!right.isCoordinated()
          || right.object == null
          || (right.role == Clause.Role.FRAGMENT && !right.places.isEmpty())) {
        return null;
      }
      if (right.role != Clause.Role.FRAGMENT) {
        boolean isSubject =
            right.segment.objectComesFirst()
                && right.has(Marker.AND, Marker.OR)
                && !right.object.isPronoun();
        Clause left = lender(at);
        boolean leftIsWhole =
            left == null
                || !left.places.isEmpty()
                || !left.particles.isEmpty()
                || (left.verb != null && !VerbLexicon.canMove(left.verb));
        return isSubject
                && (left == null
                    || clause.has(Marker.STOP)
                    || right.continuesSubordinate
                    || (leftIsWhole && clause.has(Marker.COMMA) && !clause.has(Marker.AND)))
            ? right
            : null;
      }
    }
    return null;
  }

  /** Merges "two of them" or "the one in the bedroom" into the clause that it explains. */
  private static boolean refines(Clause left, Clause clause) {
    NounPhrase mine = clause.object;
    NounPhrase theirs = left.object;
    if (mine == null) {
      boolean completes =
          !clause.negated
              && !clause.has(Marker.AND, Marker.THEN, Marker.ALSO)
              && left.role != Clause.Role.HEADING;
      if (completes) {
        left.places.addAll(clause.places);
        left.particles.addAll(clause.particles);
        clause.role = Clause.Role.REMARK;
      }
      return completes;
    }
    boolean movable =
        theirs != null
            && theirs.canBe(thing -> thing.has(Property.GRABBABLE))
            && (left.verb == null || VerbLexicon.canMove(left.verb))
            && left.particles.stream().allMatch("in"::equals);
    boolean bare =
        !clause.has(Marker.AND, Marker.OR, Marker.STOP, Marker.THEN, Marker.BUT)
            && !clause.negated
            && clause.segment.particles().isEmpty();
    if (movable && bare && left.places.isEmpty() && (mine.isFurniture() || mine.isRoom())) {
      // The preposition is left out in "cereal: kitchen table".
      left.places.add(new Place(Preposition.TO, mine));
      left.places.addAll(clause.places);
      clause.role = Clause.Role.REMARK;
      clause.object = null;
      return true;
    }
    boolean counts = mine.kind() == NounPhrase.Kind.ONE || mine.kind() == NounPhrase.Kind.THEM;
    if (counts
        && theirs == null
        && !left.places.isEmpty()
        && mine.kind() == NounPhrase.Kind.ONE
        && !clause.negated
        && !clause.has(Marker.AND, Marker.THEN)
        && clause.particles.isEmpty()) {
      // The thing of "turn on the light" is still among the places.
      left.places.addAll(mine.places());
      left.places.addAll(clause.places);
      clause.role = Clause.Role.REMARK;
      clause.object = null;
      return true;
    }
    if (!counts
        || theirs == null
        || (!clause.segment.unknown().isEmpty()
            && clause.segment.unknown().get(0).form() != Token.Form.BASE)
        || clause.negated
        || clause.has(Marker.THEN)
        || !clause.particles.isEmpty()
        || mine.quantity().is(Trait.MORE)
        || mine.quantity().is(Trait.OTHER)) {
      return false;
    }
    if (clause.places.isEmpty() && mine.places().isEmpty()) {
      left.object =
          theirs.quantity().isSaid() || !mine.quantity().isSaid()
              ? theirs
              : theirs.with(mine.quantity());
    } else if (left.places.isEmpty()
        && !theirs.quantity().isSaid()
        && theirs.noun() != null
        && theirs.noun().plural()
        && !mine.quantity().is(Trait.DEFINITE)
        && left.verb != null) {
      left.object = theirs.with(mine.quantity());
      left.places.addAll(clause.places);
    } else if (!clause.has(Marker.AND)
        && mine.quantity().is(Trait.DEFINITE)
        && mine.kind() == NounPhrase.Kind.ONE) {
      List<Place> where =
          Stream.concat(mine.places().stream(), clause.places.stream().limit(1)).toList();
      int last = left.places.size() - 1;
      if (last < 0) {
        left.object = PlaceSorter.at(theirs, where);
      } else {
        left.places.set(
            last,
            new Place(
                left.places.get(last).preposition(),
                PlaceSorter.at(left.places.get(last).object(), where)));
      }
      clause.places.stream().skip(1).forEach(left.places::add);
    } else {
      return false;
    }
    clause.role = Clause.Role.REMARK;
    clause.object = null;
    return true;
  }

  private void continueClause(Clause left, Clause clause) {
    NounPhrase mine = clause.object;
    boolean listed = clause.has(Marker.AND) && clause.sentence == left.sentence;
    boolean chatter =
        mine != null
            && mine.kind() == NounPhrase.Kind.MISSING
            && !clause.segment.unknown().isEmpty()
            && clause.places.isEmpty();
    boolean vague = mine != null && (mine.kind() == NounPhrase.Kind.ABSTRACT || chatter) && !listed;
    if (vague || isChat(clause)) {
      clause.role = Clause.Role.REMARK;
      return;
    }
    clause.role = left.role == Clause.Role.HEADING ? Clause.Role.COMMAND : left.role;
    clause.doubt = left.doubt;
    if (standsAlone(left, clause)) {
      clause.role = left.role == Clause.Role.UNCLEAR ? Clause.Role.COMMAND : clause.role;
      return;
    }
    boolean lendsNoVerb =
        left.role == Clause.Role.HEADING
            && (left.object == null ? !clause.places.isEmpty() : !isPlaceholder(left.object));
    clause.verb = lendsNoVerb ? null : left.verb;
    clause.head = left.head;
    boolean listGoesOn =
        clauses.stream()
            .skip(clauses.indexOf(clause))
            .takeWhile(Clause::isCoordinated)
            .anyMatch(each -> each.has(Marker.AND, Marker.OR));
    boolean staysNegated =
        left.negated
            && !clause.has(Marker.RETRACT)
            && !clause.has(Marker.BUT, Marker.STOP, Marker.THEN)
            && listGoesOn
            && !clause.has(Marker.EXCEPT);
    boolean excepts =
        clause.has(Marker.BUT) && !left.negated && coversAll(left) && clause.particles.isEmpty();
    clause.negated =
        clause.has(Marker.EXCEPT) ? !left.negated : clause.negated || staysNegated || excepts;
    if (clause.particles.isEmpty()
        && !(left.verb == null
            && !clause.places.isEmpty()
            && mine != null
            && !mine.canBe(thing -> thing.has(Property.HAS_SWITCH)))) {
      clause.particles.addAll(left.particles);
    }
  }

  /** In "close the curtains, tv off, wine on the table", the later parts need no verb. */
  private static boolean standsAlone(Clause left, Clause clause) {
    if (clause.object == null
        || left.role == Clause.Role.REMARK
        || clause.has(Marker.EXCEPT)
        || (left.role == Clause.Role.HEADING && clause.particles.isEmpty())) {
      return false;
    }
    boolean switches =
        clause.saysOnOrOff()
            || (clause.particles.contains("out")
                && clause.object.canBe(thing -> thing.has(Property.HAS_SWITCH)));
    boolean leftSwitches =
        left.verbIs("turn|switch|flip|flick|power|put|leave|keep")
            || (left.verb == null && !left.particles.isEmpty());
    boolean leftMoves =
        left.verb == null
            ? !left.saysOnOrOff() && !left.particles.contains("out")
            : VerbLexicon.canMove(left.verb) && !left.verbIs("go|walk|run|sit|come");
    boolean goes =
        !clause.places.isEmpty()
            && (clause.object.isPronoun()
                || clause.object.canBe(thing -> thing.has(Property.GRABBABLE)))
            && (clause.sentence != left.sentence
                || clause.places.stream().anyMatch(place -> place.preposition().isGoal())
                || left.verb == null
                || left.segment.objectComesFirst());
    return switches
        ? !(leftSwitches && left.places.isEmpty() && left.segment.particles().isEmpty())
            && !left.negated
        : goes && !leftMoves && !left.verbIs("go");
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
    boolean bare =
        clause.verb != null
            && clause.object == null
            && clause.places.isEmpty()
            && !clause.verbIs("sit|lie|stand|sleep|wake|go|come|wait|hurry|run|walk|head");
    if (bare
        && next != null
        && next.has(Marker.AND, Marker.OR)
        && next.verb != null
        && next.object != null
        && !next.object.isPronoun()
        && (before == null
            || before.sentence != clause.sentence
            || clause.negated
            || before.object == null)) {
      clause.object = next.object;
      next.object = NounPhrase.of(NounPhrase.Kind.IT, next.object.words());
    }
  }

  /**
   * In "turn the radio and the tv on", and in "plates and forks, two of each", the end speaks for
   * all.
   */
  private static void shareBackwards(Clause left, Clause right) {
    if (!left.head.equals(right.head) || left.object == null) {
      return;
    }
    if (left.particles.isEmpty()
        && left.sentence == right.sentence
        && Objects.equals(left.verb, right.verb)
        && left.places.stream().noneMatch(place -> place.preposition().isGoal())) {
      left.particles.addAll(right.particles);
    }
    if (right.object != null
        && right.object.quantity().is(Trait.EACH)
        && !left.object.quantity().isSaid()) {
      left.object = left.object.with(right.object.quantity());
    }
  }
}
