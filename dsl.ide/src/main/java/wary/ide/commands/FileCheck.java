package wary.ide.commands;

import java.util.List;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.validation.report.Report;
import wary.ide.client.DocumentSnapshot;
import wary.operations.Operations;
import wary.runtime.text.English;

/** Finds the errors of a file that no answer's own run would show, such as a missing import. */
public final class FileCheck {
  private FileCheck() {}

  public static CommandResult of(DocumentSnapshot document, Operations operations) {
    Report report =
        operations
            .check(document.input(), DocumentSnapshot.checkOptions(document.input()))
            .report();
    List<Diagnostic> errors =
        report.diagnostics().stream()
            .filter(Diagnostic::isError)
            .filter(
                error ->
                    report.allAnswers().stream()
                        .noneMatch(
                            answer ->
                                !answer.ok() && answer.heading().span().contains(error.span())))
            .toList();
    if (errors.isEmpty() && report.names().isEmpty()) {
      CommandResult nothing = CommandResult.failure(document.input().name() + " declares nothing");
      nothing.empty = true;
      return nothing;
    }
    CommandResult result =
        new CommandResult(
            errors.isEmpty(),
            document.input().name()
                + " has "
                + (errors.isEmpty() ? "no error" : English.count(errors.size(), "error"))
                + " outside its scripts, paths and plans",
            errors.stream().map(error -> "  " + error.message()).toList());
    result.problems =
        errors.stream()
            .map(error -> new CommandResult.Problem(error.message(), document.range(error.span())))
            .toList();
    return result;
  }
}
