package wary.bench.eai.evaluator;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.ObjectRef;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.GraphDiff;

/**
 * Tests a task's goals against the end of a run. Edges are those of the raw graph, stale or not.
 */
final class GoalTest {
  private final Goals goals;
  private final List<String> actions;
  private final Rules rules;

  GoalTest(Goals written, Rules rules) {
    goals = written.distinct();
    actions = written.actions(rules);
    this.rules = rules;
  }

  GoalCounts total() {
    return new GoalCounts(goals.nodes().size(), goals.edges().size(), actions.size());
  }

  GoalCounts met(AnswerRun run) {
    int nodes = (int) goals.nodes().stream().filter(goal -> holds(goal, run)).count();
    int edges = (int) goals.edges().stream().filter(goal -> holds(goal, run)).count();
    // The official evaluator stops looking at the first edge that holds.
    return new GoalCounts(
        nodes, rules == Rules.OFFICIAL ? Math.min(1, edges) : edges, actionsMet(run));
  }

  /** Returns each goal that does not hold, in the words of the benchmark's prompt. */
  List<String> unmet(AnswerRun run) {
    List<String> unmet = new ArrayList<>();
    for (GraphDiff.ThingState goal : goals.nodes()) {
      if (!holds(goal, run)) {
        unmet.add(ObjectRef.byId(goal.thing()) + " is " + goal.state());
      }
    }
    for (Edge goal : goals.edges()) {
      if (!holds(goal, run)) {
        unmet.add(
            ObjectRef.byId(goal.from())
                + " is "
                + goal.relation()
                + " to "
                + ObjectRef.byId(goal.to()));
      }
    }
    if (actionsMet(run) < actions.size()) {
      unmet.add("the steps include " + String.join(", and later ", actions).replace("|", " or "));
    }
    return unmet;
  }

  private static boolean holds(GraphDiff.ThingState goal, AnswerRun run) {
    return run.last().is(goal.thing(), goal.state());
  }

  private static boolean holds(Edge goal, AnswerRun run) {
    return run.last().has(goal.from(), goal.relation(), goal.to());
  }

  /** Each goal is sought after the one before it, and the first that is missing ends the count. */
  private int actionsMet(AnswerRun run) {
    String verbs = run.passed.stream().map(GroundStep::verb).collect(Collectors.joining(" "));
    int met = 0;
    int from = 0;
    for (String goal : actions) {
      int start = from;
      IntStream ends =
          Goals.alternatives(goal).stream()
              .filter(verb -> verbs.indexOf(verb, start) >= 0)
              .mapToInt(verb -> verbs.indexOf(verb, start) + verb.length());
      // The official evaluator takes the first alternative listed, although another came earlier.
      OptionalInt end = rules == Rules.OFFICIAL ? ends.findFirst() : ends.min();
      if (end.isEmpty()) {
        break;
      }
      from = end.getAsInt();
      met++;
    }
    return met;
  }
}
