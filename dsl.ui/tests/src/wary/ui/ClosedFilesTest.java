package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;
import static wary.ui.WorkbenchDriver.onUi;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import wary.ui.project.ProjectChecker;
import wary.ui.workbench.Ui;

class ClosedFilesTest extends ProjectFixture {
  private static final String USER = "import \"source.wary\"\n" + EditorFixture.PLAN;

  @Test
  void aFileIsMarkedAndFixedWithoutHavingBeenOpened() throws Exception {
    String text = EditorFixture.MILK.replace("\n", "\r\n");
    IFile file = write("closed.wary", text);
    awaitProblem(file, "[inside-closed]");
    eventually(
        () ->
            assertThat(markers(file))
                .extracting(marker -> marker.getAttribute(IMarker.CHAR_START, 0))
                .containsExactly(text.indexOf("[GRAB]")));

    quickFix(file);
    eventually(() -> assertThat(messages(file)).isEmpty());

    // The fix was not saved, so the problem is back once the editor closes.
    onUi(() -> Ui.page().closeAllEditors(false));
    awaitProblem(file, "[inside-closed]");
  }

  @Test
  void aFileIsCheckedAgainWhenItsImportIsAddedEditedOrRemoved() throws Exception {
    IFile user = write("user.wary", USER);
    awaitProblem(user, "source.wary");

    EditorFixture source = open(EditorFixture.SCENARIO);
    awaitProblem(user, "slip");

    source.replace("hazard slip", "hazard skid");
    awaitProblem(user, "skid");

    onUi(() -> Ui.page().closeAllEditors(false));
    awaitProblem(user, "slip");

    project.getFile("source.wary").delete(true, null);
    awaitProblem(user, "source.wary");
  }

  @Test
  void aChangeThatEclipseIsNotToldOfIsNoticed() throws Exception {
    Path outside = Path.of(project.getLocationURI()).resolveSibling("outside.wary");
    try {
      Files.writeString(outside, EditorFixture.SCENARIO);
      IFile user = write("user.wary", USER.replace("source", "../outside"));
      awaitProblem(user, "slip");

      Files.writeString(outside, EditorFixture.SCENARIO.replace("slip", "stumble"));
      awaitProblem(user, "stumble");

      // A new import is checked twice, so only polling is sure to have found this second change.
      Files.delete(outside);
      awaitProblem(user, "outside.wary");
    } finally {
      Files.deleteIfExists(outside);
    }
  }

  @Test
  void markersComeBackWithTheirProjectAndSayWhatCannotBeRead() throws Exception {
    IFile file = write("closed.wary", EditorFixture.MILK);
    awaitProblem(file, "[inside-closed]");
    project.close(null);
    project.open(null);
    awaitProblem(file, "[inside-closed]");

    file.setContents(
        new ByteArrayInputStream("no\0\0text".getBytes(StandardCharsets.UTF_8)), true, false, null);
    awaitProblem(file, "has not checked this file: it is not text");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no signal that freezes a process")
  void aCancelledCheckLeavesNoFileLookingClean() throws Exception {
    awaitProblem(write("first.wary", EditorFixture.MILK), "[inside-closed]");
    IFile file = project.getFile("second.wary");
    signalServer("-STOP");
    try {
      write(file.getName(), EditorFixture.MILK);
      eventually(
          () -> {
            Job.getJobManager().cancel(ProjectChecker.class);
            assertThat(messages(file)).anyMatch(message -> message.contains("was cancelled"));
          });
      quickFix(file);
    } finally {
      signalServer("-CONT");
    }
    awaitProblem(file, "[inside-closed]");
  }

  private static void awaitProblem(IFile file, String words) throws Exception {
    eventually(() -> assertThat(messages(file)).anyMatch(message -> message.contains(words)));
  }

  private static List<String> messages(IFile file) throws CoreException {
    return markers(file).stream().map(marker -> marker.getAttribute(IMarker.MESSAGE, "")).toList();
  }
}
