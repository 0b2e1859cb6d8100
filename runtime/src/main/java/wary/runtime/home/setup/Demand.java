package wary.runtime.home.setup;

import java.util.ArrayList;
import java.util.List;
import wary.runtime.home.script.Condition;

/** One simple statement of a {@code given}, and the index of that given. */
record Demand(int given, Condition statement, boolean wanted) {
  /** The order of application, so that the order of writing does not matter. */
  enum Phase {
    PLACE_OBJECTS,
    ENTER_ROOM,
    FILL_HANDS,
    APPROACH,
    SET_STATES
  }

  static List<Demand> of(int given, Condition condition) throws SetupException {
    if (condition instanceof Condition.All all) {
      List<Demand> demands = new ArrayList<>();
      for (Condition operand : all.operands()) {
        demands.addAll(of(given, operand));
      }
      return demands;
    }
    if (condition instanceof Condition.Not not && not.operand() instanceof Condition.Is is) {
      return List.of(new Demand(given, is, false));
    }
    if (condition instanceof Condition.Is || condition instanceof Condition.Related) {
      return List.of(new Demand(given, condition, true));
    }
    throw new SetupException(
        given,
        false,
        "a given must say how things are: it cannot use 'or', and 'not' goes only with a state");
  }

  /** Such a state is set after those for a whole class, as an exception to them. */
  boolean isAboutOneThing() {
    return statement instanceof Condition.Is is && is.subject().isNumbered();
  }

  Phase phase() {
    if (!(statement instanceof Condition.Related related)) {
      return Phase.SET_STATES;
    }
    if (!related.subject().equals(Condition.CHARACTER)) {
      return Phase.PLACE_OBJECTS;
    }
    return switch (related.link()) {
      case IN -> Phase.ENTER_ROOM;
      case HOLDS -> Phase.FILL_HANDS;
      case ON, NEAR -> Phase.APPROACH;
    };
  }

  SetupException impossible(String why) {
    return new SetupException(given, false, why);
  }
}
