package wary.runtime.home.repair;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.ActionTable;
import wary.runtime.home.actions.Check;
import wary.runtime.home.actions.Need;
import wary.runtime.home.actions.Role;
import wary.runtime.home.explain.Explanation;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.Failure;
import wary.runtime.home.simulator.Outcome;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.home.simulator.Successors;
import wary.runtime.home.world.HouseState;
import wary.runtime.work.Budget;

/** Looks for the fewest steps to insert so that one failing step passes. */
final class InsertionSearch {
  private static final int HIGHEST_COST = 16;
  private static final int MOST_DRAFTS = 400;

  /** Letting a thing fall is worse than a walk there and back to put it away. */
  private static final int COST_OF_DROPPING = 4;

  /** Of two equal repairs, the one that lets more of the next few steps pass wins. */
  private static final int LOOK_AHEAD = 8;

  private static final int MOST_STEPS_PASSED = 3;

  /** A draft is judged by how far it gets, which needs no proof that it cannot get further. */
  private static final int ATTEMPTS_PER_DRAFT = 300;

  /** A draft, and where the failing step now stands in it. */
  private record Candidate(Draft draft, int target, int cost, int order) {}

  private static final Comparator<Candidate> CHEAPEST =
      Comparator.comparingInt(Candidate::cost).thenComparingInt(Candidate::order);
  private static final Comparator<Candidate> DEEPEST =
      Comparator.comparingInt(Candidate::target).reversed().thenComparingInt(Candidate::order);

  private final Script.Task task;
  private final Budget budget;
  private final Successors successors = new Successors();
  private Queue<Candidate> open = new PriorityQueue<>(CHEAPEST);
  private final Set<List<Step>> seen = new HashSet<>();
  private @Nullable String obstacle;
  private boolean hopeless;
  private final Set<Draft.Line> settled = Collections.newSetFromMap(new IdentityHashMap<>());

  InsertionSearch(Script.Task task, Budget budget) {
    this.task = task;
    this.budget = budget;
  }

  /** Those lines serve an end that this search does not see, so it takes none of them out. */
  InsertionSearch keeping(Draft draft) {
    settled.addAll(draft.lines());
    return this;
  }

  /**
   * A long repair has too many variants to try them all, so then the first remedies are followed
   * through.
   */
  Optional<Draft> mend(Draft draft, int target) {
    return search(draft, target, CHEAPEST)
        .or(
            () ->
                hopeless || seen.size() < MOST_DRAFTS
                    ? Optional.empty()
                    : search(draft, target, DEEPEST));
  }

  private Optional<Draft> search(Draft draft, int target, Comparator<Candidate> order) {
    open = new PriorityQueue<>(order);
    seen.clear();
    open.add(new Candidate(draft, target, 0, 0));
    Candidate best = null;
    int bestReach = 0;
    while (!hopeless
        && !open.isEmpty()
        && !budget.exhausted()
        && (best == null || open.element().cost() == best.cost())) {
      Candidate candidate = open.remove();
      Script script = window(candidate.draft(), candidate.target());
      Outcome outcome = Simulator.run(script, ATTEMPTS_PER_DRAFT, budget, successors);
      int reach = reach(script, outcome) - candidate.target();
      if (reach > bestReach) {
        best = candidate;
        bestReach = reach;
      } else if (reach <= 0 && best == null) {
        expand(candidate, script, outcome);
      }
    }
    return Optional.ofNullable(best).map(found -> prune(found, found.target() - target));
  }

  /** The first failure met that nothing could remedy: the real cause, where a step must go. */
  Optional<String> obstacle() {
    return Optional.ofNullable(obstacle);
  }

  private void expand(Candidate candidate, Script script, Outcome outcome) {
    Failure failure = Objects.requireNonNull(outcome.failure());
    if (failure.index() != candidate.target()
        && !candidate.draft().lines().get(failure.index()).inserted()) {
      return;
    }
    String reason = Explanation.of(script, failure, outcome.last());
    List<Step> remedies =
        Remedies.of(new Script(task, candidate.draft().steps()), outcome, failure);
    if (remedies.isEmpty() && obstacle == null) {
      obstacle = reason;
    }
    if (remedies.isEmpty()
        && failure.index() == candidate.target()
        && isHopeless(script.steps().get(failure.index()), failure, outcome.last())) {
      hopeless = true;
    }
    // What the step needs is often best fetched before walking up to it, or sitting down.
    for (int at = failure.index(); at >= Math.max(0, failure.index() - MOST_STEPS_PASSED); at--) {
      if (at < failure.index() && !approaches(script.steps().get(at))) {
        break;
      }
      for (Step remedy : remedies) {
        int cost = candidate.cost() + (remedy.verb().equals("DROP") ? COST_OF_DROPPING : 1);
        Draft next = candidate.draft().insert(at, remedy, reason);
        if (cost <= HIGHEST_COST && seen.size() < MOST_DRAFTS && seen.add(next.steps())) {
          open.add(new Candidate(next, candidate.target() + 1, cost, seen.size()));
        }
      }
    }
  }

  /**
   * The check is one that no inserted step can change, and no other thing of that name passes it.
   */
  private boolean isHopeless(Step step, Failure failure, HouseState now) {
    Check check = failure.unmet() == null ? null : failure.unmet().check();
    return check != null
        && (check.need() == Need.KIND || check.need() == Need.CHANGEABLE)
        && task
            .start()
            .candidates(step.objects().get(check.role() == Role.Y ? 1 : 0), task.numbering())
            .stream()
            .noneMatch(thing -> check.test().test(now, thing));
  }

  private boolean approaches(Step step) {
    return ActionTable.of(task.target())
        .find(step.verb())
        .filter(action -> action.binds() || action.takesASeat())
        .isPresent();
  }

  /** Takes out new steps that later ones made needless. */
  private Draft prune(Candidate found, int added) {
    Draft draft = found.draft();
    int target = found.target();
    for (int at = target - 1;
        added > 1 && at >= Math.max(0, found.target() - added - HIGHEST_COST);
        at--) {
      if (draft.lines().get(at).inserted() && !settled.contains(draft.lines().get(at))) {
        Draft shorter = draft.without(at);
        Script script = window(shorter, target - 1);
        if (reach(script, Simulator.run(script, ATTEMPTS_PER_DRAFT, budget, successors))
            >= target) {
          draft = shorter;
          target--;
        }
      }
    }
    return draft;
  }

  private Script window(Draft draft, int target) {
    return new Script(
        task, draft.steps().subList(0, Math.min(draft.lines().size(), target + 1 + LOOK_AHEAD)));
  }

  /** How many steps pass. */
  private static int reach(Script script, Outcome outcome) {
    return outcome.failure() == null ? script.steps().size() : outcome.failure().index();
  }
}
