package wary.ide.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;
import wary.operations.results.EditResult;
import wary.runtime.work.UserOption;

/** The response to a command. The client gets each field under its name. */
public final class CommandResult {
  /** An exported file, with its extension in its name. */
  record File(String name, String text) {}

  /** An error that belongs to no answer. */
  record Problem(String message, Range range) {}

  public final boolean ok;
  public final String message;

  /** These are the steps of a run, or the changes of a repair with their reasons. */
  final List<String> details;

  List<CommandJob.Round> rounds = List.of();

  /** This is the position of the answer's first error. */
  @Nullable Range range;

  /** This is the change to apply, if a preview was asked for. */
  @Nullable AnswerRewrite change;

  /** This falls short, so it is never the change, which a client may take for a success. */
  @Nullable AnswerRewrite bestTry;

  /** These are the conditions that Generate read from a script's description. */
  List<String> understood = List.of();

  /** These parts of the description were not understood or cannot be done. */
  List<String> leftOut = List.of();

  /** This is true if the only fault is that the answer is empty, so that a test is skipped. */
  @Nullable Boolean empty;

  /** This names what the message advises to change: model, key, maxTokens or timeout. */
  @Nullable String setting;

  @Nullable List<File> files;
  @Nullable List<Problem> problems;

  public CommandResult(boolean ok, String message, List<String> details) {
    this.ok = ok;
    this.message = message;
    this.details = details;
  }

  public static CommandResult failure(String message) {
    return new CommandResult(false, message, List.of());
  }

  /** The details begin with what was understood and left out, since every client shows them. */
  static CommandResult ofEdit(EditResult edit, boolean ok, String message) {
    CommandResult result = new CommandResult(ok, message, new ArrayList<>());
    if (edit.details() instanceof EditResult.Script script) {
      result.understood = script.understood();
      result.leftOut = script.leftOut();
    }
    result.understood.forEach(condition -> result.details.add("  understood: " + condition));
    result.leftOut.forEach(part -> result.details.add("  left out: " + part));
    edit.story().forEach(line -> result.details.add("  " + line));
    return result;
  }

  CommandResult pointingTo(@Nullable UserOption option) {
    if (option != null) {
      setting =
          switch (option) {
            case MODEL -> "model";
            case OPENAI_KEY, ANTHROPIC_KEY -> "key";
            case MAX_TOKENS -> "maxTokens";
            case MODEL_TIMEOUT -> "timeout";
            case BUDGET, TARGET, SIMULATOR_TIMEOUT -> null;
          };
    }
    return this;
  }

  public String transcript() {
    return message + details.stream().map(line -> "\n" + line).collect(Collectors.joining()) + "\n";
  }
}
