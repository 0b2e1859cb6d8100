package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.onUi;

import java.util.concurrent.CountDownLatch;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;
import wary.ui.documents.DocumentRegistry;
import wary.ui.workbench.Ui;

class ProposalsTest extends ProjectFixture {
  @Test
  void aSlowProposalIsAskedForOnceAndTakesNoKeys() throws Exception {
    CountDownLatch replies = new CountDownLatch(1);
    try (ModelServerDouble slow = ModelServerDouble.replying(EditorFixture.RULES, replies)) {
      EditorFixture source = open(EditorFixture.UNDRAFTED);
      slow.choose();
      WorkbenchDriver.command("wary.ui.draft");
      eventually(() -> assertThat(slow.authorizations).hasSize(1));
      WorkbenchDriver.command("wary.ui.draft");
      WorkbenchDriver.awaitConsole("Draft is still at work on Tap");

      source.type("\n");
      replies.countDown();
      WorkbenchDriver.awaitConsole("Review proposal");
      onUi(() -> assertThat(Ui.page().getEditorReferences()).hasSize(1));
      assertThat(slow.authorizations).hasSize(1);

      WorkbenchDriver.followLink("Review proposal");
      awaitProposal("hazard flood");
      WorkbenchDriver.press("Apply");
      eventually(() -> assertThat(source.text()).startsWith("\nscenario").contains("hazard flood"));
    }
  }

  @Test
  void aProposalFollowsItsFileThroughARenameAndAnEdit() throws Exception {
    EditorFixture before = open(EditorFixture.MILK);
    WorkbenchDriver.command("wary.ui.fix");
    awaitProposal("[OPEN] <fridge>");
    IFile moved = project.getFile("moved.wary");
    before.document().file().orElseThrow().move(moved.getFullPath(), true, null);
    eventually(() -> assertThat(DocumentRegistry.of(moved)).isPresent());
    EditorFixture after =
        new EditorFixture(before.editor(), DocumentRegistry.of(moved).orElseThrow());
    after.replace("script", "// moved\nscript");

    WorkbenchDriver.press("Apply");
    eventually(() -> assertThat(after.text()).startsWith("// moved").contains("[OPEN] <fridge>"));
    eventually(() -> assertThat(Ui.page().getEditorReferences()).hasSize(1));
  }

  @Test
  void aGeneratedAnswerIsPreviewedThenAppliedAsOneEdit() throws Exception {
    EditorFixture source = open(EditorFixture.HOLE);

    WorkbenchDriver.command("wary.ui.generate");

    awaitProposal("[GRAB] <plate>");
    assertThat(source.text()).isEqualTo(EditorFixture.HOLE);
    WorkbenchDriver.press("Apply");
    eventually(() -> assertThat(source.text()).contains("[GRAB] <plate>"));
    eventually(() -> assertThat(Ui.page().getEditorReferences()).hasSize(1));
    source.undo();
    assertThat(source.text()).isEqualTo(EditorFixture.HOLE);
  }

  @Test
  void aBestTrySaysWhatItLeftOutAndWaitsToBeApplied() throws Exception {
    String hole = EditorFixture.HOLE.replace("sink.", "sink. Then feed the unicorn.");
    EditorFixture source = open(hole);

    WorkbenchDriver.command("wary.ui.generate");

    eventually(
        () -> {
          assertThat(Ui.page().getActiveEditor().getTitle()).isEqualTo("Tidy (best try, not ok)");
          assertThat(WorkbenchDriver.controls(Label.class))
              .extracting(Label::getText)
              .anyMatch(text -> text.startsWith("Understood: <plate>"))
              .anyMatch(text -> text.startsWith("Left out: ") && text.contains("unicorn"));
        });
    WorkbenchDriver.awaitConsole("understood: <plate>", "left out: ");
    assertThat(source.text()).isEqualTo(hole);
    WorkbenchDriver.press("Apply Best Try");
    eventually(() -> assertThat(source.text()).contains("[GRAB] <plate>", "// Left out: "));
  }

  @Test
  void aProposalIsRefusedOnceItsAnswerHasChanged() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);
    WorkbenchDriver.command("wary.ui.fix");
    awaitProposal("[OPEN] <fridge>");
    source.replace("[WALK]", "[RUN]");

    WorkbenchDriver.press("Apply");

    WorkbenchDriver.dismiss("FetchMilk was left as it is");
    WorkbenchDriver.press("Discard");
    eventually(() -> assertThat(Ui.page().getEditorReferences()).hasSize(1));
    assertThat(source.text()).isEqualTo(EditorFixture.MILK.replace("[WALK]", "[RUN]"));
  }
}
