package wary.ui.workbench;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.SWTException;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.IEditorStatusLine;

/** The ways onto the UI thread. None of them waits for it. */
public final class Ui {
  public static final String PLUGIN = "wary.ui";

  private Ui() {}

  /** Drops the work once the workbench has closed. */
  public static void later(Runnable work) {
    if (PlatformUI.isWorkbenchRunning()) {
      try {
        PlatformUI.getWorkbench().getDisplay().asyncExec(work);
      } catch (SWTException closing) {
        // Nobody is left to see the result.
      }
    }
  }

  /** The active window's page, also while another program has the focus. */
  public static IWorkbenchPage page() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    IWorkbenchWindow active = workbench.getActiveWorkbenchWindow();
    return (active == null ? workbench.getWorkbenchWindows()[0] : active).getActivePage();
  }

  /** For something that the user asked for, and where there is nothing to do. */
  public static void say(String message) {
    IEditorPart editor = page().getActiveEditor();
    IEditorStatusLine line = editor == null ? null : editor.getAdapter(IEditorStatusLine.class);
    if (line != null) {
      line.setMessage(true, message, null);
    }
  }

  public static ImageDescriptor icon() {
    return ResourceLocator.imageDescriptorFromBundle(PLUGIN, "resources/wary.png").orElseThrow();
  }
}
