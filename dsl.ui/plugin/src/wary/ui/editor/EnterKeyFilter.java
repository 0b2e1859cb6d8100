package wary.ui.editor;

import org.eclipse.jface.text.contentassist.ContentAssistEvent;
import org.eclipse.jface.text.contentassist.ICompletionListener;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.source.ContentAssistantFacade;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.jspecify.annotations.Nullable;
import wary.ui.workbench.Ui;

/**
 * Lets Enter start a new line unless the user means to complete something. The Generic Editor opens
 * its list at every letter, and gives it Enter even while it is still hidden and empty.
 */
final class EnterKeyFilter implements ICompletionListener, Listener {
  private final SourceViewer viewer;
  private @Nullable ICompletionProposal selected;

  /** This is true if the user has asked for the list or moved in it, and has not typed since. */
  private boolean isWanted;

  EnterKeyFilter(SourceViewer viewer) {
    this.viewer = viewer;
  }

  /** Starts watching, and returns the action that stops it. */
  Runnable start() {
    Display display = Display.getCurrent();
    // A filter sees the key before the list does.
    display.addFilter(SWT.KeyDown, this);
    // The viewer gets its assistant only after its reconciler is installed.
    Ui.later(
        () -> {
          ContentAssistantFacade assistant = viewer.getContentAssistantFacade();
          if (assistant != null && viewer.getTextWidget() != null) {
            assistant.addCompletionListener(this);
          }
        });
    return () -> display.removeFilter(SWT.KeyDown, this);
  }

  @Override
  public void handleEvent(Event key) {
    if (selected == null || !viewer.getTextWidget().equals(key.widget)) {
      return;
    }
    if (key.keyCode == SWT.ARROW_DOWN || key.keyCode == SWT.ARROW_UP) {
      isWanted = true;
    } else if (!Character.isISOControl(key.character)) {
      isWanted = false;
    } else if ((key.character == SWT.CR || key.character == SWT.LF)
        && !isWanted
        && !completesAWord()) {
      Event escape = new Event();
      escape.character = SWT.ESC;
      escape.keyCode = SWT.ESC;
      viewer.getTextWidget().notifyListeners(SWT.KeyDown, escape);
    }
  }

  private boolean completesAWord() {
    return selected instanceof WaryCompletionProposal proposal
        && proposal.completesAWord(viewer.getDocument(), viewer.getSelectedRange().x);
  }

  @Override
  public void assistSessionStarted(ContentAssistEvent event) {
    isWanted = !event.isAutoActivated;
  }

  @Override
  public void assistSessionEnded(ContentAssistEvent event) {
    selected = null;
  }

  @Override
  public void selectionChanged(@Nullable ICompletionProposal proposal, boolean smartToggle) {
    selected = proposal;
  }
}
