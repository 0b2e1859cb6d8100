package wary.operations.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.Scenario;
import wary.runtime.plans.machine.Timing;
import wary.runtime.plans.machine.Valuation;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.Tick;

/**
 * One run of a plan, tick by tick.
 *
 * @param start the facts before the first tick, each a Boolean or, for a number, an Integer
 * @param loopFrom for a run that goes round for ever, the tick that follows the last
 * @param tickMillis the length of a tick, if the scenario gives one
 */
public record TraceRecord(
    Map<String, Object> start,
    List<TickRecord> ticks,
    @Nullable Integer loopFrom,
    @Nullable Long tickMillis) {
  /**
   * The facts are those after the tick's actions, and the conditions are those that it read.
   *
   * @param underWay whether the last action goes on in the next tick
   * @param failed the "sometimes" effects that did not happen, as in "grasping(cup) sets held"
   */
  public record TickRecord(
      String state,
      List<String> actions,
      @Nullable String event,
      Map<String, Object> facts,
      List<String> violated,
      Map<String, Boolean> conditions,
      boolean underWay,
      List<String> failed) {}

  public static TraceRecord of(Run run) {
    Timing timing = run.machine().scenario().timing();
    return new TraceRecord(
        facts(run, run.start()),
        run.ticks().stream().map(tick -> of(run, tick)).toList(),
        run.loopFrom() == 0 ? null : run.loopFrom(),
        timing.hasUnits() ? timing.tickMillis() : null);
  }

  private static TickRecord of(Run run, Tick tick) {
    Scenario.Event event = tick.event();
    Tick.Move move = tick.move();
    return new TickRecord(
        run.stateName(tick),
        tick.acts().stream().map(act -> act.call().toString()).toList(),
        event == null ? null : event.name(),
        facts(run, tick.facts()),
        tick.violated().stream().map(Rule::name).toList(),
        move == null ? Map.of() : move.readings(),
        tick.acts().stream().anyMatch(act -> !act.finishes()),
        tick.failures().stream().map(each -> each.describe(run.machine().scenario())).toList());
  }

  private static Map<String, Object> facts(Run run, Valuation values) {
    Map<String, Object> facts = new LinkedHashMap<>();
    for (Scenario.Fact fact : run.machine().scenario().facts()) {
      facts.put(fact.name(), fact.display(values.get(facts.size())));
    }
    return facts;
  }
}
