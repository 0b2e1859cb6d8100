package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.onUi;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import wary.ui.workbench.Ui;

class ExportTest extends ProjectFixture {
  @Test
  void anExportGoesBesideItsFileAndReplacesNothingUnasked() throws Exception {
    EditorFixture source =
        open(EditorFixture.MILK.replace("GRAB", "OPEN").replace("milk", "fridge"));
    Path exported = Path.of(write("FetchMilk.txt", "my notes").getLocationURI());

    export(source, "Keep");
    WorkbenchDriver.awaitConsole("export FetchMilk was cancelled");
    assertThat(exported).hasContent("my notes");

    export(source, "Replace");
    WorkbenchDriver.awaitConsole("was exported as virtualhome", "--> a project/FetchMilk.txt");
    assertThat(exported).content().contains("[OPEN] <fridge>");
  }

  private static void export(EditorFixture source, String answer) throws Exception {
    onUi(() -> Ui.page().activate(source.editor()));
    WorkbenchDriver.command("wary.ui.export");
    WorkbenchDriver.choose("virtualhome (.txt)");
    WorkbenchDriver.press(answer);
  }
}
