import * as vscode from "vscode";
import { registerCommands } from "./commands";
import { registerDebugging } from "./debugging";
import { registerDocuments } from "./documents";
import { registerGenerationMenu } from "./generationMenu";
import { registerMcpServer } from "./mcp";
import { ModelChooser } from "./models";
import { Preview } from "./preview";
import { ProposalViewer } from "./proposals";
import { ServerSupervisor } from "./server";
import { TestExplorer } from "./testing";

let running: ServerSupervisor | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("Wary");
  const models = new ModelChooser(context.secrets);
  const server = new ServerSupervisor(context.asAbsolutePath("server/wary.jar"), output, models);
  const proposals = new ProposalViewer();
  const preview = new Preview(server, context.extensionUri);
  running = server;
  // The commands come first, so that they exist even when the server fails to start.
  context.subscriptions.push(
    output,
    ...registerCommands(server, proposals),
    ...registerDocuments(server, context.extensionUri),
    ...registerDebugging(server, preview),
    ...registerMcpServer(vscode, () => server.launcher("mcp")),
    ...registerGenerationMenu(),
    ...proposals.register(),
    ...preview.register(),
    ...new TestExplorer(server).register(),
    vscode.commands.registerCommand("wary.restartServer", (): Promise<void> => server.restart()),
    vscode.commands.registerCommand("wary.chooseModel", (): Promise<void> => models.choose()),
    vscode.commands.registerCommand("wary.enterKey", (): Promise<void> => models.enterKey()),
    vscode.commands.registerCommand("wary.forgetKey", (): Promise<void> => models.forgetKey()),
    vscode.workspace.onDidGrantWorkspaceTrust((): Promise<void> => server.restart()),
    vscode.workspace.onDidChangeWorkspaceFolders((): Promise<void> => server.restart()),
    vscode.workspace.onDidChangeConfiguration(async (change): Promise<void> => {
      if (change.affectsConfiguration("wary.javaPath")) {
        await server.restart();
      }
    }),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
