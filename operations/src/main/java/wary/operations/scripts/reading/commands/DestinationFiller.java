package wary.operations.scripts.reading.commands;

import static java.util.Objects.requireNonNull;
import static wary.operations.scripts.reading.referents.GenericActions.PUT;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wary.operations.scripts.english.NounPhrase.Kind;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;
import wary.operations.scripts.reading.clauses.Clause;
import wary.operations.scripts.reading.clauses.Clause.Role;
import wary.operations.scripts.reading.referents.Affordances;
import wary.operations.scripts.reading.referents.GapException;
import wary.operations.scripts.reading.referents.Referent;

/** Finds where things go whose own clause does not say. */
final class DestinationFiller {
  private static final int HANDS = 2;
  private static final String TAKING_VERBS =
      "take|get|grab|pick|fetch|collect|retrieve|gather|remove";

  /** These hand things to someone, so holding several of them is not enough. */
  private static final String SERVING_VERBS =
      "bring|carry|deliver|serve|give|prepare|provide|supply|remove";

  private final List<Command> commands;
  private final List<Clause> clauses;
  private final Map<Clause, Referent> placesNamed;

  private DestinationFiller(
      List<Command> commands, List<Clause> clauses, Map<Clause, Referent> placesNamed) {
    this.commands = commands;
    this.clauses = clauses;
    this.placesNamed = placesNamed;
  }

  /**
   * Completes the commands, and removes those that stay without a destination.
   *
   * @param placesNamed the place that each heading or remark names
   */
  static void fill(
      List<Command> commands,
      List<Clause> clauses,
      Map<Clause, Referent> placesNamed,
      GapListener gaps) {
    DestinationFiller filler = new DestinationFiller(commands, clauses, placesNamed);
    filler.incomplete().forEach(filler::shareWithinList);
    filler.incomplete().stream().filter(each -> !each.isForbidden()).forEach(filler::findElsewhere);
    filler.holdOrReport(gaps);
  }

  private List<Command> incomplete() {
    return commands.stream().filter(Command::lacksDestination).toList();
  }

  private Stream<Command> after(Command command) {
    return commands.stream().skip(commands.indexOf(command) + 1L);
  }

  private Stream<Command> before(Command command) {
    return Lists.reverse(commands.subList(0, commands.indexOf(command))).stream();
  }

  private static int size(Command command) {
    Referent object = requireNonNull(command.object());
    return object.count() == Referent.EVERY ? object.candidates().size() : object.count();
  }

  /** In "put the milk and the juice in the fridge", the list has one destination. */
  private void shareWithinList(Command command) {
    boolean isMovedLater =
        after(command)
            .anyMatch(
                later ->
                    later.is(PUT)
                        && !later.isForbidden()
                        && Objects.equals(later.object(), command.object()));
    if (isMovedLater && !command.isForbidden()) {
      command.setAction("GRAB");
      return;
    }
    Stream.concat(after(command), before(command))
        .filter(other -> lendsItsDestination(other, command))
        .findFirst()
        .ifPresent(command::sendWith);
    Clause head = command.clause().head();
    if (command.place() == null && head.is(Role.HEADING) && placesNamed.containsKey(head)) {
      command.setPlace(placesNamed.get(head));
      head.places().stream()
          .filter(place -> !place.isSource())
          .findFirst()
          .ifPresent(place -> command.setPreposition(place.preposition()));
    }
  }

  /** In "put all but the mug in the sink", the exception carries the destination of the rest. */
  private static boolean lendsItsDestination(Command other, Command command) {
    boolean isException =
        other.clause().has(Marker.EXCEPT, Marker.BUT) && other.clause().segment().object() != null;
    return other.delivers()
        && other.clause().sharesHeadWith(command.clause())
        && (!other.isForbidden() || command.isForbidden() || isException);
  }

  private void findElsewhere(Command command) {
    Referent object = requireNonNull(command.object());
    boolean canBeHeld = command.mayHold() || object.phrase().is(Kind.ANYTHING);
    if (canBeHeld && after(command).anyMatch(later -> uses(later, object))) {
      command.setAction("GRAB");
      return;
    }
    Optional<Referent> visited = nearestVisit(command);
    Optional<Command> neighbour =
        visited.isPresent()
            ? Optional.empty()
            : nextDelivery(command).or(() -> previousDelivery(command));
    if (neighbour.isPresent()) {
      command.sendWith(neighbour.get());
    } else if (!command.clause().verbIs(TAKING_VERBS)) {
      command.setPlace(visited.or(() -> onlyPlaceNamed(object)).orElse(null));
    } else if (size(command) > 1 || isInList(command.clause())) {
      command.setPlace(onlyPlaceNamed(object).orElse(null));
    }
  }

