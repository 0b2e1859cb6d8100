package wary.ide.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.ide.documents.OpenDocuments;
import wary.ide.documents.QueryRunner;
import wary.llm.session.ModelSession;
import wary.llm.testing.Doubles;
import wary.llm.testing.ScriptedServer;

// The time-out only keeps a lost message from hanging the build.
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WaryLanguageServerTest {
  private static final String URI = "untitled:Untitled-1";
  private static final String MILK =
      "// \uD83E\uDD5B\nscript Milk in Apartment {\n  [WALK] <milk> (1)\n  [GRAB] <milk> (1)\n}\n";
  private static final String FIXED =
      MILK.replace("  [GRAB]", "  [WALK] <fridge> (1)\n  [OPEN] <fridge> (1)\n  [GRAB]");
  private static final String HOLE =
      "script Rest in Apartment {\n  description \"Sit on the sofa.\"\n}\n";
  private static final String FILLED =
      HOLE.replace(
          "}",
          "  [WALK] <sofa> (1)\n  [SIT] <sofa> (1)\n  expect character on <sofa>\n  expect character is sitting\n}");

  @TempDir Path folder;

  private final InitializeParams params = new InitializeParams();
  private Supplier<Optional<ModelSession>> model = Optional::empty;
  private TestEditor editor;

  @BeforeEach
  void start() throws IOException {
    params.setCapabilities(new ClientCapabilities());
    editor = new TestEditor(() -> model.get(), params);
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  private void restart() throws IOException {
    editor.close();
    editor = new TestEditor(() -> model.get(), params);
  }

  @Test
  void checksEveryEditOfALoneBuffer() throws Exception {
    editor.open(URI, MILK);
    assertThat(editor.await(URI, "inside-closed").get(0).getRange())
        .isEqualTo(new Range(new Position(3, 2), new Position(3, 19)));
    editor.type(URI, "[GRAB]", "[GRA");
    editor.await(URI, "syntax");
    editor.type(URI, "[GRA", "[FIND]");
    assertThat(editor.await(URI)).isEmpty();
  }

  @Test
  void checksAVirtualHomeTextAsTheCommandLineDoes() throws Exception {
    String uri = folder.toUri() + "reply[1].txt";
    editor.open(uri, "Sure:\n- `[WALK] <tv> (1)`\n- `[SWITCHOFF] <tv> (1)`\n");

    assertThat(editor.await(uri, "wrong-state").get(0).getRange().getStart())
        .isEqualTo(new Position(2, 3));
  }

  @Test
  void importsAScriptWithTheErrorOnItsLine() throws Exception {
    TextDocumentItem torn =
        new TextDocumentItem("untitled:a", "plaintext", 1, "[WALK] <tv> (1)\n[SIT] <sofa (1)");
    QueryRunner queries = new QueryRunner(new OpenDocuments(null));
    String text = new CustomRequests(queries).importFile(torn).get().text();
    editor.open(URI, text);

    int line = editor.await(URI, "syntax").get(0).getRange().getStart().getLine();
    assertThat(text.lines().toList().get(line)).contains("[SIT] <sofa (1)", "closing '>'");
  }

  @Test
  void offersAQuickFixThatCarriesTheVersion() throws Exception {
    params.getCapabilities().setWorkspace(new WorkspaceClientCapabilities());
    params.getCapabilities().getWorkspace().setWorkspaceEdit(new WorkspaceEditCapabilities());
    params.getCapabilities().getWorkspace().getWorkspaceEdit().setDocumentChanges(true);
    restart();
    editor.open(URI, MILK);
    Range cursor = new Range(new Position(3, 0), new Position(3, 0));
    CodeAction action =
        editor
            .server
            .getTextDocumentService()
            .codeAction(
                new CodeActionParams(
                    new TextDocumentIdentifier(URI), cursor, new CodeActionContext(List.of())))
            .get()
            .get(0)
            .getRight();

    assertThat(action.getTitle()).isEqualTo("Insert [WALK] <fridge> (1), [OPEN] <fridge> (1)");
    assertThat(
            action.getEdit().getDocumentChanges().get(0).getLeft().getTextDocument().getVersion())
        .isOne();
    assertThat(editor.edited(URI, action.getEdit())).isEqualTo(FIXED);
  }

  @Test
  void eachScriptHasLensesThatWork() throws Exception {
    editor.open(URI, MILK + HOLE);
    List<? extends CodeLens> lenses =
        editor
            .server
            .getTextDocumentService()
            .codeLens(new CodeLensParams(new TextDocumentIdentifier(URI)))
            .get();
    IntFunction<String> press =
        index ->
            editor
                .server
                .getWorkspaceService()
                .executeCommand(
                    new ExecuteCommandParams(
                        lenses.get(index).getCommand().getCommand(),
                        lenses.get(index).getCommand().getArguments()))
                .join()
                .toString();

    assertThat(lenses)
        .extracting(lens -> lens.getCommand().getTitle() + lens.getRange().getStart().getLine())
        .containsExactly("Run1", "Fix1", "Generate1", "Run5", "Fix5", "Generate5");
    assertThat(press.apply(0))
        .contains("ok=false", "failed at step 2", "in the kitchen, at the milk");
    assertThat(press.apply(1)).contains("ok=true", "inserted 2 steps");
    assertThat(press.apply(2)).contains("ok=false", "already has steps");
    assertThat(press.apply(5)).contains("ok=true", "offline");
    assertThat(editor.appliedEdits)
        .map(edit -> editor.edited(URI, edit))
        .containsExactly(FIXED + HOLE, MILK + FILLED);
  }

  @ParameterizedTest
  @CsvSource({"// top, true", "Sit on, false"})
  void typingWhileAModelWorksIsCheckedAndNeverOverwritten(String typedOver, boolean applied)
      throws Exception {
    CompletableFuture<Void> asked = new CompletableFuture<>();
    CompletableFuture<String> reply = new CompletableFuture<>();
    model =
        () ->
            Optional.of(
                Doubles.session(
                    request -> {
                      asked.complete(null);
                      return reply.join();
                    }));
    editor.open(URI, "// top\n" + HOLE);
    editor.await(URI, "empty-answer");
    CompletableFuture<Object> result = editor.execute("wary.generate", URI, "Rest");
    asked.get();
    editor.type(URI, typedOver, "// a longer\n// text");
    editor.await(URI, "empty-answer");
    reply.complete("sit on sofa");

    assertThat(result.get().toString()).contains("ok=" + applied);
    assertThat(editor.appliedEdits)
        .map(edit -> editor.edited(URI, edit))
        .isEqualTo(applied ? List.of("// a longer\n// text\n" + FILLED) : List.of());
  }

  @Test
  void aFailingModelIsReportedAndNothingIsEdited() throws Exception {
    try (ScriptedServer broken = new ScriptedServer(ScriptedServer.status(400, "out of memory"))) {
      model = () -> ModelSession.open(new Doubles.Choice("openai:double", broken.url()), Map.of());
      editor.open(URI, HOLE);

      assertThat(editor.execute("wary.generate", URI, "Rest").get().toString())
          .contains("ok=false", "out of memory");
      assertThat(editor.appliedEdits).isEmpty();
    }
  }

  @Test
  void aDocumentFollowsItsImportOnDiskAndUnsaved() throws Exception {
    Path house = Files.createDirectory(folder.resolve("my flat")).resolve("house.wary");
    String uri = house.resolveSibling("a.wary").toUri().toString();
    editor.open(uri, "import \"house.wary\" script S in H { [WALK] <den> (1) }");
    editor.await(uri, "import-unreadable", "unknown-name");
    Files.writeString(house, "house H { room <den> }");
    editor
        .server
        .getWorkspaceService()
        .didChangeWatchedFiles(
            new DidChangeWatchedFilesParams(
                List.of(new FileEvent(house.toUri().toString(), FileChangeType.Created))));
    editor.await(uri);
    editor.open(house.toUri().toString(), "house H { room <hall> }");

    assertThat(editor.await(uri, "object-not-found"))
        .map(Diagnostic::getSource)
        .containsExactly("wary");
  }

  @Test
  void anUntrustedWorkspaceIsConfined() throws Exception {
    Files.writeString(folder.resolve("outside.wary"), "");
    params.setInitializationOptions(Map.of("trusted", false));
    params.setWorkspaceFolders(
        List.of(
            new WorkspaceFolder(
                Files.createDirectory(folder.resolve("in")).toUri().toString(), "in")));
    restart();
    String uri = folder.resolve("in/a.wary").toUri().toString();
    editor.open(uri, "import \"../outside.wary\"");

    assertThat(editor.await(uri, "import-unreadable").get(0).getMessage().getLeft())
        .contains("untrusted");
  }

  @Test
  void aRequestThatIsNotOfferedGetsNoStackTrace() {
    CompletableFuture<?> help =
        editor
            .server
            .getTextDocumentService()
            .signatureHelp(
                new SignatureHelpParams(new TextDocumentIdentifier(URI), new Position(0, 0)));

    assertThatThrownBy(help::join).hasRootCauseMessage("Wary does not offer this request");
  }

  @Test
  void endsWhenToldAndWhenItsInputDoes() throws Exception {
    editor.server.shutdown().get();
    editor.server.exit();
    assertThat(editor.exitStatus.get()).isZero();
    restart();
    editor.close();
    assertThat(editor.exitStatus.get()).isOne();
  }

  @Test
  void aPlanHasItsStoryItsFixesAndVerify() throws Exception {
    editor.open(
        URI,
        "scenario W { fact a = true effect wiping() sets not a hazard h: a }\nplan P for W {\n  initial final state S { closing(door) }\n}\n");
    Range cursor = new Range(new Position(2, 0), new Position(2, 0));
    assertThat(
            editor
                .server
                .getTextDocumentService()
                .codeAction(
                    new CodeActionParams(
                        new TextDocumentIdentifier(URI), cursor, new CodeActionContext(List.of())))
                .get())
        .extracting(action -> action.getRight().getTitle())
        .contains("Declare the object door", "Declare the animal door");
    editor.type(URI, "door", "");

    assertThat(
            editor
                .await(URI, "hazard-unhandled")
                .get(0)
                .getRelatedInformation()
                .get(0)
                .getMessage())
        .startsWith("tick 1, S: closing()");
    assertThat(
            editor
                .server
                .getTextDocumentService()
                .codeLens(new CodeLensParams(new TextDocumentIdentifier(URI)))
                .get())
        .extracting(lens -> lens.getCommand().getTitle())
        .containsExactly("Run", "Verify", "Fix", "Generate", "Judge");
    assertThat(editor.execute("wary.verify", URI, "P").get().toString())
        .contains("P is unsafe for W as written");
    assertThat(editor.execute("wary.fix", URI, "P").get().toString())
        .contains("safe for W as written", "offline");
    assertThat(editor.edited(URI, editor.appliedEdits.get(0)))
        .contains("final state S { closing() wiping() }");
  }
}
