package wary.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;

/**
 * A completion's text, and the blanks in it that Tab leads through.
 *
 * @param blanks by their number; those of one number are typed together
 * @param exit where the caret ends
 */
record Snippet(String text, SortedMap<Integer, List<IRegion>> blanks, int exit) {
  private static final Pattern MARK =
      Pattern.compile("\\\\([$\\\\}])|\\$(\\d)|\\$\\{(\\d):([^}]*)}");

  static Snippet of(String marked) {
    StringBuilder text = new StringBuilder();
    SortedMap<Integer, List<IRegion>> blanks = new TreeMap<>();
    Matcher mark = MARK.matcher(marked);
    while (mark.find()) {
      mark.appendReplacement(text, "");
      if (mark.group(1) != null) {
        text.append(mark.group(1));
      } else {
        String number = Objects.requireNonNullElse(mark.group(2), mark.group(3));
        String filler = Objects.requireNonNullElse(mark.group(4), "");
        blanks
            .computeIfAbsent(Integer.valueOf(number), any -> new ArrayList<>())
            .add(new Region(text.length(), filler.length()));
        text.append(filler);
      }
    }
    mark.appendTail(text);
    List<IRegion> last = blanks.remove(0);
    return new Snippet(
        text.toString(), blanks, last == null ? text.length() : last.get(0).getOffset());
  }

  /** Once the text stands at that offset. Gives what to select. */
  Point enter(ITextViewer viewer, int start) throws BadLocationException {
    if (blanks.isEmpty()) {
      return new Point(start + exit, 0);
    }
    LinkedModeModel model = new LinkedModeModel();
    for (Map.Entry<Integer, List<IRegion>> same : blanks.entrySet()) {
      LinkedPositionGroup group = new LinkedPositionGroup();
      for (IRegion blank : same.getValue()) {
        group.addPosition(
            new LinkedPosition(
                viewer.getDocument(),
                start + blank.getOffset(),
                blank.getLength(),
                group.isEmpty() ? same.getKey() : LinkedPositionGroup.NO_STOP));
      }
      model.addGroup(group);
    }
    model.forceInstall();
    LinkedModeUI mode = new EditorLinkedModeUI(model, viewer);
    mode.setExitPosition(viewer, start + exit, 0, Integer.MAX_VALUE);
    mode.setCyclingMode(LinkedModeUI.CYCLE_NEVER);
    mode.enter();
    return new Point(mode.getSelectedRegion().getOffset(), mode.getSelectedRegion().getLength());
  }
}
