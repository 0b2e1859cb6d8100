package wary.operations.step;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import wary.runtime.text.English;
import wary.runtime.text.LowerCaseEnum;

/** Holds a position on a timeline, and moves it as a debugger's buttons do. */
public final class TimelineCursor {
  /** The reason for a stop. All but END are named as in the Debug Adapter Protocol. */
  public enum StopReason implements LowerCaseEnum {
    ENTRY,
    STEP,
    BREAKPOINT,
    EXCEPTION,
    END
  }

  private static final int MAX_LINES = 200;

  /** Holds each file's breakpoint lines, counted from 0. An unsaved text has the empty key. */
  public final Map<Optional<Path>, Set<Integer>> breakpoints = new HashMap<>();

  public final Timeline timeline;
  public boolean stopsAtFailures = true;
  private final Consumer<String> output;
  private int index = -1;

  public TimelineCursor(Timeline timeline, Consumer<String> output) {
    this.timeline = timeline;
    this.output = output;
  }

  public Moment now() {
    return timeline.moments().get(Math.max(0, index));
  }

  public int depth() {
    return now().frames().size();
  }

  /**
   * Moves to the next moment whose stack is no deeper than the limit, or to an earlier breakpoint
   * or failure. With a limit of 0, only those stop it. The later ticks of a long action are passed
   * over, unless there is no limit.
   */
  public StopReason move(int direction, int maxDepth) {
    List<String> passed = new ArrayList<>();
    StopReason stop = move(direction, maxDepth, passed);
    if (passed.size() > MAX_LINES) {
      List<String> middle = passed.subList(MAX_LINES / 2, passed.size() - MAX_LINES / 2);
      String note = "(" + English.count(middle.size(), "line") + " left out)";
      middle.clear();
      middle.add(note);
    }
    passed.forEach(output);
    return stop;
  }

  /** Returns whether the run, as it stands, comes to a breakpoint. */
  public boolean reachesBreakpoint() {
    return IntStream.range(0, timeline.moments().size()).anyMatch(this::isBreakpoint);
  }

  private StopReason move(int direction, int maxDepth, List<String> passed) {
    List<Moment> moments = timeline.moments();
    while (index + direction >= 0 && index + direction < moments.size()) {
      boolean runsThroughRepeats = maxDepth == 0 && now().tick() > timeline.lastNewTick();
      index += direction;
      if (direction > 0 && !now().output().isEmpty() && !runsThroughRepeats) {
        passed.add(now().output());
      }
      if (stopsAtFailures && !now().failure().isEmpty()) {
        return StopReason.EXCEPTION;
      } else if (depth() <= maxDepth && (!now().goesOn() || maxDepth == Integer.MAX_VALUE)) {
        return StopReason.STEP;
      } else if (isBreakpoint(index)) {
        return StopReason.BREAKPOINT;
      }
    }
    return direction < 0 ? StopReason.ENTRY : StopReason.END;
  }

  /** Among consecutive moments on one line, only the first of each tick hits a breakpoint. */
  private boolean isBreakpoint(int at) {
    Moment here = timeline.moments().get(at);
    Moment before = at == 0 ? null : timeline.moments().get(at - 1);
    return !here.goesOn()
        && breakpoints
            .getOrDefault(Optional.ofNullable(here.place().input().file()), Set.of())
            .contains(here.line())
        && (before == null
            || before.tick() != here.tick()
            || before.line() != here.line()
            || !before.place().input().equals(here.place().input()));
  }
}
