package wary.bench.eai.evaluator;

/** A number for each of the benchmark's three kinds of goal. */
public record GoalCounts(int nodes, int edges, int actions) {
  static final GoalCounts NONE = new GoalCounts(0, 0, 0);

  public int all() {
    return nodes + edges + actions;
  }
}
