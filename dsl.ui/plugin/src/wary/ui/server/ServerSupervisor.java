package wary.ui.server;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import wary.ui.settings.WaryPreference;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.WaryConsole;

/**
 * Starts the language server, and restarts it when it dies. One dedicated thread sends all
 * messages, so no caller waits for the process.
 */
public final class ServerSupervisor {
  private static final int POLL_MILLISECONDS = 100;
  private static final int MAX_RESTARTS = 3;
  private static final Duration RESTART_WINDOW = Duration.ofMinutes(3);

  private final LanguageClient client;
  private final Map<String, TextDocumentItem> open = new ConcurrentHashMap<>();
  private final ExecutorService writer = Executors.newSingleThreadExecutor(daemons("Wary writer"));
  private final Deque<Instant> exitTimes = new ArrayDeque<>();
  private volatile @Nullable ServerConnection connection;
  private volatile List<String> tokenTypes = List.of();
  private final AtomicInteger starts = new AtomicInteger();
  private volatile boolean stopped;

  /** Says why the server is left stopped until the user's next command, or is null. */
  private volatile @Nullable String stopReason;

  public ServerSupervisor(LanguageClient client) {
    this.client = client;
    WaryPreference.JAVA.onChange(this::restart);
  }

  static ThreadFactory daemons(String name) {
    return work -> {
      Thread thread = new Thread(work, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  public void update(TextDocumentItem document) {
    open.put(document.getUri(), document);
    writer.execute(this::synchronize);
  }

  public void close(String uri) {
    open.remove(uri);
    writer.execute(this::synchronize);
  }

  /** Sends any changed documents and then the request. Cancelling the future cancels it. */
  public <T> CompletableFuture<T> request(Function<ServerProtocol, CompletableFuture<T>> request) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    writer.execute(
        () -> {
          try {
            if (!answer.isDone()) {
              ServerConnection current = connected();
              relay(current.failOnExit(request.apply(current.remote)), answer);
            }
          } catch (IOException | RuntimeException e) {
            answer.completeExceptionally(e);
          }
        });
    return answer;
  }

  /** Sends a request from a job, and waits for the response unless the user cancels the job. */
  public <T> @Nullable T await(
      Function<ServerProtocol, CompletableFuture<T>> request, IProgressMonitor monitor)
      throws ExecutionException, InterruptedException {
    if (monitor.isCanceled()) {
      throw new OperationCanceledException();
    }
    CompletableFuture<T> answer = request(request);
    try {
      while (!monitor.isCanceled()) {
        try {
          return answer.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          // The loop checks again whether the user has cancelled.
        }
      }
      throw new OperationCanceledException();
    } finally {
      answer.cancel(false);
    }
  }

  private <T> void relay(CompletableFuture<T> sent, CompletableFuture<T> answer) {
    // Listeners run on another thread, since a slow one would block the reader.
    var unused =
        sent.whenCompleteAsync(
            (result, error) -> {
              if (error == null) {
                answer.complete(result);
              } else {
                answer.completeExceptionally(error);
              }
            });
    var unusedToo = answer.whenCompleteAsync((result, error) -> cancel(sent), writer);
  }

  private static void cancel(CompletableFuture<?> sent) {
    if (!sent.isDone()) {
      sent.cancel(true);
    }
  }

  /**
   * Prepares for a user's command by starting a server that was left stopped. The server learns of
   * projects only at its start, so it is also restarted if the command needs them and they changed.
   */
  public void prepare(boolean needsProjects) {
    writer.execute(
        () -> {
          ServerConnection current = connection;
          if (stopReason != null
              || (needsProjects
                  && current != null
                  && !current.roots.equals(InitializeParamsFactory.roots()))) {
            resetAndStart();
          }
        });
  }

  public void restart() {
    // A server that has stopped reading would block the writer thread, so it is ended first.
    disconnect();
    writer.execute(this::resetAndStart);
  }

  /** Stops the server permanently. */
  public void stop() {
    stopped = true;
    disconnect();
  }

  /** Counts the fresh starts that the user has caused. A restart after a crash is not one. */
  public int starts() {
    return starts.get();
  }

  public Optional<String> stopReason() {
    return Optional.ofNullable(stopReason);
  }

  public Optional<ProcessHandle> process() {
    return Optional.ofNullable(connection).map(current -> current.process.toHandle());
  }

  /** Returns the type names that the numbers in semantic tokens stand for. */
  public List<String> tokenTypes() {
    return tokenTypes;
  }

  private void resetAndStart() {
    disconnect();
    stopReason = null;
    exitTimes.clear();
    starts.incrementAndGet();
    synchronize();
  }

  private void disconnect() {
    ServerConnection current = connection;
    connection = null;
    if (current != null) {
      // This uses the handle, since Process.destroy waits for a write that is under way.
      current.process.toHandle().destroy();
    }
  }

  private void synchronize() {
    try {
      if (connection != null || !open.isEmpty()) {
        connected();
      }
    } catch (IOException e) {
      // The failure was already reported, by giveUp.
    }
  }

  private ServerConnection connected() throws IOException {
    if (stopped || stopReason != null) {
      throw new IOException(stopped ? "the workbench is closing" : stopReason);
    }
    ServerConnection current = connection;
    if (current == null) {
      current = start();
    }
    current.sendChanges(open);
    return current;
  }

  private ServerConnection start() throws IOException {
    try {
      ServerConnection started = new ServerConnection(BundledProgram.startServer(), client);
      tokenTypes = started.initialize();
      connection = started;
      started.onExit(() -> writer.execute(() -> onExit(started)));
      return started;
    } catch (IOException e) {
      throw giveUp(
          "the language server cannot start: "
              + e.getMessage()
              + ". Check the Java program in Preferences > Wary.");
    }
  }

  private void onExit(ServerConnection dead) {
    if (!dead.equals(connection) || stopped) {
      return;
    }
    connection = null;
    Instant now = Instant.now();
    exitTimes.add(now);
    exitTimes.removeIf(exit -> exit.isBefore(now.minus(RESTART_WINDOW)));
    String message = "the language server stopped with status " + dead.process.exitValue();
    if (exitTimes.size() > MAX_RESTARTS) {
      var unused =
          giveUp(message + ", and keeps stopping. Choose Wary > Restart Server to try it again.");
    } else {
      WaryConsole.show("Wary: " + message + ", and is being restarted.\n");
      synchronize();
    }
  }

  private IOException giveUp(String reason) {
    stopReason = reason;
    IOException failure = new IOException(reason);
    if (!stopped) {
      WaryConsole.show("Wary: " + reason + "\n");
      ErrorReporter.show("Wary", failure);
    }
    return failure;
  }
}
