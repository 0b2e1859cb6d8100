package wary.operations.scripts.reading.planning;

import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wary.runtime.home.queries.Furniture;
import wary.runtime.home.queries.Locations;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Selector;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.simulator.SelectorResolver;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;

/** Finds the plainest selector that names some things and no others. */
final class Selectors {
  private final HouseState start;
  private final SelectorResolver resolver;

  Selectors(Script.Task task) {
    start = task.start().state();
    resolver = ConditionEvaluator.atStart(task).resolver();
  }

  Optional<Selector> exactly(Collection<Thing> things) {
    Thing first = things.iterator().next();
    boolean oneClass =
        things.stream().allMatch(thing -> thing.className().equals(first.className()));
    Selector kind = oneClass ? Selector.any(first.className()) : Selector.WILDCARD;
    Optional<Selector> room =
        Locations.room(start, first)
            .filter(any -> !first.isRoom())
            .map(found -> Selector.any(found.className()));
    List<Selector> carriers =
        Locations.carriers(start, first).stream()
            .filter(carrier -> !Furniture.isPartOfTheRoom(carrier))
            .map(carrier -> Selector.any(carrier.className()))
            .toList();
    Stream<Selector> places =
        Streams.concat(
            room.stream(),
            carriers.stream(),
            carriers.stream().flatMap(carrier -> room.map(carrier::within).stream()));
    Set<Thing> wanted = Set.copyOf(things);
    return Stream.concat(Stream.of(kind).filter(any -> oneClass), places.map(kind::within))
        .filter(selector -> Set.copyOf(resolver.things(selector)).equals(wanted))
        .findFirst();
  }

  Selector of(Thing thing) {
    return exactly(List.of(thing))
        .orElseGet(
            () -> Selector.node(thing, start.house().named(thing.className()).indexOf(thing) + 1L));
  }

  /** Returns few selectors that together name just these things. */
  List<Selector> covering(Collection<Thing> things) {
    if (things.isEmpty()) {
      return List.of();
    }
    return exactly(things)
        .map(List::of)
        .orElseGet(
            () ->
                Multimaps.index(things, Thing::className).asMap().values().stream()
                    .flatMap(
                        ofClass ->
                            exactly(ofClass)
                                .map(Stream::of)
                                .orElseGet(() -> ofClass.stream().map(this::of)))
                    .toList());
  }

  List<Thing> things(Selector selector) {
    return resolver.things(selector);
  }

  boolean matches(StepPattern pattern, GroundStep step) {
    return resolver.matches(pattern, step);
  }
}
