package wary.ui.documents;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.PlatformUI;
import wary.ui.workbench.ErrorReporter;

/** Writes the markers of workspace files in a job, since the workspace may be locked. */
public final class ProblemMarkers {
  public static final String TYPE = "wary.ui.problem";

  private static final String IDENTITY = "wary.identity";
  private static final Map<IFile, List<DocumentProblem>> MARKED = new ConcurrentHashMap<>();
  private static final Map<IFile, List<DocumentProblem>> PENDING = new ConcurrentHashMap<>();
  private static final Job WRITER =
      Job.createSystem(
          "Wary: marking problems",
          (ICoreRunnable)
              monitor ->
                  ResourcesPlugin.getWorkspace()
                      .run(any -> writeAll(), null, IWorkspace.AVOID_UPDATE, monitor));

  private ProblemMarkers() {}

  public static void replace(IFile file, List<DocumentProblem> problems) {
    if (!PlatformUI.getWorkbench().isClosing()) {
      PENDING.put(file, problems);
      WRITER.schedule();
    }
  }

  /** Lets go of the problems of a file that is no longer in the workspace. */
  public static void forget(IFile file) {
    MARKED.remove(file);
  }

  /** Returns the marker's problem, or nothing if an editor's text has changed since then. */
  public static Optional<DocumentProblem> problem(IMarker marker) {
    if (!(marker.getResource() instanceof IFile file)) {
      return Optional.empty();
    }
    boolean isEdited = DocumentRegistry.of(file).filter(open -> !open.isChecked()).isPresent();
    return MARKED.getOrDefault(file, List.of()).stream()
        .filter(problem -> identity(problem).equals(marker.getAttribute(IDENTITY, "")))
        .filter(problem -> problem.isNotChecked() || !isEdited)
        .findFirst();
  }

  private static String identity(DocumentProblem problem) {
    return problem.region().getOffset() + " " + problem.message().hashCode();
  }

  private static void writeAll() {
    for (IFile file : List.copyOf(PENDING.keySet())) {
      List<DocumentProblem> problems = PENDING.remove(file);
      if (problems != null && file.isAccessible()) {
        MARKED.put(file, problems);
        write(file, problems);
      }
    }
  }

  private static void write(IFile file, List<DocumentProblem> problems) {
    try {
      file.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
      for (DocumentProblem problem : problems) {
        file.createMarker(TYPE, attributes(problem));
      }
    } catch (CoreException e) {
      // A file can be deleted, or its project closed, while it is being marked.
      if (file.isAccessible()) {
        ErrorReporter.log("Wary cannot mark " + file.getFullPath(), e);
      }
    }
  }

  private static Map<String, Object> attributes(DocumentProblem problem) {
    IRegion region = problem.region();
    return Map.of(
        IMarker.MESSAGE,
        problem.message(),
        IMarker.SEVERITY,
        problem.severity(),
        IMarker.LINE_NUMBER,
        problem.line() + 1,
        IMarker.CHAR_START,
        region.getOffset(),
        IMarker.CHAR_END,
        region.getOffset() + region.getLength(),
        IDENTITY,
        identity(problem));
  }
}
