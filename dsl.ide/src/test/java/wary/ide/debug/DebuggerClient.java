package wary.ide.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Speaks the protocol to a debug adapter over pipes, for the tests that extend it. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class DebuggerClient implements IDebugProtocolClient {
  @TempDir Path folder;
  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
  final List<String> output = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  IDebugProtocolServer adapter;
  Endpoint untyped;
  Path file;

  @BeforeEach
  void connect() throws IOException {
    Pipe there = Pipe.open();
    Pipe back = Pipe.open();
    threads.execute(
        () ->
            DebugAdapter.serve(
                Channels.newInputStream(there.source()), Channels.newOutputStream(back.sink())));
    var launcher =
        DSPLauncher.createClientLauncher(
            this, Channels.newInputStream(back.source()), Channels.newOutputStream(there.sink()));
    var unused = launcher.startListening();
    adapter = launcher.getRemoteProxy();
    untyped = launcher.getRemoteEndpoint();
    InitializeRequestArguments settings = new InitializeRequestArguments();
    settings.setAdapterID("wary");
    assertThat(adapter.initialize(settings).join().getSupportsStepBack()).isTrue();
  }

  @AfterEach
  void disconnect() {
    adapter.disconnect(new DisconnectArguments()).join();
    threads.shutdown();
  }

  @Override
  public void stopped(StoppedEventArguments stop) {
    events.add(stop.getReason() + (stop.getText() == null ? "" : " (" + stop.getText() + ")"));
  }

  @Override
  public void terminated(TerminatedEventArguments end) {
    events.add("end");
  }

  @Override
  public void output(OutputEventArguments said) {
    output.add(said.getOutput());
  }

  String launch(String text, Map<String, Object> options, int... lines) throws Exception {
    file = Files.writeString(folder.resolve("a b.wary"), text);
    Map<String, Object> arguments = new HashMap<>(options);
    arguments.put("program", file.toString());
    adapter.launch(arguments).join();
    breakAt(lines);
    return after(adapter.configurationDone(new ConfigurationDoneArguments()));
  }

  Breakpoint[] breakAt(int... lines) {
    return breakAt(file.toString(), lines);
  }

  Breakpoint[] breakAt(String path, int... lines) {
    SetBreakpointsArguments arguments = new SetBreakpointsArguments();
    arguments.setSource(new Source());
    arguments.getSource().setPath(path);
    arguments.setBreakpoints(
        Arrays.stream(lines)
            .mapToObj(
                line -> {
                  SourceBreakpoint point = new SourceBreakpoint();
                  point.setLine(line);
                  return point;
                })
            .toArray(SourceBreakpoint[]::new));
    return adapter.setBreakpoints(arguments).join().getBreakpoints();
  }

  /** Returns why the debugger stopped, and its frames with their lines. */
  String after(CompletableFuture<?> request) throws InterruptedException {
    request.join();
    String reason = events.take();
    return reason.equals("end")
        ? reason
        : reason
            + Arrays.stream(adapter.stackTrace(new StackTraceArguments()).join().getStackFrames())
                .map(frame -> " " + frame.getName() + ":" + frame.getLine())
                .collect(Collectors.joining());
  }

  String variables() {
    return Arrays.stream(adapter.scopes(new ScopesArguments()).join().getScopes())
        .flatMap(
            scope -> {
              VariablesArguments arguments = new VariablesArguments();
              arguments.setVariablesReference(scope.getVariablesReference());
              return Arrays.stream(adapter.variables(arguments).join().getVariables());
            })
        .map(variable -> variable.getName() + "=" + variable.getValue())
        .collect(Collectors.joining("; "));
  }

  String say(String expression) {
    EvaluateArguments arguments = new EvaluateArguments();
    arguments.setExpression(expression);
    arguments.setContext("repl");
    return adapter.evaluate(arguments).join().getResult();
  }

  String resume() throws InterruptedException {
    return after(adapter.continue_(new ContinueArguments()));
  }

  String stepIn() throws InterruptedException {
    return after(adapter.stepIn(new StepInArguments()));
  }
}
