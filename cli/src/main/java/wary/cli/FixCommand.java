package wary.cli;

import picocli.CommandLine.Command;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.revise.Revision;

/** {@code wary fix}. */
@Command(
    name = "fix",
    description = "Repairs scripts that have a failing step, and prints the diff.")
final class FixCommand extends RevisingCommand {
  FixCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  void prepare() {
    super.prepare();
    if (model.model != null) {
      terminal.notice("repair searches with the simulator, so " + model.model + " is not called");
    }
  }

  @Override
  Revision revise(Checker checker, Report report) {
    return Revision.fix(checker, report);
  }
}
