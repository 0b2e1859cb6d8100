package wary.dsl.validation.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.DiagnosticCode;
import wary.dsl.diagnostics.Severity;
import wary.dsl.document.SourceDocument;
import wary.dsl.document.Spans;
import wary.dsl.model.Goal;
import wary.dsl.model.Hazard;
import wary.dsl.model.Never;
import wary.dsl.model.Photo;
import wary.dsl.model.Scenario;
import wary.dsl.model.ScenarioClause;
import wary.runtime.paths.scene.ResolvedProblem;
import wary.runtime.text.Span;

/**
 * Holds all that checking one document found.
 *
 * @param diagnostics in the order of the text
 * @param unparsed the scripts, paths and plans that are not among the answers, since they do not
 *     parse
 * @param scenarios those declared here that have no error
 * @param problems those declared here that are well formed
 * @param names of the declarations that were looked at, including those that do not parse
 * @param files the other files that the result depends on, whether they exist or not
 */
public record Report(
    SourceDocument input,
    List<Diagnostic> diagnostics,
    List<Answer> answers,
    List<Answer> unparsed,
    List<DeclaredScenario> scenarios,
    List<DeclaredProblem> problems,
    Set<String> names,
    Set<Path> files) {
  /** Holds a problem and its place in the text. */
  public record DeclaredProblem(ResolvedProblem resolved, Span span) {}

  /**
   * Holds a scenario and its place in the text.
   *
   * @param photo the name of its photograph's file, as written
   * @param hasOwnRules whether it has a rule besides those that it includes
   */
  public record DeclaredScenario(
      ResolvedScenario resolved,
      Span span,
      Span nameSpan,
      @Nullable String photo,
      boolean hasOwnRules) {
    public static DeclaredScenario of(Scenario declaration, ResolvedScenario resolved) {
      List<ScenarioClause> clauses = declaration.getClauses();
      return new DeclaredScenario(
          resolved,
          Spans.of(declaration),
          Spans.ofName(declaration),
          EcoreUtil2.typeSelect(clauses, Photo.class).stream()
              .findFirst()
              .map(Photo::getFile)
              .orElse(null),
          clauses.stream()
              .anyMatch(
                  each -> each instanceof Hazard || each instanceof Never || each instanceof Goal));
    }
  }

  public Report(
      SourceDocument input,
      List<Diagnostic> diagnostics,
      List<Answer> answers,
      Set<String> names,
      Set<Path> files) {
    this(input, diagnostics, answers, List.of(), List.of(), List.of(), names, files);
  }

  public Report {
    diagnostics =
        diagnostics.stream()
            .sorted(Comparator.comparingInt(diagnostic -> diagnostic.span().start()))
            .toList();
  }

  public static Report refused(SourceDocument input, Diagnostic error) {
    return new Report(input, List.of(error), List.of(), Set.of(), Set.of());
  }

  /** Returns every answer in the order of the text, with those that do not parse. */
  public List<Answer> allAnswers() {
    return Stream.concat(answers.stream(), unparsed.stream())
        .sorted(Comparator.comparingInt(answer -> answer.heading().span().start()))
        .toList();
  }

  /** Returns the answers of one type, such as the plans. */
  public <T extends Answer> List<T> answers(Class<T> type) {
    return answers.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public boolean has(DiagnosticCode code) {
    return diagnostics.stream().anyMatch(diagnostic -> diagnostic.code().equals(code));
  }

  public boolean has(Severity severity) {
    return diagnostics.stream().anyMatch(diagnostic -> diagnostic.code().severity() == severity);
  }
}
