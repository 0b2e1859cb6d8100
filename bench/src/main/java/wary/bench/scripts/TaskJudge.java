package wary.bench.scripts;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.ScriptSource;
import wary.dsl.importers.virtualhome.TextScriptOptions;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.CheckedScript;
import wary.dsl.validation.report.Report;
import wary.operations.Operations;
import wary.operations.options.CheckOptions;
import wary.runtime.files.UnreadableException;
import wary.runtime.home.script.HouseCondition;
import wary.runtime.home.script.Numbering;
import wary.runtime.home.script.Script;
import wary.runtime.home.script.Step;
import wary.runtime.home.simulator.ConditionEvaluator;
import wary.runtime.plans.machine.Argument;
import wary.runtime.text.SourceText;

/**
 * Judges steps by one case's hidden conditions. It writes the givens, the steps and the conditions
 * as a Wary script, and has the checker check that.
 */
final class TaskJudge {
  private final Operations operations;
  private final CaseHouse house;
  private final List<String> givens;
  private final List<String> expects;

  TaskJudge(Operations operations, CaseTask task, CaseHouse house) {
    this.operations = operations;
    this.house = house;
    givens = task.givens().stream().map(text -> CaseTaskReader.GIVEN + " " + text).toList();
    expects = task.conditions().stream().map(text -> CaseTaskReader.EXPECT + " " + text).toList();
  }

  /**
   * Checks the givens and the conditions, and returns the house as the givens leave it. That is all
   * that generation and repair get to see.
   */
  TextScriptOptions setUp() throws UnreadableException {
    TextScriptOptions scene = house.options();
    for (int count = 1; count <= givens.size(); count++) {
      scene = scene.withStart(lower(givens.subList(0, count)).start());
    }
    for (String expect : expects) {
      requireThings(expect, lower(Stream.concat(givens.stream(), Stream.of(expect)).toList()));
    }
    return scene;
  }

  /** Returns why the steps do not do the job, or nothing if they run and meet every condition. */
  List<String> unmet(List<Step> steps) {
    Report report = check(givens, steps, expects);
    Answer answer = report.allAnswers().get(0);
    Diagnostic first = answer.error();
    if (first != null) {
      Stream<Diagnostic> errors = report.diagnostics().stream().filter(Diagnostic::isError);
      return Stream.concat(Stream.of(first), errors).map(Diagnostic::message).distinct().toList();
    }
    return steps.isEmpty()
        ? unmetAtStart(((CheckedScript) answer).source().script().task())
        : List.of();
  }

  /** The checker takes a script with no steps for a hole, and does not judge its expects. */
  private List<String> unmetAtStart(Script.Task task) {
    ConditionEvaluator atStart = ConditionEvaluator.atStart(task);
    List<String> unmet = new ArrayList<>();
    for (int index = 0; index < expects.size(); index++) {
      HouseCondition condition = task.expectations().get(index);
      if (!atStart.holds(condition)) {
        String written = expects.get(index).substring(CaseTaskReader.EXPECT.length() + 1);
        unmet.add("expected '" + written + "', but with no steps " + atStart.evidence(condition));
      }
    }
    return unmet;
  }

  /** A misspelt name would make a condition always false, or its negation always true. */
  private static void requireThings(String expect, Script.Task task) throws UnreadableException {
    ConditionEvaluator atStart = ConditionEvaluator.atStart(task);
    HouseCondition condition = task.expectations().get(0);
    Optional<String> missing =
        atStart.missingObjects(condition).stream()
            .findFirst()
            .map(atStart.resolver()::explainMissing)
            .or(() -> atStart.objectNotFound(condition));
    if (missing.isPresent()) {
      throw new UnreadableException("'" + expect + "': " + missing.get());
    }
  }

  /** Reads clauses as a script with no steps. All but the last are known to be sound. */
  private Script.Task lower(List<String> clauses) throws UnreadableException {
    Report report = check(clauses, List.of(), List.of());
    String last = clauses.get(clauses.size() - 1);
    for (Diagnostic found : report.diagnostics()) {
      if (found.isError()) {
        throw new UnreadableException("'" + last + "': " + found.message());
      }
    }
    ScriptSource source = report.answers(CheckedScript.class).get(0).source();
    if (Stream.concat(source.givens().stream(), source.expectations().stream())
        .noneMatch(span -> span.textIn(report.input().text()).equals(last))) {
      throw new UnreadableException("'" + last + "': write one condition and nothing else");
    }
    return source.script().task();
  }

  private Report check(List<String> before, List<Step> steps, List<String> after) {
    TextScriptOptions options = house.options();
    Numbering numbering =
        Objects.requireNonNullElseGet(
            options.numbering(), () -> Numbering.guess(options.house(), steps));
    Path graph = house.graph() == null ? null : FileAccess.identity(house.graph());
    String heading =
        graph == null
            ? "script Case in Apartment"
            : "house Home from "
                + Argument.quote("./" + graph.getFileName())
                + " script Case in Home";
    List<String> lines = new ArrayList<>();
    lines.add(heading + " { numbering " + numbering.word() + " target " + options.target().word());
    lines.addAll(before);
    steps.forEach(step -> lines.add(step.toString()));
    lines.addAll(after);
    lines.add("}");
    SourceText text = new SourceText(String.join("\n", lines));
    Path folder = graph == null ? null : graph.getParent();
    return operations
        .check(new SourceDocument("case", null, folder, text), CheckOptions.DEFAULT)
        .report();
  }
}
