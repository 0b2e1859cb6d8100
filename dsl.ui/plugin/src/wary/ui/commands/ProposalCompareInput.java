package wary.ui.commands;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.IEncodedStreamContentAccessor;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorPart;
import org.jspecify.annotations.Nullable;
import wary.ui.server.ServerProtocol;

/** Shows a generated or repaired answer beside the text, which changes only on Apply. */
final class ProposalCompareInput extends CompareEditorInput {
  final Proposal proposal;

  ProposalCompareInput(Proposal proposal) {
    super(new CompareConfiguration());
    this.proposal = proposal;
    boolean ok = proposal.result().ok();
    setTitle(proposal.change().name() + (ok ? " (proposed)" : " (best try, not ok)"));
    CompareConfiguration sides = getCompareConfiguration();
    // Eclipse treats the left side as the newer one, but readers expect it on the right.
    sides.setProperty(CompareConfiguration.MIRRORED, true);
    sides.setLeftLabel(ok ? "Proposed" : "Best try");
    sides.setRightLabel("Now");
    sides.setLeftEditable(false);
    sides.setRightEditable(false);
  }

  @Override
  protected Object prepareInput(IProgressMonitor monitor) {
    return new DiffNode(new Side(proposal.change().after()), new Side(proposal.change().before()));
  }

  @Override
  public Control createContents(Composite parent) {
    Composite page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
    Composite bar = new Composite(page, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(3).applyTo(bar);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);

    ServerProtocol.Result result = proposal.result();
    label(bar, headline(result), 1);
    // If the change is refused, the proposal stays open so that it can be copied.
    button(bar, result.ok() ? "Apply" : "Apply Best Try", () -> proposal.apply(this::close));
    button(bar, "Discard", this::close);
    if (!result.understood().isEmpty()) {
      label(bar, "Understood: " + String.join("; ", result.understood()), 3);
    }
    result.leftOut().forEach(part -> label(bar, "Left out: " + part, 3));

    GridDataFactory.fillDefaults().grab(true, true).applyTo(super.createContents(page));
    return page;
  }

  /** A message that only lists what was left out is not repeated above that list. */
  private static String headline(ServerProtocol.Result result) {
    if (result.ok()) {
      return result.message();
    }
    return result.leftOut().stream().anyMatch(result.message()::contains)
        ? "Not ok: a part of the description was left out"
        : "Not ok: " + result.message();
  }

  private static void label(Composite bar, String text, int columns) {
    Label label = new Label(bar, SWT.WRAP);
    label.setText(LegacyActionTools.escapeMnemonics(text));
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .span(columns, 1)
        .align(SWT.FILL, SWT.CENTER)
        .hint(200, SWT.DEFAULT)
        .applyTo(label);
  }

  private static void button(Composite bar, String label, Runnable action) {
    Button button = new Button(bar, SWT.PUSH);
    button.setText(label);
    button.addListener(SWT.Selection, event -> action.run());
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
