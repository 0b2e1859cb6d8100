package wary.ui.quickfix;

import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.IMarkerResolution;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.DocumentProblem;
import wary.ui.documents.EditApplier;
import wary.ui.workbench.Ui;

/** One quick fix, which serves both as a marker resolution and as an editor proposal. */
record QuickFixProposal(CodeAction action, DocumentProblem problem)
    implements IMarkerResolution, ICompletionProposal {
  static Stream<QuickFixProposal> allFor(DocumentProblem problem) {
    return problem.fixes().stream().map(fix -> new QuickFixProposal(fix, problem));
  }

  @Override
  public String getLabel() {
    return action.getTitle();
  }

  @Override
  public void run(IMarker marker) {
    // The Problems view may call this from a job.
    Ui.later(() -> EditApplier.apply(action, problem));
  }

  @Override
  public String getDisplayString() {
    return action.getTitle();
  }

  @Override
  public void apply(IDocument text) {
    EditApplier.apply(action, problem);
  }

  @Override
  public @Nullable Point getSelection(IDocument text) {
    return null;
  }

  @Override
  public @Nullable String getAdditionalProposalInfo() {
    return null;
  }

  @Override
  public @Nullable Image getImage() {
    return null;
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }
}
