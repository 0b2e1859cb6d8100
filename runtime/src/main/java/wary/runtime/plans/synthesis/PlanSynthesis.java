package wary.runtime.plans.synthesis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.commons.text.CaseUtils;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Argument;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.FactDependencies;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.measure.ReachableValues;
import wary.runtime.plans.verify.Verification;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Searches for a safe plan without a model, and holds the result.
 *
 * @param impossible whether the search showed that no plan is safe
 * @param limitReached whether it stopped with moves left to try
 */
public record PlanSynthesis(Optional<StateMachine> plan, boolean impossible, boolean limitReached) {
  private static final long ONE_STATE_WORK_LIMIT = 3_000_000;
  private static final long GAME_WORK_LIMIT = 12_000_000;

  /**
   * Prefers a plan that ends with no hazard able to return, then one that keeps watch for ever,
   * then any safe one. Every plan that it returns has passed the verifier.
   */
  public static PlanSynthesis of(Scenario scenario, Cancellation cancellation) {
    if (hasHopelessRule(scenario)) {
      return new PlanSynthesis(Optional.empty(), true, false);
    }
    Scenario relevant = withoutIrrelevantFacts(scenario);
    Optional<StateMachine> atOnce =
        inOneState(
            scenario,
            new CandidateActions(relevant, new WorkBudget(ONE_STATE_WORK_LIMIT, cancellation)),
            true,
            cancellation);
    if (atOnce.isPresent()) {
      return new PlanSynthesis(atOnce, false, false);
    }
    CandidateActions candidates =
        new CandidateActions(relevant, new WorkBudget(GAME_WORK_LIMIT, cancellation));
    Set<Valuation> starts = candidates.starts();
    GameGraph game = new GameGraph(candidates, starts);
    Predicate<GameGraph.Position> settled =
        stop -> stop.mayEnd && stop.ends.stream().allMatch(candidates::isSettled);
    List<Supplier<WinningStrategy>> tries =
        List.of(
            () -> new WinningStrategy(game, candidates, settled, false),
            () -> new WinningStrategy(game, candidates, settled, true),
            () -> new WinningStrategy(game, candidates, stop -> stop.mayEnd, false),
            () -> new WinningStrategy(game, candidates, stop -> stop.mayEnd, true));
    // An "eventually" event that was left out could rule out an endless run that the game has.
    boolean lost = game.isExact() && eventualEvents(relevant) == eventualEvents(scenario);
    for (int index = 0; index < tries.size() && !candidates.budget.exhausted(); index++) {
      WinningStrategy strategy = tries.get(index).get();
      List<WinningStrategy.Turn> first = firstVisit(candidates, game, strategy, starts);
      lost &= first.isEmpty();
      if (!first.isEmpty() && !candidates.budget.exhausted()) {
        List<StateMachine.State> states =
            StateMachineBuilder.states(strategy, first, scenario.facts());
        Optional<StateMachine> plan = verified(scenario, states, cancellation);
        if (plan.isPresent()) {
          return new PlanSynthesis(plan, false, false);
        }
      }
    }
    CandidateActions again =
        new CandidateActions(relevant, new WorkBudget(ONE_STATE_WORK_LIMIT, cancellation));
    Optional<StateMachine> lastResort = inOneState(scenario, again, false, cancellation);
    boolean limitReached = candidates.budget.exhausted() || again.budget.exhausted();
    return new PlanSynthesis(
        lastResort, lastResort.isEmpty() && lost && !limitReached, limitReached);
  }

  /**
   * Detects a goal that can never hold, or a hazard that can never end, if attempts keep failing.
   */
  private static boolean hasHopelessRule(Scenario scenario) {
    List<Scenario.Effect> sure =
        scenario.effects().stream().filter(effect -> !effect.sometimes()).toList();
    ReachableValues values =
        new ReachableValues(
            scenario.with(scenario.facts(), scenario.events(), sure), fact -> false);
    return scenario.rules().stream()
        .filter(rule -> !(rule instanceof Rule.Never))
        .anyMatch(
            rule ->
                !values.canHold(
                    rule instanceof Rule.Goal ? rule.condition() : rule.condition().negated()));
  }

