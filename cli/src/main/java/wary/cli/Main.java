package wary.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import wary.cli.terminal.CommandLineFrontEnd;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.cli.tools.BackgroundWarming;
import wary.llm.model.ModelException;
import wary.runtime.text.Version;
import wary.runtime.unity.UnityException;

/** The {@code wary} command. */
@Command(
    name = "wary",
    description = "Checks, runs, repairs and generates household-robot scripts, paths and plans.",
    synopsisSubcommandLabel = "COMMAND",
    footer =
        "%nExit status: 0 all is well; 1 errors, or a result that is not ok;%n2 bad usage, unreadable input, or a service failed.")
public final class Main {

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Shows the version.")
  boolean version;

  @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Shows stack traces.")
  boolean debug;

  private Main() {}

  public static void main(String[] arguments) {
    Terminal terminal = Terminal.ofProcess();
    // Standard output belongs to the results, whatever a library may print.
    System.setOut(System.err);
    BackgroundWarming.arrange(arguments);
    System.exit(run(terminal, arguments));
  }

  /** Runs one command line, and returns its exit status. */
  static int run(Terminal terminal, String... arguments) {
    Main main = new Main();
    CommandLine command = new CommandLine(main);
    Subcommands.addTo(command, terminal, arguments);
    command
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                terminal.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
        .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
        .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
        .setParameterExceptionHandler((error, given) -> badUsage(terminal, error))
        .setExecutionExceptionHandler((error, line, parsed) -> main.crashed(terminal, error));
    command.getCommandSpec().version("wary " + Version.current());
    int status;
    try {
      status = command.execute(arguments);
    } catch (VirtualMachineError | LinkageError error) {
      status = main.crashed(terminal, error);
    }
    // This flushes too. A PrintStream reports a failed write in no other way.
    if (terminal.out().checkError()) {
      terminal.notice("cannot write to standard output, so the results are incomplete");
      return ExitStatus.FAILED.code();
    }
    return status;
  }

  private static int badUsage(Terminal terminal, CommandLine.ParameterException error) {
    String word =
        error instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()
            ? unmatched.getUnmatched().get(0).replaceFirst("=.*", "")
            : "";
    if (!error.getCommandLine().getSubcommands().isEmpty()) {
      terminal.notice(
          word.isEmpty() ? "name a command" : "there is no command or option '" + word + "'");
      error.getCommandLine().usage(terminal.err(), error.getCommandLine().getColorScheme());
    } else {
      terminal.notice(
          error.getMessage()
              + "\nSee '"
              + error.getCommandLine().getCommandSpec().qualifiedName()
              + " --help'.");
    }
    return ExitStatus.FAILED.code();
  }

  private int crashed(Terminal terminal, Throwable error) {
    if (error instanceof UsageException
        || error instanceof ModelException
        || error instanceof UnityException) {
      terminal.notice(new CommandLineFrontEnd(terminal).describe(error));
    } else {
      terminal.crash(error);
    }
    if (debug) {
      error.printStackTrace(terminal.err());
    }
    return ExitStatus.FAILED.code();
  }
}
