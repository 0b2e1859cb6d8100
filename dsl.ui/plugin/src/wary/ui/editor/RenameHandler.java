package wary.ui.editor;

import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.TextSelection;
import org.eclipse.jface.window.Window;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.ui.texteditor.ITextEditor;
import wary.ui.documents.Edits;
import wary.ui.documents.OpenDocument;
import wary.ui.documents.OpenDocuments;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ranges;

/** Renames what is at the caret, in every file that uses it. */
public final class RenameHandler extends EditorHandler {
  @Override
  protected void execute(ExecutionEvent event, ITextEditor editor, OpenDocument document) {
    Position caret = document.position(Editors.selection(editor).getOffset());
    OpenDocuments.server().prepare(true);
    document.attempt(
        "rename",
        server -> server.prepareRename(new PrepareRenameParams(document.id(), caret)),
        name ->
            askForName(editor, Ranges.region(document.text(), name.getFirst()))
                .ifPresent(
                    chosen ->
                        document.attempt(
                            "rename",
                            server -> server.rename(new RenameParams(document.id(), caret, chosen)),
                            Edits::apply)));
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
