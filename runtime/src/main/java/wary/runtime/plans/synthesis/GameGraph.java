package wary.runtime.plans.synthesis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Valuation;

/** Models the scenario as a game: the robot acts until it chooses to stop, then the world moves. */
final class GameGraph {
  private static final int POSITION_COST = 20;

  /** A long "within" would make the game huge, so the robot is held to this many visits. */
  private static final int MAX_WAIT = 4;

  /**
   * Records what the ticks so far mean for the rules.
   *
   * @param streaks for each bounded hazard, the consecutive ticks in which it has been active
   * @param unmet the goals that have not held yet, and those that must hold at the end
   * @param turn the index of the unbounded hazard that must next be seen inactive
   */
  record RuleProgress(List<Integer> streaks, Set<Rule.Goal> unmet, int turn) {}

  private record Key(Valuation facts, RuleProgress progress, @Nullable Call closing) {}

  /**
   * Represents a moment within a visit, or the start of the action that closes it. Positions are
   * compared by identity.
   */
  static final class Position {
    final Valuation facts;

    /** Maps each position that leads here to the action by which it does. */
    final Map<Position, Call> arrivals = new LinkedHashMap<>();

    /** This is the action that takes time or can fail, after which the robot must stop. */
    final @Nullable Call closing;

    /** The visit's last tick can end with these facts if the robot stops here. */
    Set<Valuation> ends = Set.of();

    /** These can follow if the robot stops here, and the world moves. */
    final List<Position> next = new ArrayList<>();

    final IdentityHashMap<Scenario.Event, Position> byEvent = new IdentityHashMap<>();
    private final RuleProgress before;

    /** This is null if stopping here violates a bound. */
    @Nullable RuleProgress after;

    boolean mayEnd;

    /** Stopping here completes a round if all goals are met, and each hazard has been inactive. */
    boolean completesRound;

    private Position(Key key) {
      facts = key.facts;
      before = key.progress;
      closing = key.closing;
    }
  }

  final List<Position> positions = new ArrayList<>();
  private final CandidateActions candidates;
  private final List<Rule.Hazard> bounded;
  private final List<Rule.Hazard> unbounded;
  private final long maxWait;

  private final Map<Call, ActionConsequences> closingByCall = new HashMap<>();
  private final RuleProgress initialProgress;
  private final Map<Key, Position> byKey = new HashMap<>();

  GameGraph(CandidateActions candidates, Set<Valuation> starts) {
    this.candidates = candidates;
    List<Rule.Hazard> hazards = candidates.scenario.rules(Rule.Hazard.class);
    List<Rule.Goal> goals = candidates.scenario.rules(Rule.Goal.class);
    bounded = hazards.stream().filter(hazard -> hazard.within() > 0).toList();
    unbounded = hazards.stream().filter(hazard -> hazard.within() == 0).toList();
    int longest =
        candidates.closing.stream()
            .mapToInt(action -> candidates.scenario.ticksOf(action.call()))
            .max()
            .orElse(1);
    maxWait = ((long) MAX_WAIT + goals.size()) * Math.max(1, longest);

    candidates.closing.forEach(action -> closingByCall.put(action.call(), action));
    initialProgress =
        new RuleProgress(Collections.nCopies(bounded.size(), 0), Set.copyOf(goals), 0);
    starts.forEach(this::initialPosition);
    for (int index = 0; index < positions.size() && !candidates.budget.exhausted(); index++) {
      connect(positions.get(index));
    }
  }

  /** Returns whether losing this game means that no plan is safe. */
  boolean isExact() {
    return candidates.closing.isEmpty()
        && bounded.stream().allMatch(hazard -> hazard.within() <= maxWait);
  }

  Position initialPosition(Valuation facts) {
    return initialPosition(facts, null);
  }

  Position initialPosition(Valuation facts, @Nullable Call closing) {
    return at(facts, initialProgress, closing);
  }

