package wary.bench.scripts;

import org.jspecify.annotations.Nullable;
import wary.llm.session.ModelSession;
import wary.operations.scripts.ScriptGenerationOptions;

/**
 * How an experiment's scripts are made and scored.
 *
 * @param generates false to repair the cases' own scripts
 * @param classNames whether a name counts as the gold script's name for the same class
 */
public record ScriptMethod(
    boolean generates,
    @Nullable ModelSession model,
    ScriptGenerationOptions scripts,
    boolean classNames) {
  boolean readsConditions() {
    return generates && scripts.methodWith(model) == ScriptGenerationOptions.Method.CONDITIONS;
  }
}
