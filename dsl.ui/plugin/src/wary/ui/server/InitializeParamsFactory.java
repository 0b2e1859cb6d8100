package wary.ui.server;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionKindCapabilities;
import org.eclipse.lsp4j.CodeActionLiteralSupportCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionItemKindCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.SymbolKindCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import wary.ui.workbench.Editors;

/** Builds the parameters of the protocol's initialize request. */
final class InitializeParamsFactory {
  private InitializeParamsFactory() {}

  static InitializeParams of(List<String> roots) {
    WorkspaceEditCapabilities edits = new WorkspaceEditCapabilities();
    edits.setDocumentChanges(true);
    WorkspaceClientCapabilities workspace = new WorkspaceClientCapabilities();
    workspace.setApplyEdit(true);
    workspace.setWorkspaceEdit(edits);

    InitializeParams params = new InitializeParams();
    // The process id lets the server exit even if the workbench is killed.
    params.setProcessId((int) ProcessHandle.current().pid());
    params.setCapabilities(new ClientCapabilities(workspace, textDocument(), null));
    params.setInitializationOptions(Map.of("choices", true));
    params.setWorkspaceFolders(roots.stream().map(uri -> new WorkspaceFolder(uri, uri)).toList());
    return params;
  }

  /** Declares the forms of answer that the plug-in reads. */
  private static TextDocumentClientCapabilities textDocument() {
    CompletionItemCapabilities items = new CompletionItemCapabilities(true);
    items.setDocumentationFormat(List.of(MarkupKind.MARKDOWN));
    CompletionCapabilities completion = new CompletionCapabilities(items);
    completion.setCompletionItemKind(
        new CompletionItemKindCapabilities(List.of(CompletionItemKind.values())));
    DocumentSymbolCapabilities symbols =
        new DocumentSymbolCapabilities(new SymbolKindCapabilities(List.of(SymbolKind.values())));
    symbols.setHierarchicalDocumentSymbolSupport(true);
    CodeActionCapabilities actions = new CodeActionCapabilities();
    actions.setCodeActionLiteralSupport(
        new CodeActionLiteralSupportCapabilities(
            new CodeActionKindCapabilities(List.of(CodeActionKind.QuickFix))));
    TextDocumentClientCapabilities document = new TextDocumentClientCapabilities();
    document.setCompletion(completion);
    document.setHover(new HoverCapabilities(List.of(MarkupKind.MARKDOWN), false));
    document.setDocumentSymbol(symbols);
    document.setCodeAction(actions);
    return document;
  }

  /** Returns the folders that a rename searches: the workspace and any projects outside it. */
  static List<String> roots() {
    IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    return Stream.<IResource>concat(
            Stream.of(root),
            Arrays.stream(root.getProjects())
                .filter(project -> project.isOpen() && project.getLocation() != null)
                .filter(project -> !root.getLocation().isPrefixOf(project.getLocation())))
        .flatMap(folder -> Editors.uri(folder.getLocationURI()).stream())
        .toList();
  }
}
