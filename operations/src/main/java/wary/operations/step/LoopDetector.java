package wary.operations.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.run.Tick;

/** Notices when a run has come back to where it was, with nothing left that could change it. */
final class LoopDetector {
  /**
   * All that decides how a run goes on after a visit.
   *
   * @param ticks the ticks in this state, as far as a timeout can tell them apart; likewise tries
   */
  private record Situation(
      int state, Valuation facts, long ticks, long tries, int eventsLeft, int outcomesLeft) {}

  private final StateMachine machine;
  private final List<Tick> ticks = new ArrayList<>();
  private final Map<Situation, List<Integer>> seenAfter = new HashMap<>();
  private final Map<Integer, Long> longestWait = new HashMap<>();
  private final Map<Integer, Long> mostTries = new HashMap<>();
  private long ticksInState;
  private long triesInState;
  private int outcomesLeft;

  LoopDetector(StateMachine machine, int outcomes) {
    this.machine = machine;
    outcomesLeft = outcomes;
    for (int index = 0; index < machine.states().size(); index++) {
      StateMachine.State state = machine.states().get(index);
      longestWait.merge(machine.owner(index), state.longestTimeout(false), Math::max);
      mostTries.merge(machine.owner(index), state.longestTimeout(true), Math::max);
    }
  }

  /**
   * Takes the run's next tick, and returns the loop that it closes.
   *
   * @param isSettled whether no choice of the user's or of a counterexample is still to come
   * @param eventsLeft how many of the listed events are still to come
   */
  Optional<Loop> next(Tick tick, boolean isSettled, int eventsLeft) {
    ticks.add(tick);
    Tick.Move move = tick.move();
    if (move == null) {
      return Optional.empty();
    }
    int owner = machine.owner(move.target());
    count(tick, owner == machine.owner(tick.state()));
    if (!isSettled || !tick.endsVisit()) {
      return Optional.empty();
    }
    Situation now =
        new Situation(
            move.target(),
            move.facts(),
            Math.min(ticksInState, longestWait.getOrDefault(owner, 0L)),
            Math.min(triesInState, mostTries.getOrDefault(owner, 0L)),
            eventsLeft,
            outcomesLeft);
    List<Integer> earlier = seenAfter.computeIfAbsent(now, any -> new ArrayList<>());
    Optional<Loop> loop =
        earlier.stream()
            .map(number -> ticks.subList(number, ticks.size()))
            .filter(this::eventsKeepTheirTurns)
            .findFirst()
            .map(round -> new Loop(round.get(0).number(), tick.number(), violatedBy(round)));
    earlier.add(tick.number());
    return loop;
  }

  private void count(Tick tick, boolean stays) {
    boolean endsTry =
        tick.endsVisit() && machine.states().get(tick.state()).is(StateSlice.Kind.LAST);
    ticksInState = stays ? ticksInState + 1 : 0;
    triesInState = stays ? triesInState + (endsTry ? 1 : 0) : 0;
    int attempts = tick.acts().stream().mapToInt(act -> act.attempts().size()).sum();
    outcomesLeft = Math.max(0, outcomesLeft - attempts);
  }

  /** The "eventually" events take turns by the tick's number, so the next round could differ. */
  private boolean eventsKeepTheirTurns(List<Tick> round) {
    return round.stream()
        .filter(tick -> tick.event() != null)
        .allMatch(tick -> round.size() % Math.max(1, due(tick).count()) == 0);
  }

  private Stream<Scenario.Event> due(Tick tick) {
    return machine.scenario().events().stream()
        .filter(event -> event.eventually() && event.guard().holds(tick.facts()));
  }

  private List<Rule> violatedBy(List<Tick> round) {
    // An endless run does not count if it shuts out an "eventually" event, but a deadline passes.
    boolean counts = due(round.get(0)).noneMatch(event -> isShutOut(event, round));
    return machine.scenario().rules().stream()
        .filter(
            rule ->
                rule instanceof Rule.Hazard hazard
                    ? (counts || hazard.within() > 0) && isAlwaysActive(hazard, round)
                    : counts && rule instanceof Rule.Goal goal && isNeverMet(goal))
        .toList();
  }

  private static boolean isShutOut(Scenario.Event event, List<Tick> round) {
    return round.stream()
        .allMatch(tick -> event.guard().holds(tick.facts()) && !event.equals(tick.event()));
  }

  private static boolean isAlwaysActive(Rule.Hazard hazard, List<Tick> round) {
    return round.stream().allMatch(tick -> tick.active().contains(hazard));
  }

  private boolean isNeverMet(Rule.Goal goal) {
    return goal.atEnd() || ticks.stream().noneMatch(tick -> goal.condition().holds(tick.facts()));
  }
}
