package wary.ui.workbench;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts between the protocol's positions and offsets, clamping those that are too large. */
public final class Ranges {
  private Ranges() {}

  public static int offset(IDocument text, Position position) {
    try {
      IRegion line = text.getLineInformation(position.getLine());
      return line.getOffset() + Math.min(position.getCharacter(), line.getLength());
    } catch (BadLocationException e) {
      return text.getLength();
    }
  }

  public static IRegion region(IDocument text, Range range) {
    int start = offset(text, range.getStart());
    return new Region(start, Math.max(0, offset(text, range.getEnd()) - start));
  }

  public static Range whole(IDocument text) {
    return new Range(new Position(0, 0), position(text, text.getLength()));
  }

  public static Position position(IDocument text, int offset) {
    try {
      int line = text.getLineOfOffset(offset);
      return new Position(line, offset - text.getLineOffset(line));
    } catch (BadLocationException e) {
      return new Position(text.getNumberOfLines(), 0);
    }
  }

  /** Returns whether the offset is in the region or at either of its ends. */
  public static boolean touches(IRegion region, int offset) {
    return region.getOffset() <= offset && offset <= region.getOffset() + region.getLength();
  }
}
