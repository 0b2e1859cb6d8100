package wary.operations.scripts.reading.planning;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wary.operations.scripts.english.Quantity.Trait;
import wary.operations.scripts.reading.commands.Command;
import wary.operations.scripts.reading.referents.Referent;
import wary.runtime.home.planning.Nearby;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Ranks the things that a referent can mean, and says how many of them a goal still needs. */
final class ThingChooser {
  private final PlanDraft plan;
  private final Prohibitions prohibitions;
  private final List<Command> commands;

  /** These meet an earlier command, so a later one takes others if it can. */
  private final Set<Thing> spokenFor = new HashSet<>();

  ThingChooser(PlanDraft plan, Prohibitions prohibitions, List<Command> commands) {
    this.plan = plan;
    this.prohibitions = prohibitions;
    this.commands = commands;
  }

  void reserve(List<Thing> things) {
    spokenFor.addAll(things);
  }

  /** Returns the things that were chosen, or else those that still may be, the best first. */
  List<Thing> candidates(Referent object, Goal goal) {
    if (!object.chosen().isEmpty()) {
      return List.copyOf(object.chosen());
    }
    List<Thing> excluded = excluded(object);
    return object.candidates().stream()
        .filter(
            thing ->
                !excluded.contains(thing)
                    && !prohibitions.excepts(plan.current(), goal.step(thing)))
        // A thing cannot be its own destination.
        .filter(thing -> goal.step(thing).things().lastIndexOf(thing) == 0)
        .sorted(preference(object, goal))
        .toList();
  }

  /** Returns the things that "the other lamp" cannot mean. */
  private static List<Thing> excluded(Referent object) {
    Referent other = object.otherThan();
    if (other == null) {
      return List.of();
    }
    boolean isNarrower = other.candidates().size() < object.candidates().size();
    return other.chosen().isEmpty() && isNarrower ? other.candidates() : other.chosen();
  }

  private Comparator<Thing> preference(Referent object, Goal goal) {
    boolean namesAClass = object.phrase().noun() != null && !object.phrase().isCategory();
    List<String> classes =
        namesAClass
            ? object.candidates().stream().map(Thing::className).distinct().toList()
            : List.of();
    return Comparator.<Thing, Boolean>comparing(thing -> !GraphQueries.holds(plan.now(), thing))
        .thenComparing(spokenFor::contains)
        .thenComparing(thing -> classes.indexOf(thing.className()))
        .thenComparing(
            thing -> Furniture.isPartOfTheRoom(thing) || (!namesAClass && isOddSeat(thing, goal)))
        .thenComparing(thing -> !isSeatAtWork(thing, goal))
        .thenComparing(Nearby.first(plan.now()));
  }

  /** A plain "sit down" does not mean the toilet. */
  private static boolean isOddSeat(Thing seat, Goal goal) {
    return switch (goal.step(seat).verb()) {
      case "SIT" -> !seat.className().matches("sofa|couch|chair");
      case "LIE" -> !seat.className().equals("bed");
      default -> false;
    };
  }

  /** For "sit down and type", the seat to take is the one at the keyboard. */
  private boolean isSeatAtWork(Thing seat, Goal goal) {
    Predicate<Thing> isWithinReach =
        thing ->
            plan.now().has(seat, Relation.CLOSE, thing)
                || plan.now().has(seat, Relation.FACING, thing);
    return goal.step(seat).verb().equals("SIT")
        && commands.stream()
            .filter(each -> each.is("TYPE|SWITCHON|WATCH"))
            .flatMap(each -> Stream.ofNullable(each.object()))
            .anyMatch(used -> used.can(isWithinReach));
  }

  /**
   * Returns how many more things must come to meet a goal.
   *
   * @param met how many of the candidates meet it already
   */
  static int missing(Referent object, int candidates, int met) {
    if (!object.chosen().isEmpty() || object.count() == Referent.EVERY) {
      return candidates - met;
    }
    if (object.isTotal()) {
      return Math.max(0, object.count() - met);
    }
    // "A plate on the table" asks for one that is not there yet, if there is one.
    boolean allAreThere = met > 0 && met == candidates;
    boolean asksForAnyOne = object.count() == 1 && !object.phrase().quantity().is(Trait.MORE);
    return asksForAnyOne && allAreThere ? 0 : object.count();
  }
}
