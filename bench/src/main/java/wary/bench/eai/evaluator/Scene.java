package wary.bench.eai.evaluator;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.GraphDiff;
import wary.runtime.home.world.House;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Thing;

/**
 * A task's house, and what the gold program changes in it.
 *
 * @param statesAfter the states in which it leaves each thing whose states change, lowest id first
 */
public record Scene(
    House house,
    Map<Thing, Set<ObjectState>> statesAfter,
    List<Edge> edgesRemoved,
    List<Edge> edgesAdded) {
  /** Returns the things whose states change, in the evaluator's order. */
  List<Thing> changedThings() {
    return changed().toList();
  }

  /** Returns the things that the prompt lists, in its order. Officially no other may be named. */
  List<Thing> listedThings() {
    List<Thing> ends =
        Stream.concat(edgesRemoved.stream(), edgesAdded.stream())
            .flatMap(edge -> Stream.of(edge.from(), edge.to()))
            .sorted(Comparator.comparingLong(Thing::id))
            .toList();
    return changed().union(PythonSet.ofIds(ends).minus(changed())).toList();
  }

  boolean holdsAfter(GraphDiff.ThingState goal) {
    return statesAfter
        .getOrDefault(goal.thing(), goal.thing().spec().states())
        .contains(goal.state());
  }

  boolean holdsAfter(Edge goal) {
    return edgesAdded.contains(goal)
        || (house.initialState().has(goal.from(), goal.relation(), goal.to())
            && !edgesRemoved.contains(goal));
  }

  private PythonSet<Thing> changed() {
    return PythonSet.ofIds(List.copyOf(statesAfter.keySet()));
  }
}
