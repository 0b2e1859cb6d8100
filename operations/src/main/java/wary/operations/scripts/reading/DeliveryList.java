package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.NounPhrase.Place;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.english.words.Preposition;
import wary.operations.scripts.english.words.Token;
import wary.operations.scripts.english.words.VerbLexicon;
import wary.operations.scripts.english.words.WordNet;
import wary.runtime.home.script.Script;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Thing;

/**
 * Reads a request whose grammar is too loose for clauses, but that can only mean one thing: it
 * names one piece of furniture, and counts some things that can be carried there.
 */
final class DeliveryList {
  private final List<Clause> clauses;
  private final Affordances affordances;

  private DeliveryList(List<Clause> clauses, Affordances affordances) {
    this.clauses = clauses;
    this.affordances = affordances;
  }

  /** Returns no commands unless every clause fits that reading. */
  static List<Command> read(Script.Task task, List<Clause> clauses, Consumer<String> notes) {
    DeliveryList list = new DeliveryList(clauses, new Affordances(task));
    try {
      return clauses.stream().allMatch(list::fits)
          ? list.commands(new ReferentResolver(task.start().state(), notes))
          : List.of();
    } catch (GapException e) {
      // The gaps of the reading by clauses then say what is wrong.
      return List.of();
    }
  }

  private boolean isCarried(NounPhrase phrase) {
    return !phrase.isFurniture()
        && phrase.canBe(affordances.of(Command.PUT))
        && !requireNonNull(phrase.noun()).isCategory();
  }

  private boolean fits(Clause clause) {
    boolean namesThings = clause.segment.mentions().anyMatch(this::isCarried);
    if ((clause.role == Clause.Role.REMARK && !clause.negated)
        || clause.role == Clause.Role.HEADING) {
      return true;
    }
    if (clause.negated
        || clause.has(Marker.DOUBT, Marker.RETRACT, Marker.IF, Marker.OR)
        || (clause.saysOnOrOff()
            && clause
                .segment
                .mentions()
                .anyMatch(phrase -> phrase.canBe(thing -> thing.has(Property.HAS_SWITCH))))) {
      return clause.role == Clause.Role.REMARK && !namesThings;
    }
    if (clause.segment.times() > 1
        || clause
            .segment
            .mentions()
            .anyMatch(
                phrase ->
                    phrase.kind() == NounPhrase.Kind.MISSING || phrase.quantity().is(Trait.MORE))) {
      return false;
    }
    Token verb = clause.segment.verb();
    NounPhrase object = clause.object;
    boolean actsOnAThing = object != null && (object.isPronoun() || isCarried(object));
    if (verb != null) {
      boolean serves =
          verb.isFormOf("open|close|shut|find|locate|look|go|walk|head|hold|make|ready")
              || VerbLexicon.canMove(verb);
      return serves
          || (!actsOnAThing
              && (object == null || (!object.isFurniture() && !object.isRoom()))
              && !clause.has(Marker.AND, Marker.THEN));
    }
    if (!clause.segment.beginsWithUnknownVerb()) {
      return true;
    }
    boolean changesIt = WordNet.get().isVerbOfHandling(clause.segment.unknown().get(0).lemma());
    boolean receives =
        object != null
            && object.isFurniture()
            && clauses.stream()
                .anyMatch(
                    other ->
                        other.head.equals(clause)
                            && other.sharesItsVerb()
                            && other.segment.mentions().anyMatch(this::isCarried));
    return receives || (actsOnAThing && !changesIt);
  }

  private List<Command> commands(ReferentResolver referents) throws GapException {
    List<Place> places = new ArrayList<>();
    Map<List<Thing>, Command> things = new LinkedHashMap<>();
    for (Clause clause : clauses) {
      List<NounPhrase> sources =
          clause.segment.places().stream()
              .filter(place -> place.preposition() == Preposition.FROM)
              .map(Place::object)
              .toList();
      for (NounPhrase phrase : clause.segment.mentions().toList()) {
        if (phrase.isFurniture() && !sources.contains(phrase)) {
          places.add(
              clause.segment.places().stream()
                  .filter(
                      place -> place.object().equals(phrase) && place.preposition().isLocation())
                  .findFirst()
                  .orElse(new Place(Preposition.TO, phrase)));
        } else if (isCarried(phrase)
            && (clause.role != Clause.Role.REMARK || phrase.quantity().count() > 0)) {
          NounPhrase thing =
              PlaceSorter.at(
                  phrase,
                  clause.segment.places().stream()
                      .filter(
                          place ->
                              place.preposition() == Preposition.FROM
                                  && place.object().isFurniture())
                      .toList());
          Referent referent = referents.resolve(thing, affordances.of(Command.PUT), false).get(0);
          things.merge(
              referent.candidates,
              new Command(clause, Command.PUT, referent),
              (first, later) -> requireNonNull(first.object).isTotal() ? first : later);
        }
      }
    }
    boolean counts =
        things.values().stream().anyMatch(command -> requireNonNull(command.object).isTotal());
    if (!counts
        || places.stream()
                .map(place -> requireNonNull(place.object().noun()).readings().get(0))
                .distinct()
                .count()
            != 1) {
      return List.of();
    }
    Referent destination =
        referents.resolve(places.get(0).object(), Affordances::canHold, false).get(0);
    for (Command command : things.values()) {
      command.place = destination;
      command.preposition = places.get(0).preposition();
    }
    return List.copyOf(things.values());
  }
}
