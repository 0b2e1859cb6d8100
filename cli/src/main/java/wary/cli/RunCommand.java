package wary.cli;

import java.util.List;
import picocli.CommandLine.Command;
import wary.dsl.check.Answer;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.diagnostics.Severity;

/** {@code wary run}. */
@Command(name = "run", description = "Runs each script and shows what each step changed.")
final class RunCommand extends DocumentCommand {
  RunCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  boolean handle(Inputs.Loaded document, Checker checker, Report report, Output output) {
    List<Answer> answers =
        report.answers().stream().filter(answer -> !answer.heading().hole()).toList();
    answers.forEach(answer -> output.ran(report.input(), answer));
    output.diagnostics(report);
    if (answers.isEmpty() && options.only == null && !report.has(Severity.ERROR)) {
      terminal.notice(report.input().name() + " has no script with steps to run");
    }
    return !report.has(Severity.ERROR) && answers.stream().allMatch(Answer::ok);
  }
}
