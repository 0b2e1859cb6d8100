package wary.ui.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.texteditor.ITextEditor;
import wary.ui.documents.OpenDocument;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ui;

/** Starts a command on the answer at or above the caret, or Draft on the scenario there. */
public final class AnswerHandler extends EditorHandler {
  @Override
  protected void execute(ExecutionEvent event, ITextEditor editor, OpenDocument document) {
    // The command wary.ui.run calls the server's wary.run, and so on.
    String word = event.getCommand().getId().substring(Ui.PLUGIN.length() + 1);
    int line = Editors.selection(editor).getStartLine();
    AnswerJob.start(
        word + " in " + editor.getTitle(),
        "wary." + word,
        document.uri(),
        answers ->
            answers.stream()
                .reduce((above, next) -> next.range().getStart().getLine() <= line ? next : above)
                .stream()
                .toList());
  }
}
