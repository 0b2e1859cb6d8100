package wary.ui;

import org.eclipse.core.runtime.Plugin;
import org.osgi.framework.BundleContext;
import wary.ui.documents.DocumentRegistry;
import wary.ui.project.ProjectChecker;

/** Starts and stops the checking of projects. The language server starts on first use. */
public final class Activator extends Plugin {
  @Override
  public void start(BundleContext context) throws Exception {
    super.start(context);
    ProjectChecker.start();
  }

  @Override
  public void stop(BundleContext context) throws Exception {
    ProjectChecker.stop();
    DocumentRegistry.server().stop();
    super.stop(context);
  }
}
