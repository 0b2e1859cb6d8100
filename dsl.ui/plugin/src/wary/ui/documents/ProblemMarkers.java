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
import wary.ui.workbench.Editors;

/** Writes the markers of workspace files in a job, since the workspace may be locked. */
public final class ProblemMarkers {
  public static final String TYPE = "wary.ui.problem";

  private static final String IDENTITY = "wary.identity";
  private static final Map<IFile, List<Problem>> WAITING = new ConcurrentHashMap<>();
  private static final Job WRITER =
      Job.createSystem(
          "Wary: marking problems",
          (ICoreRunnable)
              monitor ->
                  ResourcesPlugin.getWorkspace()
                      .run(any -> writeAll(), null, IWorkspace.AVOID_UPDATE, monitor));

  private ProblemMarkers() {}

  static void replace(IFile file, List<Problem> problems) {
    if (!PlatformUI.getWorkbench().isClosing()) {
      WAITING.put(file, problems);
      WRITER.schedule();
    }
  }

  /** Empty if the text has changed since it was marked. */
  public static Optional<Problem> problem(IMarker marker) {
    return Editors.uri(marker.getResource().getLocationURI())
        .flatMap(OpenDocuments::at)
        .filter(OpenDocument::isChecked)
        .stream()
        .flatMap(document -> document.problems().stream())
        .filter(problem -> identity(problem).equals(marker.getAttribute(IDENTITY, "")))
        .findFirst();
  }

  private static String identity(Problem problem) {
    return problem.region().getOffset() + " " + problem.message().hashCode();
  }

  private static void writeAll() throws CoreException {
    for (IFile file : List.copyOf(WAITING.keySet())) {
      List<Problem> problems = WAITING.remove(file);
      if (problems != null && file.isAccessible()) {
        file.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
        for (Problem problem : problems) {
          file.createMarker(TYPE, attributes(problem));
        }
      }
    }
  }

  private static Map<String, Object> attributes(Problem problem) {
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
