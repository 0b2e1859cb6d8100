package wary.dsl.runs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.ForbiddenAction;
import wary.dsl.diagnostics.GoalUnmet;
import wary.dsl.diagnostics.HazardUnhandled;
import wary.dsl.diagnostics.StatementFailed;
import wary.runtime.plans.machine.Rule;
import wary.runtime.plans.machine.StateMachine;
import wary.runtime.plans.run.EventListWorld;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.run.Run;
import wary.runtime.plans.run.TraceFormatter;
import wary.runtime.text.English;
import wary.runtime.work.Cancellation;

/**
 * Describes one run of a plan, for the terminal and the editors alike.
 *
 * @param pendingEvents the events that were asked for, and never could happen
 * @param unusedOutcomes how many of the outcomes that were asked for found no attempt
 */
public record PlanRun(
    Run run, List<Rule> violated, List<String> pendingEvents, int unusedOutcomes) {
  public static final int DEFAULT_TICKS = 100;

  public PlanRun(Run run, List<Rule> violated, List<String> pendingEvents) {
    this(run, violated, pendingEvents, 0);
  }

  public static PlanRun of(Run run) {
    return new PlanRun(run, run.violated(), List.of());
  }

  public static PlanRun simulate(
      StateMachine machine, EventListWorld world, int maxTicks, Cancellation cancellation) {
    Run run = Interpreter.run(machine, world, maxTicks, cancellation);
    return new PlanRun(run, run.violated(), world.pendingEvents());
  }

  /** Notes how many outcomes the user gave, so that the verdict can say if some are left over. */
  public PlanRun givenOutcomes(int given) {
    int attempts =
        run.ticks().stream()
            .flatMap(tick -> tick.acts().stream())
            .mapToInt(act -> act.attempts().size())
            .sum();
    return new PlanRun(run, violated, pendingEvents, Math.max(0, given - attempts));
  }

  public boolean ok() {
    return violated.isEmpty() && run.failure().isEmpty();
  }

  /** Returns the code of the first violation or failure, or null if there is none. */
  public @Nullable String failureCode() {
    if (violated.isEmpty()) {
      return run.failure().map(failure -> StatementFailed.code(failure).name()).orElse(null);
    }
    if (violated.get(0) instanceof Rule.Hazard) {
      return HazardUnhandled.CODE.name();
    }
    return (violated.get(0) instanceof Rule.Never ? ForbiddenAction.CODE : GoalUnmet.CODE).name();
  }

  /** Returns a summary such as "ended in Done after 3 ticks; this run violates no rule". */
  public String verdict() {
    String end =
        run.stateName(run.last())
            + " after "
            + run.machine().scenario().timing().describe(run.ticks().size());
    String how = (run.ended() ? "ended in " : "was stopped in ") + end;
    String verdict = run.loopFrom() > 0 ? "goes round for ever" : how;
    verdict += run.failure().map(failure -> ", since " + failure.reason()).orElse("");
    if (violated.isEmpty()) {
      verdict += "; this run violates no rule" + (run.ended() ? "" : " so far");
    } else {
      verdict += "; this run violates " + English.all(violated.stream().map(Rule::name).toList());
    }
    if (!pendingEvents.isEmpty()) {
      verdict += "; " + English.all(pendingEvents) + " never got to happen";
    }
    if (unusedOutcomes > 0) {
      String last = unusedOutcomes == 1 ? "outcome was" : unusedOutcomes + " outcomes were";
      verdict += "; the last " + last + " not used, since no further 'sometimes' effect applied";
    }
    return verdict;
  }

  /** Returns an indented line for each tick, or for each stretch of ticks that are alike. */
  public List<String> lines() {
    return TraceFormatter.lines(run).stream().map(line -> "  " + line).toList();
  }
}
