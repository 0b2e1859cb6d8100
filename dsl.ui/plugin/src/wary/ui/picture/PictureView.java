package wary.ui.picture;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jface.text.IRegion;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.browser.Browser;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.DebouncedRequest;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ranges;

/** Shows the server's picture of what is at the caret in the last active Wary editor. */
public final class PictureView extends ViewPart implements IPartListener2 {
  public static final String ID = "wary.ui.picture";

  private static final ServerProtocol.Picture EMPTY =
      new ServerProtocol.Picture(
          "", null, "Open a Wary file, and it is drawn here.", Map.of(), Map.of(), -1, null);

  private final DebouncedRequest<ServerProtocol.PictureResponse> request =
      new DebouncedRequest<>(this::document, this::ask, this::show);
  private final ISelectionListener caret = (part, selection) -> follow(part);
  private @Nullable Control control;
  private @Nullable PicturePage page;
  private @Nullable ITextEditor editor;
  private ServerProtocol.Picture picture = EMPTY;

  /** The counterexample that the user chose, which stays until the caret moves. */
  private @Nullable Choice choice;

  private record Choice(ITextEditor editor, int caret, int counterexample) {}

  @Override
  public void createPartControl(Composite parent) {
    try {
      Browser browser = new Browser(parent, SWT.EDGE);
      control = browser;
      page = new PicturePage(browser, this::reveal, this::choose);
    } catch (SWTError e) {
      Arrays.stream(parent.getChildren()).forEach(Control::dispose);
      Label errorLabel = new Label(parent, SWT.WRAP);
      errorLabel.setText(
          "Pictures need Eclipse's embedded browser, which did not start. On Linux, install"
              + " WebKitGTK (libwebkit2gtk-4.1-0).\n\n"
              + e.getMessage());
      control = errorLabel;
      return;
    }
    showEmpty();
    getSite().getPage().addPartListener(this);
    getSite().getPage().addPostSelectionListener(caret);
    follow(getSite().getPage().getActiveEditor());
    request.start();
  }

  private Optional<OpenDocument> document() {
    return getSite().getPage().isPartVisible(this) ? DocumentRegistry.in(editor) : Optional.empty();
  }

  private void follow(@Nullable IWorkbenchPart part) {
    if (part instanceof ITextEditor text && DocumentRegistry.in(text).isPresent()) {
      editor = text;
      request.refresh();
    }
  }

  private CompletableFuture<ServerProtocol.PictureResponse> ask(OpenDocument document) {
    int offset = Editors.selection(Objects.requireNonNull(editor)).getOffset();
    if (choice != null && (!choice.editor.equals(editor) || choice.caret != offset)) {
      choice = null;
    }
    ServerProtocol.PictureParams params =
        new ServerProtocol.PictureParams(
            document.id(),
            document.position(offset),
            isDark(),
            choice == null ? null : choice.counterexample);
    return DocumentRegistry.server().request(server -> server.picture(params));
  }

  /** Judges by the editor's background, since themes have no common flag for being dark. */
  private boolean isDark() {
    Control themed = editor == null ? control : editor.getAdapter(Control.class);
    return themed != null && themed.getBackground().getRGB().getHSB()[2] < 0.5;
  }

  private void show(OpenDocument document, ServerProtocol.PictureResponse drawn) {
    if (page != null && DocumentRegistry.in(editor).filter(document::equals).isPresent()) {
      picture = drawn.picture();
      page.show(document.uri(), drawn.picture(), isDark());
    }
  }

  private void showEmpty() {
    picture = EMPTY;
    Objects.requireNonNull(page).show("", picture, isDark());
  }

  private void choose(int counterexample) {
    if (editor != null) {
      choice = new Choice(editor, Editors.selection(editor).getOffset(), counterexample);
      request.refresh();
    }
  }

  private void reveal(String part) {
    Location imported = picture.importedParts().get(part);
    Range range = picture.parts().get(part);
    if (imported != null) {
      Editors.reveal(imported.getUri(), imported.getRange());
    } else if (range != null && editor != null) {
      IRegion region = Ranges.region(Editors.text(editor), range);
      getSite().getPage().activate(editor);
      editor.selectAndReveal(region.getOffset(), region.getLength());
    }
  }

  @Override
  public void partBroughtToTop(IWorkbenchPartReference part) {
    follow(part.getPart(false));
  }

  @Override
  public void partActivated(IWorkbenchPartReference part) {
    follow(part.getPart(false));
  }

  @Override
  public void partVisible(IWorkbenchPartReference part) {
    request.refresh();
  }

  @Override
  public void partClosed(IWorkbenchPartReference part) {
    if (editor != null && editor.equals(part.getPart(false))) {
      editor = null;
      showEmpty();
    }
  }

  @Override
  public void setFocus() {
    if (control != null) {
      control.setFocus();
    }
  }

  @Override
  public void dispose() {
    request.stop();
    getSite().getPage().removePartListener(this);
    getSite().getPage().removePostSelectionListener(caret);
    super.dispose();
  }
}
