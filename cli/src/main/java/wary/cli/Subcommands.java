package wary.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The commands of {@code wary}, in the order of its help. */
final class Subcommands {
  private Subcommands() {}

  /**
   * Reading the options of them all slows each start, so where one is named, only that is added.
   */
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
            new LspCommand(terminal),
            new DapCommand(terminal));
    List<Object> named =
        all.stream()
            .filter(
                command ->
                    arguments.length > 0
                        && !(command instanceof CompletionCommand)
                        && command
                            .getClass()
                            .getAnnotation(Command.class)
                            .name()
                            .equals(arguments[0]))
            .toList();
    for (Object command : named.isEmpty() ? all : named) {
      wary.addSubcommand(
          command instanceof BenchCommand.Group ? experiments(command, terminal) : command);
    }
  }

  private static CommandLine experiments(Object group, Terminal terminal) {
    return new CommandLine(group)
        .addSubcommand(new ScriptsCommand(terminal))
        .addSubcommand(new PathsCommand(terminal))
        .addSubcommand(new PlansCommand(terminal))
        .addSubcommand(new RanksCommand(terminal))
        .addSubcommand(new MergeCommand(terminal));
  }
}
