package wary.ui.documents;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import wary.ui.workbench.Editors;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ranges;
import wary.ui.workbench.Ui;

/** Applies edits in their editors, each as one undoable step. It must run on the UI thread. */
public final class EditApplier {
  private EditApplier() {}

  /**
   * Changes all the files, or changes none and shows why. It opens closed files in editors, so that
   * only the user saves anything.
   */
  public static boolean apply(WorkspaceEdit edit) {
    return apply(edit, text -> true);
  }

  /** Applies a fix, unless the text is no longer the one in which its problem was found. */
  public static void apply(CodeAction fix, DocumentProblem problem) {
    apply(fix.getEdit(), text -> text.get().equals(problem.checkedText()));
  }

  private static boolean apply(WorkspaceEdit edit, Predicate<IDocument> fits) {
    IEditorPart before = Ui.page().getActiveEditor();
    Map<IDocument, List<TextEdit>> ready = new LinkedHashMap<>();
    try {
      for (Either<TextDocumentEdit, ResourceOperation> change : edit.getDocumentChanges()) {
        ready.put(
            writable(change.getLeft().getTextDocument(), fits),
            change.getLeft().getEdits().stream().map(Either::getLeft).toList());
      }
    } catch (CoreException e) {
      ErrorReporter.show("Wary changed nothing", e);
      return false;
    }
    ready.forEach(EditApplier::apply);
    if (before != null && ready.size() > 1) {
      Ui.page().activate(before);
    }
    return true;
  }

  public static void apply(IDocument text, List<? extends TextEdit> edits) {
    MultiTextEdit all = new MultiTextEdit();
    for (TextEdit edit : edits) {
      IRegion region = Ranges.region(text, edit.getRange());
      all.addChild(new ReplaceEdit(region.getOffset(), region.getLength(), edit.getNewText()));
    }
    Optional<IDocumentUndoManager> undo =
        Optional.ofNullable(DocumentUndoManagerRegistry.getDocumentUndoManager(text));
    undo.ifPresent(IDocumentUndoManager::beginCompoundChange);
    try {
      all.apply(text, org.eclipse.text.edits.TextEdit.NONE);
    } catch (BadLocationException e) {
      ErrorReporter.show("Wary cannot change the text", e);
    } finally {
      undo.ifPresent(IDocumentUndoManager::endCompoundChange);
    }
  }

  /** Returns whether the editor's text may change. It asks the user if the file is read-only. */
  public static boolean mayChange(ITextEditor editor) {
    return editor instanceof ITextEditorExtension2 guarded
        ? guarded.validateEditorInputState()
        : editor.isEditable();
  }

  private static IDocument writable(VersionedTextDocumentIdentifier id, Predicate<IDocument> fits)
      throws CoreException {
    if (!id.getUri().startsWith("file:")) {
      throw new CoreException(Status.error("this text is in no file"));
    }
    ITextEditor editor = Editors.open(id.getUri(), false);
    // An edit without a version was made for the file on disk.
    boolean sameVersion =
        id.getVersion() == null
            ? !editor.isDirty()
            : DocumentRegistry.in(editor)
                .filter(open -> open.version() == id.getVersion())
                .isPresent();
    boolean current = sameVersion && fits.test(Editors.text(editor));
    if (!current || !mayChange(editor)) {
      throw new CoreException(
          Status.error(editor.getTitle() + (current ? " is read-only" : " has changed meanwhile")));
    }
    return Editors.text(editor);
  }
}
