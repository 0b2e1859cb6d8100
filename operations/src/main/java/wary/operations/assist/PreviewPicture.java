package wary.operations.assist;

import com.google.common.collect.Iterables;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.FileAccess;
import wary.dsl.document.ParsedDocument;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.edits.ScriptSource;
import wary.dsl.edits.TextEdit;
import wary.dsl.exporters.ExportFormat;
import wary.dsl.exporters.HousePlot;
import wary.dsl.exporters.NotExportableException;
import wary.dsl.exporters.PathPlot;
import wary.dsl.exporters.PlottedPath;
import wary.dsl.exporters.StateDiagram;
import wary.dsl.exporters.Theme;
import wary.dsl.grammar.BrokenDeclarations;
import wary.dsl.model.Declaration;
import wary.dsl.model.Destination;
import wary.dsl.model.FloorPlan;
import wary.dsl.model.MapFile;
import wary.dsl.model.Obstacle;
import wary.dsl.model.Path;
import wary.dsl.model.PlanState;
import wary.dsl.model.Problem;
import wary.dsl.model.ProblemClause;
import wary.dsl.model.Start;
import wary.dsl.outline.PlanOutline;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.plans.run.Run;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/**
 * The picture of what is at a position in a document.
 *
 * @param svg the picture, or null if there is nothing to draw; the note then says why
 * @param parts the text that each {@code data-part} of the picture stands for
 * @param importedParts the same, for the parts that stand in other files
 * @param time the time of the path's waypoint at the cursor, or -1
 * @param counterexamples those of a plan, of which one is drawn
 */
