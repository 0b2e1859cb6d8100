package wary.runtime.home.planning;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wary.runtime.home.world.ObjectState;

/** Says which actions give a thing each state. */
public final class StateVerbs {
  private StateVerbs() {}

  /** Returns the verbs, the usual one first. No action makes a thing dirty. */
  public static List<String> giving(ObjectState state) {
    return switch (state) {
      case ON -> List.of("SWITCHON");
      case OFF -> List.of("SWITCHOFF");
      case OPEN -> List.of("OPEN");
      case CLOSED -> List.of("CLOSE");
      case PLUGGED_IN -> List.of("PLUGIN");
      case PLUGGED_OUT -> List.of("PLUGOUT");
      case CLEAN -> List.of("WASH", "RINSE", "SCRUB", "WIPE");
      case DIRTY, SITTING, LYING -> List.of();
    };
  }

  /** Returns the state that an action gives its thing, if it gives one. */
  public static Optional<ObjectState> stateAfter(String verb) {
    return Stream.of(ObjectState.values())
        .filter(state -> giving(state).contains(verb))
        .findFirst();
  }
}
