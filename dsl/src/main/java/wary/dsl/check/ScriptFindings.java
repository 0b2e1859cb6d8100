package wary.dsl.check;

import org.jspecify.annotations.Nullable;
import wary.dsl.source.ScriptSource;
import wary.runtime.home.simulator.Outcome;

/**
 * A script that could be set up in its house.
 *
 * @param outcome null unless it was simulated
 * @param failedStep counted from 1, or 0
 */
public record ScriptFindings(ScriptSource source, @Nullable Outcome outcome, int failedStep)
    implements Findings {}
