package wary.ui.editor;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.lsp4j.HoverParams;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.OpenDocument;
import wary.ui.documents.OpenDocuments;
import wary.ui.workbench.Ranges;

/** What the server says of a place, after the story of any counterexample there. */
public final class Hovers implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
  @Override
  public @Nullable String getHoverInfo2(ITextViewer viewer, IRegion region) {
    return OpenDocuments.of(viewer.getDocument())
        .map(
            document ->
                Stream.concat(
                        stories(document, region.getOffset()),
                        said(document, region.getOffset()).stream())
                    .collect(Collectors.joining("\n\n")))
        .filter(text -> !text.isEmpty())
        .orElse(null);
  }

  private static Stream<String> stories(OpenDocument document, int offset) {
    return document.problems().stream()
        .filter(problem -> document.isChecked() && Ranges.touches(problem.region(), offset))
        .flatMap(problem -> Stream.ofNullable(problem.diagnostic().getRelatedInformation()))
        .map(
            story ->
                story.stream()
                    .map(line -> Markdown.escaped(line.getMessage()))
                    .collect(Collectors.joining("\n")));
  }

  private static Optional<String> said(OpenDocument document, int offset) {
    HoverParams params = new HoverParams(document.id(), document.position(offset));
    return Background.await(document.ask(server -> server.hover(params)))
        .map(hover -> hover.getContents().getRight().getValue());
  }

  @Override
  @SuppressWarnings("deprecation") // the interface still demands it
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
    return getHoverInfo2(viewer, region);
  }

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return Tokens.within(viewer.getDocument(), new Region(offset, 1))
        .<IRegion>map(token -> new Region(token.offset, token.length))
        .findFirst()
        .orElse(new Region(offset, 0));
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return shell -> new MarkdownPopup(shell, false);
  }
}
