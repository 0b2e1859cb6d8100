package wary.dsl.check;

import org.jspecify.annotations.Nullable;
import wary.dsl.source.ScriptSource;
import wary.runtime.home.simulator.Outcome;

/**
 * A script that could be set up in its house.
 *
 * @param outcome null unless it was simulated
 * @param failedStep counted from 1, or 0
 * @param explored null unless it runs and has a scenario
 */
public record ScriptFindings(
    ScriptSource source, @Nullable Outcome outcome, int failedStep, @Nullable Explored explored)
    implements Findings {
  ScriptFindings(ScriptSource source, @Nullable Outcome outcome, int failedStep) {
    this(source, outcome, failedStep, null);
  }
}
