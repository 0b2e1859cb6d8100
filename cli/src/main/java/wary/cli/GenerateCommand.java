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
import wary.llm.model.ModelSettings;
import wary.llm.scripts.ScriptGenerator;
import wary.llm.session.Session;

/** {@code wary generate}. */
@Command(
    name = "generate",
    description =
        "Writes the steps of each empty script from its description, and prints the diff.")
final class GenerateCommand extends RevisingCommand {
  private @Nullable Session session;
  private @Nullable ScriptGenerator generator;

  GenerateCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  public Integer call() {
    try {
      return super.call();
    } finally {
      Optional.ofNullable(session).ifPresent(Session::close);
    }
  }

  @Override
  void prepare() {
    super.prepare();
    session = model.open(terminal);
    generator = new ScriptGenerator(session, () -> Encoders.load(terminal::notice));
    if (session == null) {
      terminal.notice(
          "no model is named, so Wary works offline, from the description's own clauses");
    } else if (model.replayFrom != null) {
      terminal.notice("replaying " + session.settings().model() + " from " + model.replayFrom);
    }
  }

  @Override
  @Nullable ModelSettings settings() {
    return session == null ? null : session.settings();
  }

  @Override
  Revision revise(Checker checker, Report report) {
    return Revision.of(checker, report, answer -> Optional.of(propose(answer, checker)));
  }

  private Proposal propose(Answer answer, Checker checker) {
    Proposal proposal = Objects.requireNonNull(generator).propose(answer, checker.cancellation());
    Proposal.Refusal refusal = proposal.refusal();
    if (refusal != null
        && ModelException.Kind.ofCode(refusal.code())
            .filter(GenerateCommand::isServiceFailure)
            .isPresent()) {
      // As text, the result itself is a notice.
      if (options.format == DocumentOptions.Format.TEXT) {
        fail();
      } else {
        fail(answer.name() + ": " + refusal.message());
      }
    }
    return proposal;
  }

  /** A poor answer, or a stop that the user asked for, is only a result that is not ok. */
  private static boolean isServiceFailure(ModelException.Kind kind) {
    return kind != ModelException.Kind.REPLY_UNREADABLE
        && kind != ModelException.Kind.BUDGET_EXHAUSTED;
  }
}
