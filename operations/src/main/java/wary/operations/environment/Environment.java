package wary.operations.environment;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.ForbiddenAction;
import wary.dsl.diagnostics.HazardUnhandled;
import wary.dsl.diagnostics.VerificationIncomplete;
import wary.dsl.exporters.HousePlot;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.operations.results.RunResult;
import wary.runtime.home.graph.StateGraphWriter;
import wary.runtime.home.script.ConditionWriter;
import wary.runtime.home.script.GroundStep;
import wary.runtime.home.script.Step;
import wary.runtime.home.script.Target;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.home.stepping.Expectations;
import wary.runtime.home.stepping.Position;
import wary.runtime.home.stepping.PossibleSteps;
import wary.runtime.joint.RuleMonitor;
import wary.runtime.joint.ScriptSafety;
import wary.runtime.plans.machine.Rule;
import wary.runtime.work.Cancellation;

/**
 * A house at one point of a run. It is immutable and keeps no history, so to fork a run is to keep
 * a reference, and a step costs the same however many came before.
 */
public final class Environment {
  /** Holds a step's result and the environment after it, which is the same one if it failed. */
  public record Transition(StepResult result, Environment next) {}

  /**
   * The lines that get a failed step done.
   *
   * @param lines to take in order; empty if no fix was found
   * @param replaces whether the last line stands in for the failed one. If not, take that again
   */
  public record Fix(List<String> lines, boolean replaces) {
    static final Fix NONE = new Fix(List.of(), false);
  }

  private final OpenedHouse opened;
  private final Position position;
  private final Expectations expectations;
  private final @Nullable RuleMonitor monitor;

  Environment(OpenedHouse opened) {
    this(
        opened,
        opened.start(),
        Expectations.atStart(opened.task()),
        opened.task().safety() instanceof ScriptSafety safety
            ? RuleMonitor.of(safety.grounded(), opened.task().start())
            : null);
  }

  private Environment(
      OpenedHouse opened,
      Position position,
      Expectations expectations,
      @Nullable RuleMonitor monitor) {
    this.opened = opened;
    this.position = position;
    this.expectations = expectations;
    this.monitor = monitor;
  }

  /** Returns the same state, in which later work can be cancelled. */
  public Environment cancelledBy(Cancellation cancellation) {
    return new Environment(opened.cancelledBy(cancellation), position, expectations, monitor);
  }

  /** Returns the environment before step 1. */
  public Environment reset() {
    return new Environment(opened);
  }

  /** Takes one line. With a scenario, it is refused if any run would then have broken a rule. */
  public Transition step(String line) {
    LineReader.Line read = LineReader.read(line);
    if (read instanceof LineReader.Unread unread) {
      return refused(unread.code(), unread.message());
    }
    return step(((LineReader.Read) read).step());
  }

  Transition step(Step step) {
    Position.Attempt attempt = position.take(step);
    if (attempt instanceof Position.Failed failed) {
      return refused(failed.reason().code(), failed.message());
    }
    Position.Passed passed = (Position.Passed) attempt;
    RuleMonitor watching = monitor;
    if (watching != null) {
      RuleMonitor.Outcome outcome =
          watching.after(step, passed.things(), passed.next().state(), opened.cancellation());
      if (outcome instanceof RuleMonitor.Broken broken) {
        boolean forbidden = broken.rule() instanceof Rule.Never;
        return refused(
            (forbidden ? ForbiddenAction.CODE : HazardUnhandled.CODE).name(), broken.message());
      }
      if (outcome instanceof RuleMonitor.Undecided undecided) {
        return refused(
            VerificationIncomplete.CODE.name(),
            "the rule '"
                + undecided.rule().name()
                + "' has too many runs to check this step; fewer unknown facts and events, smaller ranges or a longer tick make them fewer");
      }
      watching = ((RuleMonitor.Kept) outcome).next();
    }
    Expectations judged =
        expectations.after(new GroundStep(step.verb(), passed.things()), passed.next());
    Environment next = new Environment(opened, passed.next(), judged, watching);
    return new Transition(next.status(), next);
  }

