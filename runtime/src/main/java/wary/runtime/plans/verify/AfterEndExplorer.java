package wary.runtime.plans.verify;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import wary.runtime.plans.machine.Rule;
import wary.runtime.work.IntList;
import wary.runtime.work.WorkBudget;

/** Explores what events alone can do once a plan has ended. */
final class AfterEndExplorer {
  private final Stepper stepper;
  private final Cone cone;
  private final KeyTable table;
  private final IntList parents = new IntList();
  private final IntList causes = new IntList();
  private final List<Verification.ReturningHazard> returningHazards = new ArrayList<>();
  private boolean complete = true;

  /**
   * The hazards are indexes among the cone's rules. None of them may be active at the end of a run.
   */
  AfterEndExplorer(TickGraph graph, List<Integer> hazards, int maxTicks, WorkBudget budget) {
    stepper = graph.stepper;
    cone = stepper.cone;
    table = new KeyTable(stepper.layout.words, maxTicks);
    List<Integer> open = new ArrayList<>(hazards);
    if (!open.isEmpty() && !cone.events().isEmpty()) {
      // A key keeps its final state, so that the warning can point to that state.
      graph.finals.stream().forEach(tick -> add(graph.keyAfterActions(tick), -1, Stepper.NO_EVENT));
    }
    long[] key = new long[stepper.layout.words];
    long[] next = new long[stepper.layout.words];
    for (int place = 0; place < table.size() && !open.isEmpty() && !budget.exhausted(); place++) {
      budget.spend(stepper.worldCost());
      table.read(place, key);
      for (Iterator<Integer> each = open.iterator(); each.hasNext(); ) {
        int hazard = each.next();
        if (stepper.holds(hazard, key)) {
          returningHazards.add(
              new Verification.ReturningHazard(
                  (Rule.Hazard) cone.rules().get(hazard),
                  stepper.machine.owner(stepper.layout.stateOf(key)),
                  eventsTo(place)));
          each.remove();
        }
      }
      for (int event = 0; event < cone.events().size(); event++) {
        if (stepper.isPossible(event, key)) {
          stepper.applyEvent(event, key, next);
          add(next, place, event);
        }
      }
    }
    complete = open.isEmpty() || (complete && !budget.exhausted());
  }

  List<Verification.ReturningHazard> returningHazards() {
    return returningHazards;
  }

  boolean isComplete() {
    return complete;
  }

  private void add(long[] key, int parent, int event) {
    int place = table.add(key);
    complete &= place != KeyTable.FULL;
    if (place == parents.size()) {
      parents.add(parent);
      causes.add(event);
    }
  }

  private List<String> eventsTo(int place) {
    Deque<String> names = new ArrayDeque<>();
    for (int at = place; parents.get(at) >= 0; at = parents.get(at)) {
      names.push(cone.events().get(causes.get(at)).name());
    }
    return List.copyOf(names);
  }
}
