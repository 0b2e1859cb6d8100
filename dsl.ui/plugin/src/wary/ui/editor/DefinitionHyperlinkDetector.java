package wary.ui.editor;

import java.util.List;
import java.util.Set;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Location;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.OpenDocument;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ui;

/**
 * Implements F3 and Ctrl+click. Eclipse looks for links on the UI thread, so the server is asked
 * only when one is opened.
 */
public final class DefinitionHyperlinkDetector extends AbstractHyperlinkDetector {
  private static final Set<String> NON_NAME_TYPES = Set.of("keyword", "comment", "number");

  @Override
  public IHyperlink @Nullable [] detectHyperlinks(
      ITextViewer viewer, IRegion region, boolean several) {
    OpenDocument document = DocumentRegistry.of(viewer.getDocument()).orElse(null);
    if (document == null) {
      return null;
    }
    // The region starts one character early, since the caret may be at the end of the name.
    IRegion atCaret = new Region(Math.max(0, region.getOffset() - 1), 2);
    return TokenPositions.within(document.text(), atCaret)
        .filter(token -> !NON_NAME_TYPES.contains(token.type))
        .findFirst()
        .map(token -> new IHyperlink[] {new Link(document, new Region(token.offset, token.length))})
        .orElse(null);
  }

  private record Link(OpenDocument document, IRegion region) implements IHyperlink {
    @Override
    public void open() {
      DefinitionParams params =
          new DefinitionParams(document.id(), document.position(region.getOffset()));
      document.requestForUser(
          "find the definition",
          server -> server.getTextDocumentService().definition(params),
          found -> {
            // LSP4J may read an empty list as either side.
            List<? extends Location> places = found.isLeft() ? found.getLeft() : List.of();
            if (places.isEmpty()) {
              Ui.showStatus("This is built in, or has no definition");
            } else {
              Editors.reveal(places.get(0).getUri(), places.get(0).getRange());
            }
          });
    }

    @Override
    public IRegion getHyperlinkRegion() {
      return region;
    }

    @Override
    public String getHyperlinkText() {
      return "Open Definition";
    }

    @Override
    public @Nullable String getTypeLabel() {
      return null;
    }
  }
}
