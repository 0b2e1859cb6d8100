package wary.cli.mcp;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ClientCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Root;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import wary.cli.terminal.CommandLineFrontEnd;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.UsageException;
import wary.llm.model.ModelException;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.json.Json;
import wary.operations.options.EditOptions;
import wary.runtime.text.Version;
import wary.runtime.work.UserOption;

/** Puts the tools and the reference on the SDK's server, and turns replies into its results. */
public final class WaryMcpServer {
  private static final Duration ROOTS_TIMEOUT = Duration.ofSeconds(5);
  private static final String INSTRUCTIONS =
      """
      Wary checks a household robot's plan before anything moves. You write the plan in Wary's own \
      small language, as a script of steps, a path of waypoints, or a state machine for a hazard. \
      Call `reference` first, and `describe_house` for the names of things. Then write the plan, and \
      call `check` until it has no error; `verify` proves a state machine safe. `fix` and `generate` \
      can do the writing. Say that a plan is safe only after Wary has passed that very text.""";

  private final Terminal terminal;
  private final Path folder;
  private final Operations operations;
  private final McpJsonMapper json = McpJsonDefaults.getMapper();

  /** An agent cannot set the server's options, so the advice on them is for it to pass on. */
  private record AgentFrontEnd(CommandLineFrontEnd command) implements FrontEnd {
    @Override
    public String adviceOn(UserOption option) {
      return option == UserOption.TARGET
          ? "for bare steps, give `target`"
          : command.adviceOn(option) + " (the user does that, where 'wary mcp' is started)";
    }

    @Override
    public void notice(String message) {
      command.notice(message);
    }
  }

  private WaryMcpServer(Terminal terminal, Path folder) {
    this.terminal = terminal;
    this.folder = folder;
    operations = new Operations(new AgentFrontEnd(new CommandLineFrontEnd(terminal)));
  }

  /**
   * Serves one client until its input ends.
   *
   * @param folder where paths may lead, besides the client's roots
   * @param editing the model and the examples for {@code fix} and {@code generate}
   */
  public static void serve(Terminal terminal, Path folder, EditOptions editing) {
    List<ToolDefinition> tools = new ArrayList<>();
    tools.add(LanguageReference.TOOL);
    tools.add(HouseTool.DEFINITION);
    tools.addAll(DocumentTools.all(editing));
    tools.addAll(new SteppingTools().all());
    new WaryMcpServer(terminal, folder).serve(tools);
  }

  private void serve(List<ToolDefinition> tools) {
    StdioTransport transport = new StdioTransport(terminal, json);
    McpServer.sync(transport)
        .serverInfo("wary", Version.current())
        .instructions(INSTRUCTIONS)
        .capabilities(ServerCapabilities.builder().tools(false).resources(false, false).build())
        .requestTimeout(ROOTS_TIMEOUT)
        .tools(tools.stream().map(this::specification).toList())
        .resources(LanguageReference.resource())
        .build();
    transport.serve();
  }

  private SyncToolSpecification specification(ToolDefinition tool) {
    return new SyncToolSpecification(
        tool.published(), (exchange, request) -> answer(tool, exchange, request));
  }

  private CallToolResult answer(
      ToolDefinition tool, McpSyncServerExchange exchange, CallToolRequest request) {
    try {
      return result(
          tool.handler()
              .apply(
                  new ToolCall(
                      Objects.requireNonNullElse(request.arguments(), Map.of()),
                      Suppliers.memoize(() -> Workspace.of(folder, roots(exchange))),
                      operations,
                      StdioTransport.cancellationIn(exchange.transportContext()))));
    } catch (UsageException | ModelException e) {
      return result(ToolReply.failure(new CommandLineFrontEnd(terminal).describe(e)));
    } catch (CancellationException e) {
      return result(ToolReply.failure("the call was stopped before it had a result"));
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      // One call's fault must not leave the client waiting, or end the session.
      terminal.crash(e);
      return result(ToolReply.failure("Wary failed on this call: " + Throwables.getRootCause(e)));
    }
  }

  /** Asks anew for each call, so that a root which the client has withdrawn is closed at once. */
  private List<String> roots(McpSyncServerExchange exchange) {
    ClientCapabilities client = exchange.getClientCapabilities();
    if (client == null || client.roots() == null) {
      return List.of();
    }
    try {
      return exchange.listRoots().roots().stream().map(Root::uri).toList();
    } catch (RuntimeException e) {
      terminal.notice("the client did not list its roots: " + e.getMessage());
      return List.of();
    }
  }

  private CallToolResult result(ToolReply reply) {
    CallToolResult.Builder result = CallToolResult.builder().isError(reply.failed());
    if (reply.data() != null) {
      // Older clients read only the text, so the JSON goes there too.
      String data = Json.text(reply.data());
      result.structuredContent(json, data).addTextContent(data);
    }
    reply.texts().forEach(result::addTextContent);
    return result.build();
  }
}
