package wary.operations.step;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.lowering.SourceMap;

/** A whole run, computed in advance so that a debugger can step in both directions. */
public interface Timeline {
  /** Returns the moments in order. There is always at least one. */
  List<Moment> moments();

  /** Returns every place at which some run could stop. */
  Stream<SourceMap.Frame> places();

  /** Returns the tick after which an endless run only repeats itself. */
  default int lastNewTick() {
    return Integer.MAX_VALUE;
  }

  /** Returns the sentence that sums up the run. */
  String verdict();

  /** Makes an event happen after a tick's actions. The earlier moments stay as they are. */
  default void fireEvent(String event, int tick) {
    throw new StepRefusedException("a path has no events");
  }

  /** Sets the value that a plan's condition reads in a tick. */
  default void setCondition(String condition, boolean value, int tick) {
    throw new StepRefusedException("a path has no conditions");
  }

  /**
   * Decides whether the "sometimes" effects of the action at a moment happen.
   *
   * @param name one of them, as the variables name it, or null for them all
   */
  default void setOutcome(Moment moment, @Nullable String name, boolean happens) {
    throw new StepRefusedException("a path has no effects that can fail");
  }
}
