package wary.runtime.plans.verify;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.run.Run;
import wary.runtime.work.WorkBudget;

/** Judges the rules of one cone, each alone, on the graph of its ticks. */
final class RuleChecker {
  private final TickGraph graph;
  private final ShortestPaths paths;

  private RuleChecker(TickGraph graph) {
    this.graph = graph;
    paths = new ShortestPaths(graph);
  }

  /** The limits and the budget are for what events can do after the end. */
  static Verification check(TickGraph graph, SearchLimits limits, WorkBudget budget) {
    RuleChecker checker = new RuleChecker(graph);
    int words = graph.stepper.layout.words;
    Verification.Coverage coverage = Verification.Coverage.COMPLETE;
    if (!graph.isComplete()) {
      coverage =
          graph.isFull() && limits.isBoundByMemory(words)
              ? Verification.Coverage.MEMORY_LIMIT
              : Verification.Coverage.WORK_LIMIT;
    }
    List<Rule> rules = graph.stepper.cone.rules();
    List<Verification.Violation> violations = new ArrayList<>();
    List<Verification.UnseenHazard> unseen = new ArrayList<>();
    List<Integer> settled = new ArrayList<>();
    for (int index = 0; index < rules.size(); index++) {
      Rule rule = rules.get(index);
      BitSet marked = graph.marked(index);
      Optional<Run> run = checker.counterexample(rule, marked);
      run.ifPresent(found -> violations.add(new Verification.Violation(rule, found)));
      if (rule instanceof Rule.Hazard hazard && !marked.intersects(graph.finals)) {
        settled.add(index);
        if (run.isEmpty()) {
          checker
              .firstUnseen(index)
              .ifPresent(
                  tick -> unseen.add(new Verification.UnseenHazard(hazard, graph.owner(tick))));
        }
      }
    }
    AfterEndExplorer afterEnd =
        new AfterEndExplorer(graph, settled, limits.capacity(words), budget);
    List<Run> failures =
        graph.failures.values().stream()
            .filter(tick -> tick < graph.size())
            .map(tick -> checker.shortestRun(any -> true, found -> found == tick))
            .toList();
    boolean violated = !violations.isEmpty() || !failures.isEmpty();
    return new Verification(
        Verdict.of(violated, !rules.isEmpty(), coverage == Verification.Coverage.COMPLETE),
        violations,
        failures,
        graph.size(),
        coverage,
        graph.statesReached,
        graph.transitionsTaken(),
        unseen,
        afterEnd.returningHazards(),
        afterEnd.isComplete());
  }

  private Optional<Run> counterexample(Rule rule, BitSet marked) {
    if (rule instanceof Rule.Goal goal) {
      return goal.atEnd() ? unmetAtEnd(marked) : neverMet(marked);
    }
    if (marked.isEmpty()) {
      return Optional.empty();
    }
    if (!(rule instanceof Rule.Hazard hazard)) {
      return Optional.of(shortestRun(tick -> true, marked::get));
    }
    Optional<Run> ending = ending(tick -> true, marked);
    if (hazard.within() == 0) {
      return ending.or(() -> new FairLoopSearch(graph).find(tick -> true, marked));
    }
    Optional<Run> tooLong = new DeadlineSearch(graph, marked).find(hazard.within());
    return Stream.concat(tooLong.stream(), ending.stream())
        .min(Comparator.comparingInt(run -> run.ticks().size()));
  }

  private Optional<Run> neverMet(BitSet met) {
    IntPredicate unmet = tick -> !met.get(tick);
    BitSet reached = paths.reachable(unmet);
    return ending(unmet, reached).or(() -> new FairLoopSearch(graph).find(unmet, reached));
  }

  private Optional<Run> unmetAtEnd(BitSet met) {
    BitSet all = new BitSet();
    all.set(0, graph.size());
    BitSet unmet = (BitSet) all.clone();
    unmet.andNot(met);
    return ending(tick -> true, unmet).or(() -> new FairLoopSearch(graph).find(tick -> true, all));
  }

  /** Finds a tick whose actions both bring a hazard about and end it. */
  private OptionalInt firstUnseen(int hazard) {
    return graph.betweenActions(hazard).stream()
        .filter(tick -> !graph.marked(hazard).get(tick))
        .filter(tick -> !graph.stepper.holds(hazard, graph.keyBeforeActions(tick)))
        .findFirst();
  }

  /** Returns a run that keeps to the allowed ticks, and ends in a final tick of {@code among}. */
  private Optional<Run> ending(IntPredicate allowed, BitSet among) {
    if (!among.intersects(graph.finals)) {
      return Optional.empty();
    }
    return Optional.of(shortestRun(allowed, tick -> among.get(tick) && graph.finals.get(tick)));
  }

  private Run shortestRun(IntPredicate allowed, IntPredicate wanted) {
    return new CounterexampleBuilder(graph, paths.fromStart(allowed, wanted)).finite();
  }
}
