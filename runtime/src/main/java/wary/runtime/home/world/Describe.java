package wary.runtime.home.world;

import java.util.List;
import wary.runtime.words.English;

/** Clauses that say how things are, for messages. */
public final class Describe {
  private Describe() {}

  /** Which of this state and its opposite the thing has. */
  public static String state(HouseView now, Thing thing, State state) {
    if (now.is(thing, state) || now.is(thing, state.opposite())) {
      return thing + " is " + (now.is(thing, state) ? state : state.opposite()).phrase();
    }
    return state.isPosture() && thing.equals(now.me())
        ? thing + " is standing"
        : thing + " is neither " + state.phrase() + " nor " + state.opposite().phrase();
  }

  public static String hands(HouseView now) {
    List<String> held = Senses.held(now).stream().map(Thing::toString).toList();
    return "the character holds " + (held.isEmpty() ? "nothing" : English.all(held));
  }

  /** Such as "the character is sitting on the sofa". */
  public static String posture(HouseView now) {
    return state(now, now.me(), State.SITTING)
        + Whereabouts.supports(now, now.me()).stream()
            .findFirst()
            .map(seat -> " on " + seat)
            .orElse("");
  }
}
