import type * as vscode from "vscode";

interface Launch {
  command: string;
  args: string[];
}

/** The parts of the editor that are used here. Those for MCP came with VS Code 1.101, so an older one lacks them. */
interface Editor {
  workspace: Pick<typeof vscode.workspace, "isTrusted" | "workspaceFolders" | "onDidGrantWorkspaceTrust" | "onDidChangeWorkspaceFolders">;
  lm: object & { registerMcpServerDefinitionProvider?: (id: string, provider: Provider) => vscode.Disposable };
  McpStdioServerDefinition?: new (label: string, command: string, args: string[], env: Record<string, null>) => object;
}

interface Watch {
  dispose: () => void;
}

interface Provider {
  onDidChangeMcpServerDefinitions: (listener: () => void) => Watch;
  provideMcpServerDefinitions: () => Promise<object[]>;
}

/** Offers `wary mcp` to the editor's agents, if the editor has any. */
export function registerMcpServer(editor: Editor, launcher: () => Promise<Launch>): vscode.Disposable[] {
  const { lm, workspace, McpStdioServerDefinition: Definition } = editor;
  if (lm.registerMcpServerDefinitionProvider === undefined || Definition === undefined) {
    return [];
  }
  const provideMcpServerDefinitions = async (): Promise<object[]> => {
    // With no folder the editor would start the server in the user's home, and so open all of that.
    const folder = workspace.workspaceFolders?.find((each) => each.uri.scheme === "file");
    if (folder === undefined || !workspace.isTrusted) {
      return [];
    }
    const { command, args } = await launcher();
    // The agent is a model itself, so the server is given none to call.
    return [new Definition("Wary", command, [...args, "--folder", folder.uri.fsPath], { WARY_MODEL: null })];
  };
  const onDidChangeMcpServerDefinitions = (listener: () => void): Watch => {
    const watches = [workspace.onDidGrantWorkspaceTrust(listener), workspace.onDidChangeWorkspaceFolders(listener)];
    return {
      dispose: (): void => {
        watches.forEach((watch): void => void watch.dispose());
      },
    };
  };
  return [lm.registerMcpServerDefinitionProvider("wary", { provideMcpServerDefinitions, onDidChangeMcpServerDefinitions })];
}
