package wary.dsl.revise;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.check.Answer;
import wary.dsl.check.PlanFindings;
import wary.dsl.export.Trace;
import wary.dsl.source.StepEdits;
import wary.dsl.source.WaypointEdits;
import wary.dsl.text.Blocks;
import wary.dsl.text.SourceText;
import wary.dsl.text.Span;
import wary.dsl.text.TextEdit;
import wary.runtime.home.repair.Change;
import wary.runtime.home.repair.Repair;
import wary.runtime.paths.planner.Rerouter;
import wary.runtime.words.English;

/** What a proposal puts into an answer, which differs with the answer's kind. */
public sealed interface Content {
  /** The edits to the document that the answer was found in. */
  List<TextEdit> edits(SourceText text, Answer answer);

  /** Such as "inserted 2 steps". The answer is the new one, and is ok. */
  String summary(boolean wasHole, Answer answer);

  /** A script's steps. */
  record Steps(Repair repair) implements Content {
    @Override
    public List<TextEdit> edits(SourceText text, Answer answer) {
      return answer.source() == null ? List.of() : StepEdits.of(text, answer.source(), repair);
    }

    @Override
    public String summary(boolean wasHole, Answer answer) {
      return wasHole
          ? "wrote " + English.count(repair.steps().size(), "step")
          : Arrays.stream(Change.Kind.values())
              .filter(kind -> repair.count(kind) > 0)
              .map(kind -> pastTense(kind) + " " + English.count(repair.count(kind), "step"))
              .collect(Collectors.joining(", "));
    }

    /** One line for each change that the author did not ask for, with its reason. */
    Stream<String> details(boolean wasHole) {
      return repair.changes().stream()
          .filter(change -> change.kind() != Change.Kind.INSERT || !wasHole)
          .map(
              change ->
                  (change.kind() == Change.Kind.REPLACE ? "wrote" : pastTense(change.kind()))
                      + " "
                      + change.step()
                      + ": "
                      + change.reason());
    }

    private static String pastTense(Change.Kind kind) {
      return switch (kind) {
        case INSERT -> "inserted";
        case REPLACE -> "replaced";
        case MOVE -> "moved";
        case DROP -> "dropped";
      };
    }
  }

  /**
   * A plan's whole declaration.
   *
   * @param rounds how many drafts a model wrote
   * @param score the evaluator's, if there was one
   */
  record Plan(String declaration, int rounds, @Nullable Double score) implements Content {
    @Override
    public List<TextEdit> edits(SourceText text, Answer answer) {
      Span span = answer.heading().span();
      return span.of(text.text()).equals(declaration)
          ? List.of()
          : List.of(
              new TextEdit(
                  span,
                  Blocks.withLineEnds(
                      declaration, text.lineEnd(span.start()), span.of(text.text()))));
    }

    @Override
    public String summary(boolean wasHole, Answer answer) {
      PlanFindings plan = answer.plan().orElseThrow();
      return (wasHole ? "wrote " : "now has ")
          + English.count(plan.outline().states().size(), "state")
          + ", "
          + plan.summary();
    }
  }

  /**
   * A path's waypoints.
   *
   * @param iterations how often a model was asked for points
   * @param rejected the proposals that were not carried out
   */
  record Route(List<Rerouter.Waypoint> waypoints, int iterations, List<Trace> rejected)
      implements Content {
    @Override
    public List<TextEdit> edits(SourceText text, Answer answer) {
      return WaypointEdits.of(
          text, answer.heading().span(), answer.path().orElseThrow().spans(), waypoints);
    }

    @Override
    public String summary(boolean wasHole, Answer answer) {
      return (!wasHole
              ? "now has "
              : iterations == 0
                  ? "the planner's path has "
                  : "after " + English.count(iterations, "iteration") + ", the model's path has ")
          + answer.path().orElseThrow().summary();
    }
  }
}
