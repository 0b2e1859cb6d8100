package wary.runtime.home.actions;

/** The kinds of precondition. Each has one reason for failing, one explanation and one remedy. */
public enum Need {
  NEAR(Reason.NOT_CLOSE),
  FREE_HAND(Reason.NO_FREE_HAND),
  HELD(Reason.NOT_HOLDING),
  HOLDING_ANYTHING(Reason.NOT_HOLDING),
  HOLDING_KNIFE(Reason.NOT_HOLDING),
  TAKEN(Reason.NOT_HOLDING),
  NOT_TAKEN(Reason.ALREADY_GRABBED),
  NOT_SHUT_IN(Reason.INSIDE_CLOSED),
  /** A test of class and properties alone, so no step can change its result. */
  KIND(Reason.MISSING_PROPERTY),
  EDIBLE(Reason.MISSING_PROPERTY),
  /** The state that the action ends; without it there is nothing to do. */
  CHANGEABLE(Reason.WRONG_STATE),
  OPENED(Reason.WRONG_STATE),
  NOT_RUNNING(Reason.WRONG_STATE),
  NOT_UNPLUGGED(Reason.WRONG_STATE),
  OTHER_POSTURE(Reason.POSTURE),
  DOWN(Reason.POSTURE),
  FACING(Reason.NOT_FACING),
  IN_A_ROOM(Reason.NO_ROOM),
  SAME_ROOM(Reason.OTHER_ROOM),
  VACANT(Reason.OCCUPIED),
  WORN(Reason.NOT_WEARING);

  private final Reason reason;

  Need(Reason reason) {
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }

  /** Whether it fails when a step asks for what is so already. */
  public boolean isOfRepeating() {
    return this == CHANGEABLE || this == NOT_TAKEN || this == OTHER_POSTURE || this == DOWN;
  }
}
