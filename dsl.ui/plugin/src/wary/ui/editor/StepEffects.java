package wary.ui.editor;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.BadPositionCategoryException;
import org.eclipse.jface.text.DefaultPositionUpdater;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.lsp4j.InlayHint;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ranges;

/**
 * Stores the server's inlay hints as document positions, which follow edits until new ones come.
 */
public final class StepEffects {
  private static final String CATEGORY = "wary.effects";

  private static final class Effect extends Position {
    final String label;

    /** It lies on the step's last character, and so goes when the step is deleted. */
    Effect(int end, String label) {
      super(Math.max(0, end - 1), 1);
      this.label = label;
    }
  }

  private StepEffects() {}

  static void replace(IDocument text, List<InlayHint> hints) {
    try {
      if (text.containsPositionCategory(CATEGORY)) {
        text.removePositionCategory(CATEGORY);
      } else {
        text.addPositionUpdater(new DefaultPositionUpdater(CATEGORY));
      }
      text.addPositionCategory(CATEGORY);
      for (InlayHint hint : hints) {
        text.addPosition(
            CATEGORY,
            new Effect(Ranges.offset(text, hint.getPosition()), hint.getLabel().getLeft()));
      }
    } catch (BadLocationException | BadPositionCategoryException e) {
      ErrorReporter.log("Wary's step effects do not fit the text", e);
    }
  }

  /** Returns the text for each line. The effects of several calls are joined in their order. */
  public static Map<Integer, String> byLine(IDocument text) {
    Map<Integer, String> lines = new TreeMap<>();
    try {
      Arrays.stream(text.getPositions(CATEGORY))
          .map(Effect.class::cast)
          .forEach(
              effect ->
                  lines.merge(
                      Ranges.position(text, effect.offset).getLine(),
                      effect.label,
                      (first, next) -> first + " | " + next));
    } catch (BadPositionCategoryException noneYet) {
      // The server has not answered.
    }
    return lines;
  }
}
