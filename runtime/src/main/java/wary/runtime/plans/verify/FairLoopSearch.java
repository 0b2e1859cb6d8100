package wary.runtime.plans.verify;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.run.Run;
import wary.runtime.work.IntList;

/**
 * Finds fair endless runs. A loop is fair if, for each {@code eventually} event, it has a tick in
 * which that event happens or cannot happen.
 */
final class FairLoopSearch {
  private static final int NONE = -1;

  private final TickGraph graph;
  private final ShortestPaths paths;
  private final List<Integer> eventualEvents;

  FairLoopSearch(TickGraph graph) {
    this.graph = graph;
    paths = new ShortestPaths(graph);
    List<Scenario.Event> events = graph.stepper.cone.events();
    eventualEvents =
        IntStream.range(0, events.size())
            .filter(event -> events.get(event).eventually())
            .boxed()
            .toList();
  }

  /** Returns a run that keeps to {@code leadIn}, and then stays in {@code among} for ever. */
  Optional<Run> find(IntPredicate leadIn, BitSet among) {
    // A tick that can simply repeat gives the shortest trace, and is by far the commonest case.
    List<Integer> stuck =
        among.stream().anyMatch(this::canRepeat)
            ? paths.fromStart(leadIn, tick -> among.get(tick) && canRepeat(tick))
            : List.of();
    BitSet component = new BitSet();
    if (stuck.isEmpty()) {
      StronglyConnectedComponents.each(
          graph, among, (members, cyclic) -> !(cyclic && isFair(members, component)));
    } else {
      component.set(stuck.get(stuck.size() - 1));
    }
    return component.isEmpty()
        ? Optional.empty()
        : Optional.of(loop(paths.fromStart(leadIn, component::get), component));
  }

  private boolean canRepeat(int tick) {
    return paths.successors(tick).anyMatch(next -> next == tick)
        && eventualEvents.stream().allMatch(event -> isFairTo(tick, event, next -> next == tick));
  }

  /** Adds the members to the component if they form a fair loop, and else leaves it empty. */
  private boolean isFair(IntList members, BitSet component) {
    members.stream().forEach(component::set);
    boolean fair =
        eventualEvents.stream()
            .allMatch(
                event -> members.stream().anyMatch(tick -> isFairTo(tick, event, component::get)));
    if (!fair) {
      members.stream().forEach(component::clear);
    }
    return fair;
  }

  private boolean isFairTo(int tick, int event, IntPredicate inLoop) {
    return !graph.stepper.isPossible(event, graph.keyAfterActions(tick))
        || after(tick, event, inLoop) != NONE;
  }

  /** Returns a tick of the loop that follows this one by the event, or NONE. */
  private int after(int tick, int event, IntPredicate inLoop) {
    IntList found = new IntList();
    graph.stepper.replayMoves(
        graph.keyAfterActions(tick),
        (next, happened, transition, readings) -> {
          if (happened == event) {
            found.add(graph.find(next));
          }
        });
    return found.stream().filter(next -> next >= 0 && inLoop.test(next)).findFirst().orElse(NONE);
  }

  private Run loop(List<Integer> leadIn, BitSet component) {
    CounterexampleBuilder builder = new CounterexampleBuilder(graph, leadIn);
    int entry = builder.last();
    for (int event : eventualEvents) {
      builder.follow(
          paths.shortest(
              IntStream.of(builder.last()),
              component::get,
              tick -> isFairTo(tick, event, component::get)));
      int next = after(builder.last(), event, component::get);
      if (next != NONE) {
        builder.add(next, event);
      }
    }
    if (builder.length() == leadIn.size() || builder.last() != entry) {
      paths
          .shortest(paths.successors(builder.last()), component::get, tick -> tick == entry)
          .forEach(builder::add);
    }
    return builder.looping(leadIn.size());
  }
}
