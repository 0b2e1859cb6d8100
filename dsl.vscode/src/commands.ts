import * as vscode from "vscode";
import type { Server } from "./server";

/** The palette's commands. Each presses a code lens of the server's, so they hold no language logic. */
export function registerCommands(server: Server): vscode.Disposable[] {
  return [
    vscode.commands.registerCommand("wary.restartServer", (): Promise<void> => server.restart()),
    vscode.commands.registerCommand("wary.verifyPlan", (): Promise<void> => pressLens(server, "wary.verify")),
    ...["run", "fix", "generate"].map(
      (verb): vscode.Disposable =>
        vscode.commands.registerCommand(`wary.${verb}Script`, (): Promise<void> => pressLens(server, `wary.${verb}`)),
    ),
  ];
}

async function pressLens(server: Server, command: string): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!server.running) {
    await server.restart();
  }
  if (editor === undefined || !server.running) {
    return;
  }
  const all = await vscode.commands.executeCommand<vscode.CodeLens[]>("vscode.executeCodeLensProvider", editor.document.uri);
  const lenses = all.filter((lens): boolean => lens.command?.command === command);
  const chosen = lenses.filter((lens): boolean => lens.range.start.line <= editor.selection.active.line).at(-1) ?? lenses[0];
  if (chosen === undefined) {
    void vscode.window.showInformationMessage("This file has nothing for that command, or it does not parse.");
    return;
  }
  const args: unknown[] = chosen.command?.arguments ?? [];
  await vscode.commands.executeCommand(command, ...args);
}
