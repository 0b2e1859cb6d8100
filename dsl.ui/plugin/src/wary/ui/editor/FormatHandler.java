package wary.ui.editor;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.ui.texteditor.ITextEditor;
import wary.ui.documents.Edits;
import wary.ui.documents.OpenDocument;

/** Lays the text out as {@code wary fmt} does. */
public final class FormatHandler extends EditorHandler {
  @Override
  protected void execute(ExecutionEvent event, ITextEditor editor, OpenDocument document) {
    if (Edits.mayChange(editor)) {
      DocumentFormattingParams params =
          new DocumentFormattingParams(document.id(), new FormattingOptions(2, true));
      document.attempt(
          "format",
          server -> server.formatting(params),
          edits -> Edits.apply(document.text(), edits));
    }
  }
}
