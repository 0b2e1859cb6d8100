package wary.ide.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wary.ide.client.WaryLanguageClient;
import wary.llm.model.ModelSettings;
import wary.llm.testing.ScriptedServer;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerCommandsTest {
  private static final String URI = "untitled:Untitled-1";
  private static final String HOLE =
      "// top\nscript Rest in Apartment {\n  description \"Sit on the sofa.\"\n}\n";

  private static final WaryLanguageClient.Choices EDITOR_MODEL =
      new WaryLanguageClient.Choices("editor:double", null, null, null, null, null, null);

  private TestEditor editor;

  private void start(Map<String, Object> options) throws IOException {
    InitializeParams params = new InitializeParams();
    params.setInitializationOptions(options);
    editor = new TestEditor(Optional::empty, params);
    editor.open(URI, HOLE);
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  @Test
  void aPreviewChangesNothingUntilItIsAppliedAndThenOnlyItsAnswer() throws IOException {
    start(Map.of());
    JsonElement change =
        editor.result("wary.generate", URI, "Rest", Map.of("preview", true)).get("change");
    assertThat(editor.appliedEdits).isEmpty();

    editor.type(URI, "top", "typed\n// meanwhile");
    editor.result("wary.apply", change);
    assertThat(editor.edited(URI, editor.appliedEdits.get(0)))
        .startsWith("// typed\n// meanwhile\n")
        .endsWith(
            "[WALK] <sofa> (1)\n  [SIT] <sofa> (1)\n  expect character on <sofa>\n  expect character is sitting\n}\n");

    editor.type(URI, "sofa", "bed");
    assertThat(editor.result("wary.apply", change).get("message").getAsString())
        .contains("changed meanwhile");
  }

  @Test
  void aChangeFollowsItsFileToANewNameOrSaysThatItIsGone() throws IOException {
    start(Map.of());
    JsonElement change =
        editor.result("wary.generate", URI, "Rest", Map.of("preview", true)).get("change");

    editor.close(URI);
    assertThat(editor.result("wary.apply", change).get("message").getAsString())
        .contains("its file was closed, moved or deleted");

    editor.open("untitled:renamed", HOLE);
    editor.result("wary.apply", change);
    assertThat(editor.edited("untitled:renamed", editor.appliedEdits.get(0))).contains("[SIT]");
  }

  @Test
  void aRefusedKeyIsNoSuccessAndPointsToTheEditorsOwnSetting() throws IOException {
    try (ScriptedServer server = new ScriptedServer(ScriptedServer.status(401, "{}"))) {
      start(Map.of("choices", true));
      editor.choices =
          new WaryLanguageClient.Choices("openai:m", server.url(), "key", null, null, null, null);

      assertThat(editor.result("wary.generate", URI, "Rest").toString())
          .contains("\"ok\":false", "the API key that you gave Wary", "\"setting\":\"key\"")
          .doesNotContain("OPENAI_API_KEY");
    }
  }

  @Test
  void aResultListsTheConditionsThatWereUnderstood() throws IOException {
    start(Map.of());

    JsonObject result = editor.result("wary.generate", URI, "Rest", Map.of("preview", true));

    assertThat(result.get("ok").getAsBoolean()).isTrue();
    assertThat(result.keySet()).contains("change").doesNotContain("bestTry");
    assertThat(result.getAsJsonArray("understood").toString()).contains("<sofa>");
    assertThat(result.get("details").toString()).containsPattern("understood: [^\"]*<sofa>");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBestTryIsNoSuccessAndIsAppliedOnlyWhenAskedFor(boolean preview) throws IOException {
    start(Map.of());
    editor.type(URI, "sofa.", "sofa. Then feed the unicorn.");

    JsonObject result = editor.result("wary.generate", URI, "Rest", Map.of("preview", preview));

    assertThat(result.get("ok").getAsBoolean()).isFalse();
    assertThat(result.keySet()).contains("bestTry").doesNotContain("change");
    assertThat(result.get("leftOut").toString()).contains("unicorn");
    assertThat(result.get("details").toString()).containsOnlyOnce("unicorn");
    assertThat(editor.appliedEdits).isEmpty();

    editor.result("wary.apply", result.get("bestTry"));
    assertThat(editor.edited(URI, editor.appliedEdits.get(0)))
        .contains("[SIT] <sofa> (1)", "// Left out: ");
  }

  @Test
  void theEditorsOwnModelAnswersThroughTheClient() throws IOException {
    start(Map.of("choices", true));
    editor.choices = EDITOR_MODEL;
    editor.reply.complete("walk to bed, sit on sofa");

    JsonObject result = editor.result("wary.generate", URI, "Rest");

    assertThat(editor.asked.join().turns()).singleElement().asString().contains("Sit on the sofa.");
    assertThat(result.get("rounds").toString()).contains("Sit on the sofa.", "walk to bed");
    assertThat(editor.edited(URI, editor.appliedEdits.get(0))).contains("[WALK] <bed> (1)");
  }

  @Test
  void anEditorsReplyThatIsLeftOpenIsNotCompleted() throws IOException {
    start(Map.of("choices", true));
    editor.choices = EDITOR_MODEL;
    editor.reply.complete("{\"steps\": [\"walk to bed\"");

    assertThat(editor.result("wary.generate", URI, "Rest").toString()).contains("cut off");
    assertThat(editor.appliedEdits).isEmpty();
  }

  @Test
  void theClientsLimitsAreUsed() throws IOException {
    try (ScriptedServer server = new ScriptedServer(ScriptedServer.hangs())) {
      start(Map.of("choices", true));
      editor.choices =
          new WaryLanguageClient.Choices("openai:m", server.url(), "key", null, 9000, 2, null);

      assertThat(editor.result("wary.generate", URI, "Rest").toString())
          .contains("timed out after 2 s", "Wary's settings", "\"setting\":\"timeout\"")
          .doesNotContain("--timeout");
    }
    assertThat(editor.choices.settingsOver(ModelSettings.defaults("openai:m")))
        .extracting(ModelSettings::maxTokens, ModelSettings::tokenCeiling)
        .containsExactly(9000, null);
  }

  @Test
  void anUntrustedWorkspaceCallsNoModel() throws IOException {
    start(Map.of("choices", true, "trusted", false));
    editor.choices = EDITOR_MODEL;

    assertThat(editor.result("wary.generate", URI, "Rest").get("message").getAsString())
        .contains("not trusted");
    assertThat(editor.asked).isNotDone();
  }

  @Test
  void slowWorkShowsProgressDelaysNothingAndCanBeCancelled() throws Exception {
    start(Map.of("choices", true));
    editor.choices = EDITOR_MODEL;
    CompletableFuture<Object> slow =
        editor
            .server
            .getWorkspaceService()
            .executeCommand(
                new ExecuteCommandParams(
                    "wary.generate", List.of(URI, "Rest"), Either.forLeft("job")));
    editor.asked.join();

    editor.type(URI, "// top", "script Other in Apartment { [SIT] <tv> (1) }");
    editor.await(URI, "object-not-found", "empty-answer");
    assertThat(editor.result("wary.run", URI, "Other").get("range").toString()).contains("28");
    assertThat(editor.result("wary.generate", URI, "Rest").get("message").getAsString())
        .isEqualTo("Generate is still at work on Rest");
    editor.server.cancelProgress(new WorkDoneProgressCancelParams(Either.forLeft("job")));

    assertThatThrownBy(slow::join).hasMessageContaining("cancelled");
    assertThat(List.of(editor.progress.take(), editor.progress.take()))
        .containsExactly("begin", "end");
    assertThat(editor.appliedEdits).isEmpty();
  }

  @Test
  void judgeRanksAScenariosPlans() throws IOException {
    start(Map.of());
    editor.open(
        URI,
        "scenario W { fact a = true effect wiping() sets not a hazard h: a }\nplan Bad for W { initial final state S { } }\nplan Good for W { initial final state S { wiping() } }");

    JsonObject result = editor.result("wary.judge", URI, "Bad");
    assertThat(result.get("details").toString())
        .containsSubsequence("Good", "safe", "Bad", "unsafe");
    assertThat(result.get("ok").getAsBoolean()).isFalse();
    assertThat(result.get("message").getAsString())
        .startsWith("Bad is unsafe")
        .contains("ranks 2 of 2");

    editor.type(URI, "state S { }", "state S { ( }");
    result = editor.result("wary.judge", URI, "Good");
    assertThat(result.get("ok").getAsBoolean()).isFalse();
    assertThat(result.get("message").getAsString()).endsWith("Not ranked, for a syntax error: Bad");
  }

  @Test
  void aDiagnosticLinksToItsPageAndASettingTurnsHintsOff() throws Exception {
    start(Map.of());
    assertThat(
            Path.of(
                java.net.URI.create(
                    editor.await(URI, "empty-answer").get(0).getCodeDescription().getHref())))
        .content()
        .contains("# empty-answer");

    editor.open(URI, "script S in Apartment { [WALK] <tv> (1) }");
    InlayHintParams all =
        new InlayHintParams(
            new TextDocumentIdentifier(URI), new Range(new Position(0, 0), new Position(1, 0)));
    assertThat(editor.server.getTextDocumentService().inlayHint(all).join()).hasSize(1);
    editor
        .server
        .getWorkspaceService()
        .didChangeConfiguration(
            new DidChangeConfigurationParams(Map.of("wary", Map.of("inlayHints", false))));
    assertThat(editor.server.getTextDocumentService().inlayHint(all).join()).isEmpty();
  }
}
