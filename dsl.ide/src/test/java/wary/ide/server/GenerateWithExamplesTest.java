package wary.ide.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import wary.ide.client.WaryLanguageClient.Choices;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GenerateWithExamplesTest {
  @TempDir Path workspace;

  @BeforeEach
  void writeExample() throws IOException {
    Files.writeString(
        Files.createDirectory(workspace.resolve("worked")).resolve("usual.txt"),
        "Unwind\nDo my usual thing.\n\n[WALK] <sofa> (1)\n[SIT] <sofa> (1)\n");
  }

  /** Returns the document if Generate changed it, and otherwise the command's result. */
  private String generate(boolean trusted, String... examples) throws IOException {
    InitializeParams params = new InitializeParams();
    params.setInitializationOptions(Map.of("choices", true, "trusted", trusted));
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(workspace.toUri().toString(), "home")));
    String uri = workspace.resolve("tasks/usual.wary").toUri().toString();
    try (TestEditor editor = new TestEditor(Optional::empty, params)) {
      editor.choices = new Choices("", null, null, null, null, null, List.of(examples));
      editor.open(uri, "script Usual in Apartment {\n  description \"Do my usual thing.\"\n}\n");
      Object result = editor.execute("wary.generate", uri, "Usual").join();
      return editor.appliedEdits.isEmpty()
          ? result.toString()
          : editor.edited(uri, editor.appliedEdits.get(0));
    }
  }

  @Test
  void aPathIsAbsoluteOrStartsAtTheWorkspaceFolder() throws IOException {
    assertThat(generate(true, "worked")).startsWith("script").contains("[SIT] <sofa> (1)");
    assertThat(generate(true, workspace.resolve("worked/usual.txt").toString()))
        .startsWith("script")
        .contains("[SIT] <sofa> (1)");
  }

  @Test
  void anUntrustedWorkspaceAndABlankPathNameNoExamples() throws IOException {
    assertThat(generate(false, "worked")).contains("not trusted").doesNotContain("sofa");
    assertThat(generate(true, " ")).contains("ok=false").doesNotContain("sofa");
  }

  @Test
  void examplesThatCannotBeUsedStopTheCommand() throws IOException {
    Files.writeString(workspace.resolve("hole.wary"), "script S in Apartment { }");

    assertThat(generate(true, "worked", "missing"))
        .contains("ok=false", "cannot read the examples in", "missing");
    assertThat(generate(true, "hole.wary")).contains("ok=false", "a description and steps");
  }
}
