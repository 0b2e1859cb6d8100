package wary.operations.options;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wary.dsl.runs.PlanRun;
import wary.runtime.plans.run.FixedChoices;
import wary.runtime.plans.run.World;

/**
 * How answers are run. All but the check's options concern plans.
 *
 * @param fixed the unknown facts, free conditions and outcomes that the user has chosen
 * @param maxTicks stops a plan that has not ended by then
 */
public record RunOptions(CheckOptions check, Events events, FixedChoices fixed, int maxTicks) {
  public static RunOptions of(CheckOptions check) {
    return new RunOptions(check, new Listed(null), FixedChoices.NONE, PlanRun.DEFAULT_TICKS);
  }

  /** Who decides what happens in the world while a plan runs. */
  public sealed interface Events permits Listed, Random, Asked, Counterexample {}

  /** These events happen, one a tick. With no list, only {@code eventually} events do. */
  public record Listed(@Nullable List<String> names) implements Events {}

  /** Events, unknown facts and conditions are left to chance. */
  public record Random(long seed) implements Events {}

  /** The user is asked. The listener is told each tick's actions before the questions. */
  public record Asked(World user, Consumer<String> listener) implements Events {}

  /** The run that violates a rule is replayed. With no rule, it is the first that is violated. */
  public record Counterexample(@Nullable String rule) implements Events {}
}
