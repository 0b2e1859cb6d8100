package wary.runtime.home.planning;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wary.runtime.home.planning.Move.Phase;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.HouseCondition.Did;
import wary.runtime.home.script.StepPattern;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Thing;

/** Derives from a set of conditions which steps are forbidden, and which must wait their turn. */
public final class GoalConstraints implements StepPlanner.Limits {
  private record Literal(HouseCondition test, boolean wanted, boolean certain) {}

  private final ConditionEvaluator names;
  private final boolean hurries;
  private final List<Literal> literals = new ArrayList<>();

  public GoalConstraints(List<HouseCondition> goals, ConditionEvaluator names, boolean hurries) {
    this.names = names;
    this.hurries = hurries;
    goals.forEach(goal -> collect(goal, true, true));
  }

  /** A test under an "or" is not certain, since another operand may be met in its place. */
  private void collect(HouseCondition condition, boolean wanted, boolean certain) {
    if (condition instanceof HouseCondition.Not not) {
      collect(not.operand(), !wanted, certain);
    } else if (condition instanceof HouseCondition.All all) {
      all.operands().forEach(operand -> collect(operand, wanted, certain && wanted));
    } else if (condition instanceof HouseCondition.Any any) {
      any.operands().forEach(operand -> collect(operand, wanted, certain && !wanted));
    } else if (condition instanceof HouseCondition.Counted counted) {
      collect(counted.atom(), wanted != counted.negated(), false);
    } else {
      literals.add(new Literal(condition, wanted, certain));
    }
  }

  @Override
  public boolean forbids(PartialPlan before, GroundStep step) {
    for (Literal literal : literals) {
      if (literal.test instanceof Did did
          && literal.certain
          && !literal.wanted
          && names.resolver().matches(requireNonNull(Iterables.getLast(did.patterns())), step)
          && left(did, before).size() <= 1) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean wants(Thing thing, ObjectState state) {
    return literals.stream()
        .anyMatch(
            literal ->
                literal.test instanceof HouseCondition.Is is
                    && is.state() == (literal.wanted ? state : state.opposite())
                    && names.things(is.subject()).contains(thing));
  }

  @Override
  public boolean wantsHeld(Thing thing) {
    return wants(HouseCondition.Relationship.HOLDS, thing);
  }

  private boolean wants(HouseCondition.Relationship ofCharacter, Thing thing) {
    return literals.stream()
        .anyMatch(
            literal ->
                literal.wanted
                    && literal.test instanceof HouseCondition.Related related
                    && related.link() == ofCharacter
                    && related.subject().equals(HouseCondition.CHARACTER)
                    && names.things(related.other()).contains(thing));
  }

  @Override
  public boolean hurries() {
    return hurries;
  }

  /**
   * Returns how far each {@code did} has got, which with the house is all that the future depends
   * on.
   */
  List<Integer> progress(PartialPlan plan) {
    return literals.stream()
        .flatMap(
            literal ->
                literal.test instanceof Did did
                    ? Stream.of(left(did, plan).size())
                    : Stream.empty())
        .toList();
  }

  /**
   * Returns a function that brings a move forward if a {@code did} waits for it, or postpones it.
   */
  UnaryOperator<Move> scheduler(PartialPlan plan) {
    List<List<StepPattern>> required = new ArrayList<>();
    List<StepPattern> unwelcome = new ArrayList<>();
    for (Literal literal : literals) {
      List<StepPattern> left = literal.test instanceof Did did ? left(did, plan) : List.of();
      if (!left.isEmpty() && literal.wanted) {
        required.add(left);
      } else if (!left.isEmpty()) {
        unwelcome.add(left.get(0));
      }
    }
    return move -> schedule(move, required, unwelcome);
  }

  private Move schedule(Move move, List<List<StepPattern>> required, List<StepPattern> unwelcome) {
    Predicate<StepPattern> matches = pattern -> names.resolver().matches(pattern, move.step());
    boolean isNext = required.stream().anyMatch(left -> matches.test(left.get(0)));
    boolean comesLater =
        required.stream()
            .anyMatch(left -> !matches.test(left.get(0)) && left.stream().anyMatch(matches));
    if (comesLater || spoilsTheEnd(move) || unwelcome.stream().anyMatch(matches)) {
      return move.in(Phase.POSTPONED);
    }
    if (isNext) {
      return move.serves() instanceof Did ? move : move.in(Phase.PLACE);
    }
    boolean waits = isNeededLater(move.step(), required) || hasAMovingPlace(move.step());
    return move.phase() == Phase.PLACE && waits ? move.in(Phase.STATE) : move;
  }

  /** A seat stays taken after the character stands up, so the last one is saved for the end. */
  private boolean spoilsTheEnd(Move move) {
    if (!move.step().verb().matches("SIT|LIE")) {
      return false;
    }
    return move.serves() instanceof Did
        ? wants(HouseCondition.Relationship.ON, move.step().things().get(0))
        : move.step().verb().equals("SIT") && wants(names.state().character(), ObjectState.LYING);
  }

  /** In VirtualHome, what lies on a plate stays behind when the plate is picked up. */
  private boolean hasAMovingPlace(GroundStep step) {
    return step.things().size() == 2
        && literals.stream()
            .anyMatch(
                literal ->
                    literal.test instanceof HouseCondition.Related related
                        && names.things(related.subject()).contains(step.things().get(1)));
  }

  /** A thing is not put away while a required step has yet to use it. */
  private boolean isNeededLater(GroundStep step, List<List<StepPattern>> required) {
    return required.stream()
        .flatMap(List::stream)
        .flatMap(pattern -> pattern.objects().stream().limit(1))
        .anyMatch(
            first ->
                !step.things().isEmpty() && names.things(first).contains(step.things().get(0)));
  }

  private List<StepPattern> left(Did did, PartialPlan plan) {
    int matched = names.at(plan.now(), plan.steps()).matchedSteps(did).size();
    return did.patterns().subList(matched, did.patterns().size());
  }
}
