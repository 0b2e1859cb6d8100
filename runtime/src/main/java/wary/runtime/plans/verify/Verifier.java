package wary.runtime.plans.verify;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.runtime.plans.machine.Call;
import wary.runtime.plans.machine.FactDependencies;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Explores every run of a plan, and judges each rule alone. A small plan is explored whole. For a
 * larger one, each rule gets an exploration that follows only its {@link Cone}.
 */
public final class Verifier {
  public static final int INTERACTIVE_TICK_LIMIT = 100_000;
  public static final int FULL_TICK_LIMIT = 10_000_000;

  private static final int WHOLE_TICK_LIMIT = 4096;
  private static final long WHOLE_WORK_LIMIT = 10_000_000;

  /** Once the cones have used up the limits this many times, the rest are explored together. */
  private static final int LIMITS_FOR_CONES = 2;

  private final MachineIndex index;
  private final Scenario scenario;
  private final SearchLimits limits;
  private final Cancellation cancellation;
  private final LongConsumer progress;
  private long ticksReported;
  private long ticksUsed;
  private long workUsed;

  Verifier(
      StateMachine machine, SearchLimits limits, Cancellation cancellation, LongConsumer progress) {
    index = new MachineIndex(machine, cancellation);
    scenario = machine.scenario();
    this.limits = limits;
    this.cancellation = cancellation;
    this.progress = progress;
  }

  public static Verification verify(StateMachine machine, int maxTicks, Cancellation cancellation) {
    return verify(machine, maxTicks, cancellation, ticks -> {});
  }

  /** Every so often, the progress is told how many ticks have been explored. */
  public static Verification verify(
      StateMachine machine, int maxTicks, Cancellation cancellation, LongConsumer progress) {
    Verifier verifier = new Verifier(machine, SearchLimits.of(maxTicks), cancellation, progress);
    return verifier.whole().orElseGet(verifier::byCones);
  }

  /** Returns empty if the plan is not small. */
  Optional<Verification> whole() {
    SearchLimits small =
        new SearchLimits(
            Math.min(limits.ticks(), WHOLE_TICK_LIMIT), WHOLE_WORK_LIMIT, limits.heapBytes());
    TickGraph graph = explore(Cone.whole(scenario), small);
    return Optional.of(graph)
        .filter(TickGraph::isComplete)
        .map(complete -> RuleChecker.check(complete, small, budget(small)))
        .filter(Verification::afterEndComplete);
  }

  Verification byCones() {
    FactDependencies dependencies = new FactDependencies(scenario, canApply());
    BitSet course = dependencies.cone(new BitSet(), index.machine.guards());
    Map<BitSet, List<Rule>> rulesByCone = new LinkedHashMap<>();
    for (Rule rule : scenario.rules()) {
      cancellation.check();
      BitSet facts = dependencies.cone(course, Stream.of(rule.condition()));
      rulesByCone.computeIfAbsent(facts, key -> new ArrayList<>()).add(rule);
    }
    List<Map.Entry<BitSet, List<Rule>>> cones = new ArrayList<>(rulesByCone.entrySet());
    cones.sort(Comparator.comparingInt(cone -> cone.getKey().cardinality()));

    List<Verification> parts = new ArrayList<>();
    BitSet restFacts = (BitSet) course.clone();
    List<Rule> restRules = new ArrayList<>();
    for (Map.Entry<BitSet, List<Rule>> cone : cones) {
      if (ticksUsed < (long) LIMITS_FOR_CONES * limits.ticks()
          && workUsed < LIMITS_FOR_CONES * limits.work()) {
        parts.add(checkFairly(cone.getValue(), cone.getKey(), dependencies));
      } else {
        restFacts.or(cone.getKey());
        restRules.addAll(cone.getValue());
      }
    }
    if (parts.isEmpty() || !restRules.isEmpty()) {
      parts.add(checkFairly(restRules, restFacts, dependencies));
    }
    return merged(parts);
  }

