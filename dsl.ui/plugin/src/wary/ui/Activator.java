package wary.ui;

import org.eclipse.core.runtime.Plugin;
import org.osgi.framework.BundleContext;
import wary.ui.documents.OpenDocuments;

/** Ends the server with the workbench. It is started by the first thing that needs it. */
public final class Activator extends Plugin {
  @Override
  public void stop(BundleContext context) throws Exception {
    OpenDocuments.server().stop();
    super.stop(context);
  }
}