  private Position at(Valuation facts, RuleProgress progress, @Nullable Call closing) {
    return byKey.computeIfAbsent(
        new Key(facts, progress, closing),
        key -> {
          candidates.budget.spend(
              POSITION_COST
                  + (long) candidates.scenario.rules().size()
                  + candidates.scenario.events().size());
          positions.add(new Position(key));
          return positions.get(positions.size() - 1);
        });
  }

  private void connect(Position position) {
    if (position.closing != null) {
      connectClosing(position, requireNonNull(closingByCall.get(position.closing)));
      return;
    }
    Valuation facts = position.facts;
    for (ActionConsequences action : candidates.instant) {
      Valuation after = candidates.after(action, facts);
      if (after != null && !after.equals(facts)) {
        at(after, position.before, null).arrivals.putIfAbsent(position, action.call());
      }
    }
    for (ActionConsequences action : candidates.closing) {
      at(facts, position.before, action.call()).arrivals.put(position, action.call());
    }
    List<Integer> streaks = count(facts, position.before.streaks).orElse(null);
    if (streaks == null) {
      return;
    }
    RuleProgress progress = stop(position, Set.of(facts), streaks);
    position.next.add(at(facts, progress, null));
    for (Scenario.Event event : candidates.scenario.events()) {
      if (event.guard().holds(facts)) {
        Position next = at(event.after(facts), progress, null);
        position.byEvent.put(event, next);
        position.next.add(next);
      }
    }
  }

  private void connectClosing(Position position, ActionConsequences action) {
    ClosingOutcomes.of(candidates, action, position.facts, position.before.streaks, this::count)
        .ifPresent(
            outcomes -> {
              RuleProgress shared = stop(position, outcomes.ends(), position.before.streaks);
              Map<Valuation, Position> next = new LinkedHashMap<>();
              outcomes
                  .next()
                  .forEach(
                      (facts, streaks) ->
                          next.put(
                              facts,
                              at(
                                  facts,
                                  new RuleProgress(streaks, shared.unmet, shared.turn),
                                  null)));
              position.next.addAll(next.values());
              awaitEvents(position, next);
            });
  }

  /**
   * The robot can wait for an event while it repeats an action. The first course, in which nothing
   * fails, stands for all here, and the verifier has the last word on the plan.
   */
  private void awaitEvents(Position position, Map<Valuation, Position> next) {
    Valuation end = position.ends.iterator().next();
    for (Scenario.Event event : candidates.scenario.events()) {
      if (event.guard().holds(position.facts) && event.guard().holds(end)) {
        position.byEvent.put(event, requireNonNull(next.get(event.after(end))));
      }
    }
  }

  private Optional<List<Integer>> count(Valuation facts, List<Integer> before) {
    List<Integer> streaks = new ArrayList<>();
    for (Rule.Hazard hazard : bounded) {
      int streak = hazard.condition().holds(facts) ? before.get(streaks.size()) + 1 : 0;
      if (streak >= Math.min(hazard.within(), maxWait)) {
        return Optional.empty();
      }
      streaks.add(streak);
    }
    return Optional.of(streaks);
  }

  /** Records what stopping here achieves. A goal or a pause counts only if every end has it. */
  private RuleProgress stop(Position position, Set<Valuation> ends, List<Integer> streaks) {
    Predicate<Rule.Goal> isMet = goal -> ends.stream().allMatch(goal.condition()::holds);
    Set<Rule.Goal> unmet =
        position.before.unmet.stream()
            .filter(goal -> goal.atEnd() || !isMet.test(goal))
            .collect(Collectors.toSet());
    int turn = position.before.turn;
    while (turn < unbounded.size()
        && ends.stream().noneMatch(unbounded.get(turn).condition()::holds)) {
      turn++;
    }
    position.ends = ends;
    position.mayEnd =
        unmet.stream().allMatch(isMet)
            && ends.stream().allMatch(facts -> candidates.activeHazards(facts) == 0);
    position.completesRound = unmet.isEmpty() && turn == unbounded.size();
    RuleProgress progress = new RuleProgress(streaks, unmet, turn == unbounded.size() ? 0 : turn);
    position.after = progress;
    return progress;
  }
}
