package wary.bench.eai.evaluator;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.GraphDiff;
import wary.runtime.home.world.Thing;

/**
 * What a task asks for, in the benchmark's own order and with its repeats.
 *
 * @param actions each is an action that must be taken, or several with bars between them
 */
public record Goals(List<GraphDiff.ThingState> nodes, List<Edge> edges, List<String> actions) {
  public Goals distinct() {
    return new Goals(
        nodes.stream().distinct().toList(),
        edges.stream().distinct().toList(),
        actions.stream().distinct().toList());
  }

  /** Returns the action goals in the order in which those rules look for them. */
  public List<String> actions(Rules rules) {
    return rules == Rules.OFFICIAL ? PythonSet.ofStrings(actions).toList() : actions;
  }

  /** Returns the actions of which any one meets an action goal. */
  public static List<String> alternatives(String actionGoal) {
    return List.of(actionGoal.replace(" ", "").toUpperCase(Locale.ROOT).split("\\|", -1));
  }

  /** Returns the things that the node and edge goals are about. */
  Stream<Thing> things() {
    return Stream.concat(
            nodes.stream().map(GraphDiff.ThingState::thing),
            edges.stream().flatMap(edge -> Stream.of(edge.from(), edge.to())))
        .distinct();
  }
}
