package wary.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.ui.Workbench.eventually;

import java.time.Duration;
import org.eclipse.jface.text.Region;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import wary.ui.documents.Client;
import wary.ui.documents.OpenDocuments;
import wary.ui.editor.Definitions;
import wary.ui.server.Server;
import wary.ui.settings.Setting;

class ServerTest extends InProject {
  private final Server server = OpenDocuments.server();

  @Test
  void aDeadServerIsReportedAndRestartedWithTheUnsavedText() throws Exception {
    Source source = open(Source.MILK);
    source.replace("FetchMilk", "Unsaved");
    source.awaitCheck();

    server.process().orElseThrow().destroyForcibly();

    Workbench.awaitConsole("the language server stopped with status", "is being restarted");
    Workbench.command("wary.ui.run");
    Workbench.awaitConsole("Unsaved ");
  }

  @Test
  void aWrongJavaIsNamedAndMendingItStartsTheServer() throws Exception {
    Source source = open(Source.MILK);
    try {
      Setting.JAVA.set(project.getLocation().append("no-such-java").toOSString());

      Workbench.dismiss("no-such-java");
      source.replace("  [GRAB] <milk> (1)\n", "");
    } finally {
      Setting.JAVA.set("");
    }

    source.awaitCheck();
    assertThat(source.document().problems()).isEmpty();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no signal that freezes a process")
  void aFrozenServerBlocksNoTyping() throws Exception {
    Source source = open(Source.MILK);
    source.caretAt("FetchMilk");
    Region name = new Region(source.offset("FetchMilk"), 0);
    eventually(
        () ->
            assertThat(new Definitions().detectHyperlinks(source.viewer(), name, false))
                .hasSize(1));
    signal("-STOP");
    try {
      // More than a pipe holds, so that writing to the server comes to a halt.
      String filler = ("// " + "x".repeat(70) + "\n").repeat(1500);
      source.replace("}", "}" + filler);
      Workbench.command("wary.ui.format");
      Workbench.command("org.eclipse.ui.edit.text.open.hyperlink");
      source.replace(filler, "");
      source.replace("FetchMilk", "Typed");

      assertThat(source.text()).startsWith("script Typed");
      assertThat(source.document().isChecked()).isFalse();
    } finally {
      signal("-CONT");
    }
    source.awaitCheck();
  }

  private void signal(String name) throws Exception {
    String pid = String.valueOf(server.process().orElseThrow().pid());
    assertThat(new ProcessBuilder("kill", name, pid).start().waitFor()).isZero();
  }

  @Test
  void aStoppedServerEndsAndStaysEnded() throws Exception {
    Server second = new Server(new Client());
    TextDocumentIdentifier file = open(Source.MILK).document().id();
    assertThat(second.ask(remote -> remote.answers(file)).get()).hasSize(1);
    ProcessHandle process = second.process().orElseThrow();

    second.stop();

    eventually(() -> assertThat(process.isAlive()).isFalse());
    assertThat(second.ask(remote -> remote.answers(file)))
        .failsWithin(Duration.ofMinutes(1))
        .withThrowableThat()
        .withMessageContaining("the workbench is closing");
  }
}
