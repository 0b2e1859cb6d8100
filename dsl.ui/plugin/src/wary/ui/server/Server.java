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
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.function.Function;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import wary.ui.settings.Setting;
import wary.ui.workbench.Failures;
import wary.ui.workbench.WaryConsole;

/**
 * Keeps a language server running while it is needed. All that is sent goes through one thread of
 * its own, so no caller ever waits for the process.
 */
public final class Server {
  private static final int MOST_RESTARTS = 3;
  private static final Duration RESTART_WINDOW = Duration.ofMinutes(3);

  private final LanguageClient client;
  private final Map<String, TextDocumentItem> open = new ConcurrentHashMap<>();
  private final ExecutorService outbox = Executors.newSingleThreadExecutor(daemons("Wary writer"));
  private final Deque<Instant> deaths = new ArrayDeque<>();
  private volatile @Nullable Connection connection;
  private volatile List<String> tokenTypes = List.of();
  private volatile boolean stopped;

  /** Why it is not being started again, until the user asks for something. */
  private @Nullable String givenUp;

  public Server(LanguageClient client) {
    this.client = client;
    Setting.JAVA.onChange(this::restart);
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
    outbox.execute(this::catchUp);
  }

  public void close(String uri) {
    open.remove(uri);
    outbox.execute(this::catchUp);
  }

  /** About the texts as they are now, or newer ones. Cancelling the answer cancels the request. */
  public <T> CompletableFuture<T> ask(Function<Protocol, CompletableFuture<T>> request) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    outbox.execute(
        () -> {
          try {
            if (!answer.isDone()) {
              Connection current = connected();
              relay(current.watched(request.apply(current.remote)), answer);
            }
          } catch (IOException | RuntimeException e) {
            answer.completeExceptionally(e);
          }
        });
    return answer;
  }

  private <T> void relay(CompletableFuture<T> sent, CompletableFuture<T> answer) {
    // Not on the reader's thread, which a slow listener would stop.
    var unused =
        sent.whenCompleteAsync(
            (result, error) -> {
              if (error == null) {
                answer.complete(result);
              } else {
                answer.completeExceptionally(error);
              }
            });
    var unusedToo = answer.whenCompleteAsync((result, error) -> cancel(sent), outbox);
  }

  private static void cancel(CompletableFuture<?> sent) {
    if (!sent.isDone()) {
      sent.cancel(true);
    }
  }

  /**
   * Before something that the user asked for, which is worth another try at starting. The server
   * learns of projects only as it starts, so it is also replaced when they have changed.
   */
  public void prepare(boolean needsProjects) {
    outbox.execute(
        () -> {
          Connection current = connection;
          if (givenUp != null
              || (needsProjects
                  && current != null
                  && !current.roots.equals(Introduction.roots()))) {
            startAfresh();
          }
        });
  }

  public void restart() {
    // A server that has stopped reading would hold up the writer, and this with it.
    disconnect();
    outbox.execute(this::startAfresh);
  }

  /** For good. */
  public void stop() {
    stopped = true;
    disconnect();
  }

  public Optional<ProcessHandle> process() {
    return Optional.ofNullable(connection).map(current -> current.process.toHandle());
  }

  /** The names that the numbers in semantic tokens stand for. */
  public List<String> tokenTypes() {
    return tokenTypes;
  }

  private void startAfresh() {
    disconnect();
    givenUp = null;
    deaths.clear();
    catchUp();
  }

  private void disconnect() {
    Connection current = connection;
    connection = null;
    if (current != null) {
      // By its handle, since Process.destroy waits for a write that is under way.
      current.process.toHandle().destroy();
    }
  }

  private void catchUp() {
    try {
      if (connection != null || !open.isEmpty()) {
        connected();
      }
    } catch (IOException e) {
      // Reported once, when it was given up.
    }
  }

  private Connection connected() throws IOException {
    if (stopped || givenUp != null) {
      throw new IOException(stopped ? "the workbench is closing" : givenUp);
    }
    Connection current = connection;
    if (current == null) {
      current = start();
    }
    current.tell(open);
    return current;
  }

  private Connection start() throws IOException {
    try {
      Connection started = new Connection(Program.startServer(), client);
      tokenTypes = started.greet();
      connection = started;
      started.onExit(() -> outbox.execute(() -> ended(started)));
      return started;
    } catch (IOException e) {
      throw giveUp(
          "the language server cannot start: "
              + e.getMessage()
              + ". Check the Java program in Preferences > Wary.");
    }
  }

  private void ended(Connection dead) {
    if (!dead.equals(connection) || stopped) {
      return;
    }
    connection = null;
    Instant now = Instant.now();
    deaths.add(now);
    deaths.removeIf(death -> death.isBefore(now.minus(RESTART_WINDOW)));
    String news = "the language server stopped with status " + dead.process.exitValue();
    if (deaths.size() > MOST_RESTARTS) {
      var unused =
          giveUp(news + ", and keeps stopping. Choose Wary > Restart Server to try it again.");
    } else {
      WaryConsole.show("Wary: " + news + ", and is being restarted.\n");
      catchUp();
    }
  }

  private IOException giveUp(String reason) {
    givenUp = reason;
    IOException failure = new IOException(reason);
    if (!stopped) {
      WaryConsole.show("Wary: " + reason + "\n");
      Failures.show("Wary", failure);
    }
    return failure;
  }
}
