package wary.runtime.home.planning;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.Thing;
import wary.runtime.work.WorkBudget;

/**
 * Finds steps after which conditions hold, by greedy best-first search. One move is a whole errand,
 * such as putting a plate on a table. Moves are tried one at a time, so a search that never has to
 * go back takes one try for each test that it changes.
 */
public final class GoalSearch {
  /** The search gives up after this many moves in a row that bring no new best. */
  private static final int MAX_MOVES_WITHOUT_PROGRESS = 1_500;

  private static final int MAX_MOVES_TO_BLAME = 60;

  /** Listing the moves for one thing costs about as much as simulating this many steps. */
  private static final int WORK_PER_THING = 10;

  /** One move's steps, and the test that they were for, with the plan before them. */
  public record Errand(PartialPlan before, List<GroundStep> steps, HouseCondition serves) {}

  /** The steps that were found, or else why there are none. */
  public record Result(List<Errand> errands, @Nullable SearchFailure failure) {}

  private record Situation(HouseState now, List<Integer> progress) {}

  private final class Node {
    final PartialPlan plan;
    final @Nullable Node parent;
    final @Nullable Move move;
    final GoalDistance distance;
    final int order = created++;
    private @Nullable Iterator<Move> moves;

    Node(PartialPlan plan, @Nullable Node parent, @Nullable Move move) {
      this.plan = plan;
      this.parent = parent;
      this.move = move;
      ConditionEvaluator here = start.at(plan.now(), plan.steps());
      distance = GoalDistance.of(goals, here, new MoveLister(here, planner, target));
    }

    /** Of each thing's moves the most natural comes first, since the others seldom do better. */
    Iterator<Move> moves() {
      if (moves == null) {
        UnaryOperator<Move> scheduler = constraints.scheduler(plan);
        List<Move> natural = new ArrayList<>();
        List<Move> others = new ArrayList<>();
        for (Supplier<List<Move>> forOneThing : distance.moves()) {
          List<Move> scheduled =
              forOneThing.get().stream().map(scheduler).sorted(BY_PHASE_IF_POSTPONED).toList();
          scheduled.stream().limit(1).forEach(natural::add);
          scheduled.stream().skip(1).forEach(others::add);
        }
        budget.spend((long) WORK_PER_THING * distance.moves().size());
        natural.addAll(others);
        natural.sort(Comparator.comparing(Move::phase));
        moves = natural.iterator();
      }
      return moves;
    }
  }

  private static final Comparator<Move> BY_PHASE_IF_POSTPONED =
      Comparator.comparing(move -> move.phase() == Move.Phase.POSTPONED);

  private final List<HouseCondition> goals;
  private final ConditionEvaluator start;
  private final Target target;
  private final GoalConstraints constraints;
  private final StepPlanner planner;
  private final WorkBudget budget;
  private final long thingsTested;
  private int created;
  private boolean limitReached;
  private @Nullable String firstObstacle;

  private GoalSearch(
      List<HouseCondition> goals,
      ConditionEvaluator start,
      Target target,
      boolean hurries,
      WorkBudget budget) {
    this.goals = goals;
    this.start = start;
    this.target = target;
    this.budget = budget;
    constraints = new GoalConstraints(goals, start, hurries);
    planner = new StepPlanner(target, constraints);
    thingsTested =
        goals.stream()
            .flatMap(HouseCondition::selectors)
            .mapToLong(each -> start.things(each).size())
            .sum();
  }

  /**
   * Searches on from the point of a run that the evaluator is at.
   *
   * @param hurries whether few steps matter more than a tidy house
   */
  public static Result search(
      List<HouseCondition> goals,
      ConditionEvaluator start,
      Target target,
      boolean hurries,
      WorkBudget budget) {
    GoalSearch search = new GoalSearch(goals, start, target, hurries, budget);
    Node found = search.run(MAX_MOVES_WITHOUT_PROGRESS);
    return found == null
        ? new Result(List.of(), search.failure())
        : new Result(errands(found), null);
  }

  private @Nullable Node run(int patience) {
    Queue<Node> open =
        new PriorityQueue<>(
            Comparator.comparingInt((Node node) -> node.distance.changes())
                .thenComparingInt(node -> node.order));
    Set<Situation> seen = new HashSet<>();
    Consumer<Node> enqueue =
        node -> {
          if (node.distance.changes() < GoalDistance.UNREACHABLE
              && seen.add(new Situation(node.plan.now(), constraints.progress(node.plan)))) {
            open.add(node);
          }
        };
    enqueue.accept(new Node(new PartialPlan(start.state(), start.stepsDone()), null, null));
    int best = Integer.MAX_VALUE;
    int movesLeft = patience;
    while (!open.isEmpty()) {
      Node node = open.element();
      if (node.distance.changes() == 0) {
        return node;
      }
      if (node.distance.changes() < best) {
        best = node.distance.changes();
        movesLeft = patience;
      }
      if (!node.moves().hasNext()) {
        open.remove();
      } else if (movesLeft-- == 0 || budget.exhausted()) {
        limitReached = true;
        return null;
      } else {
        after(node, node.moves().next()).ifPresent(enqueue);
      }
    }
    return null;
  }

  private Optional<Node> after(Node node, Move move) {
    try {
      PartialPlan next = planner.perform(node.plan, move.step());
      budget.spend(next.steps().size() + thingsTested);
      return Optional.of(new Node(next, node, move));
    } catch (BlockedException e) {
      budget.spend(1);
      firstObstacle = firstObstacle == null ? e.reason() : firstObstacle;
      return Optional.empty();
    }
  }

  private static List<Errand> errands(Node last) {
    Deque<Errand> errands = new ArrayDeque<>();
    for (Node node = last; node.parent != null; node = node.parent) {
      PartialPlan before = node.parent.plan;
      errands.push(
          new Errand(before, node.plan.stepsSince(before), requireNonNull(node.move).serves()));
    }
    return List.copyOf(errands);
  }

  /** Looks for one condition, or else two, that cannot be met even without the others. */
  private SearchFailure failure() {
    List<List<HouseCondition>> suspects = new ArrayList<>();
    goals.forEach(goal -> suspects.add(List.of(goal)));
    for (int second = 1; second < goals.size(); second++) {
      for (int first = 0; first < second; first++) {
        if (mayConflict(goals.get(first), goals.get(second))) {
          suspects.add(List.of(goals.get(first), goals.get(second)));
        }
      }
    }
    for (List<HouseCondition> suspect : suspects) {
      GoalSearch alone = new GoalSearch(suspect, start, target, constraints.hurries(), budget);
      if (!budget.exhausted() && alone.run(MAX_MOVES_TO_BLAME) == null && !alone.limitReached) {
        String cause = alone.firstObstacle;
        return new SearchFailure(
            false,
            suspect,
            cause == null && suspect.size() == 1 ? start.evidence(suspect.get(0)) : cause);
      }
    }
    return new SearchFailure(limitReached, List.of(), null);
  }

  private boolean mayConflict(HouseCondition one, HouseCondition other) {
    Set<Thing> things =
        one.selectors().flatMap(each -> start.things(each).stream()).collect(Collectors.toSet());
    return Stream.of(one, other)
            .flatMap(HouseCondition::tests)
            .anyMatch(HouseCondition.Did.class::isInstance)
        || other
            .selectors()
            .flatMap(each -> start.things(each).stream())
            .anyMatch(things::contains);
  }
}
