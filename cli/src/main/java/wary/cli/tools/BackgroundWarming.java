package wary.cli.tools;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Has another process write the {@link ClassArchive}, when this Java and this jar have none. */
public final class BackgroundWarming {
  /** The system property that turns this off, when it is {@code false}. */
  static final String SWITCH = "wary.warm";

  /** A server may run for days and then be killed, so it does not wait for its end. */
  private static final int LONGEST_WAIT_SECONDS = 10;

  private final ClassArchive archive;
  private boolean started;

  private BackgroundWarming(ClassArchive archive) {
    this.archive = archive;
  }

  /** Arranges for the writing to begin as the command ends, so that the two do not compete. */
  public static void arrange(String[] arguments) {
    if ("false".equals(System.getProperty(SWITCH))
        || (arguments.length > 0 && arguments[0].equals(WarmCommand.NAME))) {
      return;
    }
    BackgroundWarming warming = new BackgroundWarming(ClassArchive.ofThisProgram());
    if (warming.isDue()) {
      Runtime.getRuntime().addShutdownHook(new Thread(warming::start));
      CompletableFuture.delayedExecutor(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)
          .execute(warming::start);
    }
  }

  /** The other process begins here. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    ClassArchive.ofThisProgram().writeIfDue();
  }

  private boolean isDue() {
    try {
      return archive.isDue();
    } catch (IOException e) {
      return false;
    }
  }

  private synchronized void start() {
    if (!started && isDue()) {
      started = true;
      try {
        var unused = ClassArchive.start(archive.command(BackgroundWarming.class));
      } catch (IOException e) {
        // Wary only starts more slowly without the archive, and `wary warm` says what is wrong.
      }
    }
  }
}
