package wary.ide.debug;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import wary.runtime.words.Worded;

/** A place on a timeline, and the ways to move it. */
final class Cursor {
  /** Why it stopped, in the protocol's words. At the end it is none of those. */
  enum Stop implements Worded {
    ENTRY,
    STEP,
    BREAKPOINT,
    EXCEPTION,
    END
  }

  /** For each file, or for an unsaved text, the lines from 0. */
  final Map<Optional<Path>, Set<Integer>> breakpoints = new HashMap<>();

  final Timeline timeline;
  boolean stopsAtTrouble = true;
  private final Consumer<String> news;
  private int at = -1;

  Cursor(Timeline timeline, Consumer<String> news) {
    this.timeline = timeline;
    this.news = news;
  }

  Moment now() {
    return timeline.moments().get(Math.max(0, at));
  }

  int depth() {
    return now().frames().size();
  }

  /**
   * To the next moment that is no deeper than that, unless something stops it sooner. A depth of 0
   * runs on.
   */
  Stop move(int direction, int deepest) {
    List<Moment> moments = timeline.moments();
    while (at + direction >= 0 && at + direction < moments.size()) {
      at += direction;
      if (direction > 0 && !now().news().isEmpty()) {
        news.accept(now().news());
      }
      if (stopsAtTrouble && !now().trouble().isEmpty()) {
        return Stop.EXCEPTION;
      } else if (depth() <= deepest) {
        return Stop.STEP;
      } else if (isAtBreakpoint()) {
        return Stop.BREAKPOINT;
      }
    }
    return direction < 0 ? Stop.ENTRY : Stop.END;
  }

  /** Of several moments in a row on one line, only the first of a tick counts. */
  private boolean isAtBreakpoint() {
    Moment before = at == 0 ? null : timeline.moments().get(at - 1);
    return breakpoints
            .getOrDefault(Optional.ofNullable(now().place().input().file()), Set.of())
            .contains(now().line())
        && (before == null
            || before.tick() != now().tick()
            || before.line() != now().line()
            || !before.place().input().equals(now().place().input()));
  }
}
