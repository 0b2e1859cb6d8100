package wary.ui.commands;

import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.TextSelection;
import org.eclipse.jface.window.Window;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.ui.texteditor.ITextEditor;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.EditApplier;
import wary.ui.documents.OpenDocument;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ranges;

/** Renames what is at the caret, in every file that uses it. */
public final class RenameHandler extends EditorHandler {
  @Override
  protected void execute(ExecutionEvent event, ITextEditor editor, OpenDocument document) {
    Position caret = document.position(Editors.selection(editor).getOffset());
    DocumentRegistry.server().prepare(true);
    document.requestForUser(
        "rename",
        server ->
            server
                .getTextDocumentService()
                .prepareRename(new PrepareRenameParams(document.id(), caret)),
        name -> rename(editor, document, caret, name.getFirst()));
  }

  private static void rename(
      ITextEditor editor, OpenDocument document, Position caret, Range name) {
    Optional<String> newName = askForName(editor, Ranges.region(document.text(), name));
    if (newName.isPresent()) {
      RenameParams params = new RenameParams(document.id(), caret, newName.get());
      document.requestForUser(
          "rename", server -> server.getTextDocumentService().rename(params), EditApplier::apply);
    }
  }

  private static Optional<String> askForName(ITextEditor editor, IRegion region) {
    String old =
        new TextSelection(Editors.text(editor), region.getOffset(), region.getLength()).getText();
    InputDialog dialog =
        new InputDialog(
            editor.getSite().getShell(),
            "Rename",
            "New name for " + old + ":",
            old,
            typed -> typed.isBlank() || typed.strip().equals(old) ? "" : null);
    return dialog.open() == Window.OK ? Optional.of(dialog.getValue().strip()) : Optional.empty();
  }
}
