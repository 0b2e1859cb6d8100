package wary.ui.documents;

import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import wary.ui.workbench.Ranges;

/** A diagnostic, the text that was checked, its place in that text, and its quick fixes. */
public record DocumentProblem(
    Diagnostic diagnostic, String checkedText, IRegion region, List<CodeAction> fixes) {
  private static final String NOT_CHECKED = "not-checked";

  public static List<DocumentProblem> listOf(
      List<Diagnostic> diagnostics, IDocument text, List<CodeAction> actions) {
    String checkedText = text.get();
    return diagnostics.stream()
        .map(
            each -> new DocumentProblem(each, checkedText, place(each, text), fixes(each, actions)))
        .toList();
  }

  /** Stands in for a file's problems where they are not known, so that it never looks clean. */
  public static DocumentProblem notChecked(DiagnosticSeverity severity, String reason) {
    Range start = new Range(new Position(0, 0), new Position(0, 0));
    String message = "Wary has not checked this file: " + reason;
    return new DocumentProblem(
        new Diagnostic(start, message, severity, "wary", NOT_CHECKED),
        "",
        new Region(0, 0),
        List.of());
  }

  private static IRegion place(Diagnostic diagnostic, IDocument text) {
    IRegion region = Ranges.region(text, diagnostic.getRange());
    // An empty region would get no squiggle.
    return region.getLength() > 0 || text.getLength() == 0
        ? region
        : new Region(Math.max(0, region.getOffset() - 1), 1);
  }

  private static List<CodeAction> fixes(Diagnostic diagnostic, List<CodeAction> actions) {
    return actions.stream()
        .filter(fix -> fix.getEdit() != null && fix.getDiagnostics().contains(diagnostic))
        .toList();
  }

  public boolean isNotChecked() {
    return NOT_CHECKED.equals(diagnostic.getCode().get());
  }

  public String message() {
    return diagnostic.getMessage().getLeft() + " [" + diagnostic.getCode().get() + "]";
  }

  public int line() {
    return diagnostic.getRange().getStart().getLine();
  }

  /** Returns the severity as one of {@link IMarker}'s constants. */
  public int severity() {
    return switch (diagnostic.getSeverity()) {
      case Error -> IMarker.SEVERITY_ERROR;
      case Warning -> IMarker.SEVERITY_WARNING;
      case Information, Hint -> IMarker.SEVERITY_INFO;
    };
  }
}
