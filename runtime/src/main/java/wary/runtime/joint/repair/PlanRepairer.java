package wary.runtime.joint.repair;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wary.runtime.joint.repair.EditablePlan.Statement;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.verify.Verification;
import wary.runtime.plans.verify.Verifier;
import wary.runtime.work.Cancellation;

/**
 * Searches for small changes that make a plan safe and keep all that it does. Each counterexample
 * suggests changes, and the verifier judges them. An action is removed only if nothing else works.
 */
public final class PlanRepairer {
  /**
   * Work is counted in ticks explored. Setting a candidate up costs some, and more for each state.
   */
  private static final int WORK_PER_CANDIDATE = 300;

  private static final int WORK_PER_STATE = 20;

  private static final long WORK_LIMIT = 400_000;

  /** Once it has a repair, a search spends this share of its limit on finding a smaller one. */
  private static final double SHARE_TO_IMPROVE = 0.25;

  /** A larger plan's search can pay for this many candidates of its size, up to a limit. */
  private static final int MIN_CANDIDATES = 600;

  private static final long MAX_WORK_LIMIT = 40_000_000;

  private static final int MAX_CHANGES = 60;
  private static final int VIOLATIONS_AT_A_TIME = 2;

  /** This is added to a repair's size for each of the author's states that it leaves unreached. */
  private static final int UNREACHED_STATE = 20;

  private static final int DEAD_TRANSITION = 4;

  /**
   * Holds a safe plan, and the changes that led to it.
   *
   * @param unreached the author's states that runs entered before, and that none enters now
   */
  public record Result(EditablePlan plan, List<PlanChange> changes, List<String> unreached) {}

  /** Says how much of the author's work a search may give up. */
  private enum Loss {
    NONE,
    FORBIDDEN_ACTIONS,
    STATES
  }

  private final EditablePlan original;
  private final RemedyFinder remedies;
  private final Cancellation cancellation;
  private final Candidate unchanged;
  private final Candidate.Reached reached;
  private final Set<Integer> transitionsTaken;
  private final int maxTicks;
  private final long workLimit;
  private long work;
  private Loss loss = Loss.NONE;

  /**
   * Prepares a search.
   *
   * @param scripts a run of each script that the plan can use
   * @param namer turns the name of a new script into one that the file does not have
   */
  public PlanRepairer(
      EditablePlan plan,
      List<Statement> scripts,
      UnaryOperator<String> namer,
      int maxTicks,
      Cancellation cancellation) {
    original = plan;
    this.cancellation = cancellation;
    remedies =
        new RemedyFinder(
            plan.grounded().scenario(),
            scripts,
            new ShortScriptWriter(plan.grounded(), namer, cancellation));
    unchanged = Candidate.of(List.of(), plan, maxTicks, cancellation);
    reached = unchanged.reached();
    transitionsTaken = unchanged.transitionsTaken();
    this.maxTicks =
        (int) Math.min(maxTicks, Math.max(Verifier.INTERACTIVE_TICK_LIMIT, 8 * cost(unchanged)));
    workLimit =
        Longs.constrainToRange(MIN_CANDIDATES * cost(unchanged), WORK_LIMIT, MAX_WORK_LIMIT);
  }

  /**
   * Returns the smallest repair that it finds.
   *
   * @param safePlan gives a plan for the same scenario, which can be put before the author's
   */
  public Optional<Result> repair(Supplier<Optional<StateMachine>> safePlan) {
    Supplier<Optional<Candidate>> prefaced =
        Suppliers.memoize(
            () ->
                safePlan
                    .get()
                    .filter(
                        machine -> machine.states().stream().anyMatch(StateMachine.State::isFinal))
                    .flatMap(machine -> tryOut(List.of(PlanChange.preface(machine, original)))));
    for (Loss allowed : Loss.values()) {
      loss = allowed;
      Optional<Candidate> found = search(unchanged).or(() -> prefaced.get().flatMap(this::search));
      if (found.isPresent()) {
        return found.map(
            safe -> new Result(safe.withoutUnusedAdditions(), safe.changes(), unreached(safe)));
      }
    }
    return Optional.empty();
  }

  /**
   * Expands the candidates with the fewest faults. Among those it takes turns between the smallest
   * and the one whose violations come latest, since neither order alone suits every plan.
   */
  private Optional<Candidate> search(Candidate start) {
    if (start.faults() == 0) {
      return Optional.of(start).filter(each -> each.isSafeAndActs(cancellation));
    }
    Comparator<Open> byFaults = Comparator.comparingInt(Open::faults);
    Comparator<Open> bySize = Comparator.comparingInt(Open::size);
    Comparator<Open> byLateness = Comparator.comparingInt(open -> -open.lateness);
    List<Comparator<Open>> orders =
        List.of(
            byFaults.thenComparing(bySize).thenComparing(byLateness),
            byFaults.thenComparing(byLateness).thenComparing(bySize));
    List<Open> open = new ArrayList<>(List.of(Open.of(start)));
    Set<List<Object>> seen = new HashSet<>(List.of(start.plan().fingerprint()));
    Candidate best = null;
    long deadline = work + workLimit;
    for (int turn = 0; !open.isEmpty() && work < deadline; turn++) {
      Open next = Collections.min(open, orders.get(turn % orders.size()));
      open.remove(next);
      for (List<PlanChange> changes : extensions(next)) {
        // A long list may shrink a lot, once the changes that it does not need are taken out.
        boolean cannotWin =
            best != null
                && changes.size() <= next.changes.size() + 1
                && PlanChange.totalSize(changes) >= rank(best);
        if (work >= deadline
            || cannotWin
            || changes.size() > MAX_CHANGES
            || !seen.add(PlanChange.applyAll(changes, original).fingerprint())) {
          continue;
        }
        Candidate tried = tryOut(changes).orElse(null);
        if (tried == null) {
          continue;
        }
        if (tried.isSafeAndActs(cancellation)) {
          Candidate found = minimized(tried, each -> each.isSafeAndActs(cancellation));
          deadline =
              best == null
                  ? Math.min(deadline, work + (long) (SHARE_TO_IMPROVE * workLimit))
                  : deadline;
          best = best == null || rank(found) < rank(best) ? found : best;
        } else if (tried.faults() > 0 && tried.faults() < next.faults && best == null) {
          // A first repair is found soonest by going on from here. The rest of the list can wait.
          open.add(Open.of(minimized(tried, each -> each.faults() == tried.faults())));
          open.add(next);
          break;
        } else if (tried.faults() > 0) {
          open.add(Open.of(tried));
        }
      }
      int bound = best == null ? Integer.MAX_VALUE : rank(best);
      open.removeIf(each -> each.size() + PlanChange.SMALLEST >= bound);
    }
    return Optional.ofNullable(best);
  }

