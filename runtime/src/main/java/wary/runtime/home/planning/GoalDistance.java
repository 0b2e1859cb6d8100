package wary.runtime.home.planning;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Atom;
import wary.runtime.home.script.HouseCondition.Counted;
import wary.runtime.home.script.HouseCondition.Did;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Thing;

/**
 * Counts the tests that must still change before conditions hold, and lists the moves that could
 * change one. The moves are worked out only when they are asked for.
 */
record GoalDistance(int changes, List<Supplier<List<Move>>> moves) {
  /** No later step can make the conditions hold. */
  static final int UNREACHABLE = 1 << 20;

  private static final GoalDistance MET = new GoalDistance(0, List.of());
  private static final GoalDistance NEVER = new GoalDistance(UNREACHABLE, List.of());

  static GoalDistance of(
      List<HouseCondition> goals, ConditionEvaluator evaluator, MoveLister lister) {
    return new Measure(evaluator, lister, true).all(goals);
  }

  /** Measures how far a condition is from having the wanted value. */
  private record Measure(ConditionEvaluator evaluator, MoveLister lister, boolean wanted)
      implements HouseCondition.Visitor<GoalDistance> {
    @Override
    public GoalDistance atom(Atom atom) {
      return counted(new Counted(1, atom, false));
    }

    @Override
    public GoalDistance counted(Counted counted) {
      Atom atom = counted.atom();
      int total = evaluator.things(atom.subject()).size();
      boolean value = wanted != counted.negated();
      List<Thing> candidates = evaluator.passing(atom, !value);
      int required = counted.required(total);
      int changes =
          wanted ? required - (total - candidates.size()) : candidates.size() - required + 1;
      // No action makes a thing dirty, so the search must see at once that a wash was a mistake.
      boolean irreversible =
          atom instanceof HouseCondition.Is is && is.state() == ObjectState.CLEAN && !value;
      if (changes <= 0 || changes > candidates.size() || irreversible) {
        return changes <= 0 ? MET : NEVER;
      }
      return new GoalDistance(
          changes,
          candidates.stream()
              .sorted(Nearby.first(evaluator.state()))
              .<Supplier<List<Move>>>map(thing -> () -> lister.of(atom, thing, value))
              .toList());
    }

    @Override
    public GoalDistance did(Did did) {
      int matched = evaluator.matchedSteps(did).size();
      int left = did.patterns().size() - matched;
      if (!wanted || left == 0) {
        return (left == 0) == wanted ? MET : NEVER;
      }
      return new GoalDistance(left, List.of(() -> lister.of(did.patterns().get(matched), did)));
    }

    @Override
    public GoalDistance not(HouseCondition operand) {
      return operand.accept(new Measure(evaluator, lister, !wanted));
    }

    @Override
    public GoalDistance all(List<HouseCondition> operands) {
      return wanted ? sum(operands) : least(operands);
    }

    @Override
    public GoalDistance any(List<HouseCondition> operands) {
      return wanted ? least(operands) : sum(operands);
    }

    private GoalDistance sum(List<HouseCondition> operands) {
      List<GoalDistance> parts = operands.stream().map(operand -> operand.accept(this)).toList();
      long changes = parts.stream().mapToLong(GoalDistance::changes).sum();
      return changes >= UNREACHABLE ? NEVER : new GoalDistance((int) changes, movesOf(parts));
    }

    private GoalDistance least(List<HouseCondition> operands) {
      List<GoalDistance> parts =
          operands.stream()
              .map(operand -> operand.accept(this))
              .sorted(Comparator.comparingInt(GoalDistance::changes))
              .toList();
      int changes = parts.get(0).changes;
      return changes == 0 ? MET : new GoalDistance(changes, movesOf(parts));
    }

    private static List<Supplier<List<Move>>> movesOf(List<GoalDistance> parts) {
      return parts.stream().flatMap(part -> part.moves.stream()).toList();
    }
  }
}
