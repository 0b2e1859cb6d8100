package wary.cli.mcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wary.cli.mcp.ToolDefinition.Effect;
import wary.cli.options.DocumentOptions;
import wary.cli.terminal.UsageException;
import wary.dsl.document.SourceDocument;
import wary.operations.environment.Environment;
import wary.operations.environment.EnvironmentException;
import wary.operations.environment.EnvironmentOptions;
import wary.operations.environment.Observation;
import wary.operations.environment.StepResult;
import wary.operations.json.Inline;

/** The tools that act in a simulated house one step at a time. */
final class SteppingTools {
  private static final Parameter ENVIRONMENT =
      Parameter.text("environment", "The name that `open_environment` returned.").required();
  private static final Parameter EXPECT =
      Parameter.texts("expect", "The goals, such as [\"<milk> on <kitchentable>\"].");
  private static final Parameter GIVEN =
      Parameter.texts("given", "How the house is at first, such as [\"<stove> is on\"].");
  private static final Parameter TEXT =
      Parameter.text("text", "A Wary document with a scenario or a house, or a VirtualHome graph.");
  private static final Parameter PATH = Parameter.text("path", "The same, as a file.");
  private static final Parameter NAME =
      Parameter.text("name", "Which of the document's scenarios or houses, if it has several.");
  private static final Parameter LINE =
      Parameter.text("line", "A step, such as \"[WALK] <fridge> (1)\", or several, one a line.")
          .required();
  private static final Parameter ACTIONS =
      Parameter.flag("actions", "Also lists every step that would succeed now, which is hundreds.");

  /** An environment at its start, or just after a fork. */
  public record Opened(
      String environment, @Inline StepResult status, List<String> warnings, String observation) {}

  /** The result of the last line that was tried, and those before it that passed. */
  public record Stepped(
      @Inline StepResult result,
      String line,
      List<String> taken,
      List<String> fix,
      boolean fixReplaces,
      String observation) {}

  public record Observed(
      boolean done, @Inline Observation observation, @Nullable List<String> actions) {}

  private final OpenEnvironments environments = new OpenEnvironments();

  List<ToolDefinition> all() {
    return List.of(
        tool(
            "open_environment",
            "Open a house to step in",
            """
            Opens a simulated house in which you act one step at a time with `step`, and see what \
            happens. Nothing real moves. With no `text` or `path` it is the built-in Apartment. With \
            a scenario, a step that would break one of its rules is refused. Returns the \
            `environment`'s name and an `observation`. To judge a whole script at once, use `check`.""",
            Effect.MEMORY,
            List.of(EXPECT, GIVEN, TEXT, PATH, NAME),
            this::open),
        tool(
            "step",
            "Take a step",
            """
            Takes a script step in an open environment. Given several lines, it stops at the first \
            that fails, and `taken` lists those that passed. A failed step changes nothing: `ok` is \
            false, `message` says why, and `fix` has steps to take before you try it again (or \
            instead of it, if `fixReplaces`). `done` is true once all goals hold and no hazard is \
            active. WALK to a thing, or FIND it, before you use it.""",
            Effect.MEMORY,
            List.of(ENVIRONMENT, LINE),
            this::step),
        tool(
            "observe",
            "Look around",
            """
            Says what the robot holds and sees in an open environment, with each thing's id, and \
            which goals are not met yet.""",
            Effect.NONE,
            List.of(ENVIRONMENT, ACTIONS),
            this::observe),
        tool(
            "fork_environment",
            "Copy an environment",
            "Copies an open environment as it is now, so that you can try steps and keep the original.",
            Effect.MEMORY,
            List.of(ENVIRONMENT),
            call -> add(named(call))),
        tool(
            "reset_environment",
            "Start an environment again",
            "Puts an open environment back to how it was before the first step.",
            Effect.MEMORY,
            List.of(ENVIRONMENT),
            this::reset),
        tool(
            "close_environment",
            "Close an environment",
            "Forgets an environment. At most " + OpenEnvironments.MAX_OPEN + " can be open.",
            Effect.MEMORY,
            List.of(ENVIRONMENT),
            this::close));
  }

  private ToolDefinition tool(
      String name,
      String title,
      String description,
      Effect effect,
      List<Parameter> parameters,
      Function<ToolCall, ToolReply> work) {
    return new ToolDefinition(
        name, title, description, effect, parameters, call -> environments.inTurn(call, work));
  }

  private ToolReply open(ToolCall call) {
    EnvironmentOptions options =
        new EnvironmentOptions(source(call), call.texts(GIVEN), call.texts(EXPECT), null);
    try {
      return add(call.operations().open(options));
    } catch (EnvironmentException e) {
      return ToolReply.failure(String.valueOf(e.getMessage()));
    }
  }

  private static EnvironmentOptions.Source source(ToolCall call) {
    SourceDocument document = call.document(TEXT, PATH);
    if (document == null) {
      return new EnvironmentOptions.Named(call.text(NAME, DocumentOptions.APARTMENT));
    }
    if (!document.isGraph()) {
      return new EnvironmentOptions.Declared(document, call.text(NAME));
    }
    UsageException.require(!call.has(NAME), "a graph is one house, so it takes no `name`");
    return new EnvironmentOptions.Graph(document.name(), document.text());
  }

  private ToolReply add(Environment environment) {
    return opened(environments.add(environment), environment);
  }

  private static ToolReply opened(String name, Environment now) {
    return ToolReply.of(new Opened(name, now.status(), now.warnings(), now.observation().text()));
  }

  private ToolReply step(ToolCall call) {
    List<String> lines = call.text(LINE, "").lines().filter(each -> !each.isBlank()).toList();
    UsageException.require(!lines.isEmpty(), "`line` has no step");
    Environment now = named(call);
    StepResult result = now.status();
    List<String> taken = new ArrayList<>();
    String line = "";
    while (result.ok() && taken.size() < lines.size()) {
      call.cancellation().check();
      line = lines.get(taken.size()).strip();
      Environment.Transition transition = now.step(line);
      result = transition.result();
      now = transition.next();
      if (result.ok()) {
        taken.add(line);
      }
    }
    Environment.Fix fix = result.ok() ? new Environment.Fix(List.of(), false) : now.fix(line);
    Stepped stepped =
        new Stepped(result, line, taken, fix.lines(), fix.replaces(), now.observation().text());
    environments.put(call.text(ENVIRONMENT, ""), now);
    return ToolReply.of(stepped);
  }

  private ToolReply observe(ToolCall call) {
    Environment now = named(call);
    return ToolReply.of(
        new Observed(
            now.status().done(), now.observation(), call.flag(ACTIONS) ? now.actions() : null));
  }

  private ToolReply reset(ToolCall call) {
    String name = call.text(ENVIRONMENT, "");
    Environment start = named(call).reset();
    environments.put(name, start);
    return opened(name, start);
  }

  private ToolReply close(ToolCall call) {
    String name = call.text(ENVIRONMENT, "");
    environments.close(name);
    return ToolReply.of(Map.of("closed", name));
  }

  private Environment named(ToolCall call) {
    return environments.get(call.text(ENVIRONMENT, ""));
  }
}
