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
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;

/**
 * Connects a viewer to the server while it shows a Wary text. It is a presentation reconciler
 * because the Generic Editor installs those first, and on the UI thread.
 */
public final class WaryPresentationReconciler extends PresentationReconciler {
  private final List<Runnable> cleanups = new ArrayList<>();
  private @Nullable OpenDocument document;

  @Override
  public void install(ITextViewer viewer) {
    SemanticHighlighter colours = new SemanticHighlighter(viewer);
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
    cleanups.add(() -> viewer.removeTextInputListener(inputs));
    cleanups.add(colours.start());
    cleanups.add(new StepEffectPainter(viewer).start());
    cleanups.add(new KeyBindingScope(viewer.getTextWidget()).start());
    if (viewer instanceof SourceViewer source) {
      cleanups.add(new EnterKeyFilter(source).start());
      ExternalFileAnnotator squiggles = new ExternalFileAnnotator(source);
      Consumer<OpenDocument> checks =
          changed -> {
            if (changed.equals(document) && changed.isChecked()) {
              squiggles.show(changed);
              source.updateCodeMinings();
            }
          };
      DocumentRegistry.listen(checks);
      cleanups.add(() -> DocumentRegistry.stopListening(checks));
    }
    show(viewer.getDocument());
  }

  @Override
  public void uninstall() {
    cleanups.forEach(Runnable::run);
    cleanups.clear();
    show(null);
    super.uninstall();
  }

  private void show(@Nullable IDocument text) {
    if (document != null) {
      DocumentRegistry.disconnect(document);
    }
    document = text == null ? null : DocumentRegistry.connect(text);
  }
}
