package wary.ui.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.ui.texteditor.ITextEditor;
import wary.ui.documents.EditApplier;
import wary.ui.documents.OpenDocument;

/** Formats the text as {@code wary fmt} does. */
public final class FormatHandler extends EditorHandler {
  @Override
  protected void execute(ExecutionEvent event, ITextEditor editor, OpenDocument document) {
    if (EditApplier.mayChange(editor)) {
      DocumentFormattingParams params =
          new DocumentFormattingParams(document.id(), new FormattingOptions(2, true));
      document.requestForUser(
          "format",
          server -> server.getTextDocumentService().formatting(params),
          edits -> EditApplier.apply(document.text(), edits));
    }
  }
}
