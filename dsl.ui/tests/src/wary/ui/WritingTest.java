package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.Workbench.eventually;
import static wary.ui.Workbench.fromUi;
import static wary.ui.Workbench.onUi;

import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.swt.graphics.Point;
import org.junit.jupiter.api.Test;
import wary.ui.editor.Completions;

class WritingTest extends InProject {
  @Test
  void completionNarrowsToWhatIsTyped() throws Exception {
    Source source = open("script S in Apartment {\n  [WALK] <frid\n}\n");

    complete(source, source.offset("\n}"), "<fridge>");

    assertThat(source.text()).contains("  [WALK] <fridge>").doesNotContain("frid\n");
  }

  @Test
  void aSnippetIsIndentedAndSelectsItsFirstBlank() throws Exception {
    Source source = open(Source.SCENARIO + "plan P for Drip {\n  rout\n}\n");

    Point selection = complete(source, source.offset("rout") + 4, "routine");

    assertThat(source.text()).contains("  routine name {\n    \n  }");
    assertThat(selection).isEqualTo(new Point(source.offset("name"), 4));
  }

  private static Point complete(Source source, int offset, String label) throws Exception {
    ICompletionProposal[] offers =
        new Completions().computeCompletionProposals(source.viewer(), offset);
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
    String tidy = Source.MILK.replace("\n", "\r\n");
    String messy = tidy.replace("  [", "      [");
    Source source = open(messy);

    Workbench.command("wary.ui.format");

    eventually(() -> assertThat(source.text()).isEqualTo(tidy));
    source.undo();
    assertThat(source.text()).isEqualTo(messy);
  }

  @Test
  void commentsToggle() throws Exception {
    Source source = open(Source.MILK);
    onUi(() -> source.editor().selectAndReveal(source.offset("WALK"), 25));

    Workbench.command("wary.ui.comment");
    assertThat(source.text()).contains("  // [WALK] <milk> (1)\n  // [GRAB]");

    Workbench.command("wary.ui.comment");
    assertThat(source.text()).isEqualTo(Source.MILK);
  }

  @Test
  void renameReachesAClosedFileAndSavesNothing() throws Exception {
    project.getFolder("plans").create(true, true, null);
    IFile user = write("plans/user.wary", "import \"../source.wary\"\n" + Source.PLAN);
    Source source = open(Source.SCENARIO);

    rename(source, "Drip", "Leak");

    eventually(() -> assertThat(source.text()).startsWith("scenario Leak"));
    assertThat(Source.open(user.getLocationURI()).text()).contains("for Leak");
    assertThat(Path.of(user.getLocationURI())).content().contains("for Drip");
  }

  @Test
  void aRenameThatClashesIsRefusedWithItsReason() throws Exception {
    Source source = open(Source.SCENARIO);

    rename(source, "wet", "dripping");

    Workbench.dismiss("Wary cannot rename: ");
    assertThat(source.text()).isEqualTo(Source.SCENARIO);
  }

  private static void rename(Source source, String old, String chosen) throws Exception {
    source.caretAt(old);
    Workbench.command("wary.ui.rename");
    Workbench.fill("New name for " + old, chosen);
    Workbench.press("OK");
  }
}
