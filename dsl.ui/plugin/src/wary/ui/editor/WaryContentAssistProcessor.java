package wary.ui.editor;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;

/** Offers the server's completions, in the server's order. */
public final class WaryContentAssistProcessor implements IContentAssistProcessor {
  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    return DocumentRegistry.of(viewer.getDocument()).stream()
        .flatMap(document -> proposals(document, offset))
        .toArray(ICompletionProposal[]::new);
  }

  private static Stream<WaryCompletionProposal> proposals(OpenDocument document, int offset) {
    CompletionParams params = new CompletionParams(document.id(), document.position(offset));
    List<CompletionItem> items =
        BlockingRequests.await(document.request(server -> server.completion(params)))
            .map(answer -> answer.map(all -> all, CompletionList::getItems))
            .orElse(List.of());
    Set<String> texts =
        items.stream()
            .map(item -> Snippet.of(item.getTextEdit().getLeft().getNewText()).text().strip())
            .collect(Collectors.toSet());
    return items.stream()
        .map(item -> new WaryCompletionProposal(item, texts, document.text(), offset))
        .filter(completion -> completion.validate(document.text(), offset, null));
  }

  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return new char[] {'<', '['};
  }

  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return new IContextInformation[0];
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return new char[0];
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }

  @Override
  public @Nullable IContextInformationValidator getContextInformationValidator() {
    return null;
  }
}
