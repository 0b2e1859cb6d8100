package wary.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.operations.environment.Environment;
import wary.operations.environment.EnvironmentOptions;
import wary.operations.environment.ScriptVerdict;
import wary.operations.environment.StepResult;
import wary.operations.json.Json;

/**
 * A house in which a program takes one line at a time. One thread at a time may use an instance,
 * and each {@link #fork} is independent. A house or condition that cannot be read causes an {@link
 * IllegalArgumentException}.
 */
public final class Env {
  /**
   * What came of one line.
   *
   * @param code a diagnostic's code, or null if the step passed
   * @param done whether there is a goal, all goals are met, and no hazard can be active
   */
  public record Step(
      boolean ok, @Nullable String code, String message, boolean done, int goalsMet) {}

  /**
   * The lines that get a failed step done. There are none if no fix was found.
   *
   * @param replaces whether the last line stands in for the failed one. If not, take that again
   */
  public record Fix(List<String> lines, boolean replaces) {}

  /** What came of one whole script. It has at least one error unless it is ok. */
  public record Run(boolean ok, String message, List<Fault> errors) {}

  /**
   * One error of a script.
   *
   * @param step counted from 1, or null for a fault of the whole script, such as a goal not met
   */
  public record Fault(@Nullable Integer step, String code, String message) {}

  private final EnvironmentOptions options;
  private Environment now;

  private Env(EnvironmentOptions options) {
    this(options, new Operations(FrontEnd.SILENT).open(options));
  }

  private Env(EnvironmentOptions options, Environment now) {
    this.options = options;
    this.now = now;
  }

  /** Opens the built-in house. */
  public static Env apartment() {
    return new Env(EnvironmentOptions.of(new EnvironmentOptions.Named("Apartment")));
  }

  /** Opens a VirtualHome graph, given as JSON. */
  public static Env ofGraph(String json) {
    return new Env(EnvironmentOptions.of(new EnvironmentOptions.Graph("graph", json)));
  }

  /** Opens the scenario or house of that name in a document. Null means its only one. */
  public static Env of(Wary document, @Nullable String name) {
    return new Env(EnvironmentOptions.of(new EnvironmentOptions.Declared(document.source(), name)));
  }

  /** Returns a new environment at its start, with these givens in place of any others. */
  public Env given(String... conditions) {
    return new Env(
        new EnvironmentOptions(options.source(), List.of(conditions), options.expect(), null));
  }

  /** Returns a new environment at its start, with these expectations in place of any others. */
  public Env expect(String... conditions) {
    return new Env(
        new EnvironmentOptions(options.source(), options.given(), List.of(conditions), null));
  }

  /** Goes back to the state before step 1. */
  public void reset() {
    now = now.reset();
  }

  /** Takes one line. A step that fails, or that breaks a scenario's rule, changes nothing. */
  public Step step(String line) {
    Environment.Transition taken = now.step(line);
    now = taken.next();
    StepResult result = taken.result();
    return new Step(result.ok(), result.code(), result.message(), result.done(), result.goalsMet());
  }

  /** Searches for the lines that would mend a line that fails now. */
  public Fix fix(String line) {
    Environment.Fix fix = now.fix(line);
    return new Fix(fix.lines(), fix.replaces());
  }

  /** Returns the lines that would pass now. */
  public List<String> actions() {
    return now.actions();
  }

  /** Returns what the character holds and sees, as text for a prompt. */
  public String observation() {
    return now.observation().text();
  }

  /** Returns the house as it is now, as VirtualHome's JSON. */
  public String graph() {
    return Json.text(now.graph());
  }

  /** Returns an independent environment in the same state. Nothing is copied. */
  public Env fork() {
    return new Env(options, now);
  }

  /** Runs whole scripts, each from the state before step 1, and returns one result for each. */
  public List<Run> runAll(List<List<String>> scripts, boolean keepGoing) {
    return now.runAll(scripts, keepGoing).stream().map(Env::run).toList();
  }

  private static Run run(ScriptVerdict verdict) {
    return new Run(
        verdict.ok(),
        verdict.message(),
        verdict.errors().stream()
            .map(error -> new Fault(error.step(), error.code(), error.message()))
            .toList());
  }
}
