package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.fromUi;
import static wary.ui.WorkbenchDriver.onUi;

import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.graphics.Point;
import org.junit.jupiter.api.Test;
import wary.ui.editor.WaryContentAssistProcessor;

class EditingFeaturesTest extends ProjectFixture {
  @Test
  void completionNarrowsToWhatIsTyped() throws Exception {
    EditorFixture source = open("script S in Apartment {\n  [WALK] <frid\n}\n");

    complete(source, source.offset("\n}"), "<fridge>");

    assertThat(source.text()).contains("  [WALK] <fridge>").doesNotContain("frid\n");
  }

  @Test
  void aSnippetIsIndentedAndSelectsItsFirstBlank() throws Exception {
    EditorFixture source = open(EditorFixture.SCENARIO + "plan P for Drip {\n  rout\n}\n");

    Point selection = complete(source, source.offset("rout") + 4, "routine");

    assertThat(source.text()).contains("  routine name {\n    \n  }");
    assertThat(selection).isEqualTo(new Point(source.offset("name"), 4));
  }

  @Test
  void enterAfterAFinishedStepStartsALineThoughTheListIsOpen() throws Exception {
    EditorFixture source = open("script S in Apartment {\n[WALK] <\n}\n");
    onUi(() -> source.editor().selectAndReveal(source.offset("\n}"), 0));
    eventually(
        () -> {
          // Asking again would cancel a list that is still being filled.
          if (WorkbenchDriver.tableItems("<").isEmpty()
              && WorkbenchDriver.tableItems("Computing").isEmpty()) {
            source.viewer().doOperation(ISourceViewer.CONTENTASSIST_PROPOSALS);
          }
          assertThat(WorkbenchDriver.tableItems("<sofa> (1)")).isNotEmpty();
        });

    source.type("sofa> (1)\n");
    assertThat(source.text()).endsWith("\n[WALK] <sofa> (1)\n\n}\n");
  }

  private static Point complete(EditorFixture source, int offset, String label) throws Exception {
    ICompletionProposal[] offers =
        new WaryContentAssistProcessor().computeCompletionProposals(source.viewer(), offset);
    assertThat(offers)
        .extracting(ICompletionProposal::getDisplayString)
        .singleElement()
        .asString()
        .startsWith(label);
    return fromUi(
        () -> {
          ((ICompletionProposalExtension2) offers[0]).apply(source.viewer(), '\0', 0, offset);
          return offers[0].getSelection(source.document().text());
        });
  }

  @Test
  void formatIsOneUndoableEditAndKeepsWindowsLineEnds() throws Exception {
    String tidy = EditorFixture.MILK.replace("\n", "\r\n");
    String messy = tidy.replace("  [", "      [");
    EditorFixture source = open(messy);

    WorkbenchDriver.command("wary.ui.format");

    eventually(() -> assertThat(source.text()).isEqualTo(tidy));
    source.undo();
    assertThat(source.text()).isEqualTo(messy);
  }

  @Test
  void commentsToggle() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);
    onUi(() -> source.editor().selectAndReveal(source.offset("WALK"), 25));

    WorkbenchDriver.command("wary.ui.comment");
    assertThat(source.text()).contains("  // [WALK] <milk> (1)\n  // [GRAB]");

    WorkbenchDriver.command("wary.ui.comment");
    assertThat(source.text()).isEqualTo(EditorFixture.MILK);
  }

  @Test
  void renameReachesAClosedFileAndSavesNothing() throws Exception {
    project.getFolder("plans").create(true, true, null);
    IFile user = write("plans/user.wary", "import \"../source.wary\"\n" + EditorFixture.PLAN);
    EditorFixture source = open(EditorFixture.SCENARIO);

    rename(source, "Drip", "Leak");

    eventually(() -> assertThat(source.text()).startsWith("scenario Leak"));
    assertThat(EditorFixture.open(user.getLocationURI()).text()).contains("for Leak");
    assertThat(Path.of(user.getLocationURI())).content().contains("for Drip");
  }

  @Test
  void aRenameThatClashesIsRefusedWithItsReason() throws Exception {
    EditorFixture source = open(EditorFixture.SCENARIO);

    rename(source, "wet", "dripping");

    WorkbenchDriver.dismiss("Wary cannot rename: ");
    assertThat(source.text()).isEqualTo(EditorFixture.SCENARIO);
  }

  private static void rename(EditorFixture source, String old, String chosen) throws Exception {
    source.caretAt(old);
    WorkbenchDriver.command("wary.ui.rename");
    WorkbenchDriver.fill("New name for " + old, chosen);
    WorkbenchDriver.press("OK");
  }
}
