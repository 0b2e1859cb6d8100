package wary.cli;

import picocli.CommandLine.Command;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.revise.Revision;
import wary.llm.solving.Solver;

/** {@code wary generate}. */
@Command(
    name = "generate",
    description = "Fills each empty script, path and plan, and prints the diff.")
final class GenerateCommand extends RevisingCommand {
  GenerateCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  Revision revise(Solver solver, Checker checker, Report report) {
    return solver.generate(checker, report);
  }
}
