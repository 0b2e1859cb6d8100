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
import wary.ui.documents.OpenDocument;
import wary.ui.documents.OpenDocuments;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ui;

/** F3 and Ctrl+click. Links are sought on the UI thread, so the server is asked only on a click. */
public final class Definitions extends AbstractHyperlinkDetector {
  private static final Set<String> NEVER_NAMES = Set.of("keyword", "comment", "number");

  @Override
  public IHyperlink @Nullable [] detectHyperlinks(
      ITextViewer viewer, IRegion region, boolean several) {
    int offset = region.getOffset();
    return OpenDocuments.of(viewer.getDocument())
        .flatMap(
            document ->
                // From one before, since the caret may stand at the end of the name.
                Tokens.within(document.text(), new Region(Math.max(0, offset - 1), 2))
                    .filter(token -> !NEVER_NAMES.contains(token.type))
                    .findFirst()
                    .map(token -> new Link(document, new Region(token.offset, token.length))))
        .map(link -> new IHyperlink[] {link})
        .orElse(null);
  }

  private record Link(OpenDocument document, IRegion region) implements IHyperlink {
    @Override
    public void open() {
      DefinitionParams params =
          new DefinitionParams(document.id(), document.position(region.getOffset()));
      document.attempt(
          "find the definition",
          server -> server.definition(params),
          found -> {
            // An empty list could be of either kind.
            List<? extends Location> places = found.isLeft() ? found.getLeft() : List.of();
            if (places.isEmpty()) {
              Ui.say("This is built in, or has no definition");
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
