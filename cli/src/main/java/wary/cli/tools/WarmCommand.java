package wary.cli.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import wary.cli.terminal.ExitStatus;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.runtime.files.UnreadableException;

/** {@code wary warm}. */
@Command(
    name = WarmCommand.NAME,
    description =
        "Makes later starts quicker, by an archive of classes beside the program. Wary does this by itself after its first use.")
public final class WarmCommand implements Callable<Integer> {
  static final String NAME = "warm";

  private final Terminal terminal;

  public WarmCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws InterruptedException {
    ClassArchive archive = ClassArchive.ofThisProgram();
    Optional<String> obstacle = archive.obstacle();
    if (obstacle.isPresent()) {
      throw new UsageException(obstacle.get());
    }
    Path file = archive.file();
    try {
      terminal.notice(
          archive.write()
              ? "wrote " + file
              : "this Java wrote no archive of classes; Wary runs without one");
    } catch (IOException e) {
      throw new UsageException("cannot write " + file + ": " + UnreadableException.describe(e));
    }
    return ExitStatus.OK.code();
  }
}
