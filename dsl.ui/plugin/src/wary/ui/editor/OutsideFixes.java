package wary.ui.editor;

import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.OpenDocuments;
import wary.ui.workbench.Ranges;

/** The quick fixes on the caret's line, for a file that has no markers. */
public final class OutsideFixes implements IQuickAssistProcessor {
  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    return OpenDocuments.of(context.getSourceViewer().getDocument())
        .filter(document -> document.file().isEmpty() && document.isChecked())
        .stream()
        .flatMap(
            document ->
                document.problems().stream()
                    .filter(
                        problem ->
                            problem.line() == document.position(context.getOffset()).getLine()
                                || Ranges.touches(problem.region(), context.getOffset())))
        .flatMap(problem -> problem.fixes().stream())
        .map(Fix::new)
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public boolean canFix(Annotation annotation) {
    return false;
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return computeQuickAssistProposals(context).length > 0;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }
}
