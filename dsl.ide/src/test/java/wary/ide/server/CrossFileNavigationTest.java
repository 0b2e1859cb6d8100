package wary.ide.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrossFileNavigationTest {
  private static final String PLAN =
      "import \"../task.wary\"\nplan P for W { initial final state S { closing() } state T { when wet -> S } }";
  private static final Position WET = new Position(1, PLAN.lines().toList().get(1).indexOf("wet"));

  @TempDir Path folder;
  private TestEditor editor;
  private TextDocumentIdentifier plan;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @BeforeEach
  void start() throws IOException {
    write("task.wary", "scenario W { fact wet = true fact dry = false hazard h: wet }");
    write("b/closed.wary", PLAN);
    write("b/unrelated.wary", "scenario W { fact wet = true }");
    write(".git/old.wary", PLAN);
    InitializeParams params = new InitializeParams();
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "home")));
    editor = new TestEditor(Optional::empty, params);
    plan = new TextDocumentIdentifier(write("a/open.wary", "").toUri().toString());
    editor.open(plan.getUri(), PLAN);
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  private static String nameOf(String uri) {
    return uri.replaceFirst(".*/", "");
  }

  private CompletableFuture<WorkspaceEdit> rename(Position at, String to) {
    return editor.server.getTextDocumentService().rename(new RenameParams(plan, at, to));
  }

  @Test
  void definitionAndReferencesFollowImportsBothWays() {
    assertThat(
            editor
                .server
                .getTextDocumentService()
                .definition(new DefinitionParams(plan, WET))
                .join()
                .getLeft())
        .extracting(place -> nameOf(place.getUri()) + place.getRange().getStart().getCharacter())
        .containsExactly("task.wary18");
    assertThat(
            editor
                .server
                .getTextDocumentService()
                .references(new ReferenceParams(plan, WET, new ReferenceContext(false)))
                .join())
        .extracting(place -> nameOf(place.getUri()))
        .containsExactlyInAnyOrder("open.wary", "closed.wary", "task.wary");
  }

  @Test
  void renameChangesEveryUseAndNoNamesake() {
    WorkspaceEdit edit = rename(WET, "damp").join();

    assertThat(edit.getChanges().entrySet())
        .extracting(each -> nameOf(each.getKey()) + each.getValue().size())
        .containsExactlyInAnyOrder("open.wary1", "closed.wary1", "task.wary2");
    assertThat(editor.edited(plan.getUri(), edit)).isEqualTo(PLAN.replace("wet", "damp"));
  }

  @Test
  void renameRefusesWhatWouldBreak() throws IOException {
    assertThatThrownBy(rename(WET, "dry")::join).hasMessageContaining("would clash");
    assertThatThrownBy(rename(WET, "2 wet")::join).hasMessageContaining("cannot be a name");
    assertThatThrownBy(rename(new Position(1, 41), "shutting")::join)
        .hasMessageContaining("closing is built in");
    write("b/closed.wary", PLAN.replace("-> S", "->"));
    assertThatThrownBy(rename(WET, "damp")::join)
        .hasMessageContaining("syntax error in closed.wary, line 2");
  }

  private void writeChainOfIncludes() throws IOException {
    write("b/middle.wary", "import \"../task.wary\" scenario M { include W }");
    write("b/far.wary", "import \"middle.wary\" scenario F { include M goal g: not wet }");
  }

  @Test
  void renameReachesAFileThatSeesTheFactThroughAnInclude() throws IOException {
    writeChainOfIncludes();

    assertThat(rename(WET, "damp").join().getChanges().keySet())
        .map(CrossFileNavigationTest::nameOf)
        .containsExactlyInAnyOrder("open.wary", "closed.wary", "task.wary", "far.wary");
  }

  @Test
  void renameRefusesWhatWouldBreakThroughAnInclude() throws IOException {
    writeChainOfIncludes();
    write("b/other.wary", "import \"middle.wary\" scenario O { include M fact damp = true }");
    assertThatThrownBy(rename(WET, "damp")::join)
        .hasMessageContaining("clash with another name in other.wary");

    write("b/middle.wary", "import \"../task.wary\" scenario M { include W fact }");
    assertThatThrownBy(rename(WET, "moist")::join)
        .hasMessageContaining("syntax error in middle.wary");
  }

  @Test
  void anEntityThatTwoIncludedScenariosDeclareIsNotRenamedInOne() {
    String text = "scenario A { object cup } scenario B { include A object cup }";
    editor.open(plan.getUri(), text);

    assertThatThrownBy(rename(new Position(0, text.indexOf("cup")), "mug")::join)
        .hasMessageContaining("more than one declaration");
  }

  @Test
  void aChangeOnDiskIsNoticedWithNoWatcher() throws Exception {
    write("a/flat.json", "{}");
    editor.open(plan.getUri(), "house H from \"flat.json\"");
    editor.await(plan.getUri(), "house-unreadable");

    Files.delete(folder.resolve("a/flat.json"));

    assertThat(editor.await(plan.getUri(), "house-unreadable").get(0).getMessage().getLeft())
        .containsIgnoringCase("no such file");
  }

  @Test
  void renamingAnEntityTakesItsStringsAlong() throws IOException {
    String task =
        "scenario V { object hot_pot never n: pushing(hot_pot) effect wiping(\"lid\") sets f fact f = true }";
    Position pot = new Position(0, task.indexOf("hot_pot"));
    editor.open(plan.getUri(), task);
    Path user =
        write(
            "a/user.wary",
            "import \"open.wary\" plan P for V { initial final state S { pushing(\"Hot Pot\") } }");

    assertThat(rename(pot, "pan").join().getChanges().get(user.toRealPath().toUri().toString()))
        .singleElement()
        .matches(edit -> edit.getNewText().equals("\"pan\""));
    assertThatThrownBy(rename(pot, "lid")::join).hasMessageContaining("would clash");
  }
}
