package wary.cli;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import wary.dsl.check.Answer;
import wary.dsl.check.Checker;
import wary.dsl.check.Report;
import wary.dsl.revise.Proposal;
import wary.dsl.revise.Revision;
import wary.llm.model.Encoders;
import wary.llm.model.ModelException;
import wary.llm.scripts.ScriptGenerator;

/** {@code wary generate}. */
@Command(
    name = "generate",
    description =
        "Writes the steps of each empty script from its description, and prints the diff.")
final class GenerateCommand extends RevisingCommand {
  private @Nullable ScriptGenerator generator;

  GenerateCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  void prepare() {
    super.prepare();
    generator =
        new ScriptGenerator(
            model.choose(terminal).orElse(null), () -> Encoders.load(terminal::notice));
    if (!usesModel()) {
      terminal.notice(
          "no model is named, so Wary works offline, from the description's own clauses");
    }
  }

  @Override
  boolean usesModel() {
    return Objects.requireNonNull(generator).usesModel();
  }

  @Override
  Revision revise(Checker checker, Report report) {
    return Revision.of(checker, report, answer -> Optional.of(propose(answer, checker)));
  }

  private Proposal propose(Answer answer, Checker checker) {
    try {
      return Objects.requireNonNull(generator).propose(answer, checker.cancellation());
    } catch (ModelException e) {
      String message = String.valueOf(e.getMessage());
      fail(answer.name() + ": " + message);
      return Proposal.refused("model-failed", message, 1);
    }
  }
}
