package wary.cli.python;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import wary.cli.terminal.UsageException;
import wary.dsl.document.FileAccess;
import wary.llm.model.ModelException;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.environment.Environment;
import wary.operations.environment.EnvironmentException;
import wary.operations.json.Json;

/**
 * Answers each line of JSON with one line, until its input ends. A step is taken on the reading
 * thread, since a change of thread would cost more than the step. Longer work is a job that Python
 * asks after, so that it holds up no other thread there, and Ctrl+C can cancel it.
 */
final class PythonServer {
  private static final int PROTOCOL_VERSION = 1;
  private static final long AWAKE_NANOS = 100_000;
  private static final Gson REQUESTS = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  private record Status(int version, int states, int jobs) {}

  /** Holds a job's reply as JSON, and the state that it opened, if any. */
  private record Outcome(String json, @Nullable Environment opened) {}

  private record Job(Future<Outcome> outcome, AtomicBoolean cancelled) {}

  private final Operations operations = new Operations(FrontEnd.SILENT);
  private final Map<Long, Environment> states = new HashMap<>();
  private final Map<Long, Job> jobs = new HashMap<>();
  private final ExecutorService workers =
      Executors.newCachedThreadPool(new ThreadFactoryBuilder().setDaemon(true).build());

  void serve(InputStream in, PrintStream out) throws IOException {
    BufferedReader lines =
        new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8), 1 << 16);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      PythonRequest request = parse(line);
      if (request != null) {
        out.writeBytes(
            (request.id() + " " + reply(request) + "\n").getBytes(StandardCharsets.UTF_8));
        out.flush();
        if (request.operation() == PythonRequest.Operation.STEP) {
          stayAwake(in);
        }
      }
    }
  }

  /** In a tight loop the next step comes sooner than a sleeping thread can be woken. */
  @SuppressWarnings("ThreadPriorityCheck") // Python may need this very core to send it.
  private static void stayAwake(InputStream in) throws IOException {
    long began = System.nanoTime();
    while (in.available() == 0 && System.nanoTime() - began < AWAKE_NANOS) {
      Thread.yield();
    }
  }

  /** Ctrl+C can cut a request short. Nobody waits for the reply to that. */
  private static @Nullable PythonRequest parse(String line) {
    try {
      return REQUESTS.fromJson(line, PythonRequest.class);
    } catch (JsonParseException e) {
      return null;
    }
  }

  private String reply(PythonRequest request) {
    Objects.requireNonNullElse(request.free(), List.<Long>of()).forEach(this::free);
    try {
      return switch (Objects.requireNonNull(request.operation())) {
        case STATUS -> result(new Status(PROTOCOL_VERSION, states.size(), jobs.size()));
        case STEP -> step(request);
        case AWAIT -> await(request.handle(), request.waitMillis());
        default -> start(request);
      };
    } catch (RuntimeException e) {
      return error(e);
    }
  }

  private void free(long handle) {
    states.remove(handle);
    Job job = jobs.remove(handle);
    if (job != null) {
      job.cancelled().set(true);
    }
  }

  private String step(PythonRequest request) {
    Environment.Transition taken =
        Objects.requireNonNull(states.get(request.handle()))
            .step(Objects.requireNonNull(request.line()));
    if (taken.result().ok()) {
      states.put(request.id(), taken.next());
    }
    return result(taken.result());
  }

  private String start(PythonRequest request) {
    AtomicBoolean cancelled = new AtomicBoolean();
    PythonJob job =
        new PythonJob(
            request,
            states.get(request.handle()),
            operations.with(FileAccess.DISK, cancelled::get));
    Future<Outcome> outcome =
        workers.submit(
            () -> {
              Object made = job.run();
              return made instanceof Environment opened
                  ? new Outcome(result(opened.warnings()), opened)
                  : new Outcome(result(made), null);
            });
    jobs.put(request.id(), new Job(outcome, cancelled));
    return await(request.id(), request.waitMillis());
  }

  private String await(long id, long millis) {
    try {
      Outcome outcome =
          Objects.requireNonNull(jobs.get(id)).outcome().get(millis, TimeUnit.MILLISECONDS);
      jobs.remove(id);
      if (outcome.opened() != null) {
        states.put(id, outcome.opened());
      }
      return outcome.json();
    } catch (TimeoutException | InterruptedException e) {
      return "{}";
    } catch (ExecutionException e) {
      jobs.remove(id);
      return error(Objects.requireNonNull(e.getCause()));
    }
  }

  private static String result(@Nullable Object value) {
    return "{\"result\":" + (value == null ? "null" : Json.text(value)) + "}";
  }

  private static String error(Throwable error) {
    String kind = "internal";
    String message = "internal error:\n" + Throwables.getStackTraceAsString(error);
    if (error instanceof UsageException
        || error instanceof EnvironmentException
        || error instanceof ModelException) {
      kind = error instanceof ModelException ? "model" : "input";
      message = String.valueOf(error.getMessage());
    } else if (Throwables.getRootCause(error) instanceof OutOfMemoryError) {
      message = "out of memory; give Java more with WARY_JAVA_OPTS=-Xmx4g";
    }
    return Json.text(Map.of("error", kind, "message", message));
  }
}
