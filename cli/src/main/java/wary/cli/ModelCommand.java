package wary.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import wary.llm.model.ModelException;
import wary.llm.session.Session;

/** A command on documents that may call a model. The model is opened once, for all of them. */
abstract class ModelCommand extends DocumentCommand {
  @Mixin ModelOptions model;

  /** Null when no model is named. */
  @Nullable Session session;

  ModelCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  public final Integer call() {
    try {
      return super.call();
    } finally {
      Optional.ofNullable(session).ifPresent(Session::close);
    }
  }

  @Override
  final boolean isThorough() {
    return true;
  }

  @Override
  void prepare() {
    session = model.open(terminal);
    if (session != null && model.replayFrom != null) {
      terminal.notice("replaying " + session.settings().model() + " from " + model.replayFrom);
    }
  }

  /** Says why a model gave nothing for a declaration. */
  final void report(String name, ModelException error) {
    terminal.notice(name + ": " + error.getMessage());
    if (error.kind().isServiceFailure()) {
      fail();
    }
  }
}
