package wary.ide.debug;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.common.base.Throwables;
import com.google.gson.Gson;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.RestartArguments;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.Thread;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.debug.DebugLauncher;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;
import wary.ide.client.MalformedRequests;
import wary.ide.documents.DaemonExecutors;
import wary.operations.step.StepRefusedException;
import wary.operations.step.TimelineCursor;
import wary.operations.step.VariableScopes;
import wary.operations.step.WatchEvaluator;

/** Translates the Debug Adapter Protocol to a timeline. It uses no model and no Unity. */
public final class DebugAdapter implements IDebugProtocolServer {
  private static final int THREAD = 1;
  private static final String FAILURE_FILTER = "trouble";

  /** LSP4J's own type for a restart drops the launch configuration's keys. */
  private static final class Restart extends RestartArguments {
    private final @Nullable Map<?, ?> launch;

    Restart(JsonElement json) {
      launch =
          json instanceof JsonObject all && all.get("arguments") instanceof JsonObject given
              ? new Gson().fromJson(given, Map.class)
              : null;
    }
  }

  private final CompletableFuture<Integer> ended = new CompletableFuture<>();
  private final Queue<Runnable> pendingEvents = new ArrayDeque<>();
  private @Nullable IDebugProtocolClient client;
  private @Nullable DebugSession session;
  private InitializeRequestArguments settings = new InitializeRequestArguments();

  private DebugAdapter() {}

  /** Serves one session, and returns the exit status. */
  public static int serve(InputStream in, OutputStream out) {
    DebugAdapter adapter = new DebugAdapter();
    ExecutorService listener = DaemonExecutors.single("wary-debugger");
    MalformedRequests malformed = new MalformedRequests();
    JsonDeserializer<RestartArguments> restarts = (json, type, context) -> new Restart(json);
    Launcher<IDebugProtocolClient> launcher =
        new DebugLauncher.Builder<IDebugProtocolClient>()
            .setLocalService(adapter)
            .setRemoteInterface(IDebugProtocolClient.class)
            .setInput(in)
            .setOutput(out)
            .setExecutorService(listener)
            .setExceptionHandler(DebugAdapter::responseTo)
            .configureGson(gson -> gson.registerTypeAdapter(RestartArguments.class, restarts))
            .wrapMessages(next -> adapter.sendingEventsAfter(malformed.wrap(next)))
            .create();
    adapter.client = launcher.getRemoteProxy();
    var unused = launcher.startListening();
    listener.execute(() -> adapter.ended.complete(0));
    return adapter.ended.join();
  }

  /** Clients expect an event to come after the response to the request that caused it. */
  private MessageConsumer sendingEventsAfter(MessageConsumer next) {
    return message -> {
      next.consume(message);
      while (message instanceof RequestMessage && !pendingEvents.isEmpty()) {
        pendingEvents.remove().run();
      }
    };
  }

  private static ResponseError responseTo(Throwable error) {
    Throwable cause = Throwables.getRootCause(error);
    if (cause instanceof StepRefusedException) {
      return new ResponseError(ResponseErrorCode.RequestFailed, cause.getMessage(), null);
    }
    return cause instanceof UnsupportedOperationException || cause instanceof ResponseErrorException
        ? new ResponseError(
            ResponseErrorCode.MethodNotFound, "Wary does not offer this request", null)
        : new ResponseError(
            ResponseErrorCode.InternalError, "internal error (" + cause + ")", null);
  }

  @Override
  public CompletableFuture<Capabilities> initialize(InitializeRequestArguments arguments) {
    settings = Objects.requireNonNullElse(arguments, settings);
    ExceptionBreakpointsFilter filter = new ExceptionBreakpointsFilter();
    filter.setFilter(FAILURE_FILTER);
    filter.setLabel("Failed steps, collisions and violated rules");
    filter.setDefault_(true);
    Capabilities capabilities = new Capabilities();
    capabilities.setSupportsConfigurationDoneRequest(true);
    capabilities.setSupportsRestartRequest(true);
    capabilities.setSupportsStepBack(true);
    capabilities.setSupportsSetVariable(true);
    capabilities.setExceptionBreakpointFilters(new ExceptionBreakpointsFilter[] {filter});
    return completedFuture(capabilities);
  }