  /** Returns how the goals stand, as a step that passed reports it. */
  public StepResult status() {
    return result(null, "ok");
  }

  /** Searches for the lines that would mend a line that fails here. */
  public Fix fix(String line) {
    return LineReader.read(line) instanceof LineReader.Read read
        ? StepFixer.fix(this, read.step(), opened.cancellation())
        : Fix.NONE;
  }

  /** Returns each line that would pass now, with one name for each thing. */
  public List<String> actions() {
    return possibleSteps().stream().map(Step::toString).toList();
  }

  List<Step> possibleSteps() {
    return PossibleSteps.at(position).stream()
        .filter(step -> monitor == null || step(step).result().ok())
        .toList();
  }

  public Observation observation() {
    List<String> unmet = new ArrayList<>();
    for (int index = 0; index < expectations.met().size(); index++) {
      if (!expectations.met().get(index)) {
        unmet.add(ConditionWriter.write(opened.task().expectations().get(index)));
      }
    }
    List<String> hazards = new ArrayList<>();
    if (monitor != null) {
      for (Rule rule : monitor.violatedByEnding()) {
        (rule instanceof Rule.Goal ? unmet : hazards).add(monitor.spell(rule));
      }
    }
    return Observer.observe(position, unmet, hazards);
  }

  /** Returns the house as VirtualHome's {@code nodes} and {@code edges}. */
  public JsonObject graph() {
    return StateGraphWriter.write(position.state(), opened.graph());
  }

  /** Says which goals name something that the house lacks, and so may be misspelt. */
  public List<String> warnings() {
    ConditionEvaluator evaluator = ConditionEvaluator.atStart(opened.task());
    return opened.task().expectations().stream()
        .flatMap(goal -> evaluator.missingObjects(goal).stream())
        .map(evaluator.resolver()::explainMissing)
        .distinct()
        .toList();
  }

  /** Runs whole scripts on every core, each from the state before step 1, as {@code run} does. */
  public List<ScriptVerdict> runAll(List<List<String>> scripts, boolean keepGoing) {
    return scripts.parallelStream()
        .map(lines -> new ListedScript(opened, lines, keepGoing).verdict())
        .toList();
  }

  /** Runs one script as {@link #runAll} does, and tells each step. Every line must be a step. */
  public Optional<RunResult> details(List<String> lines, boolean keepGoing) {
    return new ListedScript(opened, lines, keepGoing)
        .checked()
        .map(script -> RunResult.of(opened.conditionsText(), script));
  }

  /** Draws the run of one script as SVG. Every line must be a step. */
  public Optional<String> picture(List<String> lines, boolean keepGoing) {
    return new ListedScript(opened, lines, keepGoing)
        .checked()
        .map(script -> HousePlot.of(script, lines.size()));
  }

  /** Returns the options that read a VirtualHome text file in this house, before step 1. */
  public TextScriptOptions textScriptOptions() {
    return new TextScriptOptions(opened.task().start(), opened.numbering(), Target.SYMBOLIC, null);
  }

  Position position() {
    return position;
  }

  private Transition refused(String code, String message) {
    return new Transition(result(code, message), this);
  }

  private StepResult result(@Nullable String code, String message) {
    int goals = expectations.met().size();
    int met = Collections.frequency(expectations.met(), true);
    List<String> hazards = List.of();
    if (monitor != null) {
      List<Rule> open = monitor.violatedByEnding();
      hazards = open.stream().filter(Rule.Hazard.class::isInstance).map(Rule::name).toList();
      int ofScenario = monitor.rules(Rule.Goal.class).size();
      goals += ofScenario;
      met += ofScenario - (open.size() - hazards.size());
    }
    boolean done = goals > 0 && met == goals && hazards.isEmpty();
    return new StepResult(code == null, code, message, done, met, goals, hazards);
  }
}
