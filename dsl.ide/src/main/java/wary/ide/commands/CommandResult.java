package wary.ide.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;
import wary.operations.results.EditResult;

/**
 * The response to a command.
 *
 * @param details the steps of a run, or the changes of a repair with their reasons
 * @param range the position of the answer's first error
 * @param change the change to apply, if a preview was asked for
 * @param understood the conditions that Generate read from a script's description
 * @param leftOut each part of the description that was not understood or cannot be done
 * @param bestTry a generated script that is not ok, for the user to accept or reject. It is never
 *     the change, which a client may take for a success
 */
public record CommandResult(
    boolean ok,
    String message,
    List<String> details,
    List<CommandJob.Round> rounds,
    @Nullable Range range,
    @Nullable AnswerRewrite change,
    List<String> understood,
    List<String> leftOut,
    @Nullable AnswerRewrite bestTry) {
  public CommandResult(boolean ok, String message, List<String> details) {
    this(ok, message, details, List.of(), null, null, List.of(), List.of(), null);
  }

  public static CommandResult failure(String message) {
    return new CommandResult(false, message, List.of());
  }

  /** The details begin with what was understood and left out, since every client shows them. */
  static CommandResult ofEdit(EditResult edit, String message) {
    List<String> understood = List.of();
    List<String> leftOut = List.of();
    if (edit.details() instanceof EditResult.Script script) {
      understood = script.understood();
      leftOut = script.leftOut();
    }
    List<String> details = new ArrayList<>();
    understood.forEach(condition -> details.add("  understood: " + condition));
    leftOut.forEach(part -> details.add("  left out: " + part));
    edit.story().forEach(line -> details.add("  " + line));
    return new CommandResult(
        edit.ok(), message, details, List.of(), null, null, understood, leftOut, null);
  }

  CommandResult withRounds(List<CommandJob.Round> exchanges, @Nullable Range errorRange) {
    return new CommandResult(
        ok,
        message,
        details,
        exchanges,
        ok ? null : errorRange,
        change,
        understood,
        leftOut,
        bestTry);
  }

  CommandResult withChange(@Nullable AnswerRewrite rewrite) {
    return new CommandResult(
        ok, message, details, rounds, range, rewrite, understood, leftOut, bestTry);
  }

  CommandResult withBestTry(AnswerRewrite rewrite) {
    return new CommandResult(
        ok, message, details, rounds, range, change, understood, leftOut, rewrite);
  }

  public String transcript() {
    return message + details.stream().map(line -> "\n" + line).collect(Collectors.joining()) + "\n";
  }
}
