package wary.operations.scripts.reading;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wary.operations.scripts.english.NounPhrase;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.english.words.Marker;

/** Finds where things go whose own clause does not say. */
final class DestinationFiller {
  private static final int HANDS = 2;

  private final List<Command> commands;
  private final Map<Clause, Referent> placesNamed;
  private final List<Clause> clauses;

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
      Consumer<Gap> gaps) {
    DestinationFiller filler = new DestinationFiller(commands, clauses, placesNamed);
    List<Command> open = commands.stream().filter(Command::lacksDestination).toList();
    open.forEach(filler::shareWithinList);
    open.stream().filter(Command::lacksDestination).forEach(filler::findElsewhere);
    int held =
        open.stream()
            .filter(each -> each.lacksDestination() && !each.forbidden)
            .mapToInt(DestinationFiller::size)
            .sum();
    for (Command command : open.stream().filter(Command::lacksDestination).toList()) {
      if (command.clause.isRetracted) {
        continue;
      }
      boolean toSomeone =
          command.clause.verb == null
              || command.clause.verbIs(
                  "bring|carry|deliver|serve|give|prepare|provide|supply|remove");
      boolean asked =
          command.clause.verb != null
              || command.clause.head.has(Marker.WANT, Marker.PLEASE, Marker.HAVE)
              || clauses.size() == 1
              || !command.clause.particles.isEmpty();
      if (command.forbidden || (command.mayHold() && asked && held <= (toSomeone ? 1 : HANDS))) {
        command.action = "GRAB";
      } else if (command.withoutDestination.equals("DROP")) {
        command.action = "DROP";
      } else {
        commands.remove(command);
        gaps.accept(
            GapException.notUnderstood("it does not say where to put it").in(command.clause));
      }
    }
  }

  private static int size(Command command) {
    Referent object = requireNonNull(command.object);
    return object.count == Referent.EVERY ? object.candidates.size() : object.count;
  }

  private Stream<Command> after(Command command) {
    return commands.stream().skip(commands.indexOf(command) + 1L);
  }

  private Stream<Command> before(Command command) {
    return Lists.reverse(commands.subList(0, commands.indexOf(command))).stream();
  }

  private static boolean delivers(Command command) {
    return command.is(Command.PUT) && command.place != null;
  }

  /** In "put the milk and the juice in the fridge", the list has one destination. */
  private void shareWithinList(Command command) {
    if (!command.forbidden
        && after(command)
            .anyMatch(
                later ->
                    later.is(Command.PUT)
                        && !later.forbidden
                        && Objects.equals(later.object, command.object))) {
      command.action = "GRAB";
      return;
    }
    Clause head = command.clause.head;
    Predicate<Command> sharing =
        other ->
            delivers(other)
                && other.clause.head.equals(head)
                && (!other.forbidden
                    || command.forbidden
                    || (other.clause.has(Marker.EXCEPT, Marker.BUT)
                        && other.clause.segment.object() != null));
    after(command)
        .filter(sharing)
        .findFirst()
        .or(() -> before(command).filter(sharing).findFirst())
        .ifPresent(command::sendWith);
    if (command.place == null
        && head.role == Clause.Role.HEADING
        && placesNamed.containsKey(head)) {
      command.place = placesNamed.get(head);
      head.places.stream()
          .filter(place -> !place.preposition().isSource())
          .findFirst()
          .ifPresent(place -> command.preposition = place.preposition());
    }
  }

  private void findElsewhere(Command command) {
    Clause clause = command.clause;
    Referent object = requireNonNull(command.object);
    if (command.forbidden) {
      return;
    }
    boolean usedLater =
        after(command)
            .anyMatch(
                later ->
                    !later.forbidden
                        && (object.equals(later.object)
                            || object.equals(later.tool)
                            || (later.is(Command.PUT)
                                && later.object != null
                                && later.object.can(object.candidates::contains))));
    if (usedLater && (command.mayHold() || object.phrase.kind() == NounPhrase.Kind.ANYTHING)) {
      command.action = "GRAB";
      return;
    }
    boolean takes = clause.verbIs("take|get|grab|pick|fetch|collect|retrieve|gather|remove");
    boolean adds =
        clause.has(Marker.ALSO, Marker.SAME)
            || clause.head.has(Marker.ALSO)
            || clause.verbIs("add|join|follow")
            || object.phrase.quantity().is(Trait.MORE);
    Optional<Command> next =
        after(command)
            .filter(
                later ->
                    delivers(later) && !later.forbidden && later.clause.sentence == clause.sentence)
            .findFirst();
    Optional<Command> previous =
        before(command).filter(earlier -> delivers(earlier) && !earlier.forbidden).findFirst();
    if ((!takes
            || next.filter(
                    later ->
                        later.clause.segment.objectComesFirst() && later.clause.has(Marker.AND))
                .isPresent())
        && !adds
        && next.isPresent()
        && nearestVisit(command).isEmpty()) {
      command.sendWith(next.get());
    } else if ((adds
            || (command.withoutDestination.isEmpty() && !clause.particles.contains("away")))
        && previous.isPresent()
        && nearestVisit(command).isEmpty()) {
      command.sendWith(previous.get());
    } else if (!takes
        || size(command) > 1
        || clause.sharesItsVerb()
        || commands.stream()
            .anyMatch(other -> other.clause.sharesItsVerb() && other.clause.head.equals(clause))) {
      command.place =
          nearestVisit(command).filter(any -> !takes).or(() -> onlyPlaceNamed(object)).orElse(null);
    }
  }

  /**
   * Returns the place that was just walked to or opened, as in "open the fridge and add the milk".
   */
  private Optional<Referent> nearestVisit(Command command) {
    return before(command)
        .filter(earlier -> !earlier.clause.equals(command.clause))
        .takeWhile(earlier -> !delivers(earlier) && !(command.mayHold() && earlier.is("GRAB")))
        .filter(earlier -> earlier.is("WALK|OPEN") && !earlier.forbidden && !command.mayHold())
        .flatMap(earlier -> Stream.ofNullable(earlier.object))
        .filter(place -> place.can(Affordances::canHold))
        .findFirst();
  }

  /** A remark names the destination if it names just one piece of furniture, and no source. */
  private Optional<Referent> onlyPlaceNamed(Referent object) {
    List<Referent> named =
        clauses.stream()
            .filter(
                clause ->
                    clause.object == null
                        || clause.role == Clause.Role.HEADING
                        || clause.object.isFurniture()
                        || !clause.object.isConcrete()
                        || clause.has(Marker.MAY)
                        || object.phrase.quantity().is(Trait.MORE))
            .flatMap(clause -> Stream.ofNullable(placesNamed.get(clause)))
            .filter(place -> !place.isRoom())
            .distinct()
            .toList();
    return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
  }
}
