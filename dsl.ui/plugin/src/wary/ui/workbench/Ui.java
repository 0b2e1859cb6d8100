package wary.ui.workbench;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.IEditorStatusLine;

/** Gives access to the UI thread, the active page and the status line. */
public final class Ui {
  public static final String PLUGIN = "wary.ui";

  private Ui() {}

  /** Queues work for the UI thread, or drops it if the workbench has closed. */
  public static void later(Runnable work) {
    if (PlatformUI.isWorkbenchRunning()) {
      try {
        PlatformUI.getWorkbench().getDisplay().asyncExec(work);
      } catch (SWTException closing) {
        // Nobody is left to see the result.
      }
    }
  }

  /** Returns the active window's page, even while another program has the focus. */
  public static IWorkbenchPage page() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    IWorkbenchWindow active = workbench.getActiveWorkbenchWindow();
    return (active == null ? workbench.getWorkbenchWindows()[0] : active).getActivePage();
  }

  public static Shell shell() {
    return page().getWorkbenchWindow().getShell();
  }

  /** Shows a message in the active editor's status line. */
  public static void showStatus(String message) {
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
