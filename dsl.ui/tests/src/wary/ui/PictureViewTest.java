package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.onUi;

import java.util.List;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.browser.Browser;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import wary.ui.picture.PictureView;
import wary.ui.workbench.Editors;
import wary.ui.workbench.Ui;

class PictureViewTest extends ProjectFixture {
  @AfterEach
  void closeView() throws Exception {
    onUi(() -> Ui.page().hideView(Ui.page().findView(PictureView.ID)));
  }

  @Test
  void thePictureFollowsTheCaretAndAClickLeadsBack() throws Exception {
    EditorFixture source = open(EditorFixture.MILK + EditorFixture.SCENARIO + EditorFixture.PLAN);
    onUi(() -> Ui.page().showView(PictureView.ID, null, IWorkbenchPage.VIEW_VISIBLE));
    eventually(() -> assertThat(drawn()).contains("FetchMilk", "kitchen"));

    source.caretAt("initial");
    eventually(() -> assertThat(drawn()).contains("Dry", "Shut").doesNotContain("kitchen"));
    source.replace("Dry", "Damp");
    eventually(() -> assertThat(drawn()).contains("Damp"));

    click("state-1");
    eventually(() -> assertThat(Editors.selection(source.editor()).getText()).isEqualTo("Shut"));
  }

  @Test
  void theCaretChoosesTheCounterexampleAndAClickReachesAnImport() throws Exception {
    write(
        "room.wary",
        "problem Hall { start (0, 0) goal (4, 0) obstacle basket circle (2, 0) radius 1 }");
    EditorFixture source =
        open(
            "import \"room.wary\"\npath Round for Hall { (0, 0) (2, 2) (4, 0) }\n"
                + EditorFixture.SCENARIO.replace(
                    "hazard slip: wet", "hazard slip: wet\n  hazard drip: dripping within 1")
                + EditorFixture.PLAN);
    onUi(() -> Ui.page().showView(PictureView.ID, null, IWorkbenchPage.VIEW_VISIBLE));
    source.caretAt("slip:");
    eventually(() -> assertThat(drawn()).contains("A run that violates slip"));
    source.caretAt("drip:");
    eventually(() -> assertThat(drawn()).contains("A run that violates drip"));

    source.caretAt("Round");
    eventually(() -> assertThat(drawn()).contains("basket"));
    click("obstacle-basket");
    eventually(() -> assertThat(Ui.page().getActiveEditor().getTitle()).isEqualTo("room.wary"));
  }

  private static void click(String part) throws Exception {
    String script =
        "document.querySelector('[data-part=%s]').dispatchEvent(new MouseEvent('click', {bubbles: true}))";
    onUi(() -> browser().execute(script.formatted(part)));
  }

  @Test
  void theWizardMakesAProjectAndOpensItsTourBesideAPicture() throws Exception {
    onUi(
        () -> {
          IWorkbench workbench = PlatformUI.getWorkbench();
          IWorkbenchWizard wizard =
              workbench.getNewWizardRegistry().findWizard("wary.ui.example").createWizard();
          wizard.init(workbench, StructuredSelection.EMPTY);
          WizardDialog dialog = new WizardDialog(Ui.page().getWorkbenchWindow().getShell(), wizard);
          dialog.setBlockOnOpen(false);
          dialog.open();
        });

    WorkbenchDriver.press("Finish");

    IProject made = project.getWorkspace().getRoot().getProject("wary-examples");
    assertThat(made.getFile("examples/hazards/pan-fire.wary").exists()).isTrue();
    eventually(() -> assertThat(drawn()).contains("ClearUp"));
    EditorFixture tour = EditorFixture.open(made.getFile("tour.wary").getLocationURI());
    // The tour describes three faults, and has no others.
    eventually(() -> assertThat(tour.squiggles()).hasSize(3));
  }

  private static Browser browser() {
    List<Browser> browsers =
        WorkbenchDriver.controls(Ui.page().getWorkbenchWindow().getShell(), Browser.class);
    assertThat(browsers).as("an embedded browser, which on Linux needs WebKitGTK").hasSize(1);
    return browsers.get(0);
  }

  private static String drawn() {
    try {
      return String.valueOf(browser().evaluate("return document.querySelector('svg').textContent"));
    } catch (SWTException nothingYet) {
      return nothingYet.toString();
    }
  }
}
