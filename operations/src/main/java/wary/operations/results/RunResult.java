package wary.operations.results;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.EmptyAnswer;
import wary.dsl.document.SourceDocument;
import wary.dsl.runs.RunFormatter;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedScript;
import wary.operations.json.Inline;
import wary.runtime.home.simulator.ScriptOutcome;
import wary.runtime.home.world.Edge;
import wary.runtime.home.world.GraphDiff;

/**
 * One run of a script, path or plan.
 *
 * @param story a line for each step, waypoint or tick
 * @param details null for a path or plan that could not be run at all
 */
public record RunResult(
    @Inline Summary summary, @Inline @Nullable Details details, List<String> story)
    implements Result {
  /** Describes an answer that checking has run already, or could not run. */
  public static RunResult of(SourceDocument document, Answer answer) {
    String message = RunFormatter.verdict(answer);
    Summary summary =
        answer.heading().hole() && answer.error() == null
            ? Summary.of(document, answer.heading(), EmptyAnswer.CODE.name(), message)
            : Summary.of(document, answer, message);
    if (answer instanceof CheckedScript script) {
      Script details = details(script);
      return new RunResult(summary, details, RunFormatter.lines(script, details.stepChanges()));
    }
    if (answer instanceof CheckedPath path) {
      return new RunResult(summary, PathDetails.of(path), RunFormatter.lines(path));
    }
    boolean isScript = answer.heading().kind() == Answer.Kind.SCRIPT;
    return new RunResult(summary, isScript ? Script.NOT_RUN : null, List.of());
  }

  private static Script details(CheckedScript script) {
    ScriptOutcome outcome = script.outcome();
    return new Script(
        script.failedSteps().isEmpty() ? null : script.failedStep(),
        script.failedSteps().stream()
            .map(
                each ->
                    new FailedStep(each.step(), each.error().code().name(), each.error().message()))
            .toList(),
        outcome == null ? GraphChanges.NONE : GraphChanges.of(outcome.changes()),
        RunFormatter.changes(script));
  }

  /** The fields that depend on the kind of answer. */
  public sealed interface Details permits Script, Plan, PathDetails {}

  /**
   * How far a script ran.
   *
   * @param failedStep the first step that failed, counted from 1
   * @param stepChanges for each step that was tried, what it changed, in words
   */
  public record Script(
      @Nullable Integer failedStep,
      List<FailedStep> failedSteps,
      GraphChanges changes,
      List<List<String>> stepChanges)
      implements Details {
    public static final Script NOT_RUN = new Script(null, List.of(), GraphChanges.NONE, List.of());
  }

  /** A step that failed, counted from 1. */
  public record FailedStep(int step, String reason, String message) {}

  /** Whether a plan reached a final state, and which rules the run violated. */
  public record Plan(boolean ended, List<String> violated, TraceRecord trace) implements Details {}

  /** States are {@code [id, state]}, and edges are {@code [from, relation, to]}. */
  public record GraphChanges(
      List<List<Object>> statesAdded,
      List<List<Object>> statesRemoved,
      List<List<Object>> edgesAdded,
      List<List<Object>> edgesRemoved) {
    public static final GraphChanges NONE =
        new GraphChanges(List.of(), List.of(), List.of(), List.of());

    public static GraphChanges of(GraphDiff changes) {
      return new GraphChanges(
          states(changes.statesAdded()),
          states(changes.statesRemoved()),
          edges(changes.edgesAdded()),
          edges(changes.edgesRemoved()));
    }

    private static List<List<Object>> states(List<GraphDiff.ThingState> states) {
      return states.stream()
          .map(each -> List.<Object>of(each.thing().id(), each.state().name()))
          .toList();
    }

    private static List<List<Object>> edges(List<Edge> edges) {
      return edges.stream()
          .map(each -> List.<Object>of(each.from().id(), each.relation().name(), each.to().id()))
          .toList();
    }
  }
}
