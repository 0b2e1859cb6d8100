package wary.bench.eai.evaluator;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.actions.Precondition;
import wary.runtime.home.actions.PreconditionKind;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.world.HouseState;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.Relation;
import wary.runtime.home.world.Thing;

/** Gives a failed step its class, as the benchmark does. */
final class ErrorClassifier {
  private final List<HouseState> states;
  private final Thing character;

  /** Takes every state of the run so far, the first and the present one included. */
  ErrorClassifier(List<HouseState> states) {
    this.states = states;
    character = states.get(0).character();
  }

  /** Returns empty for an additional step, which is skipped and does no harm. */
  Optional<ErrorClass> classify(GroundStep step, Precondition.@Nullable Unmet unmet) {
    if (unmet == null) {
      return Optional.of(ErrorClass.AFFORDANCE);
    }
    Thing thing = unmet.thing();
    return switch (unmet.precondition().kind()) {
      case RIGHT_KIND, EDIBLE, OPENED, SAME_ROOM, IN_A_ROOM -> Optional.of(ErrorClass.AFFORDANCE);
      case IN_STATE, NOT_TAKEN, NOT_RUNNING, NOT_UNPLUGGED -> Optional.empty();
      case VACANT, HOLDING_KNIFE -> Optional.of(ErrorClass.MISSING_STEP);
      case NEAR ->
          walksToFind(step)
              ? walkingWhileDown()
              : wrongOrderIfEver(state -> state.has(character, Relation.CLOSE, thing));
      case FACING -> wrongOrderIfEver(state -> state.has(character, Relation.FACING, thing));
      case WORN -> wrongOrderIfEver(state -> state.has(thing, Relation.ON, character));
      case HELD, TAKEN -> wrongOrderIfEver(state -> GraphQueries.holds(state, thing));
      case FREE_HAND -> wrongOrderIfEver(state -> GraphQueries.held(state).isEmpty());
      case HOLDING_ANYTHING -> wrongOrderIfEver(state -> !GraphQueries.held(state).isEmpty());
      // The benchmark asks this of the thing itself, and not of its container.
      case NOT_ENCLOSED -> wrongOrderIfEver(state -> state.is(thing, ObjectState.OPEN));
      case OTHER_POSTURE -> step.verb().matches("SIT|LIE") ? Optional.empty() : walkingWhileDown();
      case SITTING_OR_LYING ->
          step.verb().equals("STANDUP")
              ? Optional.empty()
              : wrongOrderIfEver(state -> state.is(character, ObjectState.LYING));
    };
  }

  /** Says what the official evaluator crashes on at this failure, since it has no class for it. */
  static @Nullable String crash(GroundStep step, Precondition.@Nullable Unmet unmet) {
    if (unmet == null) {
      return step.verb() + ", which it cannot run";
    }
    PreconditionKind kind = unmet.precondition().kind();
    if (kind == PreconditionKind.TAKEN) {
      return "a PUTOBJBACK of what was not grabbed";
    }
    return kind == PreconditionKind.IN_A_ROOM ? "a thing that is in no room" : null;
  }

  /** The benchmark's FIND of a far thing is a WALK, which fails first on the posture. */
  private boolean walksToFind(GroundStep step) {
    HouseState now = states.get(states.size() - 1);
    Thing sought = step.things().get(0);
    return step.verb().equals("FIND")
        && !sought.has(Property.BODY_PART)
        && !now.has(sought, Relation.ON, character);
  }

  private Optional<ErrorClass> walkingWhileDown() {
    return states.stream().allMatch(state -> state.is(character, ObjectState.SITTING))
        ? Optional.of(ErrorClass.MISSING_STEP)
        : wrongOrderIfEver(state -> !state.is(character, ObjectState.LYING));
  }

  private Optional<ErrorClass> wrongOrderIfEver(Predicate<HouseState> fact) {
    return Optional.of(
        states.stream().anyMatch(fact) ? ErrorClass.WRONG_ORDER : ErrorClass.MISSING_STEP);
  }
}