  @Override
  public CompletableFuture<Void> launch(Map<String, Object> arguments) {
    session = DebugSession.of(Objects.requireNonNull(arguments), null, settings, this::print);
    queueEvent(IDebugProtocolClient::initialized);
    return completedFuture(null);
  }

  /** Reads the texts again, and asks for the breakpoints again, since an edit can move them. */
  @Override
  public CompletableFuture<Void> restart(RestartArguments arguments) {
    DebugSession before = session();
    Map<?, ?> launch =
        arguments instanceof Restart restart && restart.launch != null
            ? restart.launch
            : before.launch().given();
    try {
      session = DebugSession.of(launch, before, settings, this::print);
    } catch (StepRefusedException e) {
      // Otherwise the old text would go on running.
      queueEvent(to -> to.terminated(new TerminatedEventArguments()));
      throw e;
    }
    queueEvent(IDebugProtocolClient::initialized);
    return completedFuture(null);
  }

  @Override
  public CompletableFuture<SetBreakpointsResponse> setBreakpoints(
      SetBreakpointsArguments arguments) {
    SetBreakpointsResponse response = new SetBreakpointsResponse();
    response.setBreakpoints(session().setBreakpoints(arguments));
    return completedFuture(response);
  }

  @Override
  public CompletableFuture<SetExceptionBreakpointsResponse> setExceptionBreakpoints(
      SetExceptionBreakpointsArguments arguments) {
    cursor().stopsAtFailures = Arrays.asList(arguments.getFilters()).contains(FAILURE_FILTER);
    return completedFuture(new SetExceptionBreakpointsResponse());
  }

  @Override
  public CompletableFuture<Void> configurationDone(ConfigurationDoneArguments arguments) {
    return report(session().start());
  }

  @Override
  public CompletableFuture<ContinueResponse> continue_(ContinueArguments arguments) {
    return report(cursor().move(1, 0)).thenApply(none -> new ContinueResponse());
  }

  @Override
  public CompletableFuture<Void> next(NextArguments arguments) {
    return report(cursor().move(1, cursor().depth()));
  }

  @Override
  public CompletableFuture<Void> stepIn(StepInArguments arguments) {
    return report(cursor().move(1, Integer.MAX_VALUE));
  }

  @Override
  public CompletableFuture<Void> stepOut(StepOutArguments arguments) {
    return report(cursor().move(1, cursor().depth() - 1));
  }

  @Override
  public CompletableFuture<Void> stepBack(StepBackArguments arguments) {
    return report(cursor().move(-1, cursor().depth()));
  }

  @Override
  public CompletableFuture<Void> reverseContinue(ReverseContinueArguments arguments) {
    return report(cursor().move(-1, 0));
  }

  /** Reports the current position, since each move ends before the next request is read. */
  @Override
  public CompletableFuture<Void> pause(PauseArguments arguments) {
    return report(TimelineCursor.StopReason.STEP);
  }

  @Override
  public CompletableFuture<ThreadsResponse> threads() {
    Thread thread = new Thread();
    thread.setId(THREAD);
    thread.setName("Robot");
    ThreadsResponse response = new ThreadsResponse();
    response.setThreads(new Thread[] {thread});
    return completedFuture(response);
  }

  @Override
  public CompletableFuture<StackTraceResponse> stackTrace(StackTraceArguments arguments) {
    Integer first = arguments.getStartFrame();
    StackFrame[] all = converter().frames(cursor().now());
    StackTraceResponse response = new StackTraceResponse();
    response.setTotalFrames(all.length);
    response.setStackFrames(
        Arrays.stream(all).skip(first == null ? 0 : Math.max(0, first)).toArray(StackFrame[]::new));
    return completedFuture(response);
  }

