package wary.ui.editor;

import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import wary.ui.documents.ProblemMarkers;

/** A marker's quick fixes: in the editor, in its hover and in the Problems view. */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return getResolutions(marker).length > 0;
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    return ProblemMarkers.problem(marker).stream()
        .flatMap(problem -> problem.fixes().stream())
        .map(Fix::new)
        .toArray(IMarkerResolution[]::new);
  }
}
