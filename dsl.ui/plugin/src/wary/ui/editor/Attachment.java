package wary.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.source.SourceViewer;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.OpenDocument;
import wary.ui.documents.OpenDocuments;

/**
 * Ties a viewer to the server for as long as it shows a Wary text. It is a presentation reconciler,
 * since that is what the Generic Editor installs first, and on the UI thread.
 */
public final class Attachment extends PresentationReconciler {
  private final List<Runnable> undoing = new ArrayList<>();
  private @Nullable OpenDocument document;

  @Override
  public void install(ITextViewer viewer) {
    Colours colours = new Colours(viewer);
    setDamager(colours, IDocument.DEFAULT_CONTENT_TYPE);
    setRepairer(colours, IDocument.DEFAULT_CONTENT_TYPE);
    super.install(viewer);

    ITextInputListener inputs =
        new ITextInputListener() {
          @Override
          public void inputDocumentAboutToBeChanged(IDocument before, IDocument after) {}

          @Override
          public void inputDocumentChanged(IDocument before, IDocument after) {
            show(after);
          }
        };
    viewer.addTextInputListener(inputs);
    undoing.add(() -> viewer.removeTextInputListener(inputs));
    undoing.add(colours.start());
    undoing.add(new KeyScope(viewer.getTextWidget()).start());
    if (viewer instanceof SourceViewer source) {
      Squiggles squiggles = new Squiggles(source);
      Consumer<OpenDocument> checks =
          changed -> {
            if (changed.equals(document) && changed.isChecked()) {
              squiggles.show(changed);
              source.updateCodeMinings();
            }
          };
      OpenDocuments.listen(checks);
      undoing.add(() -> OpenDocuments.stopListening(checks));
    }
    show(viewer.getDocument());
  }

  @Override
  public void uninstall() {
    undoing.forEach(Runnable::run);
    undoing.clear();
    show(null);
    super.uninstall();
  }

  private void show(@Nullable IDocument text) {
    if (document != null) {
      OpenDocuments.disconnect(document);
    }
    document = text == null ? null : OpenDocuments.connect(text);
  }
}