  @Override
  public CompletableFuture<ScopesResponse> scopes(ScopesArguments arguments) {
    ScopesResponse response = new ScopesResponse();
    response.setScopes(converter().scopes(cursor().now()));
    return completedFuture(response);
  }

  @Override
  public CompletableFuture<VariablesResponse> variables(VariablesArguments arguments) {
    VariablesResponse response = new VariablesResponse();
    response.setVariables(converter().variables(cursor().now(), arguments.getVariablesReference()));
    return completedFuture(response);
  }

  @Override
  public CompletableFuture<SetVariableResponse> setVariable(SetVariableArguments arguments) {
    String scope = converter().scopeName(cursor().now(), arguments.getVariablesReference());
    SetVariableResponse response = new SetVariableResponse();
    response.setValue(arguments.getValue().strip());
    if (scope.equals(VariableScopes.EVENTS) && response.getValue().equals("true")) {
      response.setValue(fire(arguments.getName()));
    } else if (scope.equals(VariableScopes.CONDITIONS)
        && response.getValue().matches("true|false")) {
      boolean value = Boolean.parseBoolean(response.getValue());
      cursor().timeline.setCondition(arguments.getName(), value, cursor().now().tick());
    } else if (scope.equals(VariableScopes.OUTCOMES) && response.getValue().matches("ok|fail")) {
      decide(arguments.getName(), response.getValue());
    } else {
      throw new StepRefusedException(
          "Set an event to true to fire it, a condition to true or false, or an outcome to ok or fail. All else follows from the run.");
    }
    return completedFuture(response);
  }

  /** Only the console can change the run, since a watch is evaluated again at every stop. */
  @Override
  public CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments arguments) {
    String expression = arguments.getExpression().strip();
    EvaluateResponse response = new EvaluateResponse();
    boolean inConsole = "repl".equals(arguments.getContext());
    if (inConsole && expression.matches("fire\\s+\\S+")) {
      response.setResult(fire(expression.replaceFirst("fire\\s+", "")));
    } else if (inConsole && expression.matches("outcome\\s+(ok|fail)")) {
      response.setResult(decide(null, expression.replaceFirst("outcome\\s+", "")));
    } else {
      response.setResult(WatchEvaluator.evaluate(expression, cursor().now()));
    }
    return completedFuture(response);
  }

  @Override
  public CompletableFuture<Void> disconnect(DisconnectArguments arguments) {
    pendingEvents.add(() -> ended.complete(0));
    return completedFuture(null);
  }

  private String decide(@Nullable String effect, String outcome) {
    boolean happens = outcome.equals("ok");
    cursor().timeline.setOutcome(cursor().now(), effect, happens);
    return happens ? "succeeds this time" : "fails this time";
  }

  private String fire(String event) {
    cursor().timeline.fireEvent(event, cursor().now().tick());
    return "happens after this tick";
  }

  private CompletableFuture<Void> report(TimelineCursor.StopReason stop) {
    if (stop == TimelineCursor.StopReason.END) {
      print(cursor().timeline.verdict());
      queueEvent(to -> to.terminated(new TerminatedEventArguments()));
    } else {
      StoppedEventArguments stopped = new StoppedEventArguments();
      stopped.setThreadId(THREAD);
      stopped.setReason(stop.word());
      stopped.setText(
          stop == TimelineCursor.StopReason.EXCEPTION ? cursor().now().failure() : null);
      queueEvent(to -> to.stopped(stopped));
    }
    return completedFuture(null);
  }

  private void print(String line) {
    OutputEventArguments output = new OutputEventArguments();
    output.setCategory("stdout");
    output.setOutput(line + "\n");
    queueEvent(to -> to.output(output));
  }

  private void queueEvent(Consumer<IDebugProtocolClient> event) {
    pendingEvents.add(() -> event.accept(Objects.requireNonNull(client)));
  }

  private DebugSession session() {
    return Optional.ofNullable(session)
        .orElseThrow(() -> new StepRefusedException("nothing has been launched"));
  }

  private TimelineCursor cursor() {
    return session().cursor();
  }

  private MomentConverter converter() {
    return session().converter();
  }
}
