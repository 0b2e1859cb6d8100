package wary.ide.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A client that declares no capability gets only the protocol's oldest forms. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OlderClientTest {
  private static final TextDocumentIdentifier ID = new TextDocumentIdentifier("untitled:1");
  private static final String TEXT =
      """
      script S in Apartment {
        [SIT] <sofa> (1)
        expect all _ of <fridge> is closed
      }
      scenario W { fact wet = true event drip sets wet }
      """;

  private TestEditor editor;
  private TextDocumentService documents;

  @BeforeEach
  void start() throws IOException {
    InitializeParams params = new InitializeParams();
    params.setCapabilities(
        new ClientCapabilities(null, new TextDocumentClientCapabilities(), null));
    editor = new TestEditor(Optional::empty, params);
    editor.open(ID.getUri(), TEXT);
    documents = editor.server.getTextDocumentService();
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  private List<CompletionItem> completions(int line, int column) {
    return documents
        .completion(new CompletionParams(ID, new Position(line, column)))
        .join()
        .getLeft();
  }

  @Test
  void hoversAndCompletionsArePlainText() {
    MarkupContent hover =
        documents.hover(new HoverParams(ID, new Position(2, 13))).join().getContents().getRight();

    assertThat(hover.getKind()).isEqualTo(MarkupKind.PLAINTEXT);
    assertThat(hover.getValue()).startsWith("_ of <fridge>\n\nNames ").doesNotContain("`", "\\");
    assertThat(completions(1, 3))
        .isNotEmpty()
        .allSatisfy(
            item -> assertThat(item.getDocumentation().getLeft()).doesNotContain("`", "\\", "**"));
    assertThat(completions(2, 30))
        .extracting(CompletionItem::getKind)
        .contains(CompletionItemKind.Value)
        .doesNotContain(CompletionItemKind.EnumMember);
  }

  @Test
  @SuppressWarnings("deprecation") // The flat form is what is tested.
  void theOutlineIsFlat() {
    assertThat(documents.documentSymbol(new DocumentSymbolParams(ID)).join())
        .map(Either::getLeft)
        .map(each -> each.getContainerName() + "." + each.getName() + " " + each.getKind())
        .containsExactly("null.S Function", "null.W Interface", "W.wet Boolean", "W.drip Field");
  }

  @Test
  void aQuickFixIsACommandThatAChangedTextRefuses() {
    Range step = new Range(new Position(1, 3), new Position(1, 3));
    Command fix =
        documents
            .codeAction(new CodeActionParams(ID, step, new CodeActionContext(List.of())))
            .join()
            .get(0)
            .getLeft();
    ExecuteCommandParams call = new ExecuteCommandParams(fix.getCommand(), fix.getArguments());

    assertThat(editor.server.getWorkspaceService().executeCommand(call).join()).isEqualTo(true);
    assertThat(editor.edited(ID.getUri(), editor.appliedEdits.get(0)))
        .contains("[WALK] <sofa> (1)\n  [SIT]");

    editor.type(ID.getUri(), "script", "\nscript");
    assertThat(editor.server.getWorkspaceService().executeCommand(call).join()).isEqualTo(false);
    assertThat(editor.appliedEdits).hasSize(1);
  }
}
