package wary.cli.mcp;

import static wary.cli.mcp.DocumentCall.HOUSE;
import static wary.cli.mcp.DocumentCall.KEEP_GOING;
import static wary.cli.mcp.DocumentCall.NUMBERING;
import static wary.cli.mcp.DocumentCall.ONLY;
import static wary.cli.mcp.DocumentCall.PATH;
import static wary.cli.mcp.DocumentCall.TARGET;
import static wary.cli.mcp.DocumentCall.TEXT;
import static wary.cli.mcp.DocumentCall.WRITE;

import java.util.List;
import java.util.stream.Stream;
import wary.cli.mcp.ToolDefinition.Effect;
import wary.cli.options.PlanRunOptions;
import wary.cli.terminal.UsageException;
import wary.dsl.runs.PlanRun;
import wary.operations.options.CheckOptions;
import wary.operations.options.EditOptions;
import wary.operations.options.RunOptions;
import wary.runtime.plans.run.FixedChoices;

/** The tools that do what the commands of the same names do. */
final class DocumentTools {
  private static final Parameter EVENTS =
      Parameter.texts(
          "events",
          "For plans: the events that happen, one a tick; \"-\" is a quiet tick. By default only `eventually` events happen.");
  private static final Parameter SEED =
      Parameter.number(
          "seed", 0, Integer.MAX_VALUE, "For plans: leaves the world's choices to chance.");
  private static final Parameter COUNTEREXAMPLE =
      Parameter.flag("counterexample", "For plans: replays the run that violates a rule.");
  private static final Parameter RULE =
      Parameter.text("rule", "For plans: replays the run that violates the rule of this name.");
  private static final Parameter SET =
      Parameter.values(
          "set",
          "For plans: the values of unknown facts, such as {\"wet\": true}. They are otherwise false, or at their lowest.");
  private static final Parameter OUTCOMES =
      Parameter.list(
          "outcomes",
          "boolean",
          "For plans: whether each `sometimes` effect happens, in turn. By default they all do.");
  private static final Parameter TICKS =
      Parameter.number(
          "ticks",
          1,
          PlanRunOptions.MAX_TICKS,
          "Stops a plan after this many ticks. The default is " + PlanRun.DEFAULT_TICKS + ".");

  private DocumentTools() {}

  /** Only the server's own options name a model, so no call can choose where text or a key goes. */
  static List<ToolDefinition> all(EditOptions editing) {
    return List.of(check(), run(), verify(), fix(editing), generate(editing));
  }

  private static ToolDefinition check() {
    return new ToolDefinition(
        "check",
        "Check a robot plan",
        """
        Checks a Wary document before a household robot acts on it: simulates each script's steps in \
        its house, tests each path for collisions, and explores each plan against its scenario's \
        safety rules. Call this after every edit. Returns `diagnostics`, each with `severity`, \
        `line`, `message`, often a `fix` in words, and a `story` of the run that goes wrong. The \
        document passes if none has severity "error"; read the warnings too. Call `reference` first \
        to learn the language.""",
        Effect.NONE,
        parameters(KEEP_GOING),
        call -> new DocumentCall(call, false, call.operations()::check).perform(null));
  }

  private static ToolDefinition run() {
    return new ToolDefinition(
        "run",
        "Simulate a robot plan once",
        """
        Simulates each script, path and plan of a Wary document once. Nothing real moves. Returns \
        `results`, each with `ok`, `message` and a `story` with a line for each step or tick, and \
        `diagnostics`. Use it to see what happens. One good run does not show that a plan is safe: \
        `verify` does.""",
        Effect.NONE,
        parameters(KEEP_GOING, EVENTS, SEED, COUNTEREXAMPLE, RULE, SET, OUTCOMES, TICKS),
        call ->
            new DocumentCall(
                    call,
                    true,
                    (document, check) -> call.operations().run(document, runOptions(call, check)))
                .perform("found no script, path or plan with a body to run"));
  }

