package wary.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.JFaceTextUtil;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.PaintEvent;
import org.eclipse.swt.events.PaintListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.themes.ColorUtil;
import wary.ui.documents.DebouncedRequest;
import wary.ui.documents.DocumentProblem;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;
import wary.ui.settings.WaryPreference;
import wary.ui.workbench.Ranges;
import wary.ui.workbench.Ui;

/**
 * Paints what each step or call changes, after the end of its line. A code mining would do so by
 * widening the line's last character, and the caret would then stand behind the effect.
 */
final class StepEffectPainter implements PaintListener {
  private static final String GAP = "  ";
  private static final int INK_PERCENT = 55;

  private final ITextViewer viewer;

  StepEffectPainter(ITextViewer viewer) {
    this.viewer = viewer;
  }

  /** Starts painting, and returns the action that stops it. */
  Runnable start() {
    StyledText widget = viewer.getTextWidget();
    DebouncedRequest<List<InlayHint>> request =
        new DebouncedRequest<>(
            () -> DocumentRegistry.of(viewer.getDocument()),
            StepEffectPainter::hints,
            (document, hints) -> {
              StepEffects.replace(document.text(), hints);
              widget.redraw();
            });
    request.start();
    widget.addPaintListener(this);
    Runnable stopListening = WaryPreference.EFFECTS.onChange(() -> Ui.later(request::refresh));
    return () -> {
      stopListening.run();
      request.stop();
      if (!widget.isDisposed()) {
        widget.removePaintListener(this);
      }
    };
  }

  private static CompletableFuture<List<InlayHint>> hints(OpenDocument document) {
    if (!WaryPreference.EFFECTS.isOn()
        || document.problems().stream().anyMatch(DocumentProblem::isNotChecked)) {
      return CompletableFuture.completedFuture(List.of());
    }
    InlayHintParams params = new InlayHintParams(document.id(), Ranges.whole(document.text()));
    return document.request(server -> server.inlayHint(params));
  }

  @Override
  public void paintControl(PaintEvent event) {
    IDocument text = viewer.getDocument();
    if (text == null) {
      return;
    }
    StyledText widget = viewer.getTextWidget();
    Map<Integer, String> effects = StepEffects.byLine(text);
    event.gc.setFont(widget.getFont());
    event.gc.setForeground(
        new Color(
            ColorUtil.blend(
                widget.getForeground().getRGB(), widget.getBackground().getRGB(), INK_PERCENT)));
    int last = widget.getLineIndex(event.y + event.height);
    for (int line = widget.getLineIndex(event.y); line <= last; line++) {
      String effect = effects.get(JFaceTextUtil.widgetLine2ModelLine(viewer, line));
      if (effect != null) {
        Point end =
            widget.getLocationAtOffset(
                widget.getOffsetAtLine(line) + widget.getLine(line).length());
        event.gc.drawString(GAP + effect, end.x, end.y, true);
      }
    }
  }
}
