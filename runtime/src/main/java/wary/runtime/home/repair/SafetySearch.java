package wary.runtime.home.repair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.SafetyRules.Violation;
import wary.runtime.home.script.Script;
import wary.runtime.work.Cancellation;
import wary.runtime.work.WorkBudget;

/**
 * Makes a script that already runs keep its rules. It inserts the fewest steps that end each
 * violation in time, drops a forbidden step, or postpones the step that begins the violation. It
 * never accepts a change that only resets the count of a {@code within}.
 */
final class SafetySearch {
  private static final int MAX_ROUNDS = 30;
  private static final int MAX_PLACES = 6;

  private final Script script;
  private final WorkBudget budget;
  private final Cancellation cancellation;
  private final UnaryOperator<RepairDraft> makeRunnable;

  /** The function makes a changed draft run and meet its expectations again, as far as it can. */
  SafetySearch(
      Script script,
      WorkBudget budget,
      Cancellation cancellation,
      UnaryOperator<RepairDraft> makeRunnable) {
    this.script = script;
    this.budget = budget;
    this.cancellation = cancellation;
    this.makeRunnable = makeRunnable;
  }

  /** Returns the safest draft that the search found. */
  RepairDraft makeSafe(RepairDraft start) {
    RepairDraft byInsertion = makeSafe(start, false);
    boolean safe = violations(byInsertion).isEmpty();
    if (safe && !StepPostponer.repeatsAStep(script.task(), start, byInsertion)) {
      return byInsertion;
    }
    RepairDraft reordered = makeSafe(start, true);
    boolean better =
        violations(reordered).isEmpty() && (!safe || reordered.size() < byInsertion.size());
    return better ? reordered : byInsertion;
  }

  private RepairDraft makeSafe(RepairDraft start, boolean postponing) {
    RepairDraft draft = start;
    for (int round = 0; round < MAX_ROUNDS && !budget.exhausted(); round++) {
      List<Violation> violations = violations(draft);
      Optional<RepairDraft> better =
          violations.isEmpty() ? Optional.empty() : improved(draft, violations, postponing);
      if (better.isEmpty()) {
        break;
      }
      draft = better.get();
    }
    return draft.equals(start) ? draft : pruned(draft);
  }

  private Optional<RepairDraft> improved(
      RepairDraft draft, List<Violation> violations, boolean postponing) {
    Violation first = violations.get(0);
    if (postponing) {
      List<RepairDraft> moves = new ArrayList<>();
      for (RepairDraft move : StepPostponer.of(script.task(), draft, first, MAX_PLACES)) {
        RepairDraft repaired = makeRunnable.apply(move);
        if (StepPostponer.onlyAddsApproaches(script.task(), move, repaired)) {
          moves.add(repaired);
        }
      }
      Optional<RepairDraft> moved = best(moves.stream(), draft, violations);
      if (moved.isPresent()) {
        return moved;
      }
    }
    return best(variants(draft, first).map(makeRunnable), draft, violations);
  }

  private Optional<RepairDraft> best(
      Stream<RepairDraft> variants, RepairDraft before, List<Violation> violations) {
    return variants
        .filter(variant -> improves(variant, before, violations) && !resetsACount(variant, before))
        .filter(variant -> !StepPostponer.endsTooEarly(script.task(), variant))
        .min(
            Comparator.<RepairDraft>comparingInt(variant -> variant.drops().size())
                .thenComparingLong(SafetySearch::thingsDropped)
                .thenComparingInt(variant -> variant.size()));
  }

  private static long thingsDropped(RepairDraft draft) {
    return draft.lines().stream()
        .filter(line -> line.inserted() && line.step().verb().equals("DROP"))
        .count();
  }

  /** Returns whether the variant newly keeps some rule only by resetting its count. */
  boolean resetsACount(RepairDraft variant, RepairDraft before) {
    Set<String> rules = keptByResetting(variant);
    return !rules.isEmpty() && !keptByResetting(before).containsAll(rules);
  }

  private Set<String> keptByResetting(RepairDraft draft) {
    List<RepairDraft.Line> lines = draft.lines();
    IntPredicate added =
        at -> at < lines.size() && (lines.get(at).inserted() || lines.get(at).moved());
    return script
        .task()
        .safety()
        .keptByResetting(script.withSteps(draft.steps()), added, cancellation);
  }

