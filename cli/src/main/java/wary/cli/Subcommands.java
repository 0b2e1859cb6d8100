package wary.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import wary.cli.commands.CheckCommand;
import wary.cli.commands.DraftCommand;
import wary.cli.commands.ExportCommand;
import wary.cli.commands.FixCommand;
import wary.cli.commands.FmtCommand;
import wary.cli.commands.GenerateCommand;
import wary.cli.commands.ImportCommand;
import wary.cli.commands.JudgeCommand;
import wary.cli.commands.RunCommand;
import wary.cli.commands.VerifyCommand;
import wary.cli.experiments.BenchCommand;
import wary.cli.experiments.BenchEaiCommand;
import wary.cli.experiments.BenchMergeCommand;
import wary.cli.experiments.BenchPathsCommand;
import wary.cli.experiments.BenchPlansCommand;
import wary.cli.experiments.BenchRanksCommand;
import wary.cli.experiments.BenchScriptsCommand;
import wary.cli.experiments.ScoreCommand;
import wary.cli.python.PythonCommand;
import wary.cli.terminal.Terminal;
import wary.cli.tools.CompletionCommand;
import wary.cli.tools.DapCommand;
import wary.cli.tools.DoctorCommand;
import wary.cli.tools.HouseCommand;
import wary.cli.tools.LspCommand;
import wary.cli.tools.McpCommand;
import wary.cli.tools.NewCommand;
import wary.cli.tools.PromptsCommand;
import wary.cli.tools.WarmCommand;

/** The commands of {@code wary}, in the order of its help. */
final class Subcommands {
  private Subcommands() {}

  /** Reading every command's options slows the start, so only a command that is named is added. */
  static void addTo(CommandLine wary, Terminal terminal, String... arguments) {
    List<Object> all =
        List.of(
            new NewCommand(terminal),
            new CheckCommand(terminal),
            new RunCommand(terminal),
            new VerifyCommand(terminal),
            new FixCommand(terminal),
            new GenerateCommand(terminal),
            new JudgeCommand(terminal),
            new DraftCommand(terminal),
            new FmtCommand(terminal),
            new ScoreCommand(terminal),
            new ImportCommand(terminal),
            new ExportCommand(terminal),
            new BenchCommand.Group(),
            new HouseCommand(terminal),
            new DoctorCommand(terminal),
            new WarmCommand(terminal),
            new PromptsCommand(terminal),
            new CompletionCommand(terminal, wary),
            new McpCommand(terminal),
            new PythonCommand(terminal),
            new LspCommand(terminal),
            new DapCommand(terminal));
    String first = arguments.length == 0 ? "" : arguments[0];
    // The completion script lists every command, so it needs them all.
    List<Object> named =
        all.stream()
            .filter(
                command -> !(command instanceof CompletionCommand) && nameOf(command).equals(first))
            .toList();
    for (Object command : named.isEmpty() ? all : named) {
      wary.addSubcommand(
          command instanceof BenchCommand.Group ? experiments(command, terminal) : command);
    }
  }

  private static String nameOf(Object command) {
    return command.getClass().getAnnotation(Command.class).name();
  }

  private static CommandLine experiments(Object group, Terminal terminal) {
    return new CommandLine(group)
        .addSubcommand(new BenchScriptsCommand(terminal))
        .addSubcommand(new BenchPathsCommand(terminal))
        .addSubcommand(new BenchPlansCommand(terminal))
        .addSubcommand(new BenchEaiCommand(terminal))
        .addSubcommand(new BenchRanksCommand(terminal))
        .addSubcommand(new BenchMergeCommand(terminal));
  }
}
