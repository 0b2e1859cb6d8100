package wary.operations.scripts.reading.commands;

import static java.util.Objects.requireNonNull;
import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.Segment;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.english.words.WordNet;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.Referent;
import wary.operations.scripts.reading.referents.ReferentResolver;
import wary.runtime.home.script.Script;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/**
 * Reads a request whose grammar is too loose for clauses, but that can only mean one thing: it
 * names one piece of furniture, and counts some things that can be carried there.
 */
public final class DeliveryList {
  /** These verbs are a part of any delivery. */
  private static final String AUXILIARY_STEPS =
      "open|close|shut|find|locate|look|go|walk|head|hold|make|ready";

  private final List<Clause> clauses;
  private final Affordances affordances;
  private final ReferentResolver referents;

  private DeliveryList(Script.Task task, List<Clause> clauses, Consumer<String> notes) {
    this.clauses = clauses;
    affordances = new Affordances(task);
    referents = new ReferentResolver(task.start().state(), notes);
  }

  /** Returns no commands unless every clause fits that reading. */
  public static List<Command> read(Script.Task task, List<Clause> clauses, Consumer<String> notes) {
    DeliveryList list = new DeliveryList(task, clauses, notes);
    try {
      return clauses.stream().allMatch(list::fits) ? list.commands() : List.of();
    } catch (GapException e) {
      // The gaps of the reading by clauses then say what is wrong.
      return List.of();
    }
  }

  private boolean isCarried(NounPhrase phrase) {
    return !phrase.isFurniture() && phrase.canBe(affordances.of(PUT)) && !phrase.isCategory();
  }

  private boolean namesCarriedThings(Clause clause) {
    return clause.segment().mentions().anyMatch(this::isCarried);
  }

  private boolean fits(Clause clause) {
    if (clause.is(Role.REMARK)) {
      return !clause.isNegated() || !namesCarriedThings(clause);
    }
    return clause.is(Role.HEADING) || (!saysMoreThanAList(clause) && verbFits(clause));
  }

  private static boolean saysMoreThanAList(Clause clause) {
    Segment segment = clause.segment();
    boolean switches =
        clause.saysOnOrOff()
            && segment.mentions().anyMatch(phrase -> phrase.canHave(Property.HAS_SWITCH));
    return clause.isNegated()
        || clause.has(Marker.DOUBT, Marker.RETRACT, Marker.IF, Marker.OR)
        || switches
        || segment.times() > 1
        || segment
            .mentions()
            .anyMatch(phrase -> phrase.is(Kind.MISSING) || phrase.quantity().is(Trait.MORE));
  }

  private boolean verbFits(Clause clause) {
    Token verb = clause.segment().verb();
    boolean actsOnAThing = clause.objectIs(object -> object.isPronoun() || isCarried(object));
    if (verb != null) {
      boolean actsOnAPlace = clause.objectIs(object -> object.isFurniture() || object.isRoom());
      boolean isSmallTalk = !actsOnAThing && !actsOnAPlace && !clause.has(Marker.AND, Marker.THEN);
      return verb.isFormOf(AUXILIARY_STEPS) || VerbLexicon.canMove(verb) || isSmallTalk;
    }
    if (!clause.segment().beginsWithUnknownVerb()) {
      return true;
    }
    boolean changesIt = WordNet.get().isVerbOfHandling(clause.segment().unknown().get(0).lemma());
    return receivesThings(clause) || (actsOnAThing && !changesIt);
  }

  /** Detects the first part of "adorn the desk with two cupcakes". */
  private boolean receivesThings(Clause clause) {
    return clause.objectIs(NounPhrase::isFurniture)
        && clauses.stream()
            .anyMatch(
                other ->
                    other.head().equals(clause)
                        && other.sharesItsVerb()
                        && namesCarriedThings(other));
  }

  private List<Command> commands() throws GapException {
    List<Command> moves = moves();
    List<Place> places = clauses.stream().flatMap(DeliveryList::destinations).toList();
    long kindsOfFurniture =
        places.stream()
            .map(place -> requireNonNull(place.object().noun()).likeliest())
            .distinct()
            .count();
    if (kindsOfFurniture != 1 || moves.stream().noneMatch(DeliveryList::isCounted)) {
      return List.of();
    }
    Referent destination = referents.resolveOne(places.get(0).object(), Affordances::canHold);
    for (Command move : moves) {
      move.setPlace(destination);
      move.setPreposition(places.get(0).preposition());
    }
    return moves;
  }

  /** A thing that is named twice moves once, and the mention with a count wins. */
  private List<Command> moves() throws GapException {
    Map<List<Thing>, Command> moves = new LinkedHashMap<>();
    for (Clause clause : clauses) {
      for (NounPhrase phrase : clause.segment().mentions().filter(this::isCarried).toList()) {
        if (!clause.is(Role.REMARK) || phrase.quantity().count() > 0) {
          Referent things = referents.resolveOne(phrase.at(sources(clause)), affordances.of(PUT));
          moves.merge(
              things.candidates(),
              new Command(clause, PUT, things),
              (first, later) -> isCounted(first) ? first : later);
        }
      }
    }
    return List.copyOf(moves.values());
  }

  private static boolean isCounted(Command move) {
    return requireNonNull(move.object()).isTotal();
  }

  private static List<Place> sources(Clause clause) {
    return clause.segment().places().stream()
        .filter(place -> place.preposition() == Preposition.FROM && place.object().isFurniture())
        .toList();
  }

  private static Stream<Place> destinations(Clause clause) {
    List<NounPhrase> sources = sources(clause).stream().map(Place::object).toList();
    return clause
        .segment()
        .mentions()
        .filter(phrase -> phrase.isFurniture() && !sources.contains(phrase))
        .map(phrase -> asDestination(phrase, clause));
  }

  private static Place asDestination(NounPhrase furniture, Clause clause) {
    return clause.segment().places().stream()
        .filter(place -> place.object().equals(furniture) && place.preposition().isLocation())
        .findFirst()
        .orElse(new Place(Preposition.TO, furniture));
  }
}
