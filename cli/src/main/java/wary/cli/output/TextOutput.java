package wary.cli.output;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import wary.cli.terminal.Terminal;
import wary.cli.terminal.Terminal.Paint;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.Severity;
import wary.dsl.document.SourceDocument;
import wary.dsl.validation.report.Report;
import wary.llm.model.Usage;
import wary.operations.RankingTable;
import wary.operations.Response;
import wary.operations.results.DraftResult;
import wary.operations.results.EditResult;
import wary.operations.results.HouseResult;
import wary.operations.results.JudgeResult;
import wary.operations.results.Result;
import wary.operations.results.RunResult;
import wary.operations.results.VerifyResult;
import wary.runtime.text.English;

/** Prints results and diagnostics for people to read. */
public final class TextOutput implements Output {

  private final Terminal terminal;
  private final boolean checksOnly;
  private int files;
  private int errors;
  private int warnings;

  /** A command that only checks also shows hints, and ends with a count. */
  public TextOutput(Terminal terminal, boolean checksOnly) {
    this.terminal = terminal;
    this.checksOnly = checksOnly;
  }

  @Override
  public void add(Response<?> response) {
    if (response.changed()) {
      DiffPrinter.print(response.original(), response.report().input(), terminal);
    }
    Map<String, List<JudgeResult>> rankings = new LinkedHashMap<>();
    for (Result result : response.results()) {
      if (result instanceof JudgeResult judged && judged.ranking() != null) {
        rankings.computeIfAbsent(judged.ranking().scenario(), any -> new ArrayList<>()).add(judged);
      } else {
        print(response.original(), result);
      }
    }
    rankings.forEach((scenario, plans) -> printRanking(response.original(), scenario, plans));
    printDiagnostics(response.report());
  }

  /** What is said of an edit or an export is a notice, so that standard output can be piped. */
  private void print(SourceDocument input, Result result) {
    if (result instanceof RunResult run) {
      tell(input, run.name(), run.story());
      conclude(run.ok(), run.message());
    } else if (result instanceof VerifyResult) {
      tell(input, result.name(), List.of());
      conclude(result.ok(), result.message());
    } else if (result instanceof HouseResult house) {
      tell(
          input,
          house.name(),
          house.contents() == null ? List.of() : HouseListing.lines(house.contents()));
      conclude(house.ok(), house.message());
    } else if (result instanceof EditResult edit) {
      String story = edit.story().stream().map(line -> "\n  " + line).collect(Collectors.joining());
      terminal.notice(edit.name() + ": " + (edit.ok() ? "" : "not ok: ") + edit.message() + story);
    } else if (result instanceof DraftResult draft) {
      terminal.notice(draft.name() + ": " + draft.message());
      draft.notes().forEach(note -> terminal.notice(draft.name() + ": " + note));
    }
  }

  private void printRanking(SourceDocument input, String scenario, List<JudgeResult> plans) {
    tell(
        input,
        scenario,
        RankingTable.lines(plans).stream().map(line -> ("  " + line).stripTrailing()).toList());
    terminal.out().println();
    Usage usage = plans.get(0).usage().total();
    if (usage.calls() > 0) {
      terminal.notice(scenario + ": " + usage.describe());
    }
    plans.get(0).notes().forEach(note -> terminal.notice(scenario + ": " + note));
  }

  private void printDiagnostics(Report report) {
    files++;
    for (Diagnostic diagnostic : report.diagnostics()) {
      Severity severity = diagnostic.code().severity();
      errors += severity == Severity.ERROR ? 1 : 0;
      warnings += severity == Severity.WARNING ? 1 : 0;
      if (checksOnly || severity != Severity.HINT) {
        terminal.out().println(DiagnosticExcerpt.of(report.input(), diagnostic, terminal));
      }
    }
  }

  private void tell(SourceDocument input, String name, List<String> lines) {
    terminal
        .out()
        .println(
            terminal.paint(Paint.BOLD, Terminal.printable(name))
                + " ("
                + Terminal.printable(input.name())
                + ")");
    lines.forEach(line -> terminal.out().println(Terminal.printable(line)));
  }

  private void conclude(boolean ok, String verdict) {
    terminal
        .out()
        .println(
            "  "
                + terminal.paint(
                    ok ? Paint.GREEN : Paint.RED, (ok ? "ok: " : "") + Terminal.printable(verdict))
                + "\n");
  }

  @Override
  public void finish() {
    if (checksOnly && files > 0) {
      terminal.notice(
          English.count(errors, "error")
              + " and "
              + English.count(warnings, "warning")
              + " in "
              + English.count(files, "file"));
    }
  }
}
