package wary.ide.debug;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wary.dsl.lowering.Sites;
import wary.runtime.home.simulator.Expectations;

/**
 * A place where a run can be stopped, before what stands there is done.
 *
 * @param frames outermost first
 * @param scopes what the variables view shows, by heading and name
 * @param truths each fact and hazard
 * @param news what happened since the moment before, or nothing
 * @param trouble what goes wrong here, or nothing
 */
record Moment(
    List<Sites.Frame> frames,
    int tick,
    Supplier<Map<String, Map<String, String>>> scopes,
    @Nullable Expectations house,
    Map<String, Boolean> truths,
    String news,
    String trouble) {
  Sites.Frame place() {
    return frames.get(frames.size() - 1);
  }

  int line() {
    return place().input().source().line(place().span().start());
  }
}
