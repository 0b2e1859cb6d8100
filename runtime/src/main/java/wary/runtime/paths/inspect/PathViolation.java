package wary.runtime.paths.inspect;

import org.jspecify.annotations.Nullable;
import wary.runtime.paths.scene.Contact;

/**
 * Describes one thing that is wrong with a path.
 *
 * @param waypoint the waypoint's index; for a segment, the index of its end
 * @param contact the first contact, if this is a collision
 */
public record PathViolation(Kind kind, int waypoint, String message, @Nullable Contact contact) {
  /** The kinds are ordered with the most serious first. */
  public enum Kind {
    COLLISION,
    TOO_CLOSE,
    WRONG_START,
    OUT_OF_BOUNDS,
    STEP_TOO_LONG,
    STEP_TOO_SHORT,
    GOAL_MISSED
  }
}
