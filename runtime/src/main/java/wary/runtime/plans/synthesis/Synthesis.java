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
import java.util.stream.Collectors;
import org.apache.commons.text.CaseUtils;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.Machine;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.work.Budget;
import wary.runtime.work.Cancellation;

/**
 * A safe plan found by search, or none.
 *
 * @param impossible whether the search showed that no plan is safe
 */
public record Synthesis(Optional<Machine> plan, boolean impossible) {
  private static final long WORK_FOR_ONE_STATE = 3_000_000;
  private static final long WORK_FOR_THE_GAME = 12_000_000;

  /**
   * Prefers a plan that ends with no hazard able to return, then one that keeps watch for ever,
   * then any safe one. Whatever is returned has passed the verifier.
   */
  public static Synthesis of(Scenario scenario, Cancellation cancellation) {
    Optional<Machine> atOnce =
        inOneState(
            new Repertoire(scenario, new Budget(WORK_FOR_ONE_STATE, cancellation)),
            true,
            cancellation);
    if (atOnce.isPresent()) {
      return new Synthesis(atOnce, false);
    }
    Repertoire repertoire = new Repertoire(scenario, new Budget(WORK_FOR_THE_GAME, cancellation));
    Set<BitSet> starts = repertoire.starts();
    Arena arena = new Arena(repertoire, starts);
    Predicate<Arena.Position> settled = stop -> stop.mayEnd && repertoire.isSettled(stop.facts);
    List<Supplier<Strategy>> tries =
        List.of(
            () -> new Strategy(arena, repertoire, settled, false),
            () -> new Strategy(arena, repertoire, settled, true),
            () -> new Strategy(arena, repertoire, stop -> stop.mayEnd, false),
            () -> new Strategy(arena, repertoire, stop -> stop.mayEnd, true));
    boolean lost = arena.isExact();
    for (int index = 0; index < tries.size() && !repertoire.budget.exhausted(); index++) {
      Strategy strategy = tries.get(index).get();
      List<Strategy.Turn> first = firstTick(repertoire, arena, strategy, starts);
      lost &= first.isEmpty();
      Optional<Machine> plan =
          first.isEmpty() || repertoire.budget.exhausted()
              ? Optional.empty()
              : verified(
                  scenario,
                  Assembly.states(strategy, first, scenario.facts().size()),
                  cancellation);
      if (plan.isPresent()) {
        return new Synthesis(plan, false);
      }
    }
    Repertoire again = new Repertoire(scenario, new Budget(WORK_FOR_ONE_STATE, cancellation));
    Optional<Machine> lastResort = inOneState(again, false, cancellation);
    return new Synthesis(
        lastResort,
        lastResort.isEmpty()
            && lost
            && !repertoire.budget.exhausted()
            && !again.budget.exhausted());
  }

  private static Optional<Machine> inOneState(
      Repertoire repertoire, boolean forGood, Cancellation cancellation) {
    List<Rule.Goal> goals = repertoire.scenario.rules(Rule.Goal.class);
    ToIntFunction<BitSet> faults =
        facts -> {
          int plain =
              repertoire.activeHazards(facts)
                  + (int) goals.stream().filter(goal -> !goal.condition().holds(facts)).count();
          return plain > 0 ? plain + 1 : forGood && !repertoire.isSettled(facts) ? 1 : 0;
        };
    return Opening.find(repertoire, repertoire.starts(), faults)
        .flatMap(
            calls ->
                verified(
                    repertoire.scenario,
                    List.of(new Machine.State("", true, calls, List.of())),
                    cancellation));
  }

  /** One turn for each start, or none if the game is lost. */
  private static List<Strategy.Turn> firstTick(
      Repertoire repertoire, Arena arena, Strategy strategy, Set<BitSet> starts) {
    if (starts.size() == 1) {
      return starts.stream()
          .map(arena::inFirstTick)
          .filter(strategy::wins)
          .map(strategy::from)
          .toList();
    }
    return Opening.find(
            repertoire,
            starts,
            facts -> strategy.winsAfterStopping(arena.inFirstTick(facts)) ? 0 : 1)
        .stream()
        .flatMap(
            calls ->
                starts.stream()
                    .map(
                        start -> {
                          BitSet facts = start;
                          for (Call call : calls) {
                            facts = repertoire.scenario.consequences(call).after(facts);
                          }
                          return new Strategy.Turn(calls, arena.inFirstTick(facts), false);
                        }))
        .toList();
  }

  private static Optional<Machine> verified(
      Scenario scenario, List<Machine.State> states, Cancellation cancellation) {
    Map<String, Integer> uses = new HashMap<>();
    List<Machine.State> named = new ArrayList<>();
    for (Machine.State state : states) {
      String name = name(state);
      int use = uses.merge(name, 1, Integer::sum);
      named.add(
          new Machine.State(
              use == 1 ? name : name + "_" + use,
              state.isFinal(),
              state.actions(),
              state.transitions()));
    }
    return Optional.of(new Machine("", scenario, List.of(), named, 0))
        .filter(
            machine ->
                Verifier.verify(machine, Verifier.TICKS_ON_REQUEST, cancellation)
                    .verdict()
                    .passes());
  }

  /** After its first action, as in PushingPot. */
  private static String name(Machine.State state) {
    if (state.actions().isEmpty()) {
      return state.isFinal() ? "Done" : "Watch";
    }
    Call first = state.actions().get(0);
    String words =
        first.verb()
            + first.arguments().stream()
                .filter(argument -> !argument.quoted())
                .limit(1)
                .map(argument -> "_" + argument.text())
                .collect(Collectors.joining());
    String name = CaseUtils.toCamelCase(words, true, '_');
    return name.isEmpty() || !Character.isLetter(name.codePointAt(0)) ? "Act" : name;
  }
}
