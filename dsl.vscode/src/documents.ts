import * as vscode from "vscode";
import { columnOf } from "./columns";
import type { ServerSupervisor } from "./server";

/** Registers the commands that open a new, unsaved document. */
export function registerDocuments(server: ServerSupervisor, root: vscode.Uri): vscode.Disposable[] {
  let tour: vscode.TextDocument | undefined;
  return [
    vscode.commands.registerCommand("wary.import", (uri?: vscode.Uri): Promise<void> => importFile(server, uri)),
    vscode.commands.registerCommand("wary.openExample", async (): Promise<void> => {
      // Each step of the walkthrough can open the tour, and they all mean the same one.
      if (tour !== undefined && !tour.isClosed && columnOf(tour.uri) !== undefined) {
        await vscode.window.showTextDocument(tour, columnOf(tour.uri));
      } else {
        tour = await show((await vscode.workspace.openTextDocument(vscode.Uri.joinPath(root, "walkthrough", "tour.txt"))).getText());
      }
    }),
  ];
}

async function importFile(server: ServerSupervisor, chosen: vscode.Uri | undefined): Promise<void> {
  const uri = chosen ?? vscode.window.activeTextEditor?.document.uri;
  const client = await server.ensureRunning();
  if (uri === undefined || client === undefined) {
    return;
  }
  const item = client.code2ProtocolConverter.asTextDocumentItem(await vscode.workspace.openTextDocument(uri));
  try {
    const { text, notes } = await client.sendRequest<{ text: string; notes: string[] }>("wary/import", item);
    await show(notes.map((note): string => `// ${note.replace(/\s+/g, " ")}\n`).join("") + text);
  } catch (error) {
    void vscode.window.showErrorMessage(`Wary ${error instanceof Error ? error.message : String(error)}`);
  }
}

async function show(content: string): Promise<vscode.TextDocument> {
  return (await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "wary", content }))).document;
}
