package wary.ui.quickfix;

import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import wary.ui.documents.ProblemMarkers;
import wary.ui.project.ProjectChecker;

/** Offers a marker's quick fixes in the editor, its hover and the Problems view. */
public final class MarkerResolutionGenerator implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return getResolutions(marker).length > 0;
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    return ProblemMarkers.problem(marker).stream()
        .<IMarkerResolution>flatMap(
            problem ->
                problem.isNotChecked()
                    ? Stream.of(new CheckAgain())
                    : QuickFixProposal.allFor(problem))
        .toArray(IMarkerResolution[]::new);
  }

  private static final class CheckAgain implements IMarkerResolution {
    @Override
    public String getLabel() {
      return "Check all Wary files again";
    }

    @Override
    public void run(IMarker marker) {
      ProjectChecker.checkAll();
    }
  }
}
