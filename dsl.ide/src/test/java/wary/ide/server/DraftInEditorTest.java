package wary.ide.server;

import static org.assertj.core.api.Assertions.assertThat;
import static wary.llm.testing.ScriptedServer.says;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import wary.ide.client.WaryLanguageClient.Choices;
import wary.llm.testing.ScriptedServer;
import wary.llm.testing.TestPhotos;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DraftInEditorTest {
  private static final String TEXT =
      """
      // top
      scenario Tap {
        photo "sink.jpg"
      }
      scenario Bath { description "The bath fills." }
      scenario Bare { }
      """;
  private static final String RULES =
      """
      action throttling
      fact running = true
      duration = 1
      effect throttling() sets not running
      hazard flood: running within 3
      """;

  @TempDir Path folder;
  private TestEditor editor;
  private String uri;

  @BeforeEach
  void open() throws IOException {
    Files.write(folder.resolve("sink.jpg"), TestPhotos.marked("jpeg", 40, 30));
    InitializeParams params = new InitializeParams();
    params.setInitializationOptions(Map.of("choices", true));
    editor = new TestEditor(Optional::empty, params);
    uri = folder.resolve("tap.wary").toUri().toString();
    editor.open(uri, TEXT);
  }

  @AfterEach
  void close() throws IOException {
    editor.close();
  }

  private String draft(String name, String model, String baseUrl) {
    editor.choices = new Choices(model, baseUrl, null, null, null, null, null);
    return editor.execute("wary.draft", uri, name).join().toString();
  }

  @Test
  void draftStandsAboveEachScenarioThatItCanDraft() {
    assertThat(
            editor
                .server
                .getTextDocumentService()
                .codeLens(new CodeLensParams(new TextDocumentIdentifier(uri)))
                .join())
        .map(lens -> lens.getCommand().getTitle() + lens.getRange().getStart().getLine())
        .containsExactly("Draft1", "Draft4");
    assertThat(draft("Bare", "", null)).contains("ok=false", "nothing to draft");
    assertThat(draft("Gone", "", null)).contains("ok=false", "not a scenario");
  }

  @Test
  void thePhotoBesideTheFileIsSentAndTheDraftIsOneEdit() throws IOException {
    try (ScriptedServer server = new ScriptedServer(says("A tap runs."), says(RULES))) {
      assertThat(draft("Tap", "openai:double", server.url()))
          .contains("ok=true")
          .doesNotContain("/9j/");
      assertThat(server.requests.get(0).body().toString()).contains("data:image/jpeg;base64,/9j/");
    }
    assertThat(editor.appliedEdits).hasSize(1);
    assertThat(editor.edited(uri, editor.appliedEdits.get(0)))
        .startsWith("// top\nscenario Tap {\n  photo \"sink.jpg\"\n")
        .contains(
            "description \"A tap runs.\"", "within 3\n}\n\naction throttling\nscenario Bath {");
  }

  @Test
  void theEditorsOwnModelDraftsRulesButIsRefusedAPhoto() {
    assertThat(draft("Tap", "editor:double", null)).contains("ok=false", "cannot send a photo");
    assertThat(editor.asked).isNotDone();

    editor.reply.complete(RULES);
    assertThat(draft("Bath", "editor:double", null)).contains("ok=true", "drafted 1 rule");
  }

  @Test
  void offlineAModelIsNeeded() {
    assertThat(draft("Tap", "", null))
        .contains("ok=false", "a model is needed to describe a photo");
    assertThat(editor.appliedEdits).isEmpty();
  }
}
