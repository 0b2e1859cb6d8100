package wary.cli.terminal;

import wary.llm.model.ModelException;
import wary.llm.model.Provider;
import wary.operations.FrontEnd;
import wary.runtime.unity.UnityException;
import wary.runtime.work.UserOption;

/** Gives operations the terminal for their notices, and this command's flags for their advice. */
public record CommandLineFrontEnd(Terminal terminal) implements FrontEnd {
  @Override
  public String adviceOn(UserOption option) {
    return switch (option) {
      case MODEL -> "name a model with --model";
      case OPENAI_KEY -> "check " + Provider.OPENAI.keyVariable();
      case ANTHROPIC_KEY -> "check " + Provider.ANTHROPIC.keyVariable();
      case MAX_TOKENS -> "--max-tokens sets that limit";
      case MODEL_TIMEOUT -> "raise --timeout if it is only slow";
      case BUDGET -> "--max-calls and --max-total-tokens set the budget";
      case TARGET -> "for a text file, give --target";
      case SIMULATOR_TIMEOUT -> "raise --simulator-timeout if it is only slow";
    };
  }

  @Override
  public void notice(String message) {
    terminal.notice(message);
  }

  /** Returns an error's message, with advice if the error points to an option. */
  public String describe(Throwable error) {
    UserOption option = null;
    if (error instanceof ModelException model) {
      option = model.option();
    } else if (error instanceof UnityException unity) {
      option = unity.option();
    }
    return advise(String.valueOf(error.getMessage()), option);
  }

  @Override
  public void progress(String message) {
    notice(message);
  }
}
