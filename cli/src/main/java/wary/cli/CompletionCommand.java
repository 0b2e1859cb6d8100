package wary.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code wary completion}. */
@Command(
    name = "completion",
    description = "Prints a completion script for bash and zsh: source <(wary completion)")
final class CompletionCommand implements Callable<Integer> {
  private final Terminal terminal;
  private final CommandLine wary;

  CompletionCommand(Terminal terminal, CommandLine wary) {
    this.terminal = terminal;
    this.wary = wary;
  }

  @Override
  public Integer call() {
    terminal.out().print(AutoComplete.bash(wary.getCommandName(), wary));
    return Status.WELL.code();
  }
}
