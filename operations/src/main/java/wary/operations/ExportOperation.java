package wary.operations;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.SourceDocument;
import wary.dsl.exporters.ExportFormat;
import wary.dsl.exporters.HousePlot;
import wary.dsl.exporters.NotExportableException;
import wary.dsl.exporters.PathPlot;
import wary.dsl.exporters.PlottedPath;
import wary.dsl.importers.virtualhome.VirtualHomeConverter;
import wary.dsl.outline.PlanOutline;
import wary.dsl.validation.Checker;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.BlockedAnswer;
import wary.dsl.validation.report.CheckedPath;
import wary.dsl.validation.report.CheckedPlan;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.operations.results.ExportResult;
import wary.operations.results.PathDetails;
import wary.operations.results.Result.Summary;
import wary.runtime.paths.scene.ResolvedProblem;

/** Writes one document's answers in another format. */
final class ExportOperation {
  private static final String NOT_EXPORTABLE = "not-exportable";

  private final Checker checker;
  private final ExportFormat format;
  private final SourceDocument document;
  private final Report report;
  private final Supplier<Map<String, String>> scriptTexts;
  private final List<ExportResult> results = new ArrayList<>();

  ExportOperation(Checker checker, ExportFormat format, SourceDocument document) {
    this.checker = checker;
    this.format = format;
    this.document = document;
    report = checker.check(document);
    scriptTexts = Suppliers.memoize(() -> VirtualHomeConverter.fromWary(document));
  }

  Response<ExportResult> export() {
    boolean takesHoles = format == ExportFormat.JSON || format == ExportFormat.VIRTUALHOME;
    List<Answer> answers =
        report.allAnswers().stream()
            .filter(answer -> format.supports(answer.heading().kind()))
            .filter(answer -> takesHoles || !answer.heading().hole())
            .toList();
    // The scripts beside a plan are its parts, so each is a program only if it is picked by name.
    boolean plansOnly =
        format == ExportFormat.PYTHON && answers.stream().anyMatch(ExportOperation::isPlan);
    answers.stream().filter(answer -> !plansOnly || isPlan(answer)).forEach(this::export);
    if (format == ExportFormat.SVG) {
      plotProblems();
      plotScripts();
    }
    return Response.of(report, results);
  }

  private static boolean isPlan(Answer answer) {
    return answer.heading().kind() == Answer.Kind.PLAN;
  }

  private void export(Answer answer) {
    if (report.unparsed().contains(answer)
        || (checker.textScript() != null && answer instanceof BlockedAnswer)) {
      add(answer, null);
    } else if (format == ExportFormat.JSON) {
      add(answer, data(answer));
    } else if (format != ExportFormat.VIRTUALHOME) {
      try {
        ExportFormat.Written written = format.write(answer);
        add(answer, new ExportResult.Text(written.text(), answer.name(), written.notes()));
      } catch (NotExportableException e) {
        results.add(
            new ExportResult(
                Summary.of(
                    document, answer.heading(), NOT_EXPORTABLE, String.valueOf(e.getMessage())),
                null));
      }
    } else {
      String text =
          checker.textScript() == null
              ? scriptTexts.get().get(answer.name())
              : VirtualHomeConverter.withoutMarkup(document.source());
      add(answer, text == null ? null : new ExportResult.Text(text, answer.name()));
    }
  }

  private void add(Answer answer, ExportResult.@Nullable Details details) {
    Diagnostic error = answer.error();
    String message = error == null ? "exported as " + format.word() : error.message();
    results.add(new ExportResult(Summary.of(document, answer, message), details));
  }

  private static ExportResult.@Nullable Details data(Answer answer) {
    if (answer instanceof CheckedScript script) {
      return new ExportResult.Script(
          script.source().script().steps().stream().map(Object::toString).toList());
    }
    if (answer instanceof CheckedPath path) {
      return PathDetails.of(path);
    }
    if (!(answer instanceof CheckedPlan plan)) {
      return null;
    }
    List<ExportResult.State> states = new ArrayList<>();
    List<ExportResult.Transition> transitions = new ArrayList<>();
    for (PlanOutline.State state : plan.outline().states()) {
      states.add(
          new ExportResult.State(state.name(), state.initial(), state.isFinal(), state.actions()));
      state
          .transitions()
          .forEach(
              each ->
                  transitions.add(
                      new ExportResult.Transition(state.name(), each.target(), each.guard())));
    }
    return new ExportResult.Plan(
        plan.outline().scenario(), plan.outline().initial().orElse(null), states, transitions);
  }

  /** A problem's paths share one picture, which has the problem's name. */
  private void plotProblems() {
    Map<String, ResolvedProblem> problems = new LinkedHashMap<>();
    report
        .problems()
        .forEach(
            declared ->
                problems.putIfAbsent(declared.resolved().problem().name(), declared.resolved()));
    // Picking a problem by its name draws all of its paths.
    Report withPaths =
        checker.only() != null && !problems.isEmpty() ? checker.only(null).check(document) : report;
    for (CheckedPath path : report.answers(CheckedPath.class)) {
      if (path.resolvedProblem() != null) {
        problems.putIfAbsent(path.resolvedProblem().problem().name(), path.resolvedProblem());
      }
    }
    problems.forEach((name, problem) -> plot(name, problem, withPaths.answers(CheckedPath.class)));
  }

  private void plot(String name, ResolvedProblem problem, List<CheckedPath> allPaths) {
    List<CheckedPath> paths =
        allPaths.stream()
            .filter(path -> !path.heading().hole() && path.problem().equals(name))
            .toList();
    ExportResult.Text picture =
        new ExportResult.Text(
            PathPlot.of(problem, paths.stream().map(PlottedPath::of).toList()), name);
    paths.forEach(path -> add(path, picture));
    if (paths.isEmpty()) {
      results.add(
          new ExportResult(
              new Summary(document.name(), name, "problem", true, null, "exported as svg"),
              picture));
    }
  }

  /** Scripts are drawn only if there is nothing else, since those beside a plan are its parts. */
  private void plotScripts() {
    if (!report.problems().isEmpty()
        || report.answers().stream()
            .anyMatch(answer -> answer.heading().kind() != Answer.Kind.SCRIPT)) {
      return;
    }
    for (CheckedScript script : report.answers(CheckedScript.class)) {
      if (!script.heading().hole()) {
        add(script, new ExportResult.Text(HousePlot.of(script, Integer.MAX_VALUE), script.name()));
      }
    }
  }
}
