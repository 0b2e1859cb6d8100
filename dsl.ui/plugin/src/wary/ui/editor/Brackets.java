package wary.ui.editor;

import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;

/** Shows the partner of the bracket at the caret. */
public final class Brackets extends DefaultCharacterPairMatcher {
  public Brackets() {
    super("{}()[]".toCharArray());
  }
}
