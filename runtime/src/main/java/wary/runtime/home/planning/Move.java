package wary.runtime.home.planning;

import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.HouseCondition;

/**
 * A step that would bring a condition closer. The planner adds what the step needs.
 *
 * @param serves the test that the step is for
 */
record Move(GroundStep step, Phase phase, HouseCondition serves) {
  /** Orders the moves so that a later one seldom undoes an earlier one. */
  enum Phase {
    PLACE,
    REQUIRED_STEP,
    /** An appliance is loaded and shut before it is started. */
    STATE,
    SWITCH_ON,
    HOLD,
    GO,
    SEAT,
    POSTURE,
    FACE,
    /** The move would come too early for the order that a {@code did} asks for. */
    POSTPONED
  }

  Move in(Phase other) {
    return new Move(step, other, serves);
  }
}
