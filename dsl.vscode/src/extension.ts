import * as vscode from "vscode";
import { registerCommands } from "./commands";
import { Server } from "./server";

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("Wary");
  const watcher = vscode.workspace.createFileSystemWatcher("**/*.{wary,json}");
  const created = new Server(context.asAbsolutePath("server/wary.jar"), output, watcher);
  server = created;
  // The commands come first, so that they exist even when the server fails to start.
  context.subscriptions.push(
    output,
    watcher,
    ...registerCommands(created),
    vscode.workspace.onDidGrantWorkspaceTrust((): Promise<void> => created.restart()),
    vscode.workspace.onDidChangeConfiguration(async (change): Promise<void> => {
      if (change.affectsConfiguration("wary")) {
        await created.restart();
      }
    }),
  );
  await created.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
