package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.onUi;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import wary.ui.commands.CommandJob;
import wary.ui.documents.DocumentRegistry;
import wary.ui.settings.WaryPreference;
import wary.ui.workbench.Ui;
import wary.ui.workbench.WaryConsole;

/** Gives each test an empty project and console, and no model. */
abstract class ProjectFixture {
  final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("a project");

  @BeforeEach
  void makeProject() throws Exception {
    // A developer's own model must never be called by a test.
    WaryPreference.MODEL.set(WaryPreference.OFFLINE);
    WaryPreference.BASE_URL.set("");
    WaryPreference.EXAMPLES.set("");
    WaryPreference.EFFECTS.setOn(true);
    project.create(null);
    project.open(null);
    onUi(() -> WaryConsole.console().clearConsole());
    eventually(() -> assertThat(WorkbenchDriver.console()).isEmpty());
  }

  @AfterEach
  void clearUp() throws Exception {
    onUi(
        () -> {
          for (Shell dialog : Ui.page().getWorkbenchWindow().getShell().getShells()) {
            if (!dialog.isDisposed() && dialog.getData() instanceof Window window) {
              window.close();
            }
          }
          Ui.page().closeAllEditors(false);
        });
    Job.getJobManager().cancel(CommandJob.class);
    Job.getJobManager().join(CommandJob.class, null);
    for (IProject each : project.getWorkspace().getRoot().getProjects()) {
      each.delete(true, true, null);
    }
  }

  IFile write(String name, String text) throws CoreException {
    IFile file = project.getFile(name);
    file.create(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), true, null);
    return file;
  }

  EditorFixture open(String text) throws Exception {
    return EditorFixture.open(write("source.wary", text).getLocationURI());
  }

  static List<IMarker> markers(IFile file) throws CoreException {
    return List.of(file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO));
  }

  /** Each check replaces the markers, so this waits for one that has a quick fix, and runs that. */
  static void quickFix(IFile file) throws Exception {
    eventually(
        () -> {
          List<IMarker> markers = markers(file);
          assertThat(markers).hasSize(1);
          IMarkerResolution[] fixes = IDE.getMarkerHelpRegistry().getResolutions(markers.get(0));
          assertThat(fixes).isNotEmpty();
          fixes[0].run(markers.get(0));
        });
  }

  static void signalServer(String name) throws Exception {
    String pid = String.valueOf(DocumentRegistry.server().process().orElseThrow().pid());
    assertThat(new ProcessBuilder("kill", name, pid).start().waitFor()).isZero();
  }

  static void awaitProposal(String words) throws Exception {
    eventually(
        () -> {
          IEditorPart active = Ui.page().getActiveEditor();
          assertThat(active.getTitle()).as("%s", WorkbenchDriver.console()).endsWith("(proposed)");
          assertThat(WorkbenchDriver.controls(StyledText.class))
              .anyMatch(
                  side ->
                      !side.getEditable()
                          && side.getText().contains(words)
                          && side.getText().matches("(?s)(script|scenario) .*"));
        });
  }
}
