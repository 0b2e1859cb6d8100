package wary.runtime.home.setup;

import java.util.ArrayList;
import java.util.List;
import wary.runtime.home.script.HouseCondition;

/**
 * Holds one atomic condition of a {@code given}, and the index of that given.
 *
 * @param count the number after "at least", the value for "all", or else 1
 */
record GivenStatement(int given, HouseCondition.Atom condition, boolean wanted, int count) {
  /** Fixes the order in which statements are applied, whatever order they are written in. */
  enum Phase {
    PLACE_OBJECTS,
    ENTER_ROOM,
    FILL_HANDS,
    APPROACH,
    TURN,
    SET_STATES
  }

  static List<GivenStatement> of(int given, HouseCondition condition) throws SetupException {
    List<GivenStatement> statements = new ArrayList<>();
    boolean definite =
        condition.accept(
            new HouseCondition.Visitor<Boolean>() {
              @Override
              public Boolean atom(HouseCondition.Atom atom) {
                statements.add(new GivenStatement(given, atom, true, 1));
                return true;
              }

              @Override
              public Boolean counted(HouseCondition.Counted counted) {
                statements.add(
                    new GivenStatement(given, counted.atom(), !counted.negated(), counted.least()));
                return !counted.negated() || counted.atom() instanceof HouseCondition.Is;
              }

              @Override
              public Boolean did(HouseCondition.Did did) {
                return false;
              }

              @Override
              public Boolean not(HouseCondition operand) {
                if (operand instanceof HouseCondition.Is is) {
                  statements.add(new GivenStatement(given, is, false, 1));
                  return true;
                }
                return false;
              }

              @Override
              public Boolean all(List<HouseCondition> operands) {
                return operands.stream().allMatch(operand -> operand.accept(this));
              }

              @Override
              public Boolean any(List<HouseCondition> operands) {
                return false;
              }
            });
    if (!definite) {
      throw new SetupException(
          given,
          false,
          "a given must say how things are: it cannot use 'or' or 'did', and 'not' goes only with a state");
    }
    return statements;
  }

  /** A state of one thing is set after the states of whole classes, so that it overrides them. */
  boolean isAboutOneThing() {
    return condition.match(is -> is.subject().ref().isNumbered(), related -> false);
  }

  Phase phase() {
    return condition.match(is -> Phase.SET_STATES, GivenStatement::phaseOf);
  }

  private static Phase phaseOf(HouseCondition.Related related) {
    if (!related.subject().equals(HouseCondition.CHARACTER)) {
      return Phase.PLACE_OBJECTS;
    }
    return switch (related.link()) {
      case IN -> Phase.ENTER_ROOM;
      case HOLDS -> Phase.FILL_HANDS;
      case ON, NEAR -> Phase.APPROACH;
      case FACING -> Phase.TURN;
    };
  }

  GivenStatement about(HouseCondition.Atom other) {
    return new GivenStatement(given, other, wanted, 1);
  }

  SetupException error(String why) {
    return new SetupException(given, false, why);
  }
}
