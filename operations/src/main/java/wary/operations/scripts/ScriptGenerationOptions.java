package wary.operations.scripts;

import org.jspecify.annotations.Nullable;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.llm.session.ModelSession;
import wary.operations.scripts.dialogue.ScriptTopics;
import wary.operations.scripts.examples.ExampleIndex;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.simulator.ScriptExecutor;
import wary.runtime.text.LowerCaseEnum;

/**
 * How scripts are written and repaired.
 *
 * @param method null to leave the choice to {@link #methodWith}
 * @param useAoyamaRule whether a repair adds one walk or else drops the step, in place of a search
 * @param simulator an outside simulator that has the last word on a repair, or null
 * @param appliesBestTry whether a generated script goes into the text even if it is not ok
 */
public record ScriptGenerationOptions(
    @Nullable Method method,
    ExampleIndex examples,
    boolean useAoyamaRule,
    @Nullable ScriptExecutor simulator,
    boolean appliesBestTry) {
  public static final ScriptGenerationOptions DEFAULT =
      new ScriptGenerationOptions(ExampleIndex.NONE, false, null);

  /** How a description becomes steps. */
  public enum Method implements LowerCaseEnum {
    /** The description becomes conditions, and the steps must meet them. */
    CONDITIONS,
    /**
     * The pipeline of Aoyama et al. matches each clause to a line, and checks only that they run.
     */
    PAPER
  }

  public ScriptGenerationOptions(
      ExampleIndex examples, boolean useAoyamaRule, @Nullable ScriptExecutor simulator) {
    this(null, examples, useAoyamaRule, simulator, false);
  }

  public ScriptGenerationOptions withExamples(ExampleIndex other) {
    return new ScriptGenerationOptions(method, other, useAoyamaRule, simulator, appliesBestTry);
  }

  public ScriptGenerationOptions withMethod(@Nullable Method other) {
    return new ScriptGenerationOptions(other, examples, useAoyamaRule, simulator, appliesBestTry);
  }

  public ScriptGenerationOptions applyingBestTry(boolean applies) {
    return new ScriptGenerationOptions(method, examples, useAoyamaRule, simulator, applies);
  }

  /**
   * Returns the method to use. If none was chosen, it is the paper's whenever the user brought a
   * part of that pipeline: its repair rule, a tape of it, or prompts for it alone.
   */
  public Method methodWith(@Nullable ModelSession session) {
    if (method != null) {
      return method;
    }
    return useAoyamaRule || (session != null && isSetUpForThePaper(session))
        ? Method.PAPER
        : Method.CONDITIONS;
  }

  private static boolean isSetUpForThePaper(ModelSession session) {
    Prompts prompts = session.prompts();
    boolean ownPrompts =
        (prompts.isOwn(Prompt.SCRIPT_STEPS) || prompts.isOwn(Prompt.SCRIPT_STEPS_JSON))
            && !prompts.isOwn(Prompt.SCRIPT_TASK);
    return ownPrompts || session.replaysTapeWithout(ScriptTopics.TASK);
  }

  public ScriptRepairer.Options repair() {
    return new ScriptRepairer.Options(useAoyamaRule, ScriptRepairer.Adviser.NONE, simulator);
  }
}
