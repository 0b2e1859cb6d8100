package wary.cli.python;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.Terminal;

@Command(
    name = "python",
    hidden = true,
    description = "Serves the Python package on standard input and output.")
public final class PythonCommand implements Callable<Integer> {
  private final Terminal terminal;

  public PythonCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    new PythonServer().serve(terminal.in(), terminal.out());
    return ExitStatus.OK.code();
  }
}
