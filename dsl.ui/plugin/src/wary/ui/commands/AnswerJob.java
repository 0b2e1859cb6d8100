package wary.ui.commands;

import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.IEditorPart;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.Ui;

/** Runs a command on one declaration, prints the result, and offers any change that it proposes. */
final class AnswerJob extends CommandJob {
  private final String command;
  private final ServerProtocol.Target target;
  private final IEditorPart editor;
  private final UserActivity activity = UserActivity.watch();

  /** This must run on the UI thread. */
  AnswerJob(String command, ServerProtocol.Target target, IEditorPart editor, String uri) {
    super(command.substring(command.indexOf('.') + 1) + " " + target.name(), uri);
    this.command = command;
    this.target = target;
    this.editor = editor;
  }

  @Override
  void work(IProgressMonitor monitor) throws ExecutionException, InterruptedException {
    ServerProtocol.Result result = execute(command, target, Map.of(), monitor);
    ResultReport report = new ResultReport(uri, target, result);
    Proposal.of(result, editor)
        .ifPresent(
            proposal -> {
              report.add(proposal.link());
              Ui.later(() -> offer(proposal));
            });
    report.show();
  }

  /** A comparison takes the focus, and would swallow the keys of a user who has gone on working. */
  private void offer(Proposal proposal) {
    if (!activity.hasGoneOn()) {
      proposal.open();
    }
  }
}
