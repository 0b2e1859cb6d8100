package wary.ui.commands;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.IEncodedStreamContentAccessor;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;
import wary.ui.documents.DocumentRegistry;
import wary.ui.server.ServerProtocol;
import wary.ui.workbench.Editors;
import wary.ui.workbench.ErrorReporter;
import wary.ui.workbench.Ui;

/** Shows a generated or repaired answer beside the text, which changes only on Apply. */
final class ProposalCompareInput extends CompareEditorInput {
  private final String message;
  private final boolean isBestTry;
  private final ServerProtocol.Change change;

  ProposalCompareInput(ServerProtocol.Result result, ServerProtocol.Change change) {
    super(new CompareConfiguration());
    isBestTry = result.bestTry() != null;
    message = isBestTry ? shortfall(result) : result.message();
    this.change = change;
    setTitle(change.name() + (isBestTry ? " (best try, not ok)" : " (proposed)"));
    CompareConfiguration sides = getCompareConfiguration();
    // Eclipse treats the left side as the newer one, but readers expect it on the right.
    sides.setProperty(CompareConfiguration.MIRRORED, true);
    sides.setLeftLabel(isBestTry ? "Best try" : "Proposed");
    sides.setRightLabel("Now");
    sides.setLeftEditable(false);
    sides.setRightEditable(false);
  }

  /** Says why a best try is not ok, and names each part that it left out once. */
  private static String shortfall(ServerProtocol.Result result) {
    return result.message()
        + result.leftOut().stream()
            .filter(part -> !result.message().contains(part))
            .map(part -> "\nLeft out: " + part)
            .collect(Collectors.joining());
  }

  @Override
  protected Object prepareInput(IProgressMonitor monitor) {
    return new DiffNode(new Side(change.after()), new Side(change.before()));
  }

  @Override
  public Control createContents(Composite parent) {
    Composite page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
    Composite bar = new Composite(page, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(3).applyTo(bar);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);

    Label summary = new Label(bar, SWT.WRAP);
    summary.setText(LegacyActionTools.escapeMnemonics(message));
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .align(SWT.FILL, SWT.CENTER)
        .hint(200, SWT.DEFAULT)
        .applyTo(summary);
    button(bar, isBestTry ? "Apply Best Try" : "Apply", this::apply);
    button(bar, "Discard", this::close);

    GridDataFactory.fillDefaults().grab(true, true).applyTo(super.createContents(page));
    return page;
  }

  private static void button(Composite bar, String label, Runnable action) {
    Button button = new Button(bar, SWT.PUSH);
    button.setText(label);
    button.addListener(SWT.Selection, event -> action.run());
  }

  /** Applies the change. If that is refused, the proposal stays open so that it can be copied. */
  private void apply() {
    String failed = "Wary cannot apply the proposal";
    try {
      // The server changes open documents only.
      Editors.open(change.uri(), true);
    } catch (PartInitException e) {
      ErrorReporter.show(failed, e);
      return;
    }
    ExecuteCommandParams params = new ExecuteCommandParams("wary.apply", List.of(change));
    DocumentRegistry.server().prepare(false);
    var unused =
        DocumentRegistry.server()
            .request(server -> server.getWorkspaceService().executeCommand(params))
            .thenApply(ServerProtocol.Result::of)
            .whenComplete(
                (result, error) -> {
                  if (error != null) {
                    ErrorReporter.show(failed, error);
                  } else if (result.ok()) {
                    Ui.later(this::close);
                  } else {
                    ErrorReporter.show(result.message());
                  }
                });
  }

  private void close() {
    if (getWorkbenchPart() instanceof IEditorPart editor) {
      editor.getSite().getPage().closeEditor(editor, false);
    }
  }

  private record Side(String text) implements ITypedElement, IEncodedStreamContentAccessor {
    @Override
    public String getName() {
      return "";
    }

    @Override
    public @Nullable Image getImage() {
      return null;
    }

    @Override
    public String getType() {
      return TEXT_TYPE;
    }

    @Override
    public InputStream getContents() {
      return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public String getCharset() {
      return StandardCharsets.UTF_8.name();
    }
  }
}