  /**
   * Freezes the facts that cannot affect a rule, so that no guard names them. A ban on an action
   * without effects does not count, since the search never tries that action.
   */
  private static Scenario withoutIrrelevantFacts(Scenario scenario) {
    Stream<Formula> conditions =
        scenario.rules().stream()
            .filter(
                rule ->
                    !(rule instanceof Rule.Never never)
                        || scenario.callsWithEffects().anyMatch(never.pattern()::matches))
            .map(Rule::condition);
    BitSet cone = new FactDependencies(scenario, effect -> true).cone(new BitSet(), conditions);
    List<Scenario.Fact> facts = new ArrayList<>();
    for (Scenario.Fact fact : scenario.facts()) {
      facts.add(cone.get(facts.size()) ? fact : fact.startingAt(fact.startRange().low()));
    }
    return scenario.with(
        facts,
        scenario.events().stream()
            .map(
                event ->
                    new Scenario.Event(
                        event.name(),
                        event.guard(),
                        event.eventually(),
                        FactDependencies.within(cone, event.sets())))
            .filter(
                event ->
                    !event.sets().isEmpty()
                        || (event.eventually() && event.guard().facts().allMatch(cone::get)))
            .toList(),
        scenario.effects().stream()
            .map(
                effect ->
                    new Scenario.Effect(
                        effect.pattern(),
                        effect.guard(),
                        effect.sometimes(),
                        FactDependencies.within(cone, effect.sets())))
            .filter(effect -> !effect.sets().isEmpty())
            .toList());
  }

  private static Optional<StateMachine> inOneState(
      Scenario scenario,
      CandidateActions candidates,
      boolean mustSettle,
      Cancellation cancellation) {
    List<Rule.Goal> goals = candidates.scenario.rules(Rule.Goal.class);
    ToIntFunction<Valuation> faults =
        facts -> {
          long unmet = goals.stream().filter(goal -> !goal.condition().holds(facts)).count();
          int violated = candidates.activeHazards(facts) + (int) unmet;
          if (violated > 0) {
            return violated + 1;
          }
          return mustSettle && !candidates.isSettled(facts) ? 1 : 0;
        };
    return FirstTickSearch.find(candidates, candidates.starts(), faults)
        .map(calls -> new StateMachine.State("", true, calls, List.of()))
        .flatMap(state -> verified(scenario, List.of(state), cancellation));
  }

  /** Returns one turn for each start, or none if the game is lost. */
  private static List<WinningStrategy.Turn> firstVisit(
      CandidateActions candidates,
      GameGraph game,
      WinningStrategy strategy,
      Set<Valuation> starts) {
    if (starts.size() == 1) {
      return starts.stream()
          .map(game::initialPosition)
          .filter(strategy::wins)
          .map(strategy::from)
          .toList();
    }
    return Stream.concat(
            Stream.of(Optional.<Call>empty()),
            candidates.closing.stream().map(action -> Optional.of(action.call())))
        .map(closing -> sharedFirstVisit(candidates, game, strategy, starts, closing.orElse(null)))
        .filter(turns -> !turns.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static List<WinningStrategy.Turn> sharedFirstVisit(
      CandidateActions candidates,
      GameGraph game,
      WinningStrategy strategy,
      Set<Valuation> starts,
      @Nullable Call closing) {
    ToIntFunction<Valuation> faults =
        facts -> strategy.winsAfterStopping(game.initialPosition(facts, closing)) ? 0 : 1;
    List<Call> instant = FirstTickSearch.find(candidates, starts, faults).orElse(null);
    if (instant == null) {
      return List.of();
    }
    List<Call> calls = Stream.concat(instant.stream(), Stream.ofNullable(closing)).toList();
    List<WinningStrategy.Turn> turns = new ArrayList<>();
    for (Valuation start : starts) {
      Valuation facts = start;
      for (Call call : instant) {
        facts = candidates.scenario.consequences(call).after(facts, effect -> true);
      }
      turns.add(new WinningStrategy.Turn(calls, game.initialPosition(facts, closing), false));
    }
    return turns;
  }

  private static Optional<StateMachine> verified(
      Scenario scenario, List<StateMachine.State> states, Cancellation cancellation) {
    Map<String, Integer> uses = new HashMap<>();
    List<StateMachine.State> named = new ArrayList<>();
    for (StateMachine.State state : states) {
      String name = name(state);
      int use = uses.merge(name, 1, Integer::sum);
      named.add(
          new StateMachine.State(
              use == 1 ? name : name + "_" + use,
              state.isFinal(),
              state.actions(),
              state.transitions()));
    }
    StateMachine machine = new StateMachine("", scenario, List.of(), named, 0);
    Verification verification = Verifier.verify(machine, Verifier.FULL_TICK_LIMIT, cancellation);
    return verification.verdict().passes() ? Optional.of(machine) : Optional.empty();
  }

  private static String name(StateMachine.State state) {
    if (state.actions().isEmpty()) {
      return state.isFinal() ? "Done" : "Watch";
    }
    return stateName(state.actions().get(0));
  }

  /** Names a state after its first action, as in PushingPot. */
  public static String stateName(Call first) {
    Optional<Argument> entity =
        first.arguments().stream().filter(each -> !each.quoted()).findFirst();
    String words = first.verb() + entity.map(argument -> "_" + argument.text()).orElse("");
    String name = CaseUtils.toCamelCase(words, true, '_');
    return name.isEmpty() || !Character.isLetter(name.codePointAt(0)) ? "Act" : name;
  }

  private static long eventualEvents(Scenario scenario) {
    return scenario.events().stream().filter(Scenario.Event::eventually).count();
  }
}
