package wary.runtime.home.repair;

import java.util.List;
import java.util.Optional;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.script.Script;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.work.Budget;

/**
 * Mends a step by moving one that the script already has, where adding one would only repeat it.
 */
final class Reordering {
  private static final int FURTHEST = 8;
  private static final int ATTEMPTS = 300;

  private Reordering() {}

  /**
   * The first move after which both steps pass, and all between them. A walk is cheap to repeat,
   * and is never moved.
   */
  static Optional<Draft> mend(
      Script.Task task, Draft draft, int failing, String reason, Budget budget) {
    for (int other = failing + 1;
        other < Math.min(draft.lines().size(), failing + 1 + FURTHEST);
        other++) {
      if (isErrand(task, draft, other)
          || draft.lines().get(other).step().equals(draft.lines().get(failing).step())) {
        continue;
      }
      List<Draft> moves =
          isErrand(task, draft, failing)
              ? List.of(draft.move(other, failing, reason))
              : List.of(draft.move(other, failing, reason), draft.move(failing, other, reason));
      for (Draft moved : moves) {
        if (Simulator.run(new Script(task, moved.steps().subList(0, other + 1)), ATTEMPTS, budget)
            .executable()) {
          return Optional.of(moved);
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isErrand(Script.Task task, Draft draft, int at) {
    return draft.lines().get(at).inserted()
        || ActionTable.of(task.target())
            .find(draft.lines().get(at).step().verb())
            .filter(action -> !action.binds())
            .isEmpty();
  }
}