  /** Removes added steps that the repair of a later violation made needless. */
  private RepairDraft pruned(RepairDraft secured) {
    RepairDraft draft = secured;
    boolean safe = violations(draft).isEmpty();
    for (int at = draft.size() - 1; safe && at >= 0 && !budget.exhausted(); at--) {
      RepairDraft shorter = draft.without(at);
      if (draft.lines().get(at).inserted()
          && works(shorter)
          && violations(shorter).isEmpty()
          && !resetsACount(shorter, draft)) {
        draft = shorter;
      }
    }
    return draft;
  }

  private boolean works(RepairDraft draft) {
    budget.spend(10L * draft.size());
    return ExpectationSearch.meetsExpectations(script.withSteps(draft.steps()), budget);
  }

  private Stream<RepairDraft> variants(RepairDraft draft, Violation violation) {
    int size = draft.size();
    int latest = Math.min(size, violation.forbidden() ? violation.step() : violation.until() + 1);
    // Ties go to the first place, and people expect the new step just before the violation.
    IntStream places =
        IntStream.concat(
            IntStream.iterate(Math.min(size, violation.step()), at -> at >= 0, at -> at - 1)
                .limit(MAX_PLACES),
            IntStream.iterate(latest, at -> at > violation.step(), at -> at - 1).limit(MAX_PLACES));
    Stream<RepairDraft> longer = places.boxed().flatMap(at -> insertions(draft, at, violation));
    if (!violation.forbidden()) {
      return longer;
    }
    return Stream.concat(
        longer, Stream.of(draft.drop(violation.step(), script.steps(), violation.message())));
  }

  private Stream<RepairDraft> insertions(RepairDraft draft, int at, Violation violation) {
    return Stream.concat(
        violation.safeConditions().stream()
            .flatMap(safeCondition -> insertionsAchieving(safeCondition, draft, at, violation)),
        violation.safeSteps().stream().map(step -> draft.insert(at, step, violation.message())));
  }

  /**
   * Inserts steps at that index after which the condition holds, in the quickest way and in the
   * tidiest.
   */
  private Stream<RepairDraft> insertionsAchieving(
      HouseCondition safeCondition, RepairDraft draft, int at, Violation violation) {
    Script.Task task = script.task();
    RepairDraft before = RepairDraft.of(draft.steps().subList(0, at));
    Script.Task goal =
        new Script.Task(task.start(), task.numbering(), task.target(), "", List.of(safeCondition));
    Script aim = new Script(goal, before.steps());
    return Stream.of(true, false)
        .map(hurries -> new ExpectationSearch(aim, budget).search(before, hurries).draft())
        .distinct()
        .filter(found -> found.size() > at)
        .map(found -> withInsertionsOf(found, draft, violation.message()));
  }

  private static RepairDraft withInsertionsOf(RepairDraft found, RepairDraft draft, String reason) {
    RepairDraft longer = draft;
    for (int index = 0; index < found.size(); index++) {
      if (found.lines().get(index).inserted()) {
        longer = longer.insert(index, found.step(index), reason);
      }
    }
    return longer;
  }

  /** Returns whether no new rule is violated, and the first is now kept or violated later. */
  private boolean improves(RepairDraft variant, RepairDraft before, List<Violation> violations) {
    if (!works(variant)) {
      return false;
    }
    Violation first = violations.get(0);
    Set<String> broken = violations.stream().map(Violation::rule).collect(Collectors.toSet());
    for (Violation left : violations(variant)) {
      boolean later = authorStepsFrom(variant, left.step()) < authorStepsFrom(before, first.step());
      if (!broken.contains(left.rule()) || (left.rule().equals(first.rule()) && !later)) {
        return false;
      }
    }
    return true;
  }

  /** Counts the author's steps from an index on. */
  private static long authorStepsFrom(RepairDraft draft, int from) {
    return draft.lines().stream().skip(from).filter(line -> !line.inserted()).count();
  }

  private List<Violation> violations(RepairDraft draft) {
    return script.task().safety().violations(script.withSteps(draft.steps()), cancellation);
  }
}
