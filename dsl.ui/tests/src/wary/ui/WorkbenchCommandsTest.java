package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.onUi;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.source.inlined.LineHeaderAnnotation;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;
import wary.ui.commands.AnswerCodeMiningProvider;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ui;
import wary.ui.workbench.WaryConsole;

class WorkbenchCommandsTest extends ProjectFixture {
  @Test
  void aCodeMiningRunsItsScriptAndTheConsoleLinksToTheFault() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);
    eventually(
        () -> assertThat(source.annotations()).anyMatch(LineHeaderAnnotation.class::isInstance));
    List<? extends ICodeMining> minings =
        new AnswerCodeMiningProvider()
            .provideCodeMinings(source.viewer(), new NullProgressMonitor())
            .get();
    assertThat(minings).extracting(ICodeMining::getLabel).containsExactly("Run", "Fix", "Generate");

    onUi(() -> minings.get(0).getAction().accept(null));

    WorkbenchDriver.awaitConsole("FetchMilk", "--> a project/source.wary:3:3");
    eventually(() -> assertThat(WaryConsole.console().getHyperlinks()).hasSize(1));
    onUi(
        () -> {
          WaryConsole.console().getHyperlinks()[0].linkActivated();
          assertThat(Editors.selection(source.editor()).getOffset())
              .isEqualTo(source.offset("[GRAB]"));
        });
  }

  @Test
  void codeMiningsStayWhileTheirAnswerDoesNotParse() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);
    AnswerCodeMiningProvider minings = new AnswerCodeMiningProvider();
    assertThat(minings.provideCodeMinings(source.viewer(), new NullProgressMonitor()).get())
        .hasSize(3);

    source.replace("[GRAB]", "[");

    assertThat(minings.provideCodeMinings(source.viewer(), new NullProgressMonitor()).get())
        .hasSize(3);
  }

  @Test
  void verifyAndJudgeTakeTheAnswerAtTheCaret() throws Exception {
    EditorFixture source = open(EditorFixture.MILK + EditorFixture.SCENARIO + EditorFixture.PLAN);
    source.caretAt("final state");

    WorkbenchDriver.command("wary.ui.verify");
    WorkbenchDriver.awaitConsole("WipeFirst is ", "puddle");

    WorkbenchDriver.command("wary.ui.judge");
    WorkbenchDriver.awaitConsole("Judged 1 plan for Drip");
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
              .anyMatch(label -> label.getText().contains("unicorn"));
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

  @Test
  void runAsRunsEveryAnswerOfAClosedFile() throws Exception {
    IFile file =
        write("two.wary", EditorFixture.MILK + "script Rest in Apartment { [WALK] <sofa> (1) }");
    IConfigurationElement shortcut =
        Arrays.stream(
                Platform.getExtensionRegistry()
                    .getConfigurationElementsFor("org.eclipse.debug.ui.launchShortcuts"))
            .filter(each -> "Wary File".equals(each.getAttribute("label")))
            .findFirst()
            .orElseThrow();

    onUi(
        () ->
            ((ILaunchShortcut) shortcut.createExecutableExtension("class"))
                .launch(new StructuredSelection(file), "run"));

    WorkbenchDriver.awaitConsole("FetchMilk ", "Rest ", "two.wary:5:1", "1 of 2 ok");
  }
}
