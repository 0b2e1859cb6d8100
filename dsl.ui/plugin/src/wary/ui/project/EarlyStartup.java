package wary.ui.project;

import org.eclipse.ui.IStartup;

/** Has Eclipse load the plug-in at its start, so that files are checked before any is opened. */
public final class EarlyStartup implements IStartup {
  @Override
  public void earlyStartup() {
    // Loading this class has run the activator, which starts the checking.
  }
}
