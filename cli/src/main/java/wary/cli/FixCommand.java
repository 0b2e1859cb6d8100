package wary.cli;

import picocli.CommandLine.Command;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.revise.Revision;
import wary.llm.solving.Solver;

/** {@code wary fix}. */
@Command(
    name = "fix",
    description = "Repairs scripts, paths and plans that have errors, and prints the diff.")
final class FixCommand extends RevisingCommand {
  FixCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  Revision revise(Solver solver, Checker checker, Report report) {
    if (session != null
        && report.answers().stream()
            .anyMatch(answer -> answer.path().isPresent() && answer.problem() != null)) {
      terminal.notice(
          "paths are repaired by the planner, so "
              + session.settings().model()
              + " is not called for them");
    }
    return solver.fix(checker, report);
  }
}
