package wary.operations.editing;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.dsl.edits.BlockEdits;
import wary.dsl.edits.StepEdits;
import wary.dsl.edits.TextEdit;
import wary.dsl.edits.WaypointEdits;
import wary.dsl.exporters.PlottedPath;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.CheckedScript;
import wary.runtime.home.repair.ScriptRepair;
import wary.runtime.home.repair.StepChange;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.paths.geometry.Point;
import wary.runtime.paths.planner.PathRerouter;
import wary.runtime.text.English;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** What a proposal puts into an answer, which differs with the answer's kind. */
public sealed interface ProposedContent {
  /** Returns the edits to the document that the answer was found in. */
  List<TextEdit> edits(SourceText text, Answer answer);

  /** Returns the names of the declarations that the edits put after the answer. */
  default Set<String> addedNames() {
    return Set.of();
  }

  /** Returns a text such as "inserted 2 steps". The answer is the new one, and is ok. */
  String summary(boolean wasHole, Answer answer);

  /**
   * A script's steps.
   *
   * @param understood the conditions that were read from the description
   * @param leftOut each part of the description that the steps do not carry out, with the reason
   */
  record Steps(ScriptRepair repair, List<HouseCondition> understood, List<String> leftOut)
      implements ProposedContent {
    public Steps(ScriptRepair repair) {
      this(repair, List.of(), List.of());
    }

    @Override
    public List<TextEdit> edits(SourceText text, Answer answer) {
      if (!(answer instanceof CheckedScript script)) {
        return List.of();
      }
      List<String> comments = leftOut.stream().map(part -> "Left out: " + part).toList();
      return answer.heading().hole()
          ? StepEdits.fill(script.source(), repair.steps(), understood, comments)
          : StepEdits.of(text, script.source(), repair);
    }

    @Override
    public String summary(boolean wasHole, Answer answer) {
      if (wasHole && repair.steps().isEmpty()) {
        return "all that is asked holds already, so it needs no step";
      }
      if (wasHole) {
        String conditions = English.count(understood.size(), "condition");
        return "wrote "
            + English.count(repair.steps().size(), "step")
            + (understood.isEmpty() ? "" : ", and read " + conditions + " from the description");
      }
      return Arrays.stream(StepChange.Kind.values())
          .filter(kind -> repair.count(kind) > 0)
          .map(kind -> pastTense(kind) + " " + English.count(repair.count(kind), "step"))
          .collect(Collectors.joining(", "));
    }

    /** Returns one line for each change that the author did not ask for, with its reason. */
    Stream<String> details(boolean wasHole) {
      return repair.changes().stream()
          .filter(
              change ->
                  change.kind() != StepChange.Kind.INSERT || !wasHole || !understood.isEmpty())
          .map(Steps::describe);
    }

    private static String describe(StepChange change) {
      String verb = change.kind() == StepChange.Kind.REPLACE ? "wrote" : pastTense(change.kind());
      return verb + " " + change.step() + ": " + change.reason();
    }

    private static String pastTense(StepChange.Kind kind) {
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
   * @param scripts the declarations of the new scripts that it runs, by name
   * @param rounds how many drafts a model wrote
   * @param score the evaluator's, if there was one
   */
  record Plan(String declaration, Map<String, String> scripts, int rounds, @Nullable Double score)
      implements ProposedContent {
    public Plan(String declaration, int rounds, @Nullable Double score) {
      this(declaration, Map.of(), rounds, score);
    }

    @Override
    public Set<String> addedNames() {
      return scripts.keySet();
    }

    @Override
    public List<TextEdit> edits(SourceText text, Answer answer) {
      Span span = answer.heading().span();
      String old = span.textIn(text.text());
      String lineEnd = text.lineEnd(span.start());
      String written =
          BlockEdits.withLineEnds(declaration, lineEnd, old)
              + scripts.values().stream()
                  .map(script -> ("\n\n" + script).replace("\n", lineEnd))
                  .collect(Collectors.joining());
      return old.equals(declaration) ? List.of() : List.of(new TextEdit(span, written));
    }

    @Override
    public String summary(boolean wasHole, Answer answer) {
      CheckedPlan plan = (CheckedPlan) answer;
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
   * @param unroundedLength the length of the planner's path before rounding, or 0 for any other
   */
  record Waypoints(
      List<PathRerouter.Waypoint> waypoints,
      int iterations,
      List<PlottedPath> rejected,
      double unroundedLength)
      implements ProposedContent {
    /** Proposes the points that a model gave. */
    public static Proposal propose(List<Point> points, int iterations, List<PlottedPath> rejected) {
      return Proposal.of(
          new Waypoints(PathRerouter.Waypoint.allNew(points), iterations, rejected, 0), List.of());
    }

    @Override
    public List<TextEdit> edits(SourceText text, Answer answer) {
      return WaypointEdits.of(
          text, answer.heading().span(), ((CheckedPath) answer).spans(), waypoints);
    }

    @Override
    public String summary(boolean wasHole, Answer answer) {
      String path = ((CheckedPath) answer).summary();
      if (!wasHole) {
        return "now has " + path;
      }
      return iterations == 0
          ? "the planner's path has " + path
          : "after " + English.count(iterations, "iteration") + ", the model's path has " + path;
    }
  }
}
