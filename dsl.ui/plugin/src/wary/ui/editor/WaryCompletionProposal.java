package wary.ui.editor;

import java.util.Locale;
import java.util.Set;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextSelection;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.jspecify.annotations.Nullable;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ranges;

/** One completion proposal. It stays in the list while its label contains what is typed. */
final class WaryCompletionProposal
    implements ICompletionProposal,
        ICompletionProposalExtension2,
        ICompletionProposalExtension3,
        ICompletionProposalExtension6 {
  private final CompletionItem item;
  private final Set<String> offeredTexts;
  private final int start;
  private final int requestOffset;

  /** Counts the characters after the caret that are replaced too. */
  private final int suffixLength;

  private @Nullable Point selection;

  /** The offered texts are those of the whole list. */
  WaryCompletionProposal(
      CompletionItem item, Set<String> offeredTexts, IDocument text, int offset) {
    this.offeredTexts = offeredTexts;
    this.item = item;
    IRegion replaced = Ranges.region(text, item.getTextEdit().getLeft().getRange());
    start = replaced.getOffset();
    requestOffset = offset;
    suffixLength = Math.max(0, start + replaced.getLength() - offset);
  }

  @Override
  public boolean validate(IDocument text, int offset, @Nullable DocumentEvent event) {
    try {
      return offset >= start
          && normalize(item.getLabel()).contains(normalize(text.get(start, offset - start)));
    } catch (BadLocationException e) {
      return false;
    }
  }

  /** Returns whether what is typed is a part of this, and neither a number nor complete already. */
  boolean completesAWord(IDocument text, int offset) {
    if (!validate(text, offset, null)) {
      return false;
    }
    String typed = new TextSelection(text, start, offset - start).getText().strip();
    return !typed.matches("[\\d.]*") && !offeredTexts.contains(typed);
  }

  /** Drops brackets and case, so that "[OP" and "op" both find "[OPEN]". */
  private static String normalize(String words) {
    return words.replaceAll("[<\\[]", "").toLowerCase(Locale.ROOT);
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
    try {
      Snippet snippet = insert(viewer.getDocument(), offset);
      selection = snippet.enter(viewer, start);
    } catch (BadLocationException e) {
      ErrorReporter.log("Wary cannot complete here", e);
    }
  }

  @Override
  public void apply(IDocument text) {
    try {
      selection = new Point(start + insert(text, requestOffset).exit(), 0);
    } catch (BadLocationException e) {
      ErrorReporter.log("Wary cannot complete here", e);
    }
  }

  private Snippet insert(IDocument text, int offset) throws BadLocationException {
    int line = text.getLineInformationOfOffset(start).getOffset();
    String indent = text.get(line, start - line).replaceFirst("\\S.*", "");
    Snippet snippet =
        Snippet.of(
            item.getTextEdit()
                .getLeft()
                .getNewText()
                .replace("\n", TextUtilities.getDefaultLineDelimiter(text) + indent));
    text.replace(start, offset - start + suffixLength, snippet.text());
    return snippet;
  }

  @Override
  public @Nullable Point getSelection(IDocument text) {
    return selection;
  }

  @Override
  public String getDisplayString() {
    return item.getLabel();
  }

  @Override
  public StyledString getStyledDisplayString() {
    StyledString label = new StyledString(item.getLabel());
    return item.getDetail() == null
        ? label
        : label.append("  " + item.getDetail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public @Nullable String getAdditionalProposalInfo() {
    return item.getDocumentation() == null
        ? null
        : item.getDocumentation().map(ParsedMarkdown::escaped, MarkupContent::getValue);
  }

  @Override
  public IInformationControlCreator getInformationControlCreator() {
    return shell -> new MarkdownPopup(shell, false);
  }

  @Override
  public @Nullable CharSequence getPrefixCompletionText(IDocument text, int offset) {
    return null;
  }

  @Override
  public int getPrefixCompletionStart(IDocument text, int offset) {
    return start;
  }

  @Override
  public @Nullable Image getImage() {
    return null;
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {}

  @Override
  public void unselected(ITextViewer viewer) {}
}
