package wary.runtime.plans.machine;

import java.util.List;
import java.util.function.Predicate;
import wary.runtime.text.English;

/**
 * Says how long a scenario's ticks and actions take.
 *
 * @param tickMillis the length of a tick, or 0 if the scenario gives none
 * @param defaultTicks the ticks of an action that no pattern matches, or 0 if none is given
 */
public record Timing(long tickMillis, List<Duration> durations, int defaultTicks) {
  public static final Timing NONE = new Timing(0, List.of(), 0);

  /** Gives the matching actions this many ticks. */
  public record Duration(CallPattern pattern, int ticks) {}

  /** Returns the ticks of an action that these patterns match. The first match counts. */
  public int ticksOf(Predicate<CallPattern> matches) {
    for (Duration duration : durations) {
      if (matches.test(duration.pattern)) {
        return duration.ticks;
      }
    }
    return defaultTicks;
  }

  public boolean hasUnits() {
    return tickMillis > 0;
  }

  /** Returns a text such as "30 s". The scenario must have units. */
  public String time(long ticks) {
    return TimeUnit.describe(Math.min(ticks, Long.MAX_VALUE / tickMillis) * tickMillis);
  }

  /** Returns a text such as "3 ticks" or, with units, "30 s (3 ticks)". */
  public String describe(long ticks) {
    String count = English.count(ticks, "tick");
    return hasUnits() ? time(ticks) + " (" + count + ")" : count;
  }
}
