package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.WorkbenchDriver.eventually;

import java.time.Duration;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.Region;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import wary.ui.documents.DocumentRegistry;
import wary.ui.documents.EclipseLanguageClient;
import wary.ui.editor.DefinitionHyperlinkDetector;
import wary.ui.server.ServerSupervisor;
import wary.ui.settings.WaryPreference;

class ServerSupervisorTest extends ProjectFixture {
  private final ServerSupervisor server = DocumentRegistry.server();

  @Test
  void aDeadServerIsReportedAndRestartedWithTheUnsavedText() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);
    source.replace("FetchMilk", "Unsaved");
    source.awaitCheck();

    server.process().orElseThrow().destroyForcibly();

    WorkbenchDriver.awaitConsole("the language server stopped with status", "is being restarted");
    WorkbenchDriver.command("wary.ui.run");
    WorkbenchDriver.awaitConsole("Unsaved ");
  }

  @Test
  void aWrongJavaIsNamedAndMendingItStartsTheServer() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);
    try {
      WaryPreference.JAVA.set(project.getLocation().append("no-such-java").toOSString());

      WorkbenchDriver.dismiss("no-such-java");
      source.replace("  [GRAB] <milk> (1)\n", "");
      eventually(
          () ->
              assertThat(source.markers())
                  .singleElement()
                  .matches(
                      marker ->
                          marker.getAttribute(IMarker.MESSAGE, "").contains("has not checked")));
    } finally {
      WaryPreference.JAVA.set("");
    }

    source.awaitCheck();
    assertThat(source.document().problems()).isEmpty();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no signal that freezes a process")
  void aFrozenServerBlocksNoTyping() throws Exception {
    EditorFixture source = open(EditorFixture.MILK);
    source.caretAt("FetchMilk");
    Region name = new Region(source.offset("FetchMilk"), 0);
    eventually(
        () ->
            assertThat(
                    new DefinitionHyperlinkDetector()
                        .detectHyperlinks(source.viewer(), name, false))
                .hasSize(1));
    signalServer("-STOP");
    try {
      // This is more than a pipe holds, so writing to the server blocks.
      String filler = ("// " + "x".repeat(70) + "\n").repeat(1500);
      source.replace("}", "}" + filler);
      WorkbenchDriver.command("wary.ui.format");
      WorkbenchDriver.command("org.eclipse.ui.edit.text.open.hyperlink");
      source.replace(filler, "");
      source.replace("FetchMilk", "Typed");

      assertThat(source.text()).startsWith("script Typed");
      assertThat(source.document().isChecked()).isFalse();
    } finally {
      signalServer("-CONT");
    }
    source.awaitCheck();
  }

  @Test
  void aStoppedServerEndsAndStaysEnded() throws Exception {
    ServerSupervisor second = new ServerSupervisor(new EclipseLanguageClient());
    TextDocumentIdentifier file = open(EditorFixture.MILK).document().id();
    assertThat(second.request(remote -> remote.answers(file)).get()).hasSize(1);
    ProcessHandle process = second.process().orElseThrow();

    second.stop();

    eventually(() -> assertThat(process.isAlive()).isFalse());
    assertThat(second.request(remote -> remote.answers(file)))
        .failsWithin(Duration.ofMinutes(1))
        .withThrowableThat()
        .withMessageContaining("the workbench is closing");
  }
}
