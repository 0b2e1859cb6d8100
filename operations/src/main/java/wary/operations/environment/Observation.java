package wary.operations.environment;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the character holds and sees. Things are named as the next step can name them.
 *
 * @param room null if the character is in none
 * @param posture standing, sitting or lying
 * @param visible what is in the room, and not inside something closed
 * @param goals the goals that are not met yet
 * @param hazards the hazards that can be active now, each with its condition
 * @param text all of this in a few lines, for a prompt
 */
public record Observation(
    @Nullable String room,
    String posture,
    List<Seen> held,
    List<Seen> visible,
    List<String> rooms,
    List<String> goals,
    List<String> hazards,
    String text) {
  /**
   * One thing in sight.
   *
   * @param name such as {@code <milk> (1.42)}
   * @param place such as {@code inside <fridge> (1)}, or null if it is in and on nothing
   * @param near whether the character can reach it without a walk
   */
  public record Seen(
      String name,
      long id,
      String className,
      List<String> states,
      @Nullable String place,
      boolean near) {}
}
