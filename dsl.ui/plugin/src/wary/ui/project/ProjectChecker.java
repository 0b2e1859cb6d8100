package wary.ui.project;

import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IResourceProxy;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;
import wary.ui.documents.ProblemMarkers;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.WaryFileTester;

/**
 * Keeps the markers of every Wary file in the workspace current. It is no builder, since a builder
 * needs a nature in each project, and sees neither unsaved texts nor imports from outside the
 * workspace. Those imports give no event, so it also polls.
 */
public final class ProjectChecker {
  private static final int PAUSE_MILLISECONDS = 100;
  private static final int POLL_MILLISECONDS = 1000;

  private static final ProjectFiles FILES = new ProjectFiles();
  private static final Job CHECK = new ClosedFilesJob(FILES);
  private static final Job SOON = comparison();
  private static final Job POLL = comparison();
  private static final IResourceChangeListener RESOURCES = ProjectChecker::resourcesChanged;
  private static final Consumer<OpenDocument> DOCUMENTS = ProjectChecker::documentChanged;

  private static volatile boolean stopped;

  private ProjectChecker() {}

  public static void start() {
    DocumentRegistry.listen(DOCUMENTS);
    Job.createSystem("Wary: finding files", (ICoreRunnable) ProjectChecker::findFiles).schedule();
  }

  public static void stop() {
    stopped = true;
    DocumentRegistry.stopListening(DOCUMENTS);
    ResourcesPlugin.getWorkspace().removeResourceChangeListener(RESOURCES);
    SOON.cancel();
    POLL.cancel();
    CHECK.cancel();
  }

  /** Checks every closed file again, and starts a server that was left stopped. */
  public static void checkAll() {
    if (!FILES.isEmpty()) {
      DocumentRegistry.server().prepare(false);
      FILES.invalidateAll();
      SOON.schedule();
    }
  }

  private static void findFiles(IProgressMonitor monitor) throws CoreException {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(
            RESOURCES, IResourceChangeEvent.POST_CHANGE | IResourceChangeEvent.POST_BUILD);
    ResourcesPlugin.getWorkspace().getRoot().accept(ProjectChecker::found, IResource.NONE);
    SOON.schedule();
  }

  private static boolean found(IResourceProxy resource) {
    if (resource.getType() == IResource.FILE && WaryFileTester.isWary(resource.getName())) {
      FILES.invalidate((IFile) resource.requestResource());
    }
    return true;
  }

  private static void resourcesChanged(IResourceChangeEvent event) {
    if (event.getType() == IResourceChangeEvent.POST_BUILD) {
      if (event.getBuildKind() == IncrementalProjectBuilder.CLEAN_BUILD) {
        checkAll();
      }
      return;
    }
    try {
      event.getDelta().accept(ProjectChecker::changed);
    } catch (CoreException e) {
      ErrorReporter.log("Wary cannot follow a change to the workspace", e);
    }
  }

  private static boolean changed(IResourceDelta change) {
    if (change.getResource() instanceof IFile file && !isOfMarkersOnly(change)) {
      if (change.getKind() == IResourceDelta.REMOVED) {
        FILES.remove(file);
        ProblemMarkers.forget(file);
      } else if (WaryFileTester.isWary(file.getName())) {
        FILES.invalidate(file);
      }
      // Any file can be one that a Wary file reads.
      compareSoon();
    }
    return true;
  }

  private static boolean isOfMarkersOnly(IResourceDelta change) {
    return change.getKind() == IResourceDelta.CHANGED
        && change.getFlags() == IResourceDelta.MARKERS;
  }

  /** An editor's markers may be those of a text that it then discards. */
  private static void documentChanged(OpenDocument document) {
    document.file().filter(IFile::exists).ifPresent(FILES::invalidate);
    compareSoon();
  }

  private static void compareSoon() {
    if (!FILES.isEmpty()) {
      SOON.schedule(PAUSE_MILLISECONDS);
    }
  }

  /** This job is hidden, so that the Progress view shows only checks that have work to do. */
  private static Job comparison() {
    return Job.createSystem("Wary: looking for changes", (ICoreRunnable) monitor -> compare());
  }

  private static void compare() {
    if (stopped || FILES.isEmpty()) {
      return;
    }
    if (!FILES.due(new FileStamps()).isEmpty()) {
      CHECK.schedule();
    }
    DocumentRegistry.server()
        .stopReason()
        .ifPresent(why -> DocumentRegistry.all().forEach(open -> open.markIfNotChecked(why)));
    POLL.schedule(POLL_MILLISECONDS);
  }
}
