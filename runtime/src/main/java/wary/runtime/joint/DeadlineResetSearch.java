package wary.runtime.joint;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.machine.Visit;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Finds the hazards whose {@code within} a repair keeps only by resetting the count. When an added
 * step ends a hazard, the pause counts only if it lasts for {@code within} ticks of the author's
 * steps. After a shorter pause, the count continues where it stopped.
 */
public final class DeadlineResetSearch {
  private static final int MAX_SITUATIONS = 200_000;
  private static final long WORK_LIMIT = 20_000_000;

  /**
   * A situation is the moment before a tick.
   *
   * @param tick how many ticks of the state's visit are over
   * @param pauseLeft how many ticks of the author's steps an added pause still needs, or 0 outside
   *     one
   * @param carried whether the count has been carried over such a pause
   */
  private record Situation(
      int state, long tick, Valuation facts, long count, long pauseLeft, boolean carried) {}

  private final StateMachine machine;
  private final IntPredicate added;
  private final Rule.Hazard hazard;
  private final Map<Integer, Visit> visits = new HashMap<>();

  private DeadlineResetSearch(StateMachine machine, IntPredicate added, Rule.Hazard hazard) {
    this.machine = machine;
    this.added = added;
    this.hazard = hazard;
  }

  /**
   * Returns the names of those hazards, and of any that have too many runs to explore.
   *
   * @param added whether the repair put in the step of the machine's state with that index
   */
  public static Set<String> of(
      StateMachine machine, IntPredicate added, Cancellation cancellation) {
    return machine.scenario().rules(Rule.Hazard.class).stream()
        .filter(hazard -> hazard.within() > 1)
        .filter(
            hazard -> new DeadlineResetSearch(machine, added, hazard).exceedsBound(cancellation))
        .map(Rule.Hazard::name)
        .collect(Collectors.toSet());
  }

  private boolean exceedsBound(Cancellation cancellation) {
    Deque<Situation> open = new ArrayDeque<>();
    for (Valuation facts : machine.scenario().starts(MAX_SITUATIONS + 1)) {
      open.add(new Situation(machine.initial(), 0, facts, 0, 0, false));
    }
    Set<Situation> seen = new HashSet<>(open);
    WorkBudget budget = new WorkBudget(WORK_LIMIT, cancellation);
    while (!open.isEmpty()) {
      cancellation.check();
      Situation before = open.pop();
      for (Valuation facts : afterActions(before, budget)) {
        Situation after = counted(before, facts);
        if (budget.exhausted()
            || seen.size() > MAX_SITUATIONS
            || (after.carried && after.count >= hazard.within())) {
          return true;
        }
        successors(after).stream().filter(seen::add).forEach(open::add);
      }
    }
    return false;
  }

  private Visit visit(int state) {
    return visits.computeIfAbsent(
        state, any -> new Visit(machine.states().get(state).actions(), machine.scenario()));
  }

  private Set<Valuation> afterActions(Situation before, WorkBudget budget) {
    Visit visit = visit(before.state);
    Visit.Segment segment = visit.segments().get(visit.segmentAt(before.tick));
    int end = segment.isLast(before.tick) ? segment.to() : segment.timed();
    Set<Valuation> possible = Set.of(before.facts);
    for (Call call :
        machine
            .states()
            .get(before.state)
            .actions()
            .subList(segment.firstAction(before.tick), end)) {
      ActionConsequences action = machine.scenario().consequences(call);
      possible =
          possible.stream()
              .flatMap(facts -> action.outcomes(facts, budget).stream())
              .collect(Collectors.toSet());
    }
    return possible;
  }

  private Situation counted(Situation before, Valuation facts) {
    if (hazard.condition().holds(facts)) {
      long count = Math.min(hazard.within(), before.count + 1);
      return new Situation(
          before.state, before.tick, facts, count, 0, before.carried || before.pauseLeft > 0);
    }
    long pauseLeft = before.pauseLeft;
    if (!added.test(before.state)) {
      pauseLeft--;
    } else if (pauseLeft == 0 && before.count > 0 && hazard.condition().holds(before.facts)) {
      pauseLeft = hazard.within();
    }
    if (pauseLeft > 0) {
      return new Situation(
          before.state, before.tick, facts, before.count, pauseLeft, before.carried);
    }
    return new Situation(before.state, before.tick, facts, 0, 0, false);
  }

  private List<Situation> successors(Situation now) {
    List<Situation> next = new ArrayList<>();
    boolean endsVisit = now.tick + 1 == visit(now.state).length();
    if (endsVisit && machine.states().get(now.state).stops()) {
      return next;
    }
    List<Valuation> outcomes = new ArrayList<>(List.of(now.facts));
    for (Scenario.Event event : machine.scenario().events()) {
      if (event.guard().holds(now.facts)) {
        outcomes.add(event.after(now.facts));
      }
    }
    for (Valuation facts : outcomes) {
      for (int target : endsVisit ? targets(now.state, facts) : List.of(now.state)) {
        next.add(
            new Situation(
                target,
                endsVisit ? 0 : now.tick + 1,
                facts,
                now.count,
                now.pauseLeft,
                now.carried));
      }
    }
    return next;
  }

  /** A guard that has a reading or a timeout is taken to go either way, which can only add runs. */
  private List<Integer> targets(int state, Valuation facts) {
    List<Integer> targets = new ArrayList<>();
    for (StateMachine.Transition transition : machine.states().get(state).transitions()) {
      if (transition
          .guard()
          .leaves()
          .anyMatch(leaf -> leaf instanceof Formula.Reading || leaf instanceof Formula.Timeout)) {
        targets.add(transition.target());
      } else if (transition.guard().holds(facts)) {
        targets.add(transition.target());
        break;
      }
    }
    return targets;
  }
}