  /** Stands for a candidate that is still to be expanded. Its runs are not kept, to save memory. */
  private record Open(List<PlanChange> changes, int size, int faults, int lateness) {
    static Open of(Candidate candidate) {
      return new Open(
          candidate.changes(),
          candidate.size(),
          candidate.faults(),
          candidate.ticksUntilViolations());
    }
  }

  /** Returns the lists of changes that go on from a candidate, those of the smallest kind first. */
  private List<List<PlanChange>> extensions(Open open) {
    Candidate candidate = open.changes.isEmpty() ? unchanged : tryOut(open.changes).orElseThrow();
    Verification found = candidate.verification();
    Stream<List<PlanChange>> forFailure =
        found.failures().stream()
            .limit(1)
            .flatMap(
                run ->
                    ChangeLister.forFailure(
                        candidate.plan(), run, remedies.find(run.failure().orElseThrow()))
                        .stream());
    Stream<List<PlanChange>> forRules =
        found.violations().stream()
            .limit(VIOLATIONS_AT_A_TIME)
            .flatMap(
                each ->
                    ChangeLister.forViolation(
                        candidate.plan(), each, remedies.find(each), loss != Loss.NONE)
                        .stream());
    return Stream.concat(forFailure, forRules)
        .sorted(Comparator.comparingInt(PlanChange::largestSize).thenComparingInt(List::size))
        .map(more -> Stream.concat(open.changes.stream(), more.stream()).toList())
        .toList();
  }

  /** Returns empty for changes that steer the plan away from some of the author's work. */
  private Optional<Candidate> tryOut(List<PlanChange> changes) {
    EditablePlan plan = PlanChange.applyAll(changes, original);
    if (!plan.isWellFormed()) {
      return Optional.empty();
    }
    Candidate candidate = Candidate.of(changes, plan, maxTicks, cancellation);
    work += cost(candidate);
    return avoidsWork(candidate) ? Optional.empty() : Optional.of(candidate);
  }

  /** Even a search that may pass states by must leave some of the author's actions to be done. */
  private boolean avoidsWork(Candidate candidate) {
    List<String> unreached = unreached(candidate);
    if (unreached.isEmpty()) {
      return false;
    }
    // With a moved statement or a new state, an action could be passed by and seem to be kept.
    boolean hidesAnAction =
        unreached.stream().anyMatch(state -> original.block(state).isEmpty())
            || candidate.plan().blocks().stream()
                .flatMap(block -> block.statements().stream())
                .anyMatch(Statement::moved);
    if (hidesAnAction
        || (reached.hasAuthorsStatement() && !candidate.reached().hasAuthorsStatement())) {
      return true;
    }
    return loss != Loss.STATES && candidate.changes().stream().anyMatch(PlanChange::redirects);
  }

  /** Returns the states that no run enters any more, with those that got their statements. */
  private List<String> unreached(Candidate candidate) {
    Candidate.Reached now = candidate.reached();
    Set<String> lostStates = Sets.difference(reached.states(), now.states());
    Set<Integer> lostStatements = Sets.difference(reached.statements(), now.statements());
    return candidate.plan().states().stream()
        .filter(
            state ->
                lostStates.contains(state.name())
                    || state.statements().stream()
                        .anyMatch(each -> lostStatements.contains(each.origin())))
        .map(EditablePlan.Block::name)
        .toList();
  }

  private int rank(Candidate safe) {
    return safe.size()
        + UNREACHED_STATE * unreached(safe).size()
        + DEAD_TRANSITION * Sets.difference(transitionsTaken, safe.transitionsTaken()).size()
        + Math.min(1, safe.verification().returningHazards().size());
  }

  /** Takes out each change that the plan is as good without. The earliest go first. */
  private Candidate minimized(Candidate start, Predicate<Candidate> isAsGood) {
    Candidate smallest = start;
    long deadline = work + workLimit;
    for (int index = 0;
        index < smallest.changes().size() && smallest.changes().size() > 1 && work < deadline;
        index++) {
      List<PlanChange> fewer = new ArrayList<>(smallest.changes());
      fewer.remove(index);
      Optional<Candidate> without = tryOut(fewer).filter(isAsGood);
      if (without.isPresent()) {
        smallest = without.get();
        index = -1;
      }
    }
    return smallest;
  }

  private static long cost(Candidate candidate) {
    return WORK_PER_CANDIDATE
        + candidate.verification().explored()
        + (long) WORK_PER_STATE * candidate.machine().states().size();
  }
}
