package wary.runtime.plans.machine;

import java.util.ArrayList;
import java.util.List;

/** Cuts one pass through a state's actions into ticks. Both are counted from 0. */
public final class Visit {
  /**
   * Holds one timed action, with the calls that take no time after it. The first segment also has
   * those before it, and is the only one if no action is timed.
   *
   * @param from the index of its first action
   * @param to the index after its last action
   * @param start the number of the visit's ticks before it
   */
  public record Segment(int from, int timed, int to, long start, int ticks) {
    /** Returns the index of the first action that is under way in a tick of the visit. */
    public int firstAction(long tick) {
      return tick == start ? from : timed;
    }

    /** Returns the index after the last action that is under way in a tick of the visit. */
    public int endAction(long tick) {
      return isLast(tick) ? to : timed + 1;
    }

    /** Returns whether the timed action finishes in this tick of the visit. */
    public boolean isLast(long tick) {
      return tick == start + ticks - 1;
    }
  }

  private final List<Segment> segments = new ArrayList<>();
  private final long length;

  public Visit(List<Call> actions, Scenario scenario) {
    Segment open = new Segment(0, -1, actions.size(), 0, 1);
    for (int index = 0; index < actions.size(); index++) {
      int ticks = scenario.ticksOf(actions.get(index));
      if (ticks > 0 && open.timed < 0) {
        open = new Segment(0, index, actions.size(), 0, ticks);
      } else if (ticks > 0) {
        segments.add(new Segment(open.from, open.timed, index, open.start, open.ticks));
        open = new Segment(index, index, actions.size(), open.start + open.ticks, ticks);
      }
    }
    segments.add(open);
    length = open.start + open.ticks;
  }

  /** Returns the number of ticks, which is at least 1. */
  public long length() {
    return length;
  }

  public List<Segment> segments() {
    return segments;
  }

  /** Returns the index of the segment that has this tick. */
  public int segmentAt(long tick) {
    int low = 0;
    int high = segments.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (segments.get(middle).start <= tick) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