  private static boolean uses(Command command, Referent thing) {
    boolean movesItsLike =
        command.is(PUT) && command.object() != null && command.object().overlaps(thing);
    return !command.isForbidden()
        && (thing.equals(command.object()) || thing.equals(command.tool()) || movesItsLike);
  }

  private boolean isInList(Clause clause) {
    return clause.sharesItsVerb()
        || commands.stream()
            .anyMatch(
                other -> other.clause().sharesItsVerb() && other.clause().head().equals(clause));
  }

  /** In "bring a plate and put a mug on the table", the plate goes there too. */
  private Optional<Command> nextDelivery(Command command) {
    if (addsToTheLast(command)) {
      return Optional.empty();
    }
    boolean takes = command.clause().verbIs(TAKING_VERBS);
    return after(command)
        .filter(
            later ->
                later.delivers()
                    && !later.isForbidden()
                    && later.clause().sharesSentenceWith(command.clause()))
        .findFirst()
        .filter(
            later ->
                !takes
                    || (later.clause().segment().objectComesFirst()
                        && later.clause().has(Marker.AND)));
  }

  /** In "put a plate on the table, and add a mug", the mug goes there too. */
  private Optional<Command> previousDelivery(Command command) {
    boolean needsAPlace =
        command.withoutDestination().isEmpty() && !command.clause().particles().contains("away");
    if (!addsToTheLast(command) && !needsAPlace) {
      return Optional.empty();
    }
    return before(command)
        .filter(earlier -> earlier.delivers() && !earlier.isForbidden())
        .findFirst();
  }

  private static boolean addsToTheLast(Command command) {
    Clause clause = command.clause();
    return clause.has(Marker.ALSO, Marker.SAME)
        || clause.head().has(Marker.ALSO)
        || clause.verbIs("add|join|follow")
        || requireNonNull(command.object()).phrase().quantity().is(Trait.MORE);
  }

  /**
   * Returns the place that was just walked to or opened, as in "open the fridge and add the milk".
   */
  private Optional<Referent> nearestVisit(Command command) {
    if (command.mayHold()) {
      return Optional.empty();
    }
    return before(command)
        .filter(earlier -> !earlier.clause().equals(command.clause()))
        .takeWhile(earlier -> !earlier.delivers())
        .filter(earlier -> earlier.is("WALK|OPEN") && !earlier.isForbidden())
        .flatMap(earlier -> Stream.ofNullable(earlier.object()))
        .filter(place -> place.can(Affordances::canHold))
        .findFirst();
  }

  /** A remark names the destination if it names just one piece of furniture, and no source. */
  private Optional<Referent> onlyPlaceNamed(Referent object) {
    List<Referent> named =
        clauses.stream()
            .filter(
                clause -> !saysWhereAThingIs(clause) || object.phrase().quantity().is(Trait.MORE))
            .flatMap(clause -> Stream.ofNullable(placesNamed.get(clause)))
            .filter(place -> !place.isRoom())
            .distinct()
            .toList();
    return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
  }

  private static boolean saysWhereAThingIs(Clause clause) {
    return clause.objectIs(thing -> thing.isConcrete() && !thing.isFurniture())
        && !clause.is(Role.HEADING)
        && !clause.has(Marker.MAY);
  }

  /** "Fetch the milk" is met by holding it, and "put the milk" is not. */
  private void holdOrReport(GapListener gaps) {
    int held =
        incomplete().stream()
            .filter(each -> !each.isForbidden())
            .mapToInt(DestinationFiller::size)
            .sum();
    for (Command command : incomplete()) {
      if (command.clause().isRetracted()) {
        continue;
      }
      if (command.isForbidden() || isMetByHolding(command, held)) {
        command.setAction("GRAB");
      } else if (command.withoutDestination().equals("DROP")) {
        command.setAction("DROP");
      } else {
        commands.remove(command);
        gaps.report(
            command.clause(), GapException.notUnderstood("it does not say where to put it"));
      }
    }
  }

  private boolean isMetByHolding(Command command, int held) {
    Clause clause = command.clause();
    boolean isAskedFor =
        clause.verb() != null
            || clause.head().has(Marker.WANT, Marker.PLEASE, Marker.HAVE)
            || clauses.size() == 1
            || !clause.particles().isEmpty();
    boolean isForSomeone = clause.verb() == null || clause.verbIs(SERVING_VERBS);
    return command.mayHold() && isAskedFor && held <= (isForSomeone ? 1 : HANDS);
  }
}