  private static ToolDefinition verify() {
    return new ToolDefinition(
        "verify",
        "Prove a plan safe",
        """
        Explores every possible run of each `plan` (a state machine) in a Wary document, against the \
        rules of its `scenario`. Returns `results`, each with a `verdict`: "safe" is the only pass; \
        the others are "unsafe", "incomplete", "unchecked" (no rules) and "invalid". For an unsafe \
        plan, the `story` in `diagnostics` is a run that breaks a rule. Safe means safe for the \
        scenario as written, so mend the plan and do not weaken the rules. For scripts and paths, \
        `check` is already the whole proof.""",
        Effect.NONE,
        List.of(TEXT, PATH, ONLY),
        call ->
            new DocumentCall(call, true, call.operations()::verify)
                .perform("found no plan with states to verify; `check` judges scripts and paths"));
  }

  private static ToolDefinition fix(EditOptions editing) {
    return new ToolDefinition(
        "fix",
        "Repair a robot plan",
        """
        Repairs each script, path and plan of a Wary document that has errors, such as a missing \
        step, a collision or a broken safety rule, and checks the repair. It does not mend syntax \
        errors. Returns `results`, each with `ok`, the new declaration as `text`, and the changes as \
        `story`; `diagnostics` are those of the new text. A repair may drop a step, so read the \
        story. No file changes unless `write` is true.""",
        effectOf(editing),
        parameters(WRITE),
        call ->
            new DocumentCall(
                    call,
                    true,
                    (document, check) -> call.operations().fix(document, with(editing, check)))
                .perform(null));
  }

  private static ToolDefinition generate(EditOptions editing) {
    return new ToolDefinition(
        "generate",
        "Write a robot plan",
        """
        Fills each empty script, path and plan of a Wary document, and checks what it wrote. An empty \
        script needs `expect` conditions or a literal `description`, as in: script S in Apartment \
        { expect <milk> on <kitchentable> }. An empty path or plan needs its task, as in: plan P for \
        MyScenario { }. Returns `results`, each with `ok` and the filled declaration as `text`, and \
        `diagnostics`. No file changes unless `write` is true.""",
        effectOf(editing),
        parameters(WRITE),
        call ->
            new DocumentCall(
                    call,
                    true,
                    (document, check) -> call.operations().generate(document, with(editing, check)))
                .perform(null));
  }

  private static List<Parameter> parameters(Parameter... own) {
    return Stream.of(List.of(TEXT, PATH, ONLY), List.of(own), List.of(HOUSE, NUMBERING, TARGET))
        .flatMap(List::stream)
        .toList();
  }

  private static Effect effectOf(EditOptions editing) {
    return editing.model() == null ? Effect.FILES : Effect.FILES_AND_MODEL;
  }

  private static EditOptions with(EditOptions editing, CheckOptions check) {
    return EditOptions.of(check, editing.model()).with(editing.scripts());
  }

  private static RunOptions runOptions(ToolCall call, CheckOptions check) {
    boolean replays = call.flag(COUNTEREXAMPLE) || call.has(RULE);
    UsageException.require(
        Stream.of(call.has(EVENTS), call.has(SEED), replays).filter(given -> given).count() <= 1,
        "choose one of `events`, `seed` and `counterexample`");
    RunOptions.Events events;
    if (replays) {
      events = new RunOptions.Counterexample(call.text(RULE));
    } else if (call.has(SEED)) {
      events = new RunOptions.Random(call.number(SEED, 0));
    } else {
      events = new RunOptions.Listed(call.has(EVENTS) ? call.texts(EVENTS) : null);
    }
    List<Boolean> outcomes = call.texts(OUTCOMES).stream().map(Boolean::valueOf).toList();
    return new RunOptions(
        check,
        events,
        new FixedChoices(call.values(SET), outcomes),
        call.number(TICKS, PlanRun.DEFAULT_TICKS));
  }
}
