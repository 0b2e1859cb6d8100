package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.onUi;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.source.TextInvocationContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wary.ui.documents.DocumentRegistry;
import wary.ui.workbench.WaryConsole;

class ProblemMarkersTest extends ProjectFixture {
  @Test
  void markersAndSquigglesFollowUnsavedEdits() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);
    eventually(() -> assertThat(source.squiggles()).containsExactly("[GRAB] <milk> (1)"));
    eventually(
        () ->
            assertThat(source.markers())
                .singleElement()
                .satisfies(
                    marker -> {
                      assertThat(marker.getAttribute(IMarker.MESSAGE, ""))
                          .contains("fridge", "[inside-closed]");
                      assertThat(marker.getAttribute(IMarker.LINE_NUMBER, 0)).isEqualTo(3);
                    }));

    source.replace("  [GRAB] <milk> (1)\n", "");

    eventually(() -> assertThat(source.markers()).isEmpty());
  }

  @Test
  void aQuickFixIsOneUndoableEdit() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);
    quickFix(source.document().file().orElseThrow());
    eventually(() -> assertThat(source.text()).contains("[OPEN] <fridge>"));
    source.undo();
    assertThat(source.text()).isEqualTo(EditorFixture.MILK);
  }

  @Test
  void aFileOutsideTheWorkspaceIsCheckedFixedAndRun(@TempDir Path folder) throws Exception {
    EditorFixture source =
        EditorFixture.open(
            Files.writeString(folder.resolve("far away.wary"), EditorFixture.MILK).toUri());
    eventually(() -> assertThat(source.squiggles()).containsExactly("[GRAB] <milk> (1)"));

    onUi(
        () ->
            source
                .viewer()
                .getQuickAssistAssistant()
                .getQuickAssistProcessor()
                .computeQuickAssistProposals(
                    new TextInvocationContext(source.viewer(), source.offset("[GRAB]"), 0))[0]
                .apply(source.document().text()));

    assertThat(source.text()).contains("[OPEN] <fridge>");
    eventually(() -> assertThat(source.squiggles()).isEmpty());
    WorkbenchDriver.command("wary.ui.run");
    WorkbenchDriver.awaitConsole("FetchMilk ran 4 steps", folder.resolve("far away.wary") + ":1:1");
    eventually(() -> assertThat(WaryConsole.console().getHyperlinks()).hasSize(1));
  }

  @Test
  void aRenamedFileIsStillChecked() throws Exception {
    EditorFixture before = open(EditorFixture.MILK);
    IFile moved = project.getFile("moved.wary");

    before.document().file().orElseThrow().move(moved.getFullPath(), true, null);

    eventually(
        () ->
            assertThat(DocumentRegistry.in(before.editor()))
                .hasValueSatisfying(
                    now -> {
                      assertThat(now.file()).contains(moved);
                      assertThat(now.problems()).hasSize(1);
                    }));
  }
}