  /** Leaves out the effects of the verbs that the plan never uses. */
  private Predicate<Scenario.Effect> canApply() {
    Set<String> verbs =
        index.machine.states().stream()
            .flatMap(state -> state.actions().stream())
            .map(Call::verb)
            .collect(Collectors.toSet());
    return effect ->
        effect.pattern().namesSteps() || !Collections.disjoint(effect.pattern().verbs(), verbs);
  }

  /**
   * A tick has one event at most. So an "eventually" event can rule out an endless run without
   * touching its facts, and such a run is looked for again with all those events in the cone.
   */
  private Verification checkFairly(List<Rule> rules, BitSet facts, FactDependencies dependencies) {
    Cone cone = Cone.of(scenario, rules, facts, event -> false);
    Verification found = check(cone);
    List<Scenario.Event> eventual =
        scenario.events().stream().filter(Scenario.Event::eventually).toList();
    if (cone.events().containsAll(eventual)
        || found.violations().stream().noneMatch(Verifier::needsFairness)) {
      return found;
    }
    BitSet wider = dependencies.cone(facts, eventual.stream().map(Scenario.Event::guard));
    return check(Cone.of(scenario, rules, wider, Scenario.Event::eventually));
  }

  private static boolean needsFairness(Verification.Violation violation) {
    boolean missesDeadline = violation.rule() instanceof Rule.Hazard hazard && hazard.within() > 0;
    return violation.run().loopFrom() > 0 && !missesDeadline;
  }

  private Verification check(Cone cone) {
    return RuleChecker.check(explore(cone, limits), limits, budget(limits));
  }

  private TickGraph explore(Cone cone, SearchLimits bounds) {
    WorkBudget budget = budget(bounds);
    // Setting up takes time too, which matters if there are thousands of small cones.
    budget.spend((long) scenario.facts().size() + scenario.events().size() + index.visits.size());
    TickGraph graph = new TickGraph(index, cone, bounds, budget, this::report);
    ticksUsed += graph.size();
    workUsed += bounds.work() - budget.left();
    return graph;
  }

  private void report(int moreTicks) {
    ticksReported += moreTicks;
    progress.accept(ticksReported);
  }

  private WorkBudget budget(SearchLimits bounds) {
    return new WorkBudget(bounds.work(), cancellation);
  }

  /** Every cone follows the plan's course, so any complete one tells all that the plan does. */
  private Verification merged(List<Verification> parts) {
    Verification course =
        parts.stream().filter(Verification::complete).findFirst().orElse(parts.get(0));
    Verification.Coverage coverage =
        Collections.max(parts.stream().map(Verification::coverage).toList());
    List<Verification.Violation> violations =
        inOrder(parts, Verification::violations, Verification.Violation::rule);
    boolean violated = !violations.isEmpty() || !course.failures().isEmpty();
    return new Verification(
        Verdict.of(
            violated, !scenario.rules().isEmpty(), coverage == Verification.Coverage.COMPLETE),
        violations,
        course.failures(),
        parts.stream().mapToInt(Verification::explored).sum(),
        coverage,
        course.statesReached(),
        course.transitionsTaken(),
        inOrder(parts, Verification::unseenHazards, Verification.UnseenHazard::hazard),
        inOrder(parts, Verification::returningHazards, Verification.ReturningHazard::hazard),
        parts.stream().allMatch(Verification::afterEndComplete));
  }

  private <T> List<T> inOrder(
      List<Verification> parts,
      Function<Verification, List<T>> findings,
      Function<T, Rule> ruleOf) {
    Map<String, T> byRule = new HashMap<>();
    parts.forEach(
        part -> findings.apply(part).forEach(each -> byRule.put(ruleOf.apply(each).name(), each)));
    return scenario.rules().stream()
        .flatMap(rule -> Stream.ofNullable(byRule.get(rule.name())))
        .toList();
  }
}
