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
import org.junit.jupiter.api.Test;
import wary.ui.commands.AnswerCodeMiningProvider;
import wary.ui.workbench.Editors;
import wary.ui.workbench.WaryConsole;

class WorkbenchCommandsTest extends ProjectFixture {
  private static final String REST = "script Rest in Apartment { [WALK] <sofa> (1) }\n";
  private static final String TYPO = "script Typo in Apartment {\n  [SIT <sofa> (1) ]]\n}\n";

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
    WorkbenchDriver.awaitConsole("It ranks 1 of 1");
    onUi(
        () ->
            assertThat(WorkbenchDriver.console().lines())
                .anyMatch(line -> line.matches("Not ok: WipeFirst .*It ranks.*")));
  }

  @Test
  void runNeverTakesANeighbourForTheScriptAtTheCaret() throws Exception {
    EditorFixture source = open(REST + "\n" + TYPO);
    source.caretAt("SIT");
    WorkbenchDriver.command("wary.ui.run");
    WorkbenchDriver.awaitConsole("Not ok: Typo has a syntax error");
    onUi(() -> assertThat(WorkbenchDriver.console()).doesNotContain("Rest"));

    onUi(() -> source.editor().selectAndReveal(REST.length(), 0));
    WorkbenchDriver.command("wary.ui.run");
    WorkbenchDriver.choose("Rest (script)");
    WorkbenchDriver.awaitConsole("Rest ran 1 step");
  }

  @Test
  void runAsRunsEveryAnswerOfAClosedFileAndPassesOverNoFault() throws Exception {
    runAs(write("four.wary", EditorFixture.MILK + REST + TYPO + EditorFixture.HOLE));
    WorkbenchDriver.awaitConsole(
        "Not ok: FetchMilk ",
        "four.wary:5:1",
        "Not ok: Typo ",
        "Not ok: four.wary: 1 of 3 ok, 1 skipped");

    runAs(write("one.wary", "import \"missing.wary\"\n" + REST));
    WorkbenchDriver.awaitConsole("missing.wary", "Not ok: one.wary: ");
  }

  private static void runAs(IFile file) throws Exception {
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
  }
}
