package wary.runtime.joint.repair;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wary.runtime.home.world.HouseState;
import wary.runtime.joint.repair.EditablePlan.Statement;
import wary.runtime.plans.machine.ActionConsequences;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.FactDependencies;
import wary.runtime.plans.machine.Formula;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateSlice;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;
import wary.runtime.plans.verify.Verification;

/**
 * Finds what a plan could do about a rule that it violates: an action, a few actions, or a script.
 */
final class RemedyFinder {
  private static final int MAX_SINGLE_ACTIONS = 12;
  private static final int MAX_MOMENTS = 4;
  private static final int MAX_VALUATIONS = 2000;
  private static final int MAX_SEQUENCE = 12;

  private final Scenario scenario;
  private final List<Statement> scripts;
  private final ShortScriptWriter writer;
  private final IdentityHashMap<Rule, List<ActionConsequences>> relevant = new IdentityHashMap<>();

  /** The statements run the file's scripts, or follow its paths. */
  RemedyFinder(Scenario scenario, List<Statement> scripts, ShortScriptWriter writer) {
    this.scenario = scenario;
    this.scripts = scripts;
    this.writer = writer;
  }

  /** Returns what could go before a statement that fails. A walk to a path's start comes last. */
  List<List<Statement>> find(StateSlice.Failure failure) {
    List<List<Statement>> remedies = new ArrayList<>(existingScripts());
    if (failure instanceof StateSlice.PathFailure path) {
      path.start().stream()
          .flatMap(room -> writer.walkingTo(room, path.house()).stream())
          .forEach(run -> remedies.add(List.of(run)));
    }
    return remedies;
  }

  private List<List<Statement>> existingScripts() {
    return scripts.stream().map(List::of).toList();
  }

  /** Returns the remedies, each a list of statements. Those that help directly come first. */
  List<List<Statement>> find(Verification.Violation violation) {
    Rule rule = violation.rule();
    List<ActionConsequences> actions = relevant.computeIfAbsent(rule, this::relevantTo);
    Set<List<Call>> calls = new LinkedHashSet<>();
    actions.stream().limit(MAX_SINGLE_ACTIONS).forEach(action -> calls.add(List.of(action.call())));
    for (Valuation facts : moments(violation.run())) {
      shortestSequence(rule, facts, actions).ifPresent(calls::add);
    }
    List<List<Statement>> remedies = new ArrayList<>();
    calls.forEach(sequence -> remedies.add(sequence.stream().map(Statement::of).toList()));
    remedies.addAll(existingScripts());
    houses(violation.run())
        .flatMap(house -> writer.favouring(wanted(rule), house).stream())
        .distinct()
        .forEach(run -> remedies.add(List.of(run)));
    return remedies;
  }

  static List<Formula> wanted(Rule rule) {
    return rule.condition().literalsFavouring(rule instanceof Rule.Goal);
  }

  /** An action also matters if it lifts the ban on one that does. */
  private List<ActionConsequences> relevantTo(Rule rule) {
    FactDependencies dependencies = new FactDependencies(scenario, effect -> true);
    List<ActionConsequences> all = scenario.callsWithEffects().map(scenario::consequences).toList();
    BitSet direct = dependencies.cone(new BitSet(), Stream.of(rule.condition()));
    Stream<Formula> bans =
        setting(direct, all).flatMap(action -> action.nevers().stream()).map(Rule::condition);
    return setting(dependencies.cone(direct, bans), all)
        .sorted(
            Comparator.comparing(
                action ->
                    action.effects().stream().noneMatch(effect -> effect.favoursAny(wanted(rule)))))
        .toList();
  }

  private static Stream<ActionConsequences> setting(
      BitSet facts, List<ActionConsequences> actions) {
    return actions.stream()
        .filter(
            action ->
                action.effects().stream()
                    .anyMatch(effect -> !FactDependencies.within(facts, effect.sets()).isEmpty()));
  }

  /** Returns the facts at the last few different moments of a run, and at its start. */
  private static List<Valuation> moments(Run run) {
    Stream<Valuation> latest =
        Lists.reverse(run.ticks()).stream()
            .flatMap(
                tick ->
                    Stream.concat(
                        Stream.of(tick.facts()), tick.acts().stream().map(Tick.Act::before)))
            .distinct()
            .limit(MAX_MOMENTS);
    return Stream.concat(latest, Stream.of(run.start())).distinct().toList();
  }

  private Stream<HouseState> houses(Run run) {
    Stream<HouseState> latest =
        Lists.reverse(run.ticks()).stream()
            .flatMap(tick -> Lists.reverse(tick.acts()).stream())
            .flatMap(act -> Stream.ofNullable(act.call().groundAction()))
            .flatMap(action -> action.houseAfter().stream())
            .distinct()
            .limit(MAX_MOMENTS);
    return Stream.concat(latest, Stream.of(writer.start())).distinct();
  }

  /** Searches breadth first, as if no action failed and no event happened. */
  private static Optional<List<Call>> shortestSequence(
      Rule rule, Valuation start, List<ActionConsequences> actions) {
    Map<Valuation, List<Call>> ways = new HashMap<>(Map.of(start, List.of()));
    Deque<Valuation> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty() && ways.size() < MAX_VALUATIONS) {
      Valuation facts = open.remove();
      List<Call> way = requireNonNull(ways.get(facts));
      if (rule.condition().holds(facts) == rule instanceof Rule.Goal) {
        return way.isEmpty() ? Optional.empty() : Optional.of(way);
      }
      for (ActionConsequences action : actions) {
        Valuation next = action.after(facts, effect -> true);
        if (way.size() < MAX_SEQUENCE
            && action.violated(facts).isEmpty()
            && !ways.containsKey(next)) {
          ways.put(next, Stream.concat(way.stream(), Stream.of(action.call())).toList());
          open.add(next);
        }
      }
    }
    return Optional.empty();
  }
}
