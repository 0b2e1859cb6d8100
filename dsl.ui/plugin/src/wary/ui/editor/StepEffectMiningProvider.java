package wary.ui.editor;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineContentCodeMining;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;
import wary.ui.settings.WaryPreference;
import wary.ui.workbench.Ranges;

/** Shows the server's inlay hints: what each step or call changes, beside it. */
public final class StepEffectMiningProvider extends AbstractCodeMiningProvider {
  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    return DocumentRegistry.of(viewer.getDocument())
        .filter(document -> WaryPreference.EFFECTS.isOn())
        .map(this::of)
        .orElseGet(() -> CompletableFuture.completedFuture(List.of()));
  }

  private CompletableFuture<List<? extends ICodeMining>> of(OpenDocument document) {
    InlayHintParams params = new InlayHintParams(document.id(), Ranges.whole(document.text()));
    return document
        .request(server -> server.inlayHint(params))
        .<List<? extends ICodeMining>>thenApply(
            hints ->
                hints == null
                    ? List.of()
                    : hints.stream().map(hint -> mining(document.text(), hint)).toList())
        .exceptionally(
            error -> {
              
              return List.of();
            });
  }

  private ICodeMining mining(IDocument text, InlayHint hint) {
    String label = "  " + hint.getLabel().getLeft();
    return new LineContentCodeMining(
        new Position(Ranges.offset(text, hint.getPosition()), 1), this) {
      @Override
      public String getLabel() {
        return label;
      }
    };
  }
}
