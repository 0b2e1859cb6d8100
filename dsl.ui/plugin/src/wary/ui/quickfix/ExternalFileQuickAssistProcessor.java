package wary.ui.quickfix;

import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;
import wary.ui.workbench.Ranges;

/** Offers the quick fixes on the caret's line in a file outside the workspace. */
public final class ExternalFileQuickAssistProcessor implements IQuickAssistProcessor {
  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    OpenDocument document =
        DocumentRegistry.of(context.getSourceViewer().getDocument()).orElse(null);
    if (document == null || document.file().isPresent() || !document.isChecked()) {
      return new ICompletionProposal[0];
    }
    int offset = context.getOffset();
    int line = document.position(offset).getLine();
    return document.problems().stream()
        .filter(problem -> problem.line() == line || Ranges.touches(problem.region(), offset))
        .flatMap(QuickFixProposal::allFor)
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