public record PreviewPicture(
    String name,
    @Nullable String svg,
    String note,
    Map<String, Span> parts,
    Map<String, Place> importedParts,
    int time,
    @Nullable Counterexamples counterexamples) {
  /**
   * What an editor asks of a picture.
   *
   * @param before whether a script is shown before the step at the offset, as a debugger needs
   * @param counterexample which of a plan's to draw, or -1 for the one nearest the offset
   * @param captionInNote whether a plan's verdict and run are left to the editor to lay out
   */
  public record View(boolean before, int counterexample, boolean captionInNote) {
    public static final View PLAIN = new View(false, -1, false);
  }

  /** A stretch of a document's text. */
  public record Place(SourceDocument input, Span span) {}

  private PreviewPicture(String name, @Nullable String svg, String note, Map<String, Span> parts) {
    this(name, svg, note, parts, Map.of(), -1, null);
  }

  /**
   * Draws the answer or problem at the offset, or else the nearest answer. For a scenario it draws
   * the first plan, or the first that violates the rule at the offset.
   */
  public static PreviewPicture at(int offset, View view, ParsedDocument document, Report report) {
    Span cursor = Span.at(offset);
    if (BrokenDeclarations.of(document.model()).stream()
        .anyMatch(broken -> broken.span().touches(cursor))) {
      return none("", "This declaration has a syntax error.");
    }
    String task = document.at(offset, Declaration.class).map(Declaration::getName).orElse("");
    String rule = Counterexamples.ruleAt(offset, document);
    Answer nearest =
        report.answers().stream()
            .min(
                Comparator.<Answer>comparingInt(each -> distance(each, task, offset))
                    .thenComparing(each -> !Counterexamples.violates(each, rule)))
            .orElse(null);
    for (Report.DeclaredProblem problem : report.problems()) {
      if (problem.span().touches(cursor) && (nearest == null || !taskOf(nearest).equals(task))) {
        String svg = PathPlot.of(problem.resolved(), List.of());
        Problem declared = document.at(offset, Problem.class).orElse(null);
        return ofProblem(task, svg, declared, problem.resolved(), document, Map.of(), -1);
      }
    }
    if (nearest == null) {
      return none("", "Write a script, a path or a plan, and it is drawn here.");
    } else if (nearest instanceof CheckedScript script) {
      return ofScript(script, offset, view.before, document.text());
    } else if (nearest instanceof CheckedPath path && path.resolvedProblem() != null) {
      return ofPath(path, path.resolvedProblem(), offset, document);
    } else if (nearest instanceof CheckedPlan plan && !plan.heading().hole()) {
      return ofPlan(plan, offset, view, document);
    }
    Diagnostic error = nearest.error();
    return undrawable(
        nearest,
        error == null ? "it has no " + nearest.heading().kind().parts() + " yet" : error.message());
  }

  /** Draws one of the report's answers as a whole, with nothing picked out. */
  public static PreviewPicture of(Answer answer, Report report, FileAccess files) {
    if (answer instanceof CheckedScript script) {
      String svg = HousePlot.of(script, script.source().script().steps().size());
      return new PreviewPicture(script.name(), svg, "", Map.of());
    }
    ParsedDocument document = ParsedDocument.of(report.input(), files);
    return at(answer.heading().nameSpan().start(), View.PLAIN, document, report);
  }

  public PreviewPicture withTheme(Theme theme) {
    return new PreviewPicture(
        name,
        svg == null ? null : theme.apply(svg),
        note,
        parts,
        importedParts,
        time,
        counterexamples);
  }

  /** Returns the edit that moves a path's waypoint to a pixel of its picture. */
  public static Optional<TextEdit> moveWaypoint(Answer answer, int waypoint, double x, double y) {
    if (!(answer instanceof CheckedPath path)
        || path.resolvedProblem() == null
        || waypoint < 0
        || waypoint >= path.waypoints().size()
        || !Double.isFinite(x + y)) {
      return Optional.empty();
    }
    String point =
        PathPlot.pointAt(path.resolvedProblem(), List.of(PlottedPath.of(path)), x, y).toString();
    return Optional.of(new TextEdit(path.spans().get(waypoint), point));
  }

  /** An answer to the task at the cursor counts as nearer than any other. */
  private static int distance(Answer answer, String task, int offset) {
    if (!task.isEmpty() && taskOf(answer).equals(task)) {
      return -1;
    }
    Span span = answer.heading().span();
    return Math.max(0, Math.max(span.start() - offset, offset - span.end()));
  }

  private static String taskOf(Answer answer) {
    if (answer instanceof CheckedPlan plan) {
      return plan.outline().scenario();
    }
    return answer instanceof CheckedPath path ? path.problem() : "";
  }

  private static PreviewPicture none(String name, String note) {
    return new PreviewPicture(name, null, note, Map.of());
  }

  private static PreviewPicture undrawable(Answer answer, @Nullable String reason) {
    return none(answer.name(), answer.name() + " cannot be drawn: " + reason + ".");
  }

  private static PreviewPicture ofScript(
      CheckedScript script, int offset, boolean before, SourceText text) {
    List<Span> steps =
        script.source().locations().stream().map(ScriptSource.StepLocation::span).toList();
    Span whole = script.heading().span();
    // Outside the body, and on the heading, the picture shows the whole run.
    long done = steps.size();
    if (before) {
      done = steps.stream().filter(step -> step.end() <= offset).count();
    } else if (whole.touches(Span.at(offset)) && text.line(offset) > text.line(whole.start())) {
      int lineEnd = text.lineSpan(text.line(offset)).end();
      done = steps.stream().filter(step -> step.start() <= lineEnd).count();
    }
    String svg = HousePlot.of(script, (int) done);
    return new PreviewPicture(script.name(), svg, "", numbered("step-", 1, steps));
  }

  private static PreviewPicture ofPath(
      CheckedPath path, ResolvedProblem problem, int offset, ParsedDocument document) {
    int time = indexAt(offset, path.spans());
    List<PlottedPath> plotted = path.heading().hole() ? List.of() : List.of(PlottedPath.of(path));
    Problem declared =
        document
            .at(path.heading().nameSpan().start(), Path.class)
            .map(Path::getProblem)
            .orElse(null);
    String svg = PathPlot.of(problem, plotted, time);
    return ofProblem(
        path.name(),
        svg,
        declared,
        problem,
        document,
        numbered("waypoint-", 0, path.spans()),
        time);
  }

  private static PreviewPicture ofProblem(
      String name,
      String svg,
      @Nullable Problem declared,
      ResolvedProblem problem,
      ParsedDocument document,
      Map<String, Span> waypoints,
      int time) {
    Map<String, Span> parts = new HashMap<>(waypoints);
    Map<String, Place> imported = new HashMap<>();
    if (declared != null && declared.eContainer().equals(document.model())) {
      parts.putAll(problemParts(declared, problem));
    } else if (declared != null) {
      SourceDocument input = document.documents().documentOf(declared);
      problemParts(declared, problem)
          .forEach((part, span) -> imported.put(part, new Place(input, span)));
    }
    return new PreviewPicture(name, svg, "", parts, imported, time, null);
  }

  private static PreviewPicture ofPlan(
      CheckedPlan plan, int offset, View view, ParsedDocument document) {
    List<Span> states =
        document.all(PlanState.class).stream()
            .map(Spans::of)
            .filter(plan.heading().span()::contains)
            .toList();
    List<Span> names = plan.outline().states().stream().map(PlanOutline.State::nameSpan).toList();
    try {
      Counterexamples found = Counterexamples.of(plan, view.counterexample, offset, document);
      Optional<Run> run = Optional.ofNullable(found).map(all -> all.runIn(plan));
      String svg = ExportFormat.diagram(plan, indexAt(offset, states), run, !view.captionInNote);
      String note = view.captionInNote ? String.join("\n", StateDiagram.caption(plan, run)) : "";
      return new PreviewPicture(
          plan.name(), svg, note, numbered("state-", 0, names), Map.of(), -1, found);
    } catch (NotExportableException e) {
      return undrawable(plan, e.getMessage());
    }
  }

  /** A wall or a piece of furniture leads to the clause that brought it in. */
  private static Map<String, Span> problemParts(Problem declared, ResolvedProblem resolved) {
    Map<String, Span> parts = new HashMap<>();
    Span inHouse =
        EcoreUtil2.typeSelect(declared.getClauses(), FloorPlan.class).stream()
            .map(Spans::of)
            .findFirst()
            .orElseGet(() -> Spans.ofName(declared));
    resolved.problem().obstacles().forEach(each -> parts.put("obstacle-" + each.name(), inHouse));
    for (ProblemClause clause : declared.getClauses()) {
      if (clause instanceof Obstacle obstacle) {
        parts.put("obstacle-" + obstacle.getName(), Spans.of(clause));
      } else if (clause instanceof MapFile) {
        parts.put("map", Spans.of(clause));
      } else if (clause instanceof Start || clause instanceof Destination) {
        parts.put(clause instanceof Start ? "start" : "goal", Spans.of(clause));
      }
    }
    return parts;
  }

  private static Map<String, Span> numbered(String prefix, int first, List<Span> spans) {
    Map<String, Span> parts = new HashMap<>();
    spans.forEach(span -> parts.put(prefix + (first + parts.size()), span));
    return parts;
  }

  private static int indexAt(int offset, List<Span> spans) {
    return Iterables.indexOf(spans, span -> span.touches(Span.at(offset)));
  }
}
