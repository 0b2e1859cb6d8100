package wary.operations.step;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wary.dsl.lowering.SourceMap;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.plans.run.Attempt;

/**
 * A point where a run can stop. That is just before a statement, or after one to show a failure.
 *
 * @param frames the call stack, outermost frame first
 * @param scopes the variables to show, by heading and name
 * @param values each fact, hazard and condition as a Boolean, and each number as an Integer
 * @param attempts the "sometimes" effects of the action here, and whether each is going to happen
 * @param goesOn whether the action here began in an earlier tick
 * @param isDone whether the statement has been done, as at a step after which a hazard is violated
 * @param output what happened since the previous moment, or ""
 * @param failure what goes wrong here, or ""
 */
public record Moment(
    List<SourceMap.Frame> frames,
    int tick,
    Supplier<Map<String, Map<String, String>>> scopes,
    @Nullable ConditionEvaluator house,
    Map<String, Object> values,
    Supplier<Map<Attempt, Boolean>> attempts,
    boolean goesOn,
    boolean isDone,
    String output,
    String failure) {
  public SourceMap.Frame place() {
    return frames.get(frames.size() - 1);
  }

  public int line() {
    return place().input().source().line(place().span().start());
  }
}
