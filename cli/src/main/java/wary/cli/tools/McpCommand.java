package wary.cli.tools;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wary.cli.mcp.WaryMcpServer;
import wary.cli.options.ModelOptions;
import wary.cli.options.ScriptOptions;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.llm.session.ModelSession;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;

@Command(
    name = "mcp",
    description =
        "Serves coding agents by the Model Context Protocol, on standard input and output.")
public final class McpCommand implements Callable<Integer> {
  @Option(
      names = "--folder",
      paramLabel = "FOLDER",
      description =
          "The folder that tools may use, besides the client's roots. The default is the current one.")
  Path folder = Path.of("");

  @Mixin ModelOptions model;

  @Mixin ScriptOptions scripts;

  private final Terminal terminal;

  public McpCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    UsageException.require(Files.isDirectory(folder), "there is no folder " + folder);
    try (ModelSession session = model.open(terminal)) {
      WaryMcpServer.serve(
          terminal,
          folder,
          EditOptions.of(CheckOptions.DEFAULT, session)
              .with(scripts.toOptions(null, false, terminal::notice)));
    }
    return ExitStatus.OK.code();
  }
}
