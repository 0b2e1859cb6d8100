package wary.ui.commands;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.compare.CompareUI;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.PartInitException;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.ConsoleLinks;
import wary.ui.workbench.Editors;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ui;

/**
 * A change that waits for the user's word.
 *
 * @param editor the one that it was asked for in, which follows its file through a rename
 */
record Proposal(ServerProtocol.Result result, ServerProtocol.Change change, IEditorPart editor) {
  private static final AtomicInteger NUMBERS = new AtomicInteger();
  private static final String FAILED = "Wary cannot apply the proposal";

  static Optional<Proposal> of(ServerProtocol.Result result, IEditorPart editor) {
    return Optional.ofNullable(result.change() == null ? result.bestTry() : result.change())
        .map(change -> new Proposal(result, change, editor));
  }

  /** Returns a console line that opens this, also after it was discarded. */
  String link() {
    return ConsoleLinks.toAction(
        "Review proposal " + NUMBERS.incrementAndGet() + ", for " + change.name(), this::open);
  }

  /** Opens the comparison, in place of an earlier one for the same declaration. */
  void open() {
    for (IEditorReference each : Ui.page().getEditorReferences()) {
      IEditorPart part = each.getEditor(false);
      if (part != null
          && part.getEditorInput() instanceof ProposalCompareInput shown
          && shown.proposal.uri().equals(uri())
          && shown.proposal.change.name().equals(change.name())) {
        Ui.page().closeEditor(part, false);
      }
    }
    CompareUI.openCompareEditorOnPage(new ProposalCompareInput(this), Ui.page());
  }

  /** Applies the change and then runs the action on the UI thread, or else shows why it cannot. */
  void apply(Runnable onApplied) {
    String uri = uri();
    try {
      // If the file is gone, the server looks for its text among the open documents.
      if (uri.startsWith("file:") && Files.exists(Path.of(URI.create(uri)))) {
        Editors.open(uri, true);
      }
    } catch (PartInitException e) {
      ErrorReporter.show(FAILED, e);
      return;
    }
    ExecuteCommandParams params =
        new ExecuteCommandParams(
            "wary.apply",
            List.of(
                new ServerProtocol.Change(uri, change.name(), change.before(), change.after())));
    DocumentRegistry.server().prepare(false);
    var unused =
        DocumentRegistry.server()
            .request(server -> server.getWorkspaceService().executeCommand(params))
            .thenApply(ServerProtocol.Result::of)
            .whenComplete(
                (outcome, error) -> {
                  if (error != null) {
                    ErrorReporter.show(FAILED, error);
                  } else if (outcome.ok()) {
                    Ui.later(onApplied);
                  } else {
                    ErrorReporter.show(outcome.message());
                  }
                });
  }

  private String uri() {
    return DocumentRegistry.in(editor).map(OpenDocument::uri).orElse(change.uri());
  }
}
